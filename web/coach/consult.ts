// Asks the coach, which lives with the engine in a worker. The first question fetches it.
import { loadPack } from "../core/assets.ts";
import { load } from "../network/fetching.ts";
import type { Answers, Question } from "./answers.ts";
import { withEngineModule } from "./download.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import EngineWorker from "./worker.ts?worker";

/** The engine works, but this question has no answer for this save. */
export class Unanswerable extends Error {}

/** Those who wait for an answer, by the number of their request. */
const listeners = new Map<number, (message: FromWorker) => void>();
let lastId = 0;
let running: Promise<Worker> | undefined;

function tell(worker: Worker, message: ToWorker): void {
  worker.postMessage(message);
}

function startWorker(module: Uint8Array<ArrayBuffer>): Promise<Worker> {
  return load(
    (_, stalled) =>
      new Promise((resolve, reject) => {
        const worker = new EngineWorker();
        stalled.addEventListener("abort", () => worker.terminate());
        let isReady = false;

        function hear(message: FromWorker): void {
          if (message.kind === "ready") {
            isReady = true;
            resolve(worker);
          } else if (message.kind !== "broken") listeners.get(message.id)?.(message);
          else {
            worker.terminate();
            reject(new Error(message.reason));
            if (!isReady) return;
            running = undefined;
            for (const listener of listeners.values()) listener(message);
          }
        }

        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
        worker.onerror = () => hear({ kind: "broken", reason: "The engine's worker cannot run" });
        tell(worker, { kind: "load", module });
      }),
  );
}

function engineWorker(): Promise<Worker> {
  running ??= withEngineModule(startWorker).catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}

/** Leaves the processor to the page for a moment, which a device with few cores needs for a tap. */
export function restEngine(ms: number): void {
  running?.then(
    (worker) => tell(worker, { kind: "rest", ms }),
    () => {},
  );
}

async function loadPacks(languages: string[]): Promise<Record<string, Uint8Array[]>> {
  const entries = languages.map(async (language) => [
    language,
    await Promise.all([loadPack(language, "play"), loadPack(language, "coach")]),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

function parseEach<T>(texts: Record<string, string>): Record<string, T> {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.parse(text)]));
}

/**
 * The answers are keyed by language. It rejects on abort, after which nothing more is delivered;
 * and if the engine cannot load or traps, after which the next call loads it again.
 */
export function consult<Q extends Question>(
  question: Q,
  save: string,
  languages: string[],
  signal: AbortSignal,
  onProgress?: (answers: Record<string, Answers[Q]>) => void,
): Promise<Record<string, Answers[Q]>> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let asked: Worker | undefined;

    function stopListening(): void {
      listeners.delete(id);
      signal.removeEventListener("abort", abort);
    }

    function fail(error: unknown): void {
      stopListening();
      reject(error);
    }

    function abort(): void {
      if (asked) tell(asked, { kind: "cancel", id });
      fail(signal.reason);
    }

    signal.addEventListener("abort", abort);
    listeners.set(id, (message) => {
      if (message.kind === "broken") fail(new Error(message.reason));
      else if (message.kind === "refused") fail(new Unanswerable(question));
      else if (message.kind === "sharper") onProgress?.(parseEach(message.answers));
      else if (message.kind === "done") {
        stopListening();
        resolve(parseEach(message.answers));
      }
    });
    Promise.all([engineWorker(), loadPacks(languages)]).then(([worker, packs]) => {
      if (!listeners.has(id)) return;
      asked = worker;
      tell(worker, { kind: "ask", id, question, save, packs, wantsProgress: Boolean(onProgress) });
    }, fail);
  });
}
