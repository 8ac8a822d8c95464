// A plain account of the games that a device should have. A game is a value that never changes:
//   family  an object that its copies share, which learns the id that the core gave them
//   line    its steps, two letters each, with those that can be redone; `at` are in force
//   past    the lines that it has had
//   elders  the values that it came from

/** What a save says, read without the core. */
export function read(save) {
  const value = (key) => new RegExp(`^${key} (.*)$`, "m").exec(save)?.[1] ?? "";
  const line = value("moves") + value("end").replace(/^(.).*-(.).*/, "$1$2");
  return {
    id: value("id"),
    line,
    at: value("at") === "" ? line.length / 2 : Number(value("at")),
    names: [value("black"), value("white")],
    hinted: value("hinted").split(" ").filter(Boolean).map(Number),
    isByLink: value("by-link") !== "",
    save,
  };
}

export const inForce = ({ line, at }) => line.slice(0, 2 * at);
export const summary = ({ line, at, names }) => `${names.join("/")} ${line} @${at}`;

export function begin(names, line = "") {
  return { family: {}, line, at: line.length / 2, names, past: [], elders: new Set() };
}

export function changed(game, change) {
  const elders = new Set([...game.elders, game]);
  return { ...game, past: [...new Set([...game.past, game.line])], elders, ...change };
}

/** A move or a resignation. The move that redo would play keeps the ones after it. */
export function stepped(game, step) {
  const line = inForce(game) + step;
  const keeps = game.line.startsWith(line);
  return changed(game, { line: keeps ? game.line : line, at: game.at + 1 });
}

/** All that a link carries. */
export const asLink = (game) => ({ ...game, line: inForce(game), past: [], elders: new Set() });

export const knows = (game, other) =>
  [game.line, ...game.past].some((line) => line.startsWith(other.line));

function joined(later, earlier) {
  const names = later.names.map((name, side) => name || earlier.names[side]);
  const elders = new Set([...later.elders, ...earlier.elders, later, earlier]);
  return { ...later, names, elders, past: [...later.past, ...earlier.past, earlier.line] };
}

/** One game from two copies. Where neither came from the other and each knows the other's moves, either will do. */
function mergers(kept, copy) {
  const isLater = (game, other) =>
    knows(game, other) && (!knows(other, game) || !other.elders.has(game));
  return [
    ...(isLater(kept, copy) ? [joined(kept, copy)] : []),
    ...(isLater(copy, kept) ? [joined(copy, kept)] : []),
  ];
}

/** Each list of games that may follow when a copy arrives: it joins one game, or else is added. */
export function afterArrival(games, copy) {
  const lists = games.flatMap((game, at) =>
    game.family === copy.family ? mergers(game, copy).map((merged) => games.with(at, merged)) : [],
  );
  return lists.length > 0 ? lists : [[...games, copy]];
}

/** The same for a link, which only ever changes a game by link. */
export function afterLink(games, link) {
  const kin = games.filter((game) => game.family === link.family && game.isByLink);
  const continues = (game) => link.at > game.at && link.line.startsWith(inForce(game));
  if (kin.length === 0 || kin.some((game) => knows(game, link) && !continues(game))) return [games];
  const isKept = games.some((game) => game.family === link.family && knows(game, link));
  if (!kin.some(continues)) return isKept ? [games] : [[...games, link]];
  return kin
    .filter(continues)
    .map((game) =>
      games.with(
        games.indexOf(game),
        joined(changed(game, { line: link.line, at: link.at }), link),
      ),
    );
}
