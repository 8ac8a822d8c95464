#include "review/report.h"

#include "coach/explain.h"
#include "coach/story.h"
#include "coach/takeaway.h"
#include "game/opening.h"
#include "output.h"
#include "review/graph.h"
#include "wrap.h"

static void print_told(RvVoice voice, int indent) {
    char memory[RV_COACH_TEXT_BYTES + 8];
    if (voice.out->size > 0) {
        (void)snprintf(memory, sizeof memory, "%*s%s", indent, "", voice.out->data);
        cli_print_wrapped(rv_str(memory), indent);
    }
    rv_buffer_clear(voice.out);
}

// `number` counts from 1, and 0 is no move.
static void print_move(RvVoice voice, const RvReview *review, int number) {
    if (number == 0) {
        return;
    }
    const RvGame *game = &review->record.game;
    const RvVerdict *verdict = &review->verdicts[number - 1];
    const RvColor mover = rv_game_mover(game, number - 1);
    rv_say(voice.out, voice.catalog, "cli.review.move",
           RV_ARGS(RV_NUMBER("move", number), RV_TEXT("side", rv_side_name(voice.catalog, mover)),
                   RV_TEXT("square", rv_square_word(game->moves[number - 1]))));
    rv_tell_title(voice, verdict);
    if (rv_is_costly(verdict)) {
        rv_put(voice.out, " ·");
        rv_tell_cost(voice, verdict);
    }
    if (rv_squares_have(review->record.hinted, number - 1)) {
        rv_put(voice.out, " ·");
        rv_tell(voice, "cli.review.hinted", mover, RV_NO_ARGS);
    }
    print_told(voice, 2);
    rv_tell_verdict(voice, verdict);
    print_told(voice, 4);
}

static void print_player(RvVoice voice, const RvReview *review, RvColor color) {
    if (rv_record_is_computer(&review->record, color)) {
        return;
    }
    const RvHighlights highlights = rv_highlights(review, color);
    const RvStr side = rv_side_name(voice.catalog, color);
    char memory[RV_COACH_TEXT_BYTES];
    RvBuffer name = RV_BUFFER(memory);
    rv_tell_name(rv_voice(&name, voice.catalog, &review->record, RV_NOBODY), &review->record,
                 color);
    if (rv_str_compare(rv_buffer_str(&name), side) == 0) {
        rv_put_str(voice.out, side);
    } else {
        rv_say(voice.out, voice.catalog, "player.with-side",
               RV_ARGS(RV_TEXT("name", rv_buffer_str(&name)), RV_TEXT("side", side)));
    }
    putchar('\n');
    print_told(voice, 0);
    rv_tell_takeaway(voice, review, rv_takeaway(review, color));
    print_told(voice, 2);
    rv_tell_takeaway(voice, review, rv_praise(review, color));
    print_told(voice, 2);
    print_move(voice, review, highlights.best);
    for (int place = 0; place < RV_MOST_COSTLY; place++) {
        print_move(voice, review, highlights.costly[place]);
    }
    rv_tell_note(voice, review, color);
    print_told(voice, 2);
}

void cli_print_review(const Cli *cli, const RvReview *review, bool every_move) {
    const RvGame *game = &review->record.game;
    const char *opening = rv_opening_key(game, game->length);
    char memory[RV_COACH_TEXT_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    const RvVoice voice = rv_voice(&text, cli->catalog, &review->record, RV_NOBODY);
    rv_tell_summary(voice, review);
    print_told(voice, 0);
    if (game->length == 0) {
        return;
    }
    if (opening != NULL) {
        cli_say(cli, stdout, "cli.review.opening",
                RV_ARGS(RV_TEXT("name", rv_message(cli->catalog, opening))));
    }
    putchar('\n');
    cli_print_graph(cli, review);
    if (rv_turning_move(review) != 0) {
        putchar('\n');
        cli_say(cli, stdout, "cli.review.turning", RV_NO_ARGS);
        print_move(voice, review, rv_turning_move(review));
    }
    print_player(voice, review, RV_BLACK);
    print_player(voice, review, RV_WHITE);
    if (every_move) {
        putchar('\n');
        cli_say(cli, stdout, "cli.review.every-move", RV_NO_ARGS);
        for (int number = 1; number <= game->length; number++) {
            print_move(voice, review, number);
        }
    }
}

void cli_print_review_json(const Cli *cli, const RvReview *review, int64_t game) {
    for (int move = 0; move < review->record.game.length; move++) {
        const RvVerdict *verdict = &review->verdicts[move];
        char line_memory[2 * RV_COACH_TEXT_BYTES];
        char text_memory[RV_COACH_TEXT_BYTES];
        RvBuffer line = RV_BUFFER(line_memory);
        RvBuffer text = RV_BUFFER(text_memory);
        const RvVoice voice = rv_voice(&text, cli->catalog, &review->record, RV_NOBODY);
        RvJson json = {.out = &line};
        rv_json_object(&json, NULL);
        rv_json_number(&json, "game", game);
        rv_json_number(&json, "ply", move + 1);
        rv_json_text(&json, "side", rv_color_word(rv_game_mover(&review->record.game, move)));
        rv_json_str(&json, "move", rv_square_word(review->record.game.moves[move]));
        rv_json_str(&json, "best", rv_square_word(verdict->best));
        rv_json_number(&json, "loss", verdict->loss);
        rv_json_bool(&json, "exact", verdict->exact);
        rv_json_number(&json, "lead", rv_whole_discs(review->values[move + 1].lead));
        rv_tell_verdict(voice, verdict);
        rv_json_told(&json, "text", voice);
        rv_json_text(&json, "reason",
                     verdict->reason.rule != NULL ? verdict->reason.rule->key : NULL);
        rv_json_array(&json, "marks");
        for (RvSquares marks = rv_verdict_squares(verdict); marks != 0; marks &= marks - 1) {
            rv_json_str(&json, NULL, rv_square_word(rv_squares_first(marks)));
        }
        rv_json_end_array(&json);
        rv_json_end_object(&json);
        puts(line_memory);
    }
}
