#include "formats/entry.h"

bool rv_entry_has_good_part(const RvEntry *entry) {
    const RvGame *game = &entry->record.game;
    return entry->number > 0 && (game->length > 0 || rv_position_handicap(&game->start) != 0);
}

void rv_put_remark(RvBuffer *out, const RvCatalog *catalog, const RvEntry *entry,
                   const RvProblem *remark, bool always_placed) {
    const int64_t line = remark->line != 0 ? remark->line : entry->line;
    if (entry->number > 0 && (always_placed || entry->number > 1 || line > 1)) {
        rv_say(out, catalog, line == 0 ? "formats.place.game" : "formats.place.line",
               RV_ARGS(RV_NUMBER("game", entry->number), RV_NUMBER("line", line)));
        rv_put_char(out, ' ');
    }
    rv_put_problem(out, catalog, remark);
}
