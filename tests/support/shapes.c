#include "support/shapes.h"

#include <string.h>

#include "game/result.h"
#include "notation/board.h"

enum { BLACK, WHITE, MOVES, MOVE, NUMBER, RESULT, NOTES, BOARD, TURN, WORD_COUNT };

static const char *const WORDS[][WORD_COUNT] = {
    {"Black", "White", "Moves", "Move", "No", "Result", "Notes", "Board", "Turn"},
    {"black_player", "white_player", "transcript", "square", "ply", "score", "comment", "position",
     "side_to_move"},
    {"흑", "백", "기보", "착수", "번호", "결과", "메모", "배치", "차례"},
    {"Чорні", "Білі", "Ходи", "Хід", "№", "Результат", "Примітка", "Позиція", "Черга"},
    {"黒", "白", "棋譜", "着手", "番号", "結果", "備考", "盤面", "手番"},
};
static const char *const SIDES[][2] = {
    {"Black", "White"}, {"black", "white"}, {"흑", "백"}, {"Чорні", "Білі"}, {"黒", "白"}};
static const char *const TO_MOVE[][2] = {
    {"", " to move"}, {"Next: ", ""}, {"", " 차례"}, {"Ходять ", ""}, {"", "番"}};

static int below(Writing *writing, int count) {
    return rv_random_below(writing->random, count);
}

#define PICK(...)                                                                                  \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[below(writing, RV_COUNT(((const char *const[]){__VA_ARGS__})))]

static void put(Writing *writing, const char *text) {
    rv_put(&writing->out, text);
}

static void put_number(Writing *writing, int number) {
    rv_put_number(&writing->out, number);
}

static void put_cased(Writing *writing, const char *text, bool upper) {
    for (; *text != '\0'; text++) {
        rv_put_char(&writing->out,
                    (char)(upper && *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text));
    }
}

static void put_label(Writing *writing, int word) {
    put_cased(writing, WORDS[writing->language][word], writing->label_case == 0);
}

static const RvGame *game_of(const Writing *writing) {
    return &writing->record->game;
}

static void put_move(Writing *writing, int move) {
    const int square = game_of(writing)->moves[move];
    const char name[] = {(char)('a' + square % 8), (char)('1' + square / 8), '\0'};
    put_cased(writing, move == writing->damaged_move ? writing->damage : name,
              writing->upper_squares);
}

static void put_moves(Writing *writing, const char *between) {
    for (int move = 0; move < game_of(writing)->length; move++) {
        put(writing, move > 0 ? between : "");
        put_move(writing, move);
    }
}

static void put_name(Writing *writing, int side) {
    put(writing, writing->record->names[side].text);
    writing->has_names = true;
}

static void put_score(Writing *writing) {
    const RvResult result = rv_game_result(game_of(writing));
    put_number(writing, result.discs[RV_BLACK]);
    put(writing, "-");
    put_number(writing, result.discs[RV_WHITE]);
}

static void put_field(Writing *writing, int word, const char *between) {
    if (word == MOVES) {
        put_moves(writing, between);
    } else if (word == RESULT) {
        put_score(writing);
    } else if (word == NOTES) {
        put(writing, PICK("c4", "good game", "f5 was fine", "a1", "h8 g7"));
    } else {
        put_name(writing, word);
    }
}

enum { FIELD_COUNT = 5 };

static void shuffle_fields(Writing *writing, int fields[FIELD_COUNT]) {
    static const int ALL[FIELD_COUNT] = {BLACK, WHITE, MOVES, RESULT, NOTES};
    for (int at = 0; at < FIELD_COUNT; at++) {
        const int other = below(writing, at + 1);
        fields[at] = other == at ? 0 : fields[other];
        fields[other] = ALL[at];
    }
}

static void write_labelled(Writing *writing) {
    int fields[FIELD_COUNT];
    const char *mark = PICK(": ", ":", " = ", "\t", "：", " : ");
    const char *bullet = mark[0] == '\t' ? "" : PICK("", "", "- ", "  ");
    shuffle_fields(writing, fields);
    for (int at = 0; at < FIELD_COUNT; at++) {
        put(writing, bullet);
        put_label(writing, fields[at]);
        put(writing, mark);
        put_field(writing, fields[at], PICK("", " ", ", ", "-"));
        put(writing, "\n");
    }
}

// What stands before a row, between its cells, and after it.
static const char *const *pick_frame(Writing *writing) {
    static const char *const FRAMES[][3] = {
        {"", ",", "\n"},       {"", ";", "\n"},
        {"", "\t", "\n"},      {"", " | ", "\n"},
        {"| ", " | ", " |\n"}, {"\"", "\",\"", "\"\n"},
        {"", ", ", "\n"},      {"<tr><td>", "</td><td>", "</td></tr>\n"},
    };
    return FRAMES[below(writing, RV_COUNT(FRAMES))];
}

static void write_table_of_games(Writing *writing) {
    int fields[FIELD_COUNT];
    const char *const *frame = pick_frame(writing);
    shuffle_fields(writing, fields);
    for (int row = 0; row < 2; row++) {
        put(writing, frame[0]);
        put(writing, row == 0 ? "id" : PICK("17", "c4e3a1b2", "3f2a9c1e-d3c4-4b1a"));
        for (int at = 0; at < FIELD_COUNT; at++) {
            put(writing, frame[1]);
            if (row == 0) {
                put_label(writing, fields[at]);
            } else {
                put_field(writing, fields[at], PICK("", " "));
            }
        }
        put(writing, frame[2]);
    }
}

static void write_table_of_moves(Writing *writing) {
    const char *const *frame = pick_frame(writing);
    const bool has_side = below(writing, 2) == 0;
    if (below(writing, 2) == 0 || game_of(writing)->length < 2) {
        put(writing, frame[0]);
        for (int at = 0; at < 4; at++) {
            if (at != 1 || has_side) {
                put_label(writing, (int[]){NUMBER, TURN, MOVE, NOTES}[at]);
                put(writing, frame[at == 3 ? 2 : 1]);
            }
        }
    }
    for (int move = 0; move < game_of(writing)->length; move++) {
        put(writing, frame[0]);
        put_number(writing, move + 1);
        put(writing, frame[1]);
        put(writing,
            has_side ? SIDES[writing->language][rv_game_mover(game_of(writing), move)] : "");
        put(writing, has_side ? frame[1] : "");
        put_move(writing, move);
        put(writing, frame[1]);
        put(writing, PICK("", "", "", "nice move", "why not a1?", "좋은 수"));
        put(writing, frame[2]);
    }
    writing->is_numbered = true;
}

// The turns of the game, with -1 for each pass if those are written.
static int list_turns(Writing *writing, int *turns) {
    const bool has_passes = below(writing, 2) == 0;
    int count = 0;
    for (int move = 0; move < game_of(writing)->length; move++) {
        if (has_passes && rv_game_passed(game_of(writing), move)) {
            turns[count++] = -1;
        }
        turns[count++] = move;
    }
    return count;
}

static void write_in_columns(Writing *writing, int columns) {
    int turns[2 * RV_MAX_MOVES];
    const int count = list_turns(writing, turns);
    const int size = 1 + below(writing, 2);
    const int groups = (count + size - 1) / size;
    const int rows = groups < 2 * columns ? groups : (groups + columns - 1) / columns;
    const char *mark = PICK(". ", ".", ") ", " ", "\t", ": ");
    const char *gap = PICK("    ", "\t", " | ");
    const char *pass = PICK("pass", "--", "PA", "패스", "пас");
    for (int row = 0; row < rows; row++) {
        for (int group = row; group < groups; group += rows) {
            put(writing, group > row ? gap : "");
            put_number(writing, group + 1);
            put(writing, mark);
            for (int at = group * size; at < (group + 1) * size && at < count; at++) {
                put(writing, at > group * size ? " " : "");
                if (turns[at] < 0) {
                    put(writing, pass);
                } else {
                    put_move(writing, turns[at]);
                }
            }
        }
        put(writing, "\n");
    }
    writing->is_numbered = true;
}

static void write_list(Writing *writing) {
    write_in_columns(writing, 1);
}

static void write_sheet(Writing *writing) {
    write_in_columns(writing, 2 + below(writing, 3));
}

static void put_json_moves(Writing *writing, const char *quote, const char *gap) {
    const int style = below(writing, 3);
    put(writing, style == 0 ? quote : "[");
    for (int move = 0; move < game_of(writing)->length; move++) {
        put(writing, move > 0 && style > 0 ? "," : "");
        put(writing, style > 0 ? gap : "");
        if (style == 2) {
            put(writing, "{");
            put(writing, quote);
            put_label(writing, MOVE);
            put(writing, quote);
            put(writing, ":");
        }
        put(writing, style > 0 ? quote : "");
        put_move(writing, move);
        put(writing, style > 0 ? quote : "");
        put(writing, style == 2 ? ",\"t\":900}" : "");
    }
    put(writing, style == 0 ? quote : "]");
}

static void write_json(Writing *writing) {
    static const char *const WRAPPERS[][2] = {
        {"", ""}, {"[", "]"}, {"{\"games\": [", "], \"n\": 1}"}, {"{\"data\":", "}"}};
    int fields[FIELD_COUNT];
    const char *const *wrapper = WRAPPERS[below(writing, RV_COUNT(WRAPPERS))];
    const char *quote = PICK("\"", "\"", "'");
    const char *gap = PICK("", " ", "\n  ");
    shuffle_fields(writing, fields);
    put(writing, wrapper[0]);
    for (int at = 0; at < FIELD_COUNT; at++) {
        put(writing, at == 0 ? "{" : ",");
        put(writing, gap);
        put(writing, quote);
        put_label(writing, fields[at]);
        put(writing, quote);
        put(writing, PICK(":", ": "));
        if (fields[at] == MOVES) {
            put_json_moves(writing, quote, gap);
        } else {
            put(writing, quote);
            put_field(writing, fields[at], "");
            put(writing, quote);
        }
    }
    put(writing, "}");
    put(writing, wrapper[1]);
}

static void write_html(Writing *writing) {
    put(writing,
        PICK("", "<!doctype html>\n<html><head><style>h2 { top: 0 }</style></head><body>\n"));
    put(writing, PICK("<h1>Game</h1>", "<H3 class=\"c4\">A game</H3>\n", "<div id=\"d3\">"));
    for (int side = BLACK; side <= WHITE; side++) {
        put(writing, "<b>");
        put_label(writing, side);
        put(writing, PICK(":</b> ", "</b>:&nbsp;"));
        put_name(writing, side);
        put(writing, PICK("<br>", "<br/>\n"));
    }
    put(writing, "<p><span>");
    put_moves(writing,
              PICK("", " ", "&nbsp;", "</span><span>", "</span>\n<span class=\"e6\">", "<br>"));
    put(writing, "</span></p>");
}

static void write_address(Writing *writing) {
    const bool is_inside = below(writing, 3) == 0;
    put(writing, PICK("", "Look: ", "이거 봐 "));
    put(writing, is_inside ? "https://l.example.org/url?sa=D&q=" : "");
    const size_t start = writing->out.size;
    put(writing, PICK("https://example.org/v/?kifu=", "http://example.org/a1?id=c4e3&moves=",
                      "https://example.org/#moves=", "https://example.org/p#TRANSCRIPT="));
    put_moves(writing, "");
    put(writing, PICK("", "&ai=on"));
    if (is_inside) {
        char inner[512];
        memcpy(inner, writing->out.data + start, writing->out.size - start + 1);
        writing->out.size = start;
        for (const char *byte = inner; *byte != '\0'; byte++) {
            if (strchr(":/?#=&", *byte) != NULL) {
                put(writing, "%");
                rv_put_hex_byte(&writing->out, (unsigned char)*byte);
            } else {
                rv_put_char(&writing->out, *byte);
            }
        }
        put(writing, "&usg=d3c5");
    }
}

static void write_chat(Writing *writing) {
    put(writing, PICK("", "Mira2: ", "[민수] [오후 3:15] 이거 봐 ", "R1 ", "Ось партія:\n", "> "));
    put_moves(writing, PICK("", " ", ", ", "-", "\n"));
    put(writing, PICK("", "\n", "\nTom: wow", "\n\nЧудово!"));
}

typedef void PutCell(Writing *writing, int square, const char *const *marks);

static void put_rows(Writing *writing, PutCell *put_cell, const char *const *marks,
                     const char *between, bool labelled) {
    const bool upside_down = labelled && below(writing, 3) == 0;
    const bool mirrored = labelled && below(writing, 3) == 0;
    const bool twice = labelled && below(writing, 3) == 0 && between[0] != '\0';
    for (int column = 0; column < 8 && labelled; column++) {
        put(writing, column == 0 ? " " : "");
        put(writing, between);
        put_cased(writing, (char[]){(char)('a' + (mirrored ? 7 - column : column)), '\0'},
                  writing->upper_squares);
        put(writing, column == 7 ? "\n" : "");
    }
    for (int line = 0; line < 8; line++) {
        const int row = upside_down ? 7 - line : line;
        for (int place = -labelled; place < 8 + twice; place++) {
            put(writing, place > -labelled ? between : "");
            if (place < 0 || place == 8) {
                put_number(writing, row + 1);
            } else {
                put_cell(writing, row * 8 + (mirrored ? 7 - place : place), marks);
            }
        }
        put(writing, "\n");
    }
    writing->is_numbered = true;
}

static void put_numbered_cell(Writing *writing, int square, const char *const *marks) {
    const RvGame *game = game_of(writing);
    const uint8_t *found = memchr(game->moves, square, (size_t)game->length);
    const int move = found == NULL ? -1 : (int)(found - game->moves);
    if (move >= 0 && move != writing->damaged_move) {
        rv_put_padded(&writing->out, move + 1, (int)strlen(marks[0]));
    } else {
        put(writing, move >= 0 && writing->damage[0] != '\0'
                         ? "?"
                         : marks[rv_disc_at(&game->start, square)]);
    }
}

static void write_grid(Writing *writing) {
    static const char *const MARKS[][3] = {
        {"..", "##", "()"}, {"--", "X", "O"}, {".", "●", "○"}, {".", "B", "W"}};
    put_rows(writing, put_numbered_cell, MARKS[below(writing, RV_COUNT(MARKS))],
             PICK(" ", "  ", "\t", " | ", ","), below(writing, 2) == 0);
}

static const char *const *pick_marks(Writing *writing) {
    static const char *const MARKS[][3] = {{"-", "X", "O"}, {".", "x", "o"}, {"-", "*", "O"},
                                           {".", "B", "W"}, {"·", "●", "○"}, {"🟩", "⚫", "⚪"}};
    return MARKS[below(writing, RV_COUNT(MARKS))];
}

// On a board, the damaged move is a square.
static void put_disc(Writing *writing, int square, const char *const *marks) {
    const bool is_lost = writing->damage != NULL && writing->damage[0] == '\0';
    put(writing, square != writing->damaged_move
                     ? marks[rv_disc_at(rv_game_position(game_of(writing)), square)]
                 : is_lost ? ""
                           : "Z");
}

static void put_turn(Writing *writing) {
    put(writing, TO_MOVE[writing->language][0]);
    put(writing, SIDES[writing->language][rv_game_position(game_of(writing))->turn]);
    put(writing, TO_MOVE[writing->language][1]);
    put(writing, "\n");
}

static void put_counts(Writing *writing) {
    const char *mark = PICK(": ", " ", " = ");
    const char *gap = PICK("  ", ", ", "\n");
    for (int side = RV_BLACK; side <= RV_WHITE; side++) {
        put(writing, SIDES[writing->language][side]);
        put(writing, mark);
        put_number(writing, rv_game_result(game_of(writing)).discs[side]);
        put(writing, side == RV_BLACK ? gap : "\n");
    }
}

static void write_diagram(Writing *writing) {
    const int turn_place = below(writing, 3);
    if (turn_place == 0) {
        put_turn(writing);
    }
    put_rows(writing, put_disc, pick_marks(writing), PICK("", " ", "  ", "\t", "|", " | ", ","),
             below(writing, 3) > 0);
    put(writing, PICK("", "\n"));
    if (turn_place == 1) {
        put_turn(writing);
    }
    put_counts(writing);
    if (turn_place == 2) {
        put_turn(writing);
    }
}

static void put_squares(Writing *writing, const char *between_rows) {
    const char *const *marks = pick_marks(writing);
    for (int square = 0; square < RV_SQUARE_COUNT; square++) {
        put(writing, square > 0 && square % 8 == 0 ? between_rows : "");
        put_disc(writing, square, marks);
    }
}

static void write_board_line(Writing *writing) {
    put_squares(writing, PICK("", "", " ", "/"));
    put(writing, PICK("\n", " ", "\n\n"));
    put_turn(writing);
}

static void write_board_field(Writing *writing) {
    static const char *const FRAMES[][5] = {
        {"{\"", "\":\"", "\",\"", "\":\"", "\"}"},
        {"", ": ", "\n", ": ", "\n"},
        {"https://example.org/?", "=", "&", "=", ""},
    };
    const char *const *frame = FRAMES[below(writing, RV_COUNT(FRAMES))];
    put(writing, frame[0]);
    put_label(writing, BOARD);
    put(writing, frame[1]);
    put_squares(writing, "");
    put(writing, frame[2]);
    put_label(writing, TURN);
    put(writing, frame[3]);
    put(writing, SIDES[writing->language][rv_game_position(game_of(writing))->turn]);
    put(writing, frame[4]);
}

const Shape SHAPES[] = {
    {"labelled lines", write_labelled, false},
    {"a table of games", write_table_of_games, false},
    {"a table of moves", write_table_of_moves, false},
    {"a numbered list", write_list, false},
    {"a score sheet", write_sheet, false},
    {"JSON", write_json, false},
    {"HTML", write_html, false},
    {"an address", write_address, false},
    {"chat", write_chat, false},
    {"a numbered grid", write_grid, false},
    {"a drawn board", write_diagram, true},
    {"a board on one line", write_board_line, true},
    {"a board in a field", write_board_field, true},
};
const size_t SHAPE_COUNT = RV_COUNT(SHAPES);

void write_shape(Writing *writing, const Shape *shape) {
    writing->language = below(writing, RV_COUNT(WORDS));
    writing->upper_squares = below(writing, 3) == 0;
    writing->label_case = below(writing, 3);
    writing->has_names = writing->is_numbered = false;
    rv_buffer_clear(&writing->out);
    shape->write(writing);
    assert_false(writing->out.overflowed);
}
