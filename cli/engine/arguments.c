#include "engine/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "engine/lines.h"
#include "text/name.h"

enum { QUOTED_CHARACTERS = 24 };

static bool is_name(RvStr word) {
    return word.size > 0 && word.data[0] >= 'a' && word.data[0] <= 'z';
}

bool cli_take_name(const char *usage, RvStr *line) {
    RvStr wanted = rv_str(usage);
    RvStr rest = *line;
    for (RvStr word = cli_next_word(&wanted); is_name(word); word = cli_next_word(&wanted)) {
        if (rv_str_compare(word, cli_next_word(&rest)) != 0) {
            return false;
        }
    }
    *line = rest;
    return true;
}

bool cli_read_decimal(RvStr text, double *number) {
    char digits[64] = {0};
    if (text.size == 0 || text.size >= sizeof digits) {
        return false;
    }
    for (size_t at = 0; at < text.size; at++) {
        digits[at] = (char)(text.data[at] == ',' ? '.' : text.data[at]);
    }
    char *end = NULL;
    *number = strtod(digits, &end);
    // strtod also takes hexadecimal, "inf" and "nan".
    return end == digits + text.size && strspn(digits, "+-.0123456789eE") == text.size;
}

static bool read_argument(RvStr kind, RvStr word, CliArguments *arguments) {
    if (rv_str_is(kind, "COLOR")) {
        const bool black = cli_word_is(word, "b") || cli_word_is(word, "black");
        arguments->color = black ? RV_BLACK : RV_WHITE;
        return black || cli_word_is(word, "w") || cli_word_is(word, "white");
    }
    if (rv_str_is(kind, "N")) {
        return arguments->number_count < CLI_MAX_NUMBERS &&
               rv_str_number(word, INT32_MAX, &arguments->numbers[arguments->number_count++]);
    }
    arguments->text = word;
    return rv_str_is(kind, "DECIMAL") ? cli_read_decimal(word, &(double){0}) : word.size > 0;
}

// Leaves the word that did not fit in `word`, which is empty if one was missing.
static bool fits(RvStr wanted, RvStr *rest, RvStr *word, CliArguments *arguments) {
    for (RvStr kind = cli_next_word(&wanted); kind.size > 0; kind = cli_next_word(&wanted)) {
        if (is_name(kind)) {
            continue;
        }
        if (kind.data[kind.size - 1] == '.') {
            arguments->text = *word = *rest;
            return rest->size > 0;
        }
        *word = cli_next_word(rest);
        if (kind.data[0] == '[') {
            if (word->size == 0) {
                return true;
            }
            kind = (RvStr){kind.data + 1, kind.size - 2};
        }
        if (!read_argument(kind, *word, arguments)) {
            return false;
        }
    }
    *word = cli_next_word(rest);
    return word->size == 0;
}

bool cli_read_arguments(const char *usage, RvStr rest, CliArguments *arguments,
                        const RvCatalog *catalog, RvBuffer *complaint) {
    *arguments = (CliArguments){.text = {"", 0}};
    RvStr word = {"", 0};
    if (fits(rv_str(usage), &rest, &word, arguments)) {
        return true;
    }
    char memory[128];
    RvBuffer quoted = RV_BUFFER(memory);
    rv_put_excerpt(&quoted, word, QUOTED_CHARACTERS);
    rv_say(complaint, catalog,
           word.size > 0 ? "cli.engine.bad-argument" : "cli.engine.missing-argument",
           RV_ARGS(RV_TEXT("text", rv_buffer_str(&quoted)), RV_TEXT("usage", rv_str(usage))));
    return false;
}
