// Transcripts as people send them: decides, run by run, what is a game and what is talk about one.
#pragma once

#include "formats/paste/paste.h"

typedef enum {
    RV_CHAT_PLAIN,
    // A label has said that it is moves.
    RV_CHAT_MOVES,
    // It follows a line such as "Better was:".
    RV_CHAT_SPOKEN_OF,
    // A label has said that it is a remark, so it counts only if it is a game by itself.
    RV_CHAT_REMARK,
} RvChatKind;

// Returns what follows the last moves of the line: all of it, where it has none.
RvStr rv_read_chat(RvPaste *paste, RvStr line, RvChatKind kind);

// Something other than chat follows, so a move that was left half written is a bad one.
void rv_end_chat(RvPaste *paste);
