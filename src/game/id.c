#include "game/id.h"

#include "base/hash.h"

RvId rv_id_new(uint64_t bits) {
    RvId id;
    RvBuffer out = RV_BUFFER(id.text);
    rv_put_code(&out, bits, RV_FAMILY_LETTERS);
    return id;
}

RvId rv_id_sibling(const RvId *id, uint64_t bits) {
    RvId sibling;
    RvBuffer out = RV_BUFFER(sibling.text);
    rv_put_str(&out, rv_id_family(id));
    rv_put_char(&out, '.');
    rv_put_code(&out, bits, RV_SUFFIX_LETTERS);
    return sibling;
}

bool rv_id_read(RvId *id, RvStr text) {
    RvStr suffix = text;
    if (!rv_is_code(rv_str_cut(&suffix, '.'), RV_FAMILY_LETTERS) ||
        (suffix.size > 0 && !rv_is_code(suffix, RV_SUFFIX_LETTERS))) {
        return false;
    }
    RvBuffer out = RV_BUFFER(id->text);
    rv_put_str(&out, suffix.size > 0 ? text : rv_str_take(text, RV_FAMILY_LETTERS));
    return true;
}

bool rv_id_equals(const RvId *left, const RvId *right) {
    return rv_str_is(rv_str(left->text), right->text);
}

bool rv_id_is_kin(const RvId *left, const RvId *right) {
    return !rv_id_is_empty(left) && rv_str_compare(rv_id_family(left), rv_id_family(right)) == 0;
}
