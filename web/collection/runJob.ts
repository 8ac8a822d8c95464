// Has the worker of My games do a job. The first one starts it.
import formatsUrl from "../../build/wasm/formats.wasm?url";
import { fetchBytes } from "../network/fetching.ts";
import { fetchFilingModule } from "../storage/archive.ts";
import type { Jobs } from "./jobs.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import JobWorker from "./worker.ts?worker";

type Arguments<Job extends keyof Jobs> =
  Parameters<Jobs[Job]> extends [unknown, ...infer Rest] ? Rest : never;

export interface Watcher {
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
}

const listeners = new Map<number, (message: FromWorker) => void>();
let lastId = 0;
let running: Promise<Worker> | undefined;

async function startWorker(): Promise<Worker> {
  const [formats, filing] = await Promise.all([fetchBytes(formatsUrl), fetchFilingModule()]);
  const worker = new JobWorker();
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => listeners.get(data.id)?.(data);
  worker.onerror = () => {
    running = undefined;
    for (const [id, listener] of listeners) listener({ kind: "failed", id, name: "NetworkError" });
  };
  worker.postMessage({ kind: "load", modules: { formats, filing } } satisfies ToWorker);
  return worker;
}

/** It rejects with an error that has the name of the worker's, or with NetworkError. */
export function runJob<Job extends keyof Jobs>(
  job: Job,
  args: Arguments<Job>,
  { onProgress, signal }: Watcher = {},
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const id = ++lastId;
  running ??= startWorker();
  return new Promise((resolve, reject) => {
    listeners.set(id, (message) => {
      if (message.kind === "progress") return onProgress?.(message.done, message.total);
      listeners.delete(id);
      if (message.kind === "failed") reject(new DOMException("The job failed", message.name));
      else resolve(message.result as Awaited<ReturnType<Jobs[Job]>>);
    });
    running?.then(
      (worker) => {
        const cancel = (): void => worker.postMessage({ kind: "cancel", id } satisfies ToWorker);
        worker.postMessage({ kind: "run", id, job, args } satisfies ToWorker);
        if (signal?.aborted) cancel();
        signal?.addEventListener("abort", cancel);
      },
      () => {
        running = undefined;
        listeners.get(id)?.({ kind: "failed", id, name: "NetworkError" });
      },
    );
  });
}
