// What a front end needs to file a save among the games that it keeps. Its store holds texts and
// looks them up by the keys given here; it reads none of them.
#pragma once

#include "base/buffer.h"

// Each writes a JSON object with the game's `id`, `text` and keys (web/storage/filing.ts). A text
// that cannot be read gets an id from its bytes and nothing else.

// The save placed among `kin`, which have a NUL between each and the next and may be none.
void rv_put_placed(RvBuffer *out, RvStr save, RvStr kin);

// The save under another id of its family, for when its own is taken.
void rv_put_forked(RvBuffer *out, RvStr save);
