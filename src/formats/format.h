// What the table of formats says of each one.
#pragma once

#include "base/str.h"
#include "formats/format_table.h"

#define RV_FORMAT_ID(id, ...) RV_FORMAT_##id,
typedef enum { RV_FORMATS(RV_FORMAT_ID) RV_FORMAT_COUNT } RvFormat;
#undef RV_FORMAT_ID

const char *rv_format_name(RvFormat format);

// Both take any case.
bool rv_format_named(RvStr name, RvFormat *format);
bool rv_is_format_extension(RvStr extension);
