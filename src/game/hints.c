#include "game/hints.h"

#include "base/hash.h"

static RvHintsSeen code_of(const RvPosition *position) {
    RvHintsSeen code;
    RvBuffer out = RV_BUFFER(code.text);
    rv_put_code(&out, rv_position_hash(position), RV_HINT_CODE_LETTERS);
    return code;
}

bool rv_hints_include(const RvHintsSeen *seen, const RvPosition *position) {
    const RvHintsSeen code = code_of(position);
    for (RvStr rest = rv_str(seen->text); rest.size > 0;) {
        if (rv_str_is(rv_str_cut(&rest, ' '), code.text)) {
            return true;
        }
    }
    return false;
}

void rv_hints_add(RvHintsSeen *seen, const RvPosition *position) {
    if (rv_hints_include(seen, position)) {
        return;
    }
    const RvHintsSeen earlier = *seen;
    RvBuffer out = RV_BUFFER(seen->text);
    rv_put(&out, code_of(position).text);
    rv_put(&out, earlier.text[0] != '\0' ? " " : "");
    rv_put_str(&out, rv_str_take(rv_str(earlier.text), out.capacity - out.size - 1));
}
