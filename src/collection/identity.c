#include "collection/identity.h"

#include "base/hash.h"
#include "notation/save.h"

RvId rv_id_of_moves(const RvRecord *record) {
    const RvLine moves = rv_line_of(&record->game, record->game.length);
    return rv_id_new(rv_hash(rv_position_hash(&record->game.start), rv_str(moves.text)));
}

RvId rv_id_for(const RvRecord *record) {
    if (!rv_id_is_empty(&record->id)) {
        return record->id;
    }
    const uint64_t beginning = rv_position_hash(&record->game.start) ^ (uint64_t)record->date;
    return rv_is_moment(record->date) ? rv_id_new(rv_hash(beginning, rv_str("begun")))
                                      : rv_id_of_moves(record);
}

void rv_record_fork(RvRecord *record) {
    record->id =
        rv_id_sibling(&record->id, rv_hash(rv_save_digest(record), rv_str(record->id.text)));
}
