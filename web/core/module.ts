// Calls into wasm/app/exports.c.

interface Exports {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  input(): number;
  inputBytes(): number;
  init(): void;
  addPack(inputSize: number, pack: number, packSize: number): number;
  run(inputSize: number, ms: number, date: number): number;
  say(inputSize: number): number;
  shownSave(): number;
  shownLink(): number;
}

export interface AppModule {
  addPack(language: string, pack: Uint8Array): void;
  /** Returns the reply as JSON. `date` is local time as the number YYYYMMDDhhmmss. */
  run(command: string, data: string, ms: number, date: number): string;
  say(language: string, key: string, namesAndValues: string[]): string;
  shownSave(): string;
  /** The fragment of a link to the shown game, without its #. */
  shownLink(): string;
}

export async function instantiateApp(bytes: BufferSource): Promise<AppModule> {
  const { instance } = await WebAssembly.instantiate(bytes);
  const app = instance.exports as unknown as Exports;
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const memory = (): Uint8Array => new Uint8Array(app.memory.buffer);

  // What does not fit is past every limit of the core, which refuses it for that.
  function write(...parts: string[]): number {
    const input = memory().subarray(app.input(), app.input() + app.inputBytes());
    const { written } = encoder.encodeInto(parts.join("\0"), input);
    memory()[app.input() + written] = 0;
    return written;
  }

  function read(start: number): string {
    return decoder.decode(memory().subarray(start, memory().indexOf(0, start)));
  }

  app.init();
  return {
    addPack(language, pack) {
      const place = app.reserve(pack.length);
      if (place !== 0) memory().set(pack, place);
      if (place === 0 || !app.addPack(write(language), place, pack.length)) {
        throw new Error(`No room for a pack of "${language}"`);
      }
    },
    run: (command, data, ms, date) => read(app.run(write(command, data), ms, date)),
    say: (language, key, namesAndValues) => read(app.say(write(language, key, ...namesAndValues))),
    shownSave: () => read(app.shownSave()),
    shownLink: () => read(app.shownLink()),
  };
}
