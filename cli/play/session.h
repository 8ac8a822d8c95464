// One sitting at the terminal. The app decides everything about the game; this holds only how to
// show it, and the question that is waiting for an answer.
#pragma once

#include "app/words.h"
#include "cli.h"

typedef enum { PLAY_NO_QUESTION, PLAY_ASKING_RESIGN, PLAY_ASKING_NEW } PlayQuestion;

typedef struct {
    const Cli *cli;
    RvApp app;
    // For screen readers: sentences, and no board unless it is asked for.
    bool plain;
    bool color;
    bool prompts;
    // The running clock ticks in the prompt, at the width that it had when the prompt appeared.
    bool live_clocks;
    int face_width;
    PlayQuestion question;
} PlaySession;

// Brings the app up to this moment, and returns the events: a warning about time, or a time-out.
unsigned play_tick(PlaySession *session);

// Sends a command at the moment of the last tick, so that no time-out falls within one typed line.
unsigned play_send(PlaySession *session, const char *command);

static inline RvAudience play_audience(const PlaySession *session) {
    return (RvAudience){&session->app, session->cli->catalog};
}
