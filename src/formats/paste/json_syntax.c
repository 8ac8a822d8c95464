#include "formats/paste/json_syntax.h"

#include "base/utf8.h"
#include "formats/letters.h"

static void skip_blanks(RvStr *rest) {
    while (rest->size > 0) {
        if (rest->data[0] == '/' && rv_begins_with(*rest, "//")) {
            rv_str_cut(rest, '\n');
        } else if (rv_is_space(rest->data[0]) || rv_is_one_of(rest->data[0], ",:>")) {
            *rest = (RvStr){rest->data + 1, rest->size - 1};
        } else {
            return;
        }
    }
}

// Word processors and phones curl the quotes.
static size_t curled_size(RvStr text) {
    return text.size > 0 && text.data[0] == '\xe2' &&
                   (rv_begins_with(text, "“") || rv_begins_with(text, "”"))
               ? sizeof "“" - 1
               : 0;
}

static void take_string(RvStr *rest, RvJsonValue *token) {
    const size_t curled = curled_size(*rest);
    const char quote = rest->data[0];
    const RvStr inside = rv_str_skip(*rest, curled > 0 ? curled : 1);
    size_t size = 0;
    while (size < inside.size && inside.data[size] != '\n' &&
           (inside.data[size] != quote ||
            (curled > 0 && curled_size(rv_str_skip(inside, size)) == 0))) {
        size += inside.data[size] == '\\' ? 2 : 1;
    }
    token->kind = RV_JSON_STRING;
    token->text = rv_str_take(inside, size);
    token->is_cut = size >= inside.size || inside.data[size] == '\n';
    *rest = rv_str_skip(inside, size + (token->is_cut ? 0 : curled > 0 ? curled : 1));
}

RvJsonValue rv_take_json_token(RvStr *rest) {
    skip_blanks(rest);
    RvJsonValue token = {.kind = RV_JSON_END, .text = rv_str_take(*rest, 0)};
    if (rest->size == 0) {
        return token;
    }
    const char first = rest->data[0];
    if (rv_is_one_of(first, "{[]}")) {
        token.kind = first == '{' ? RV_JSON_OBJECT : first == '[' ? RV_JSON_ARRAY : RV_JSON_CLOSER;
        *rest = rv_str_skip(*rest, 1);
        return token;
    }
    if (first == '"' || first == '\'' || curled_size(*rest) > 0) {
        take_string(rest, &token);
    } else {
        size_t size = 1;
        while (size < rest->size && !rv_is_space(rest->data[size]) &&
               !rv_is_one_of(rest->data[size], ",:{[]}\"")) {
            size++;
        }
        token = (RvJsonValue){.kind = RV_JSON_WORD, .text = rv_str_take(*rest, size)};
        *rest = rv_str_skip(*rest, size);
    }
    size_t after = 0;
    while (after < rest->size && (rest->data[after] == ' ' || rest->data[after] == '\t')) {
        after++;
    }
    token.is_key = after < rest->size && rest->data[after] == ':';
    return token;
}

// In a file of one object a line, one that was cut off ends where the next begins.
static bool begins_next_line(RvStr before) {
    if (before.size == 0 || before.data[before.size - 1] != '\n') {
        return false;
    }
    before = rv_str_trim(before);
    return before.size > 0 && !rv_is_one_of(before.data[before.size - 1], ",:[");
}

RvJsonValue rv_take_json_value(RvStr *rest) {
    RvJsonValue value = rv_take_json_token(rest);
    if (value.kind != RV_JSON_OBJECT && value.kind != RV_JSON_ARRAY) {
        return value;
    }
    const RvStr inside = *rest;
    for (size_t depth = 1; depth > 0;) {
        const RvJsonValue token = rv_take_json_token(rest);
        value.text = rv_through(inside, rv_str_take(token.text, 0));
        if (token.kind == RV_JSON_END ||
            (token.kind == RV_JSON_OBJECT && begins_next_line(value.text))) {
            *rest = rv_str_skip(inside, value.text.size);
            value.is_cut = true;
            break;
        }
        depth += token.kind == RV_JSON_OBJECT || token.kind == RV_JSON_ARRAY;
        depth -= token.kind == RV_JSON_CLOSER;
    }
    return value;
}

bool rv_take_json_member(RvStr *rest, RvStr *key, RvJsonValue *value) {
    *value = rv_take_json_value(rest);
    *key = rv_str_take(value->text, value->is_key ? value->text.size : 0);
    if (value->is_key) {
        *value = rv_take_json_value(rest);
    }
    return value->kind != RV_JSON_END;
}

static uint32_t take_hex(RvStr *rest) {
    uint32_t unit = 0;
    for (int at = 0; at < 4 && rest->size > 0 && rv_hex_value(rest->data[0]) >= 0; at++) {
        unit = unit * 16 + (uint32_t)rv_hex_value(rest->data[0]);
        *rest = rv_str_skip(*rest, 1);
    }
    return unit;
}

static uint32_t take_escaped(RvStr *rest) {
    const uint32_t letter = rv_utf8_next(rest);
    if (letter != 'u') {
        return letter == 'n'   ? '\n'
               : letter == 't' ? '\t'
               : letter == 'r' ? '\r'
               : letter == 'b' ? '\b'
               : letter == 'f' ? '\f'
                               : letter;
    }
    const uint32_t high = take_hex(rest);
    RvStr after = rv_str_skip(*rest, 2);
    const uint32_t low = rv_begins_with(*rest, "\\u") ? take_hex(&after) : 0;
    if (high >> 10 != 0xd800 >> 10 || low >> 10 != 0xdc00 >> 10) {
        return high;
    }
    *rest = after;
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

RvValue rv_json_scalar(RvText *text, RvJsonValue value) {
    RvStr rest = value.text;
    if (value.kind == RV_JSON_WORD && rv_is_among(rest, "null none nil undefined nan")) {
        return (RvValue){rv_str_take(rest, 0), rest};
    }
    const RvStr plain = rv_str_cut(&rest, '\\');
    if (plain.size == value.text.size) {
        return (RvValue){plain, plain};
    }
    RvBuffer copy = rv_scratch(text);
    for (rv_put_str(&copy, plain); rest.size > 0; rv_put_str(&copy, rv_str_cut(&rest, '\\'))) {
        rv_put_utf8(&copy, take_escaped(&rest));
    }
    return (RvValue){rv_keep_scratch(text, &copy), value.text};
}
