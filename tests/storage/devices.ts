// Devices and tabs without a browser: the real core, keeper and filing over storage kept in memory.
import { readFileSync } from "node:fs";
import { instantiateApp } from "../../web/core/module.ts";
import { createFiling } from "../../web/storage/filing.ts";
import { createKeeper } from "../../web/storage/keeper.ts";
import { fileSaves, kinOf, startRun } from "../../web/storage/rows.ts";

const APP = readFileSync("build/wasm/app.wasm");
const PACK = readFileSync("build/wasm/catalog/en.play.txt");
const filing = await createFiling(readFileSync("build/wasm/filing.wasm"));

const settled = () => new Promise((resolve) => setImmediate(resolve));

function shelfOver(map, { isFull = () => false, onWrite = () => {} } = {}) {
  return {
    get: (key) => map.get(key) ?? null,
    keys: () => [...map.keys()],
    set(key, text) {
      if (text && isFull()) return false;
      if (text !== (map.get(key) ?? "")) onWrite(key);
      if (text) map.set(key, text);
      else map.delete(key);
      return true;
    },
  };
}

function rowsOver(map) {
  const where = (test) => async (key) => [...map.values()].filter((row) => test(row, key));
  return {
    get: async (id) => map.get(id),
    withIdsFrom: where((row, beginning) => row.id.startsWith(beginning)),
    withMoves: where((row, moves) => row.moves === moves),
    change: (before, row) => (row ? map.set(row.id, row) : map.delete(before.id)),
  };
}

const fileInto = (map, saves, isImport = false) =>
  fileSaves(
    rowsOver(map),
    filing,
    saves.map((text) => ({ text })),
    startRun(isImport),
  );

export class Device {
  local = new Map();
  rows = new Map();
  isFull = false;
  tabs = [];
  #turn = Promise.resolve();

  /** `world` has the time and the seeds; `faults` may bend what a tab does. */
  constructor(world, faults) {
    this.world = world;
    this.faults = faults;
  }

  // One transaction at a time, as IndexedDB has it.
  #inTurn(work) {
    this.#turn = this.#turn.then(work);
    return this.#turn;
  }

  archive = {
    file: (saves, isImport) => this.#inTurn(() => fileInto(this.rows, saves, isImport)),
    kin: (id) =>
      this.#inTurn(() => (this.faults.forgetArchive ? [] : kinOf(rowsOver(this.rows), id))),
  };

  /** Every save that My games would list, found without changing anything. */
  async saves() {
    const rows = new Map(this.rows);
    for (const [key, text] of this.local) if (key.startsWith("game:")) await fileInto(rows, [text]);
    return [...rows.values()].map(({ text }) => text);
  }

  /** Until every tab that is awake has heard what the others wrote. */
  async settle() {
    for (let round = 0; round < 20; round++) {
      await settled();
      const tab = this.tabs.find(({ isAsleep, heard }) => !isAsleep && heard.length > 0);
      if (!tab) return;
      for (const key of tab.heard.splice(0)) tab.hear(key);
    }
    throw new Error("The tabs never stop answering each other");
  }
}

export class Tab {
  session = new Map();
  heard = [];
  isAsleep = false;

  constructor(device) {
    this.device = device;
  }

  send = (command, data = "") => {
    const { world, faults } = this.device;
    world.ms += 1000;
    const date = Number(new Date(world.ms).toISOString().replace(/\D/g, "").slice(0, 14));
    const reply = JSON.parse(
      this.app.run(command, faults.data?.(command, data) ?? data, world.ms, date),
    );
    this.reply = reply;
    if (reply.store.game && faults.stored)
      reply.store.game.text = faults.stored(reply.store.game.text);
    this.keeper?.store(reply);
    if (reply.store.settings) this.shelf.set("settings", reply.store.settings);
    return reply;
  };

  hear(key) {
    if (key === "settings") this.send("load settings", this.shelf.get(key));
    else this.keeper.follow(key);
  }

  /** As the page starts, in a new tab or after a reload. */
  async load() {
    const { device } = this;
    const onWrite = (key) => {
      for (const other of device.tabs) if (other !== this) other.heard.push(key);
    };
    this.shelf = shelfOver(device.local, { isFull: () => device.isFull, onWrite });
    this.app = await instantiateApp(APP, BigInt(device.world.below(2 ** 30)) << 20n);
    this.app.addPack("en", PACK);
    [this.keeper, this.heard, this.isAsleep] = [undefined, [], false];
    this.send("load settings", this.shelf.get("settings"));
    this.keeper = createKeeper({
      send: this.send,
      device: this.shelf,
      tab: shelfOver(this.session),
      archive: async () => device.archive,
      onUnreadable(reason) {
        throw new Error(reason);
      },
      onStored() {},
    });
    await this.keeper.restore();
    await this.keeper.catchUp();
    this.send("leave");
  }

  async openLink(fragment) {
    const family = this.app.linkFamily(fragment);
    const kin = family ? await this.keeper.kin(family) : [];
    return this.send("link", [fragment, ...kin].join("\0"));
  }

  async import(saves) {
    const { id, text } = this.keeper.inPlay();
    await Promise.all([this.keeper.fileLoose(), id && this.device.archive.file([text])]);
    await this.device.archive.file(saves, true);
    await this.keeper.catchUp();
  }
}
