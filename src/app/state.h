// All that the app knows, and the questions that commands and views both ask of it.
#pragma once

#include "app/settings.h"
#include "app/tally.h"

typedef struct {
    // From any clock that never runs backwards.
    int64_t ms;
    RvDate date;
} RvMoment;

// What the last command did, as bits; a move can bring a pass or the end with it.
typedef enum {
    RV_EVENT_MOVE = 1 << 0,
    RV_EVENT_PASS = 1 << 1,
    RV_EVENT_END = 1 << 2,
    RV_EVENT_UNDO = 1 << 3,
    RV_EVENT_JUMP = 1 << 4,
    // Another game is on the board.
    RV_EVENT_SWITCH = 1 << 5,
    RV_EVENT_ILLEGAL = 1 << 6,
    RV_EVENT_ARMED = 1 << 7,
    RV_EVENT_PAUSE = 1 << 8,
    RV_EVENT_RESUME = 1 << 9,
    RV_EVENT_LOW_TIME = 1 << 10,
    RV_EVENT_ASK_SCORE = 1 << 11,
    RV_EVENT_ASK_MOVES = 1 << 12,
    RV_EVENT_ASK_LAST = 1 << 13,
    RV_EVENT_HINT = 1 << 14,
    RV_EVENT_NO_ENGINE = 1 << 15,
} RvEvent;

typedef struct {
    unsigned events;
    // The square of RV_EVENT_ILLEGAL.
    int refused_square;
    // `key` is NULL unless the command was refused.
    RvProblem problem;
    // How many moves of a refused link could be played.
    int good_moves;
    // The game in play gave way to another; RvApp.retired holds it.
    bool retired;
} RvHappened;

typedef enum { RV_HINT_NONE, RV_HINT_WANTED, RV_HINT_IDEA, RV_HINT_SQUARE } RvHintStage;

// What is being asked of the engine about the position on the board: a hint, or the computer's
// move.
typedef struct {
    // Goes up whenever the question is dropped, so that a late answer is known by its number.
    int number;
    int64_t since_ms;
    bool failed;
    // The answer, or RV_NO_SQUARE until it comes.
    int square;
    RvHintStage hint;
    // The hint's language, and its two sentences.
    const RvCatalog *catalog;
    RvName idea;
    RvName where;
} RvRequest;

// The texts that a front end stores.
typedef enum { RV_KEPT_GAME, RV_KEPT_VISIT, RV_KEPT_SETTINGS, RV_KEPT_TALLY, RV_KEPT_COUNT } RvKept;

typedef struct {
    const RvCatalog *catalogs;
    size_t catalog_count;
    const RvCatalog *catalog;

    RvSettings settings;
    RvTally tally;
    RvRecord own;
    // A game from a link or a file, shown in place of `own` until someone plays on from it.
    RvRecord visited;
    bool visiting;
    RvRecord retired;

    RvMoment now;
    bool paused;
    bool asking_new_game;
    // Each is in force while `now` is before it.
    int64_t armed_until_ms;
    int64_t refusal_until_ms;

    RvRequest request;
    RvHappened happened;
    // Fingerprints of the stored texts, so that a reply carries only those that changed.
    uint64_t stored[RV_KEPT_COUNT];
} RvApp;

enum { RV_LOW_TIME_SECONDS = 10 };

static inline const RvRecord *rv_app_shown(const RvApp *app) {
    return app->visiting ? &app->visited : &app->own;
}

static inline int rv_app_option(const RvApp *app, RvOption option) {
    return app->settings.options[option];
}

// For an aid that each player has, such as RV_OPTION_DOTS. Either of them may be the one who
// practises alone, so there it is enough that one has it. The computer wants none.
bool rv_app_side_wants(const RvApp *app, RvColor color, RvOption option);
bool rv_app_mover_wants(const RvApp *app, RvOption option);

// Nobody sits opposite a person who practises alone.
bool rv_app_is_facing(const RvApp *app);

bool rv_app_is_computers_turn(const RvApp *app);

// The computer moves by itself only at the end of the line in play, so that looking back over a
// game never changes it.
bool rv_app_computer_thinks(const RvApp *app);

// Makes any answer that is still on its way a stale one, and takes a hint off the screen.
void rv_app_drop_request(RvApp *app);

// The side to move, or the person who plays the computer.
RvColor rv_app_resigner(const RvApp *app);

// The step that undo leads to, or -1. Against the computer it is the person's own last turn.
int rv_app_undo_step(const RvApp *app);

// How long until the computer's chosen move is due, or -1 while it has none or must hold it back.
int64_t rv_app_computer_delay_ms(const RvApp *app);

// NULL where that language is not loaded.
const RvCatalog *rv_app_find_catalog(const RvApp *app, RvStr language);

// The player's own language when they sit face to face, and otherwise the common one.
const RvCatalog *rv_app_player_catalog(const RvApp *app, int player);

bool rv_app_is_armed(const RvApp *app);
bool rv_app_can_undo(const RvApp *app);
bool rv_app_can_redo(const RvApp *app);
bool rv_app_can_jump(const RvApp *app);

// Whether the game in play has a result, from today or before, that undo has not taken back.
bool rv_app_result_stands(const RvApp *app);

// Whether the clocks would run but for a pause, and whether one does.
bool rv_app_is_timed(const RvApp *app);
bool rv_app_clock_runs(const RvApp *app);

// The handicap level on offer, if there is one.
bool rv_app_offer(const RvApp *app, int *level);

// How long until the view changes by itself, or -1 for never.
int rv_app_wake_ms(const RvApp *app);
