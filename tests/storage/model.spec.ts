// Two devices with two tabs each go through all that people do. After every step each device must
// hold exactly the games of the plain model, and each tab must show its game at its latest move.
import { expect, test } from "@playwright/test";
import { Device, Tab } from "./devices.ts";
import {
  afterArrival,
  afterLink,
  asLink,
  begin,
  changed,
  inForce,
  read,
  stepped,
  summary,
} from "./model.ts";

const squareName = (square) => `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`;

function check(isTrue, what) {
  if (!isTrue) throw new Error(`Model: ${what}`);
}

class World {
  ms = Date.UTC(2030, 0, 1);
  links = [];
  exports = [];
  met = new Set();

  constructor(seed, faults) {
    this.seed = seed;
    this.faults = faults;
  }

  below(count) {
    this.seed = (this.seed * 48271) % 0x7fffffff;
    return this.seed % count;
  }

  pick = (items) => items[this.below(items.length || 1)];
  note = (what) => this.met.add(what);

  async open() {
    this.devices = [new Device(this, this.faults), new Device(this, this.faults)];
    for (const [number, device] of this.devices.entries()) {
      device.games = [];
      device.local.set(
        "settings",
        `reversi-settings 1\nhints-0 1\nhints-1 1\nname-0 A${number}\nname-1 B${number}\ndone\n`,
      );
      device.tabs.push(new Tab(device), new Tab(device));
      for (const tab of device.tabs) await tab.load();
    }
  }

  /** The device must now hold one of these lists of games, and the model goes on from that one. */
  async expectOneOf(device, lists) {
    await device.settle();
    const found = (await device.saves()).map(read);
    const sorted = (games) => games.map(summary).sort().join("\n");
    const list = lists.find((games) => sorted(games) === sorted(found));
    const shown = (games) =>
      games
        .map((game) => `${game.id} ${game.isByLink} ${summary(game)}`)
        .sort()
        .join("\n");
    check(list, `the device has\n${shown(found)}\nand should have\n${shown(lists[0])}`);
    device.games = list.map((game) => {
      const isSame = (other) => summary(other) === summary(game);
      const at = found.findIndex(
        (other) => isSame(other) && other.id.startsWith(game.family.id ?? ""),
      );
      const [{ id, isByLink, save }] = found.splice(at, 1);
      game.family.id = id.split(".")[0];
      return Object.assign(game, { id, isByLink, save });
    });
  }

  /** The tab's game has changed by play. */
  async played(tab, game) {
    const { id, isByLink } = read(tab.keeper.inPlay().text);
    tab.game = Object.assign(game, { id, isByLink });
    game.family.id ??= id.split(".")[0];
    const { games } = tab.device;
    const isNew = games.every((kept) => kept.id !== id);
    await this.expectOneOf(tab.device, isNew ? [[...games, game]] : afterArrival(games, game));
  }

  async checkTab(tab) {
    await tab.keeper.catchUp();
    await this.expectOneOf(tab.device, [tab.device.games]);
    const { id, text } = tab.keeper.inPlay();
    tab.game = tab.device.games.find((game) => game.id === id);
    if (id) check(tab.game && summary(tab.game) === summary(read(text)), `a tab shows ${text}`);
  }
}

function newGame({ reply: { view } }) {
  return begin([view.settings["name-0"], view.mode === "by-link" ? "" : view.settings["name-1"]]);
}

async function move(world, tab, square = world.pick(tab.reply.view.board.legal)?.square) {
  const game = tab.game ?? newGame(tab);
  if (square === undefined || !tab.send(`play ${squareName(square)}`).events.includes("move"))
    return false;
  await world.played(tab, stepped(game, squareName(square)));
  return true;
}

async function sendMove(world, tab) {
  const { canSendMove, board, line, settings } = tab.reply.view;
  const side = line.moves[line.cursor - 1]?.color;
  if (!canSendMove || board.turn === side || inForce(tab.game).match(/r[bw]$/)) return;
  const names = tab.game.names.map((name, color) =>
    name || tab.game.names.includes(settings["name-0"]) || side !== ["black", "white"][color]
      ? name
      : settings["name-0"],
  );
  tab.send("send-move");
  await world.played(tab, changed(tab.game, { line: inForce(tab.game), names }));
  world.links.push({ from: tab.device, fragment: tab.app.shownLink(), game: asLink(tab.game) });
}

const STEPS = {
  async play(world, tab) {
    for (let moves = 1 + world.below(6); moves > 0; moves--) {
      if (await move(world, tab)) await world.checkTab(tab);
    }
  },
  async undo(world, tab) {
    if (tab.send("undo").events.includes("undo"))
      await world.played(tab, changed(tab.game, { at: tab.game.at - 1 }));
  },
  async redo(world, tab) {
    if (tab.send("redo").events.length > 0)
      await world.played(tab, changed(tab.game, { at: tab.game.at + 1 }));
  },
  async resign(world, tab) {
    if (!tab.game || tab.reply.view.outcome) return;
    tab.send("resign");
    const loser = tab.send("resign").view.outcome === "black" ? "w" : "b";
    await world.played(tab, stepped(tab.game, `r${loser}`));
  },
  async look(world, tab) {
    const { cursor } = tab.reply.view.line;
    if (cursor === 0) return;
    const step = world.below(cursor);
    if (world.faults.lookByUndo) for (let at = cursor; at > step; at--) tab.send("undo");
    else tab.send(`look ${step}`);
    tab.send(`play ${tab.game.line.slice(2 * step, 2 * step + 2)}`);
    await world.faults.afterLook?.(tab, step);
    if (world.below(2)) await tab.load();
    tab.send("leave");
  },
  async playFromHere(world, tab) {
    const { moves } = tab.reply.view.line;
    if (moves.length < 2) return;
    const step = 1 + world.below(moves.length);
    const { problem } = tab.send(`branch ${step}`, tab.app.wholeSave());
    if (!problem) await world.played(tab, begin(tab.game.names, tab.game.line.slice(0, 2 * step)));
  },
  rename(world, tab) {
    // A seat that has no name would be claimed.
    if (tab.device.isFull || tab.game?.names.includes("")) return;
    const name = `N${world.below(1000)}`;
    tab.send(`set name-${world.below(2)}`, name);
    return world.faults.afterRename?.(tab, name);
  },
  async hint(world, tab) {
    const square = world.pick(tab.reply.view.board.legal)?.square;
    const { request } = tab.send("hint");
    if (!request) return;
    tab.send(`answer ${request.number} ${squareName(square)}`, "Idea\nWhere");
    await tab.device.settle();
    if (world.below(2)) await tab.load();
    const number = tab.reply.view.moveNumber;
    await move(world, tab, square);
    check(read(tab.keeper.inPlay().text).hinted.includes(number), "a hinted move has no mark");
  },
  reload: (_, tab) => tab.load(),
  close(_, tab) {
    tab.session.clear();
    return tab.load();
  },
  start(world, tab) {
    tab.send(world.pick(["start", "new-by-link"]));
    tab.send("confirm");
  },
  again(world, tab) {
    const isUnderWay = tab.reply.view.line.cursor > 0 && !tab.reply.view.outcome;
    tab.send("link", "moves=e6f6c4c5c6d6g6g7h8");
    check(tab.reply.view.seats[0].tally.length === 0, "a visit has a tally");
    const { view } = tab.send(world.faults.againAtOnce ? "start" : "again");
    check(view.askingNewGame === isUnderWay, "a game was set aside unasked");
    tab.send("cancel");
    tab.send("leave");
  },
  async playOn(world, tab) {
    await tab.keeper.fileLoose();
    await world.expectOneOf(tab.device, [tab.device.games]);
    const game = world.pick(tab.device.games);
    if (!game) return;
    tab.send("open to-continue", game.save);
    tab.game = game;
  },
  // It misses what the other tab does, and may even take a tap before it has caught up.
  async sleep(world, tab) {
    const other = tab.device.tabs.find((one) => one !== tab);
    if (!tab.game) return;
    tab.isAsleep = true;
    other.send("open to-continue", tab.keeper.inPlay().text);
    other.game = tab.game;
    await world.checkTab(other);
    await STEPS.play(world, other);
    if (world.below(2)) await tab.load().then(() => world.checkTab(tab));
    await STEPS[world.pick(["undo", "redo", "tap"])](world, tab);
    tab.isAsleep = false;
  },
  tap: move,
  fill(_, { device }) {
    device.isFull = !device.isFull;
  },
  send: sendMove,
  share(world, tab) {
    if (tab.game?.at)
      world.links.push({ from: tab.device, fragment: tab.app.shownLink(), game: asLink(tab.game) });
  },
  async openLink(world, tab) {
    const links = world.links.filter(({ from }) => from !== tab.device);
    const link = world.below(4) ? links.at(-1) : world.pick(links);
    if (!link) return;
    const { notice, view } = await tab.openLink(
      world.faults.link?.(link.fragment) ?? link.fragment,
    );
    world.note(notice ?? `link to ${view.mode}`);
    await world.expectOneOf(tab.device, afterLink(tab.device.games, link.game));
    const shown = read(tab.app.wholeSave());
    const isNew = view.mode === "visit" && !shown.isByLink;
    if (view.mode === "visit" && (!isNew || view.outcome)) return void tab.send("leave");
    tab.game = isNew
      ? link.game
      : (tab.device.games.find(({ id }) => id === shown.id) ?? link.game);
    // A move from an earlier position of a game at the table begins a new game.
    if (isNew && shown.id === "" && !world.faults.link)
      tab.game = begin(link.game.names, link.game.line);
    if (await move(world, tab)) await world.checkTab(tab);
    await sendMove(world, tab);
  },
  export(world, { device }) {
    world.exports.push(device.games.map((game) => ({ game, save: game.save })));
  },
  async import(world, tab) {
    const file = world.pick(world.exports)?.slice(-6) ?? [];
    for (const { game, save } of file) {
      const before = tab.device.games.length;
      await tab.import([world.faults.imported?.(save) ?? save]);
      await world.expectOneOf(
        tab.device,
        afterArrival(tab.device.games, { ...game, elders: new Set(game.elders).add(game) }),
      );
      world.note(tab.device.games.length > before ? "import adds" : "import merges");
    }
  },
};

const OFTEN = ["play", "play", "play", "undo", "undo", "send", "openLink", "openLink"];

async function wander(seed, steps, faults = {}) {
  const world = new World(seed, faults);
  await world.open();
  for (let count = 0; count < steps; count++) {
    const device = world.pick(world.devices);
    const tab = world.pick(device.tabs);
    const name = world.pick([...Object.keys(STEPS), ...OFTEN]);
    try {
      await STEPS[name](world, tab);
      await world.expectOneOf(device, [device.games]);
      for (const each of device.tabs) await world.checkTab(each);
    } catch (error) {
      error.message = `${error.message}\nat step ${count} (${name}) of seed ${seed}`;
      throw error;
    }
  }
  return world.met;
}

async function wanderMany(seeds) {
  const met = new Set();
  for (let seed = 1; seed <= seeds; seed++) {
    for (const what of await wander(seed * 7919, 250)) met.add(what);
  }
  expect([...met].sort()).toEqual([
    "import adds",
    "import merges",
    "link to by-link",
    "link to visit",
    "link.nothing-new",
    "link.older",
    "link.second-game",
  ]);
}

test("through 2,000 steps every game is there exactly once", () => wanderMany(8));
test("and through 50,000", { tag: "@long" }, () => {
  test.slow();
  return wanderMany(200);
});

const withoutIdentity = (save) => save.replace(/^(id|date) .*\n/gm, "");
const rewrite = (tab, change) => {
  const { id, text } = tab.keeper.inPlay();
  tab.shelf.set(`game:${id}`, change(text).replace(/^revision .*/m, "revision 9999"));
};

// Each puts back one way in which the page once lost or doubled games.
const FAULTS = {
  "looking back takes moves back": { lookByUndo: true },
  "the place that is looked at is saved": {
    afterLook: (tab, step) =>
      rewrite(tab, (text) => text.replace(/^at .*\n/m, "").replace("done", `at ${step}\ndone`)),
  },
  "new names rename the old game": {
    afterRename: (tab, name) =>
      tab.game && rewrite(tab, (text) => text.replace(/^black .*/m, `black ${name}`)),
  },
  "a game that is continued, or reloaded in a second tab, becomes another": {
    data: (command, data) => (command === "load game" ? withoutIdentity(data) : data),
  },
  "an import knows a game only by its moves": { imported: withoutIdentity },
  "a fragment in full localStorage hides the archive's game": { forgetArchive: true },
  "a hint is not stored": { stored: (text) => text.replace(/hints-seen [a-z ]*\n/, "") },
  "Play again does not ask": { againAtOnce: true },
  "a link has no id": { link: (fragment) => fragment.replace(/&id=.*/, "") },
};

for (const [fault, faults] of Object.entries(FAULTS)) {
  test(`the model notices when ${fault}`, async () => {
    const wanderAll = async () => {
      for (let seed = 1; seed <= 12; seed++) await wander(seed * 7919, 250, faults);
    };
    await expect(wanderAll()).rejects.toThrow(/^Model: /);
  });
}
