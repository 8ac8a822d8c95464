#include "app/kept.h"

#include "notation/save.h"

_Static_assert((int)RV_KEPT_BYTES >= (int)RV_SAVE_BYTES &&
                   (int)RV_KEPT_BYTES >= (int)RV_TALLY_BYTES,
               "every stored text must fit");

// With no step yet, a game is worth storing only if the settings could not lay it again.
static bool is_worth_storing(const RvRecord *own) {
    return rv_game_steps(&own->game) > 0 || own->level > 0 ||
           rv_position_handicap(&own->game.start) < 0;
}

void rv_put_kept(RvBuffer *out, const RvApp *app, RvKept kept) {
    if (kept == RV_KEPT_GAME && is_worth_storing(&app->own)) {
        rv_put_save(out, &app->own);
    } else if (kept == RV_KEPT_VISIT && app->visiting) {
        rv_put_save(out, &app->visited);
    } else if (kept == RV_KEPT_SETTINGS) {
        rv_put_settings(out, &app->settings);
    } else if (kept == RV_KEPT_TALLY) {
        rv_put_tally(out, &app->tally);
    }
}

// The FNV-1a hash.
static uint64_t fingerprint(RvStr text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t at = 0; at < text.size; at++) {
        hash = (hash ^ (unsigned char)text.data[at]) * 0x100000001b3U;
    }
    return hash;
}

bool rv_kept_take(RvBuffer *out, RvApp *app, RvKept kept) {
    const uint64_t before = app->stored[kept];
    rv_put_kept(out, app, kept);
    app->stored[kept] = fingerprint(rv_buffer_str(out));
    return app->stored[kept] != before;
}

void rv_kept_settle(RvApp *app, RvKept kept) {
    char memory[RV_KEPT_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    rv_kept_take(&text, app, kept);
}
