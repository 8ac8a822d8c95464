#include "formats/format.h"

#include "formats/letters.h"

#define ROW(id, name, extension, writer) [RV_FORMAT_##id] = {name, extension},
static const struct {
    const char *name;
    const char *extension;
} FORMATS[] = {RV_FORMATS(ROW)};

const char *rv_format_name(RvFormat format) {
    return FORMATS[format].name;
}

bool rv_format_named(RvStr name, RvFormat *format) {
    for (*format = 0; *format < RV_FORMAT_COUNT; ++*format) {
        if (rv_is_among(name, FORMATS[*format].name)) {
            return true;
        }
    }
    return false;
}

bool rv_is_format_extension(RvStr extension) {
    for (RvFormat format = 0; format < RV_FORMAT_COUNT; format++) {
        if (FORMATS[format].extension != NULL &&
            rv_is_among(extension, FORMATS[format].extension)) {
            return true;
        }
    }
    return false;
}
