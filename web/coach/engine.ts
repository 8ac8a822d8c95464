// Calls into wasm/engine/exports.c.

interface Exports {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  input(): number;
  inputBytes(): number;
  init(): number;
  addPack(inputSize: number, pack: number, packSize: number): number;
  ask(inputSize: number): number;
  think(): 0 | 1 | 2;
  answer(inputSize: number): number;
}

const STATES = ["working", "sharper", "done"] as const;

export interface Engine {
  /** Takes a language's packs the first time, and ignores them after that. */
  learn(language: string, packs: Uint8Array[]): void;
  /** Drops any work in hand. False if the question has no answer. */
  ask(question: string, save: string): boolean;
  /** Works for a few milliseconds. */
  think(): (typeof STATES)[number];
  /** As JSON. */
  answer(language: string): string;
}

export async function instantiateEngine(bytes: BufferSource): Promise<Engine> {
  const { instance } = await WebAssembly.instantiate(bytes);
  const engine = instance.exports as unknown as Exports;
  const memory = (): Uint8Array => new Uint8Array(engine.memory.buffer);
  const languages = new Set<string>();

  function write(...parts: string[]): number {
    const input = memory().subarray(engine.input(), engine.input() + engine.inputBytes());
    const { written } = new TextEncoder().encodeInto(parts.join("\0"), input);
    memory()[engine.input() + written] = 0;
    return written;
  }

  function read(start: number): string {
    return new TextDecoder().decode(memory().subarray(start, memory().indexOf(0, start)));
  }

  if (!engine.init()) throw new Error("The engine has no memory, or its weights are damaged");
  return {
    learn(language, packs) {
      if (languages.has(language)) return;
      languages.add(language);
      for (const pack of packs) {
        const place = engine.reserve(pack.length);
        if (place !== 0) memory().set(pack, place);
        if (place === 0 || !engine.addPack(write(language), place, pack.length)) {
          throw new Error(`No room for a pack of "${language}"`);
        }
      }
    },
    ask: (question, save) => Boolean(engine.ask(write(question, save))),
    think: () => STATES[engine.think()],
    answer: (language) => read(engine.answer(write(language))),
  };
}
