// Random commands at random times, checked against an account kept here from the outside.
#include <stdio.h>
#include <string.h>

#include "game/result.h"
#include "notation/save.h"
#include "notation/transcript.h"
#include "support/app_driver.h"
#include "support/sample_games.h"

static const char *const COMMANDS[][2] = {
    {"undo", ""},
    {"undo", ""},
    {"redo", ""},
    {"redo", ""},
    {"resign", ""},
    {"resign", ""},
    {"resign", ""},
    {"resign white", ""},
    {"pause", ""},
    {"resume", ""},
    {"look 0", ""},
    {"look 2", ""},
    {"look 9", ""},
    {"new", ""},
    {"confirm", ""},
    {"cancel", ""},
    {"again", ""},
    {"accept", ""},
    {"leave", ""},
    {"leave", ""},
    {"play-from-here", ""},
    {"send-move", ""},
    {"new-by-link", ""},
    {"ask score", ""},
    {"ask moves", ""},
    {"language ko", ""},
    {"language uk", ""},
    {"play a1", ""},
    {"link", "moves=" WIPEOUT_GAME},
    {"link", "moves=e6f6c4c5c6d6g6g7&black-clock=20_3_9&white-clock=20_3_9"},
    {"link", "moves=f5&end=time-white"},
    {"link good-part", "moves=f5d6a1"},
    {"open to-continue", "reversi-game 1\nmoves " DRAWN_GAME "\nat 57\nblack-clock 9_1_9\ndone"},
    {"branch 8 h8", "reversi-game 1\nmoves " WIPEOUT_GAME "\nhinted 2 9\ndone"},
    {"branch 55", "reversi-game 1\nmoves " FOUR_PASSES_GAME "\ncomputer black 2\ndone"},
    {"open", "reversi-game 1\nmoves " PASS_GAME "\ncomputer white 8\ndone"},
    {"practice", ""},
    {"start", ""},
    {"start", ""},
    {"hint", ""},
    {"hint", ""},
    {"retry", ""},
    {"set hints-0", "1"},
    {"set practice-color", "1"},
    {"set random-opening", "1"},
    {"set random-opening", "0"},
    {"set alternate", "1"},
    {"set corners", "2"},
    {"set corners", "0"},
    {"set undo", "0"},
    {"set undo", "1"},
    {"set face-to-face", "1"},
    {"set seconds-0", "30"},
    {"set seconds-1", "45"},
    {"set seconds-1", "0"},
    {"set increment", "2"},
};

enum { DRAW = 2, NOBODY };

typedef struct {
    int results[3];
    // The result that the game in play has on the tally, and the one that undo took off.
    int standing;
    int taken_back;
    // The moves of each colour that have had their increment.
    int paid[2];
    int finished;
    int time_outs;
    int computer_moves;
    int hinted_moves;
} Account;

static int result_of(const RvRecord *record) {
    const RvResult result = rv_game_result(&record->game);
    if (rv_mode_of(record) != &RV_MODE_TABLE) {
        return NOBODY;
    }
    if (result.outcome != RV_WON) {
        return result.outcome == RV_DRAWN ? DRAW : NOBODY;
    }
    return result.winner == record->first_player ? 0 : 1;
}

static void credit(Account *account, int result) {
    if (account->standing == NOBODY && result != NOBODY) {
        account->results[result]++;
        account->standing = result;
        account->finished++;
    }
}

static void assert_account(const Account *account) {
    if (rv_app_has_tally(&app)) {
        assert_tally(account->results[0], account->results[1], account->results[DRAW]);
    }
}

static void check_tally(Account *account, const char *command, const RvApp *before) {
    const bool plays = strncmp(command, "play", 4) == 0 || strncmp(command, "resign", 6) == 0 ||
                       strcmp(command, "tick") == 0;
    const bool stepped = app.happened.replaced || app.own.game.cursor != before->own.game.cursor;
    if (app.happened.replaced) {
        account->standing = account->taken_back = NOBODY;
    }
    if (stepped && strcmp(command, "undo") == 0 && result_of(&before->own) != NOBODY &&
        account->standing != NOBODY) {
        account->results[account->standing]--;
        account->taken_back = account->standing;
        account->standing = NOBODY;
    } else if (stepped && (plays || account->taken_back != NOBODY)) {
        credit(account, result_of(&app.own));
    }
    // Sending the last move makes it a game by link, which is no part of the tally.
    if (account->standing != NOBODY && rv_mode_of(&app.own) == &RV_MODE_BY_LINK) {
        account->results[account->standing]--;
        account->standing = NOBODY;
    }
    assert_account(account);
}

static void check_clocks(Account *account, const char *command, const RvApp *before,
                         int64_t elapsed_ms, bool ran) {
    const bool moved = app.happened.events & RV_EVENT_MOVE;
    const bool other_game = strcmp(command, "send-move") == 0 ||
                            (app.happened.replaced && (!moved || before->viewer != NULL)) ||
                            rv_game_steps(&before->own.game) + rv_game_steps(&app.own.game) == 0;
    for (RvColor color = RV_BLACK; color <= RV_WHITE; color++) {
        const RvClock *old = &before->own.clocks[color];
        const RvClock *other = &before->own.clocks[rv_opponent(color)];
        const int moves = rv_game_moves_by(&app.own.game, color);
        if (other_game) {
            account->paid[color] = app.own.clocks[color].paid_moves;
            continue;
        }
        int64_t owed_ms = old->left_ms;
        if (ran && rv_game_position(&before->own.game)->turn == color) {
            owed_ms = owed_ms > elapsed_ms ? owed_ms - elapsed_ms : 0;
        }
        if (moved && moves > account->paid[color] && old->left_ms > 0 &&
            (other->left_ms > 0 || other->initial_ms == 0)) {
            owed_ms += old->increment_ms;
            account->paid[color] = moves;
        }
        assert_true(app.own.clocks[color].left_ms <= owed_ms);
        assert_true(moved || app.own.clocks[color].left_ms == owed_ms);
    }
}

// Only the engine's answer ever moves for the computer, and only a hint marks a move.
static void check_engine(Account *account, const char *command, const RvApp *before) {
    const RvRecord *old = rv_app_shown(before);
    const int move = rv_app_board(before)->cursor;
    if ((app.happened.events & RV_EVENT_MOVE) && strcmp(command, "redo") != 0) {
        const bool by_computer = rv_record_is_computer(old, rv_app_turn(before));
        const bool hinted = app.own.hinted >> move & 1;
        assert_int_equal(by_computer, strncmp(command, "play", 4) != 0);
        const bool had_hint = rv_hints_include(&old->hints_seen, &old->game.positions[move]);
        assert_true(before->request.hint >= RV_HINT_IDEA
                        ? hinted
                        : hinted <= (had_hint || (old->hinted >> move & 1)));
        account->computer_moves += by_computer;
        account->hinted_moves += hinted;
    }
    char memory[RV_SAVE_BYTES];
    RvBuffer save = RV_BUFFER(memory);
    RvRecord read;
    RvProblem problem;
    rv_put_save(&save, &app.own);
    assert_true(rv_save_read(&read, rv_buffer_str(&save), &problem));
    assert_int_equal(read.hinted, app.own.hinted);
    assert_int_equal(read.level, app.own.level);
}

static void step(Account *account, const char *command, const char *data, int64_t elapsed_ms) {
    const RvApp before = app;
    const bool ran = strcmp(reply("view.clocks"), "running") == 0;
    let_pass(elapsed_ms);
    attempt(command, data);
    check_tally(account, command, &before);
    check_clocks(account, command, &before, elapsed_ms, ran);
    check_engine(account, command, &before);
    account->time_outs += ran && rv_game_forfeited(&app.own.game) == RV_OUT_OF_TIME;
    assert_int_not_equal(reply_number("wakeMs"), 0);
}

static void random_step(Account *account, RvRandom *random, int moves_in_ten) {
    const RvSquares moves = rv_game_moves(rv_app_board(&app));
    if (rv_random_below(random, 4) == 0) {
        step(account, "tick", "",
             rv_random_below(random, rv_random_below(random, 5) ? 900 : 30000));
    } else if (moves != 0 && rv_random_below(random, 10) < moves_in_ten) {
        char memory[32];
        RvBuffer command = RV_BUFFER(memory);
        if (strcmp(reply("request"), "null") == 0 || rv_random_below(random, 8) == 0) {
            rv_put(&command, "play ");
        } else {
            rv_put(&command, "answer ");
            rv_put_number(&command, reply_number("request.number"));
            rv_put(&command, rv_random_below(random, 8) == 0 ? " no" : " ");
        }
        rv_put_square(&command, random_square(random, moves));
        step(account, memory, "Idea\nSquare", 0);
    } else {
        const char *const *command = COMMANDS[rv_random_below(random, RV_COUNT(COMMANDS))];
        step(account, command[0], command[1], 0);
    }
}

TEST(the_tally_and_the_clocks_always_add_up) {
    int finished = 0;
    int time_outs = 0;
    int computer_moves = 0;
    int hinted_moves = 0;
    for (uint64_t seed = 1; seed <= 18; seed++) {
        RvRandom random = {seed};
        Account account = {.standing = NOBODY, .taken_back = NOBODY};
        open_app("en");
        for (int count = 0; count < 900; count++) {
            random_step(&account, &random, seed % 3 == 0 ? 10 : (int)(seed % 3) * 3);
            if (rv_random_below(&random, 100) == 0) {
                reload();
                assert_account(&account);
            }
        }
        finished += account.finished;
        time_outs += account.time_outs;
        computer_moves += account.computer_moves;
        hinted_moves += account.hinted_moves;
    }
    assert_true(finished > 60);
    assert_true(time_outs > 10);
    assert_true(computer_moves > 50);
    assert_true(hinted_moves > 5);
}

TEST(commands_that_come_late_never_break_a_reply) {
    RvRandom random = {6};
    open_app("en");
    for (int count = 0; count < 2000; count++) {
        const char *const *command = COMMANDS[rv_random_below(&random, RV_COUNT(COMMANDS))];
        let_pass(rv_random_below(&random, 12000) - 1000);
        attempt(count % 3 == 0 ? "play f5" : command[0], command[1]);
        const bool ended = strstr(reply("events"), "\"end\"") != NULL;
        assert_true(!ended || strcmp(reply("view.outcome"), "null") != 0);
        assert_null(strchr(reply("speech.0.text"), '{'));
    }
}

RUN_TESTS(cmocka_unit_test(the_tally_and_the_clocks_always_add_up),
          cmocka_unit_test(commands_that_come_late_never_break_a_reply))
