#include "game/line.h"

RvLine rv_line_of(const RvGame *game, int steps) {
    RvLine line;
    char *next = line.text;
    for (int step = 0; step < steps; step++) {
        const bool is_move = step < game->length;
        const char how = game->forfeit == RV_RESIGNED ? 'r' : 't';
        *next++ = (char)(is_move ? 'a' + game->moves[step] % 8 : how);
        *next++ = (char)(is_move ? '1' + game->moves[step] / 8 : rv_color_word(game->loser)[0]);
    }
    *next = '\0';
    return line;
}

int rv_line_shared_steps(const RvLine *left, const RvLine *right) {
    int letters = 0;
    while (left->text[letters] != '\0' && left->text[letters] == right->text[letters]) {
        letters++;
    }
    return letters / 2;
}

bool rv_line_continues(const RvLine *line, const RvLine *beginning) {
    return rv_str_starts_with(rv_str(line->text), beginning->text);
}

// Turns `line` into the next of the dropped ones.
static bool take_line(RvStr *rest, RvLine *line) {
    RvStr tail = rv_str_cut(rest, ' ');
    int64_t shared = 0;
    if (!rv_str_number(rv_str_cut(&tail, ':'), (int64_t)rv_str(line->text).size / 2, &shared)) {
        return false;
    }
    RvBuffer out = rv_buffer(line->text + 2 * shared, sizeof line->text - 2 * (size_t)shared);
    rv_put_str(&out, tail);
    return true;
}

// Leaves in `last` the line that continues `beginning`, or else the last of them all.
static bool find(const RvDroppedLines *dropped, const RvLine *beginning, RvLine *last) {
    last->text[0] = '\0';
    for (RvStr rest = rv_str(dropped->text); take_line(&rest, last);) {
        if (rv_line_continues(last, beginning)) {
            return true;
        }
    }
    return false;
}

bool rv_dropped_continue(const RvDroppedLines *dropped, const RvLine *beginning) {
    RvLine found = {0};
    return find(dropped, beginning, &found);
}

void rv_dropped_add(RvDroppedLines *dropped, const RvLine *line) {
    RvLine last = {0};
    if (find(dropped, line, &last)) {
        return;
    }
    const size_t used = rv_str(dropped->text).size;
    const bool has_room = used + sizeof " 00:" + sizeof line->text <= sizeof dropped->text;
    const size_t kept = has_room ? used : 0;
    const int shared = has_room ? rv_line_shared_steps(&last, line) : 0;
    RvBuffer out = rv_buffer(dropped->text + kept, sizeof dropped->text - kept);
    rv_put(&out, kept > 0 ? " " : "");
    rv_put_number(&out, shared);
    rv_put_char(&out, ':');
    rv_put(&out, line->text + 2 * (size_t)shared);
}

void rv_dropped_add_all(RvDroppedLines *dropped, const RvDroppedLines *others) {
    RvLine line = {0};
    for (RvStr rest = rv_str(others->text); take_line(&rest, &line);) {
        rv_dropped_add(dropped, &line);
    }
}
