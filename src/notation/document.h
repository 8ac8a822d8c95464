// The frame of every text that the product stores: a line with its kind and version, lines of
// "key value", and a closing line, whose absence shows that the text was cut short.
#pragma once

#include "game/record.h"
#include "notation/problem.h"

typedef struct {
    RvStr rest;
    RvStr line;
    int64_t line_number;
    RvStr key;
    RvStr value;
    bool closed;
} RvDocument;

// Reads the first line. A version above `newest` is refused as coming from a newer release.
bool rv_document_open(RvDocument *document, RvStr text, const char *kind, int newest,
                      RvProblem *problem);

// Moves to the next "key value" line; false at the closing line or the end of the text.
bool rv_document_next(RvDocument *document);

// Refuses the current line as damaged.
bool rv_document_refuse(const RvDocument *document, RvProblem *problem);

// Keeps the current line, whose key is not known. Refuses one that is no key, or that has no room.
bool rv_document_keep(const RvDocument *document, RvUnknownKeys *unknown, RvProblem *problem);

// Checks that the closing line came, and nothing after it.
bool rv_document_close(RvDocument *document, RvProblem *problem);

void rv_put_document_start(RvBuffer *out, const char *kind, int version);
// Writes nothing for an empty value.
void rv_put_document_line(RvBuffer *out, const char *key, RvStr value);
void rv_put_document_number(RvBuffer *out, const char *key, int64_t value);
void rv_put_document_end(RvBuffer *out);
