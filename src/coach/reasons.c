#include "coach/reasons.h"

#include "base/str.h"
#include "coach/balance.h"
#include "coach/facts.h"
#include "coach/measures.h"
#include "coach/safe_discs.h"

typedef struct {
    const RvGame *worse;
    const RvGame *better;
    const RvPosition *before;
    RvColor us;
    RvColor them;
} Pair;

static const RvPosition *end_of(const RvGame *line) {
    return &line->positions[line->length];
}

// The first of `squares` that the colour plays in the line, and how many moves are played by then.
static RvEvidence first_played(const RvGame *line, RvColor color, RvSquares squares) {
    for (int move = 0; move < line->length; move++) {
        if (rv_game_mover(line, move) == color && rv_squares_have(squares, line->moves[move])) {
            return (RvEvidence){move + 1, rv_square_bit(line->moves[move])};
        }
    }
    return (RvEvidence){0};
}

// A fact about one square, which one of the lines shows.
static RvReason about(RvReasonKind kind, int line, RvEvidence evidence) {
    RvReason reason = RV_REASONLESS;
    if (evidence.squares != 0) {
        reason = (RvReason){.kind = kind, .square = rv_squares_first(evidence.squares)};
        reason.evidence[line] = (RvEvidence){evidence.played, rv_square_bit(reason.square)};
    }
    return reason;
}

static int corner_lead(const RvGame *line, RvColor color) {
    return rv_squares_count(end_of(line)->discs[color] & RV_CORNERS) -
           rv_squares_count(end_of(line)->discs[rv_opponent(color)] & RV_CORNERS);
}

// A corner that is only traded for another explains nothing.
static int corners_at_stake(const Pair *pair) {
    return corner_lead(pair->better, pair->us) - corner_lead(pair->worse, pair->us);
}

// The corners that the colour holds at the end of one line and not of the other.
static RvSquares only_in(const RvGame *line, const RvGame *other, RvColor color) {
    return end_of(line)->discs[color] & ~end_of(other)->discs[color] & RV_CORNERS;
}

static RvReason wipeout(const Pair *pair) {
    RvReason reason = RV_REASONLESS;
    if (end_of(pair->worse)->discs[pair->us] == 0 && end_of(pair->better)->discs[pair->us] != 0) {
        reason.kind = RV_REASON_WIPEOUT;
    } else if (end_of(pair->better)->discs[pair->them] == 0 &&
               end_of(pair->worse)->discs[pair->them] != 0) {
        reason.kind = RV_REASON_WINS_ALL;
    }
    return reason;
}

static RvReason takes_corner(const Pair *pair) {
    const RvSquares corner =
        rv_square_bit(pair->better->moves[0]) & only_in(pair->better, pair->worse, pair->us);
    return corners_at_stake(pair) > 0
               ? about(RV_REASON_TAKES_CORNER, RV_BETTER, (RvEvidence){1, corner})
               : RV_REASONLESS;
}

// What the worse move lets them do at once, and the better one does not.
static RvSquares opened(const Pair *pair, RvFact *fact) {
    return fact(&pair->worse->positions[1], pair->them) &
           ~fact(&pair->better->positions[1], pair->them);
}

static RvReason gives_corner(const Pair *pair) {
    const RvSquares corners =
        opened(pair, rv_moves_of) & RV_CORNERS & ~end_of(pair->better)->discs[pair->them];
    const int taken = (corners & end_of(pair->worse)->discs[pair->them]) != 0;
    return corners_at_stake(pair) >= taken
               ? about(RV_REASON_GIVES_CORNER, RV_WORSE, (RvEvidence){1, corners})
               : RV_REASONLESS;
}

static RvReason beside_corner(const Pair *pair) {
    const RvSquares move = rv_square_bit(pair->worse->moves[0]);
    const RvSquares corner = rv_around(move) & rv_empty_squares(pair->before) & RV_CORNERS;
    const bool diagonal = (move & RV_X_SQUARES) != 0;
    const RvSquares as_bad = rv_risky_squares(pair->before) & (diagonal ? RV_X_SQUARES : RV_EDGES);
    const bool loses_it = (only_in(pair->worse, pair->better, pair->them) & corner) != 0;
    const bool early = rv_squares_count(rv_empty_squares(pair->before)) > 26;
    const bool tells = loses_it ? corners_at_stake(pair) > 0
                                : diagonal && early && corners_at_stake(pair) >= 0 &&
                                      !rv_squares_have(end_of(pair->better)->discs[pair->us],
                                                       pair->worse->moves[0]);
    if (!tells || rv_squares_have(as_bad, pair->better->moves[0])) {
        return RV_REASONLESS;
    }
    return about(diagonal ? RV_REASON_X_SQUARE : RV_REASON_C_SQUARE, RV_WORSE,
                 (RvEvidence){1, corner});
}

static RvReason wedge(const Pair *pair) {
    const RvSquares gaps =
        first_played(pair->worse, pair->them, opened(pair, rv_wedges_of)).squares;
    return about(RV_REASON_WEDGE, RV_WORSE, (RvEvidence){1, gaps});
}

static RvReason corner_later(const Pair *pair) {
    if (corners_at_stake(pair) <= 0) {
        return RV_REASONLESS;
    }
    const RvEvidence lost =
        first_played(pair->worse, pair->them, only_in(pair->worse, pair->better, pair->them));
    const RvEvidence won =
        first_played(pair->better, pair->us, only_in(pair->better, pair->worse, pair->us));
    if (won.played != 0 && (lost.played == 0 || won.played < lost.played)) {
        return about(RV_REASON_WINS_CORNER, RV_BETTER, won);
    }
    return about(RV_REASON_LOSES_CORNER, RV_WORSE, lost);
}

static RvReason pass(const Pair *pair) {
    RvReason reason = RV_REASONLESS;
    if (rv_game_moves_by(pair->better, pair->us) <= rv_game_moves_by(pair->worse, pair->us)) {
        return reason;
    }
    if (rv_game_passed(pair->better, 1) && pair->worse->length > 1 &&
        !rv_game_passed(pair->worse, 1)) {
        reason.kind = RV_REASON_FORCES_PASS;
    } else if (pair->worse->length > 2 && !rv_game_passed(pair->worse, 1) &&
               rv_game_passed(pair->worse, 2) && pair->better->length > 2 &&
               !rv_game_passed(pair->better, 1) && !rv_game_passed(pair->better, 2)) {
        reason.kind = RV_REASON_MUST_PASS;
    }
    return reason;
}

// The last square of the small region in which the line begins, if that colour fills it.
static RvEvidence last_in_region(const RvGame *line, RvSquares region, RvColor color) {
    for (int move = 0; move < line->length; move++) {
        if ((region & rv_empty_squares(&line->positions[move + 1])) == 0) {
            const RvSquares last = rv_square_bit(line->moves[move]);
            return (RvEvidence){move + 1, rv_game_mover(line, move) == color ? last : 0};
        }
    }
    return (RvEvidence){0};
}

// Who fills a small region differs between the lines.
static RvReason region(const Pair *pair) {
    enum { SMALL = 4 };
    for (int line = RV_BETTER; line >= RV_WORSE; line--) {
        const RvGame *opener = line == RV_BETTER ? pair->better : pair->worse;
        const RvSquares squares = rv_region(pair->before, opener->moves[0]);
        const RvEvidence ours = last_in_region(pair->better, squares, pair->us);
        const RvEvidence theirs = last_in_region(pair->worse, squares, pair->them);
        if (rv_squares_count(squares) <= SMALL && ours.squares != 0 && theirs.squares != 0) {
            return (RvReason){RV_REASON_LAST_IN_REGION,
                              opener->moves[0],
                              {{theirs.played, squares}, {ours.played, squares}}};
        }
    }
    return RV_REASONLESS;
}

static RvReason safe_discs(const Pair *pair) {
    return rv_find_safe_discs(pair->worse, pair->better);
}

static RvReason safe_discs_later(const Pair *pair) {
    return rv_find_safe_discs_later(pair->worse, pair->better);
}

static RvReason room(const Pair *pair) {
    return rv_find_room(pair->worse, pair->better);
}

static RvReason room_later(const Pair *pair) {
    return rv_find_room_later(pair->worse, pair->better);
}

RvReason rv_find_reason(const RvGame lines[2]) {
    const RvPosition *before = &lines->positions[0];
    RvGame shown[2] = {lines[RV_WORSE], lines[RV_BETTER]};
    rv_line_cut_to_shown(&shown[RV_WORSE]);
    rv_line_cut_to_shown(&shown[RV_BETTER]);
    const Pair pair = {&shown[RV_WORSE], &shown[RV_BETTER], before, before->turn,
                       rv_opponent(before->turn)};
    const RvBalance balance = rv_balance(lines);
    // A corner is prized for the discs that it makes safe, and a wedge for the corner.
    const int corners = balance.corners + balance.stable;
    // The plainest first, each with the part of the balance that it speaks for. The less plain a
    // fact, the clearer the balance must be.
    enum { PLAIN = 25, COUNTED = 39, DISTANT = 52 };
    const struct {
        RvReason (*find)(const Pair *);
        int part;
        int least;
    } rules[] = {
        {takes_corner, corners, PLAIN},
        {gives_corner, corners, COUNTED},
        {beside_corner, corners, PLAIN},
        {wedge, corners + balance.wedges, PLAIN},
        {pass, balance.stable + balance.room, PLAIN},
        {corner_later, corners, COUNTED},
        {safe_discs, balance.stable, COUNTED},
        {room, balance.room, COUNTED},
        {region, balance.stable, PLAIN},
        {safe_discs_later, balance.stable, DISTANT},
        {room_later, balance.room, DISTANT},
    };
    RvReason reason = wipeout(&pair);
    for (size_t at = 0; at < RV_COUNT(rules) && !reason.kind; at++) {
        if (rv_balance_rests_on(balance, rules[at].part, rules[at].least)) {
            reason = rules[at].find(&pair);
        }
    }
    return reason;
}
