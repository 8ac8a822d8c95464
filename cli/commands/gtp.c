// reversi gtp: version 2 of the Go Text Protocol, as Quarry and GRhino use it for this game.
#include <stdlib.h>
#include <string.h>

#include "engine/arguments.h"
#include "engine/describe.h"
#include "engine/seat.h"
#include "game/result.h"
#include "output.h"

// A command writes its answer to `out` and returns NULL, or returns the protocol's words for what
// went wrong, which are never translated.
typedef const char *Answer(CliSeat *seat, const CliArguments *given, RvBuffer *out);

enum { MOST_SECONDS = 100 * 60 * 60 };

static int64_t milliseconds(int64_t seconds) {
    return (seconds > MOST_SECONDS ? MOST_SECONDS : seconds) * 1000;
}

static const char *play(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)out;
    const RvStr move = given->text;
    const bool passes = cli_word_is(move, "pass");
    const RvColor due = passes ? cli_seat_position(seat).turn : rv_game_position(&seat->game)->turn;
    RvProblem problem = {0};
    if (given->color != due && !rv_game_is_over(&seat->game)) {
        rv_refuse(&problem, "cli.engine.out-of-turn", move);
    } else if (cli_seat_play(seat, move, &problem)) {
        return NULL;
    }
    char memory[1024];
    RvBuffer reason = RV_BUFFER(memory);
    rv_put_problem(&reason, seat->cli->catalog, &problem);
    cli_print_line(stderr, rv_buffer_str(&reason));
    return "illegal move";
}

static const char *suggest(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    RvPosition position = *rv_game_position(&seat->game);
    position.turn = given->color;
    int move = RV_NO_SQUARE;
    if (rv_position_moves(&position) != 0) {
        if (position.turn != rv_game_position(&seat->game)->turn) {
            return "not that side's turn";
        }
        const RvSearchRequest request = cli_seat_request(seat, &position, true);
        move = cli_runner_search(&seat->runner, &request, NULL, NULL)->move;
    }
    rv_put_move(out, move);
    return NULL;
}

static const char *generate(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    seat->runner.seconds = 0;
    const char *error = suggest(seat, given, out);
    const RvColor color = given->color;
    if (error == NULL) {
        // A pass out of turn changes nothing.
        (void)cli_seat_play(seat, rv_buffer_str(out), &(RvProblem){0});
        if (seat->left_ms[color] > 0) {
            seat->left_ms[color] =
                rv_max((int)((double)seat->left_ms[color] - seat->runner.seconds * 1000), 0);
        }
    }
    return error;
}

static const char *undo(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)given, (void)out;
    return cli_seat_undo(seat) ? NULL : "cannot undo";
}

static const char *clear_board(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)given, (void)out;
    cli_seat_start(seat, rv_standard_start());
    seat->left_ms[RV_BLACK] = seat->left_ms[RV_WHITE] = seat->main_ms;
    return NULL;
}

static const char *board_size(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    return given->numbers[0] == 8 ? clear_board(seat, given, out) : "unacceptable size";
}

static const char *set_game(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    const bool known = cli_word_is(given->text, "othello") || cli_word_is(given->text, "reversi");
    return known ? clear_board(seat, given, out) : "unsupported game";
}

// Main time, then a period of overtime and the moves to be made in it.
static const char *time_settings(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)out;
    const int64_t main = milliseconds(given->numbers[0]);
    const int64_t period = milliseconds(given->numbers[1]);
    const int64_t moves = given->numbers[2];
    seat->main_ms = moves == 0 && (period > 0 || main == 0) ? -1 : main;
    seat->overtime_ms = moves == 0 ? 0 : period / moves;
    seat->left_ms[RV_BLACK] = seat->left_ms[RV_WHITE] = seat->main_ms;
    return NULL;
}

static const char *time_left(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)out;
    const int64_t left = milliseconds(given->numbers[0]);
    const int64_t moves = given->numbers[1];
    seat->left_ms[given->color] = moves == 0 ? left : 0;
    seat->overtime_ms = moves == 0 ? seat->overtime_ms : left / moves;
    return NULL;
}

static const char *show_board(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)given;
    const RvPosition *position = rv_game_position(&seat->game);
    rv_put(out, "\n  a b c d e f g h");
    for (int square = 0; square < RV_SQUARE_COUNT; square++) {
        if (square % 8 == 0) {
            rv_put_char(out, '\n');
            rv_put_number(out, square / 8 + 1);
        }
        const bool white = rv_squares_have(position->discs[RV_WHITE], square);
        rv_put(out, rv_squares_have(position->discs[RV_BLACK], square) ? " X"
                    : white                                            ? " O"
                                                                       : " -");
    }
    if (!rv_game_is_over(&seat->game)) {
        rv_put(out, position->turn == RV_BLACK ? "\nX to move" : "\nO to move");
    }
    return NULL;
}

static const char *final_score(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)given;
    const RvResult result = rv_game_result(&seat->game);
    if (result.outcome == RV_WON) {
        rv_put(out, result.winner == RV_BLACK ? "B+" : "W+");
    }
    rv_put_number(out, abs(result.points[RV_BLACK] - result.points[RV_WHITE]));
    return result.outcome == RV_UNFINISHED ? "cannot score" : NULL;
}

static Answer known_command, list_commands;

static const struct {
    const char *usage;
    Answer *answer;
    const char *fixed; // the answer, where it never changes
} COMMANDS[] = {
    {"protocol_version", NULL, "2"},
    {"name", NULL, "Reversi for Two"},
    {"version", NULL, REVERSI_VERSION},
    {"known_command NAME", known_command, NULL},
    {"list_commands", list_commands, NULL},
    {"quit", NULL, ""},
    {"list_games", NULL, "Othello"},
    {"set_game NAME...", set_game, NULL},
    {"boardsize N", board_size, NULL},
    {"clear_board", clear_board, NULL},
    {"komi DECIMAL", NULL, ""},
    {"play COLOR SQUARE", play, NULL},
    {"genmove COLOR", generate, NULL},
    {"reg_genmove COLOR", suggest, NULL},
    {"undo", undo, NULL},
    {"time_settings N N N", time_settings, NULL},
    {"time_left COLOR N N", time_left, NULL},
    {"showboard", show_board, NULL},
    {"final_score", final_score, NULL},
};

// Takes the name off the line.
static size_t find_command(RvStr *line) {
    size_t at = 0;
    while (at < RV_COUNT(COMMANDS) && !cli_take_name(COMMANDS[at].usage, line)) {
        at++;
    }
    return at;
}

static const char *known_command(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)seat;
    RvStr name = given->text;
    rv_put(out, find_command(&name) < RV_COUNT(COMMANDS) ? "true" : "false");
    return NULL;
}

static const char *list_commands(CliSeat *seat, const CliArguments *given, RvBuffer *out) {
    (void)seat, (void)given;
    for (size_t at = 0; at < RV_COUNT(COMMANDS); at++) {
        RvStr usage = rv_str(COMMANDS[at].usage);
        rv_put(out, at > 0 ? "\n" : "");
        rv_put_str(out, cli_next_word(&usage));
    }
    return NULL;
}

// Returns false after `quit`.
static bool obey(CliSeat *seat, RvStr line) {
    RvStr rest = line;
    RvStr id = cli_next_word(&rest);
    if (!rv_str_number(id, INT32_MAX, &(int64_t){0})) {
        id.size = 0;
        rest = line;
    }
    char memory[1024];
    RvBuffer out = RV_BUFFER(memory);
    const size_t at = find_command(&rest);
    CliArguments given;
    const char *error = NULL;
    if (at == RV_COUNT(COMMANDS)) {
        error = seat->lines.too_long ? "line too long" : "unknown command";
    } else if (!cli_read_arguments(COMMANDS[at].usage, rest, &given, seat->cli->catalog, &out)) {
        cli_print_line(stderr, rv_buffer_str(&out));
        error = "syntax error";
    } else if (COMMANDS[at].answer != NULL) {
        error = COMMANDS[at].answer(seat, &given, &out);
    } else {
        rv_put(&out, COMMANDS[at].fixed);
    }
    printf("%c%.*s %s\n\n", error ? '?' : '=', (int)id.size, id.data, error ? error : memory);
    return fflush(stdout) == 0 && (error != NULL || strcmp(COMMANDS[at].usage, "quit") != 0);
}

static void serve(CliSeat *seat) {
    for (RvStr line; cli_next_line(&seat->lines, &line);) {
        const RvStr command = rv_str_trim(rv_str_cut(&line, '#'));
        if ((command.size > 0 || seat->lines.too_long) && !obey(seat, command)) {
            return;
        }
    }
}

static int run(const Cli *cli) {
    return cli_take_seat(cli, serve);
}

const CliCommand cli_gtp = {
    .name = "gtp",
    .rank = 61,
    .operands = "",
    .summary_key = "cli.gtp.summary",
    .options = {CLI_DEPTH_OPTION, CLI_TIME_OPTION, CLI_THREADS_OPTION},
    .run = run,
};
