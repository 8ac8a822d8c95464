#include "coach/reasons.h"

#include "coach/reasons/finders.h"

enum {
    CORNERS = 1 << RV_PART_CORNERS,
    EDGES = 1 << RV_PART_EDGES,
    STABLE = 1 << RV_PART_STABLE,
    ROOM = 1 << RV_PART_ROOM,
    ALL = CORNERS | EDGES | STABLE | ROOM,
};

// clang-format off
const RvRule RV_RULES[] = {
    {"wipeout", rv_wipeout, 0, RV_PLAIN, 0,
     {"coach.fault.wipeout", "coach.merit.wipeout"},
     "coach.fact.wipeout", "coach.lesson.wipeout"},
    {"wins-all", rv_wins_all, 0, RV_PLAIN, 0,
     {"coach.fault.wins-all", "coach.merit.wins-all"},
     "coach.fact.wins-all", "coach.lesson.wipeout"},
    {"corner-first", rv_corner_first, CORNERS | STABLE, RV_PLAIN, 0,
     {"coach.fault.corner-first", "coach.merit.corner-first"},
     "coach.fact.corner-first", "coach.lesson.corner-first"},
    {"takes-corner", rv_takes_corner, CORNERS | STABLE, RV_PLAIN, 0,
     {"coach.fault.missed-corner", "coach.merit.takes-corner"},
     "coach.fact.takes-corner", "coach.lesson.corner"},
    {"gives-corner", rv_gives_corner, CORNERS | STABLE, RV_PLAIN, 0,
     {"coach.fault.gives-corner", "coach.merit.guards-corner"},
     "coach.fact.gives-corner", "coach.lesson.gives-corner"},
    {"x-square", rv_x_square, CORNERS | STABLE, RV_PLAIN, 0,
     {"coach.fault.beside-corner", "coach.merit.guards-corner"},
     "coach.fact.x-square", "coach.lesson.beside-corner"},
    {"c-square", rv_c_square, CORNERS | STABLE, RV_PLAIN, 0,
     {"coach.fault.beside-corner", "coach.merit.guards-corner"},
     "coach.fact.c-square", "coach.lesson.beside-corner"},
    {"corner-can-wait", rv_corner_can_wait, ALL, RV_PLAIN, 24,
     {"coach.fault.corner-can-wait", "coach.merit.corner-can-wait"},
     "coach.fact.corner-can-wait", "coach.lesson.corner-can-wait"},
    {"sacrifice", rv_sacrifice, ALL, RV_PLAIN, 0,
     {"coach.fault.sacrifice", "coach.merit.sacrifice"},
     "coach.fact.sacrifice", "coach.lesson.sacrifice"},
    {"wedge", rv_wedge, CORNERS | EDGES | STABLE, RV_PLAIN, 0,
     {"coach.fault.wedge", "coach.merit.wedge"},
     "coach.fact.wedge", "coach.lesson.wedge"},
    {"forces-pass", rv_forces_pass, STABLE | ROOM, RV_PLAIN, 0,
     {"coach.fault.forces-pass", "coach.merit.forces-pass"},
     "coach.fact.forces-pass", "coach.lesson.pass"},
    {"must-pass", rv_must_pass, STABLE | ROOM, RV_PLAIN, 0,
     {"coach.fault.own-moves", "coach.merit.own-moves"},
     "coach.fact.must-pass", "coach.lesson.pass"},
    {"holds-diagonal", rv_holds_diagonal, ALL, RV_PLAIN, 32,
     {"coach.fault.holds-diagonal", "coach.merit.holds-diagonal"},
     "coach.fact.holds-diagonal", "coach.lesson.diagonal"},
    {"gives-diagonal", rv_gives_diagonal, ALL, RV_PLAIN, 32,
     {"coach.fault.gives-diagonal", "coach.merit.gives-diagonal"},
     "coach.fact.gives-diagonal", "coach.lesson.diagonal"},
    {"unbalanced-edge", rv_unbalanced_edge, ALL, RV_PLAIN, 16,
     {"coach.fault.unbalanced-edge", "coach.merit.unbalanced-edge"},
     "coach.fact.unbalanced-edge", "coach.lesson.unbalanced-edge"},
    {"loses-corner", rv_loses_corner, CORNERS | STABLE, RV_COUNTED, 0,
     {"coach.fault.loses-corner", "coach.merit.guards-corner"},
     "coach.fact.loses-corner", "coach.lesson.corner"},
    {"wins-corner", rv_wins_corner, CORNERS | STABLE, RV_COUNTED, 0,
     {"coach.fault.missed-corner", "coach.merit.wins-corner"},
     "coach.fact.wins-corner", "coach.lesson.corner"},
    {"corner-with-discs", rv_corner_with_discs, CORNERS | STABLE, RV_COUNTED, 0,
     {"coach.fault.gains-stable", "coach.merit.gains-stable"},
     "coach.fact.corner-with-discs", "coach.lesson.stable"},
    {"gives-corner-with-discs", rv_gives_corner_with_discs, CORNERS | STABLE, RV_COUNTED, 0,
     {"coach.fault.gives-stable", "coach.merit.gives-stable"},
     "coach.fact.gives-corner-with-discs", "coach.lesson.stable"},
    {"gains-stable", rv_gains_stable, STABLE, RV_COUNTED, 0,
     {"coach.fault.gains-stable", "coach.merit.gains-stable"},
     "coach.fact.gains-stable", "coach.lesson.stable"},
    {"gives-stable", rv_gives_stable, STABLE, RV_COUNTED, 0,
     {"coach.fault.gives-stable", "coach.merit.gives-stable"},
     "coach.fact.gives-stable", "coach.lesson.stable"},
    {"spare-move", rv_spare_move, ROOM, RV_COUNTED, 24,
     {"coach.fault.spare-move", "coach.merit.spare-move"},
     "coach.fact.spare-move", "coach.lesson.spare-move"},
    {"quiet-move", rv_quiet_move, ROOM, RV_COUNTED, 24,
     {"coach.fault.quiet-move", "coach.merit.quiet-move"},
     "coach.fact.quiet-move", "coach.lesson.quiet-move"},
    {"their-moves", rv_their_moves, ROOM, RV_COUNTED, 0,
     {"coach.fault.their-moves", "coach.merit.their-moves"},
     "coach.fact.their-moves", "coach.lesson.their-moves"},
    {"their-safe-moves", rv_their_safe_moves, ROOM, RV_COUNTED, 0,
     {"coach.fault.their-moves", "coach.merit.their-moves"},
     "coach.fact.their-safe-moves", "coach.lesson.safe-moves"},
    {"wall", rv_wall, ROOM, RV_COUNTED, 0,
     {"coach.fault.wall", "coach.merit.wall"},
     "coach.fact.wall", "coach.lesson.wall"},
    {"own-moves", rv_own_moves, ROOM, RV_COUNTED, 0,
     {"coach.fault.own-moves", "coach.merit.own-moves"},
     "coach.fact.own-moves", "coach.lesson.own-moves"},
    {"own-safe-moves", rv_own_safe_moves, ROOM, RV_COUNTED, 0,
     {"coach.fault.own-moves", "coach.merit.own-moves"},
     "coach.fact.own-safe-moves", "coach.lesson.safe-moves"},
    {"region", rv_region_last, ALL, RV_COUNTED, 16,
     {"coach.fault.region", "coach.merit.region"},
     "coach.fact.region", "coach.lesson.region"},
    {"safe-beside-corner", rv_safe_beside_corner, ALL, RV_COUNTED, 16,
     {"coach.fault.safe-beside-corner", "coach.merit.safe-beside-corner"},
     "coach.fact.safe-beside-corner", "coach.lesson.safe-beside-corner"},
    {"own-moves-later", rv_own_moves_later, ROOM, RV_DISTANT, 0,
     {"coach.fault.own-moves", "coach.merit.own-moves"},
     "coach.fact.own-moves-later", "coach.lesson.own-moves"},
    {"their-moves-later", rv_their_moves_later, ROOM, RV_DISTANT, 0,
     {"coach.fault.their-moves", "coach.merit.their-moves"},
     "coach.fact.their-moves-later", "coach.lesson.their-moves"},
    {"wall-later", rv_wall_later, ROOM, RV_DISTANT, 0,
     {"coach.fault.wall", "coach.merit.wall"},
     "coach.fact.wall-later", "coach.lesson.wall"},
    {"gains-stable-later", rv_gains_stable_later, CORNERS | STABLE, RV_DISTANT, 0,
     {"coach.fault.gains-stable", "coach.merit.gains-stable"},
     "coach.fact.gains-stable-later", "coach.lesson.stable"},
    {"gives-stable-later", rv_gives_stable_later, CORNERS | STABLE, RV_DISTANT, 0,
     {"coach.fault.gives-stable", "coach.merit.gives-stable"},
     "coach.fact.gives-stable-later", "coach.lesson.stable"},
};
// clang-format on

const size_t RV_RULE_COUNT = RV_COUNT(RV_RULES);

RvReason rv_find_reason_by(const RvFit *fit, const RvGame lines[2], int loss) {
    RvGame shown[2] = {lines[RV_WORSE], lines[RV_BETTER]};
    for (int line = RV_WORSE; line <= RV_BETTER; line++) {
        rv_game_seek(&shown[line], rv_min(shown[line].length, RV_LINE_MOVES));
        rv_game_truncate(&shown[line]);
    }
    const RvPosition *before = &lines->positions[0];
    const RvPair pair = {.worse = &shown[RV_WORSE],
                         .better = &shown[RV_BETTER],
                         .before = before,
                         .us = before->turn,
                         .them = rv_opponent(before->turn),
                         .bad = rv_square_bit(lines[RV_WORSE].moves[0]),
                         .good = rv_square_bit(lines[RV_BETTER].moves[0]),
                         .loss = loss};
    const RvBalance balance = rv_balance(fit, lines);
    for (const RvRule *rule = RV_RULES; rule < RV_RULES + RV_RULE_COUNT; rule++) {
        if ((rule->most_loss == 0 || loss <= rule->most_loss) &&
            (rule->parts == 0 ||
             rv_balance_rests_on(balance, rule->parts, fit->least[rule->clarity]))) {
            const RvFinding finding = rule->find(&pair);
            if (finding.holds) {
                return (RvReason){rule, finding};
            }
        }
    }
    return (RvReason){0};
}

RvReason rv_find_reason(const RvGame lines[2], int loss) {
    return rv_find_reason_by(&RV_FIT, lines, loss);
}
