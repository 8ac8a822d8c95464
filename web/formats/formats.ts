// Drives formats.wasm, which reads and writes games. It touches no DOM, so it runs under Node too.
import type { Entry, Formats, InputFile, Pack, Written, WrittenFormat } from "./types.ts";

/** For all that is opened at once. The whole WTHOR archive as PGN is under half of each. */
export const MAX_MEGABYTES = 256;
export const MAX_GAMES = 300_000;

interface Exports {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  clearPacks(): void;
  addPack(address: number, size: number): number;
  clearNames(): void;
  addNames(): number;
  read(): void;
  refuse(bySize: number, limit: number): void;
  summarise(): void;
  write(nameSize: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOTHING = new Uint8Array();

/** `module` is formats.wasm; `packs` are one language's "play" and "files" packs. */
export async function createFormats(
  module: BufferSource | WebAssembly.Module,
  packs: readonly Pack[],
): Promise<Formats> {
  let input: Uint8Array = NOTHING;
  let replies: unknown[] = [];
  let room = 0;
  const packAddresses = new Map<string, number>();

  const page = {
    pull(address: number, most: number): number {
      const piece = input.subarray(0, most);
      new Uint8Array(wasm.memory.buffer).set(piece, address);
      input = input.subarray(piece.length);
      return piece.length;
    },
    push(address: number, size: number): boolean {
      replies.push(JSON.parse(decoder.decode(new Uint8Array(wasm.memory.buffer, address, size))));
      return replies.length <= room;
    },
  };
  const compiled =
    module instanceof WebAssembly.Module ? module : await WebAssembly.compile(module);
  const wasm = (await WebAssembly.instantiate(compiled, { page })).exports as unknown as Exports;

  /** Gives one reply more than `most` where there are more. */
  function exchange<Reply>(bytes: Uint8Array, call: () => void, most = 1): Reply[] {
    const gathered: Reply[] = [];
    [input, replies, room] = [bytes, gathered, most];
    call();
    [input, replies] = [NOTHING, []];
    return gathered;
  }

  function entries(file: string | null, bytes: Uint8Array, call: () => void, most = 1): Entry[] {
    const found = exchange<Entry>(bytes, call, most);
    for (const entry of found) entry.file = file;
    return found;
  }

  const tooLarge = (): Entry[] => entries(null, NOTHING, () => wasm.refuse(1, MAX_MEGABYTES));

  function readAll(files: { name: string | null; bytes: Uint8Array }[]): Entry[] {
    wasm.clearNames();
    const games = files.filter(({ bytes }) => {
      input = bytes;
      return !wasm.addNames();
    });
    let found: Entry[] = [];
    // Names with no games are read like any file, to be told what they lack.
    for (const { name, bytes } of games.length > 0 ? games : files) {
      found = found.concat(entries(name, bytes, wasm.read, MAX_GAMES - found.length));
      if (found.length > MAX_GAMES) return entries(null, NOTHING, () => wasm.refuse(0, MAX_GAMES));
    }
    return found;
  }

  // The module frees nothing, so a pack is copied in once however often the language changes.
  function addPack(pack: Pack): void {
    const text = typeof pack === "string" ? pack : decoder.decode(pack);
    const bytes = encoder.encode(text);
    const address = packAddresses.get(text) ?? wasm.reserve(bytes.length);
    if (address === 0) throw new Error("formats.wasm is out of memory");
    packAddresses.set(text, address);
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    wasm.addPack(address, bytes.length);
  }

  const formats: Formats = {
    setPacks(next: readonly Pack[]): void {
      wasm.clearPacks();
      next.forEach(addPack);
    },
    readText(text: string): Entry[] {
      if (text.length > MAX_MEGABYTES * 2 ** 20) return tooLarge();
      return readAll([{ name: null, bytes: encoder.encode(text) }]);
    },
    async readFiles(files: readonly InputFile[]): Promise<Entry[]> {
      const size = files.reduce((sum, file) => sum + file.size, 0);
      if (size > MAX_MEGABYTES * 2 ** 20) return tooLarge();
      const loaded = files.map(async (file) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      }));
      return readAll(await Promise.all(loaded));
    },
    summarise(save: string): Entry {
      return entries(null, encoder.encode(save), wasm.summarise)[0] as Entry;
    },
    write(save: string, format: WrittenFormat): Written {
      const call = () => wasm.write(format.length);
      return exchange<Written>(encoder.encode(format + save), call)[0] as Written;
    },
  };
  formats.setPacks(packs);
  return formats;
}
