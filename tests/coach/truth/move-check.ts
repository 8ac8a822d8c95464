// Checks every statement, board and mark about one move. It throws at the first that is wrong.
import { equal, ok } from "node:assert/strict";
import { CORNERS, discOf, emptiesOf, moves, other, replay } from "./board.ts";
import { readerOf } from "./claims.ts";
import { FACT_CLAIMS } from "./fact-claims.ts";
import { LESSON_CLAIMS, TITLE_CLAIMS } from "./moral-claims.ts";

/** Further from the end only a wipeout is exact, and the solver could not tell. */
const SOLVABLE = 22;

/** A result that the board could have; and where it is said to be exact, the solver's. */
const isResultOf = (move, square, { lead, exact }) =>
  Math.abs(lead) <= 64 && (!exact || (move.scores()?.[square] ?? lead) === lead);

const comparesResults = (move, { better, worse }) =>
  isResultOf(move, move.good, better) &&
  isResultOf(move, move.bad, worse) &&
  better.lead > worse.lead;
const statesCost = (move, blanks) =>
  comparesResults(move, blanks) &&
  blanks.better.lead - blanks.worse.lead === move.loss &&
  move.isCostly;

const VERDICT_CLAIMS = {
  "verdict.forced": ({ board, us }) => moves(board, us).length === 1,
  "verdict.best": ({ exact, loss }) => exact && loss === 0,
  "verdict.best-found": ({ exact, loss }) => !exact && loss === 0,
  "verdict.good": ({ exact, loss }) => !exact && loss > 0 && loss < 3,
  "verdict.worse": ({ isCostly, good }) => isCostly && !CORNERS.includes(good),
  "verdict.corner": ({ isCostly, good }) => isCostly && CORNERS.includes(good),
  "verdict.margin": (move, blanks) => {
    // The lesson that follows is held against this.
    move.stake = blanks.better.lead - blanks.worse.lead;
    return move.loss === 0 && comparesResults(move, blanks);
  },
  cost: statesCost,
};
const CHAT_CLAIMS = {
  "chat.played": ({ move }, { square }) => square === move,
  "chat.cost": statesCost,
};

function replayLine(position, steps, point, place) {
  const line = replay(
    position,
    steps.map(({ square }) => square),
  );
  for (const [at, { discs, color, turn, marks }] of steps.entries()) {
    const step = Object.assign(line[at + 1], { marks, played: at + 1 });
    equal(
      `${discs} ${discOf(color)} ${step.turn && discOf(turn)}`,
      `${step.board} ${step.mover} ${step.turn}`,
      place,
    );
    ok(marks.length === 0 || step.played === point, `stray marks in ${place}`);
  }
  return { line, shown: line[point] };
}

function checkExact(coach, move, position, scores, place) {
  if (scores) {
    equal(scores[move.best], Math.max(...Object.values(scores)), place);
    equal(move.loss, scores[move.best] - scores[move.move], place);
  } else {
    ok([0, 128].includes(move.loss), place);
    ok(
      ["X", "O"].some((disc) => coach.winsAll(position, disc)),
      place,
    );
  }
}

export function moveCheckerOf(coach) {
  const texts = readerOf({ ...VERDICT_CLAIMS, ...FACT_CLAIMS, ...LESSON_CLAIMS });
  const titles = readerOf(TITLE_CLAIMS);
  const chat = readerOf({ ...CHAT_CLAIMS, ...VERDICT_CLAIMS, ...FACT_CLAIMS, ...LESSON_CLAIMS });

  /** `versions` are the move in each language, and `chatTexts` what the chat says of it. */
  function check(versions, position, cast, place, chatTexts) {
    const [move] = versions;
    const lines = [
      replayLine(position, move.playedLine, move.proof?.played, place),
      replayLine(position, move.otherLine, move.proof?.other, place),
    ];
    const [worse, better] = move.loss > 0 ? lines : lines.reverse();
    const [bad, good] = [worse, better].map(({ line }) => line[1]?.square);
    let solved = null;
    const scores = () => {
      if (emptiesOf(position.board) <= SOLVABLE) solved ??= coach.solve(position).scores;
      return solved;
    };
    equal(move.discs, position.board, place);
    equal(`${move.playedLine[0].square} ${good}`, `${move.move} ${move.best}`, place);
    if (move.exact) checkExact(coach, move, position, scores(), place);
    const context = {
      ...move,
      board: position.board,
      us: position.turn,
      them: other(position.turn),
      bad,
      good,
      worse: worse.line,
      better: better.line,
      left: worse.shown,
      right: better.shown,
      isCostly: move.loss >= (move.exact ? 1 : 3),
      stake: move.loss,
      scores,
      expects: { side: position.turn, bad, good },
      cast,
      place,
    };
    const inAll = (field) => versions.map((version) => version[field]);
    const said = texts.read(inAll("text"), context);
    ok(!move.proof || said.includes(`fact.${move.proof.reason}`), place);
    equal(titles.read(inAll("title"), context).length, 1, place);
    equal(texts.read(inAll("cost"), context).join(), context.isCostly ? "cost" : "", place);
    if (chatTexts) chat.read(chatTexts, context);
  }
  return { check, unseen: texts.unseen };
}
