#include "notation/document.h"

static const char CLOSING_LINE[] = "done";

static bool next_line(RvDocument *document) {
    while (document->rest.size > 0) {
        document->line = rv_str_trim(rv_str_cut(&document->rest, '\n'));
        document->line_number++;
        if (document->line.size > 0) {
            RvStr value = document->line;
            document->key = rv_str_cut(&value, ' ');
            document->value = rv_str_trim(value);
            return true;
        }
    }
    return false;
}

bool rv_document_open(RvDocument *document, RvStr text, const char *kind, int newest,
                      RvProblem *problem) {
    *document = (RvDocument){.rest = text};
    int64_t version = 0;
    if (!next_line(document)) {
        return rv_refuse(problem, "problem.save-cut-short", text);
    }
    if (!rv_str_is(document->key, kind) || !rv_str_number(document->value, INT32_MAX, &version) ||
        version == 0) {
        return rv_document_refuse(document, problem);
    }
    return version <= newest ||
           rv_refuse_number(problem, "problem.save-newer", document->line, version);
}

bool rv_document_next(RvDocument *document) {
    if (!next_line(document)) {
        return false;
    }
    document->closed = rv_str_is(document->line, CLOSING_LINE);
    return !document->closed;
}

bool rv_document_refuse(const RvDocument *document, RvProblem *problem) {
    rv_refuse(problem, "problem.save-damaged", document->line);
    problem->line = document->line_number;
    return false;
}

static bool is_key(RvStr word) {
    for (size_t at = 0; at < word.size; at++) {
        const char letter = word.data[at];
        if ((letter < 'a' || letter > 'z') &&
            (at == 0 || (letter != '-' && !rv_is_digit(letter)))) {
            return false;
        }
    }
    return true;
}

bool rv_document_keep(const RvDocument *document, RvUnknownKeys *unknown, RvProblem *problem) {
    const size_t used = rv_str(unknown->text).size;
    RvBuffer out = rv_buffer(unknown->text + used, sizeof unknown->text - used);
    rv_put_str(&out, document->line);
    rv_put_char(&out, '\n');
    // A NUL would cut short what is written back.
    const bool is_whole = !out.overflowed && rv_str(out.data).size == out.size;
    return (is_whole && is_key(document->key)) || rv_document_refuse(document, problem);
}

bool rv_document_close(RvDocument *document, RvProblem *problem) {
    if (!document->closed) {
        return rv_refuse(problem, "problem.save-cut-short", document->line);
    }
    return !next_line(document) || rv_document_refuse(document, problem);
}

void rv_put_document_start(RvBuffer *out, const char *kind, int version) {
    rv_put_document_number(out, kind, version);
}

void rv_put_document_line(RvBuffer *out, const char *key, RvStr value) {
    if (value.size > 0) {
        rv_put(out, key);
        rv_put_char(out, ' ');
        rv_put_str(out, value);
        rv_put_char(out, '\n');
    }
}

void rv_put_document_number(RvBuffer *out, const char *key, int64_t value) {
    char memory[24];
    RvBuffer digits = RV_BUFFER(memory);
    rv_put_number(&digits, value);
    rv_put_document_line(out, key, rv_buffer_str(&digits));
}

void rv_put_document_end(RvBuffer *out) {
    rv_put(out, CLOSING_LINE);
    rv_put_char(out, '\n');
}
