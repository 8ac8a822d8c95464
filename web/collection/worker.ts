// The thread of My games. It does one job at a time, in the order that they came.
import { createJobs, type Jobs, type Watch } from "./jobs.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

let jobs: Promise<Jobs>;
let queue: Promise<unknown> = Promise.resolve();
const cancelled = new Set<number>();

function tell(message: FromWorker): void {
  postMessage(message);
}

async function run(id: number, job: keyof Jobs, args: unknown[]): Promise<void> {
  const watch: Watch = {
    tell: (done, total) => tell({ kind: "progress", id, done, total }),
    isCancelled: () => cancelled.has(id),
  };
  try {
    const work = (await jobs)[job] as (watch: Watch, ...args: unknown[]) => Promise<unknown>;
    tell({ kind: "done", id, result: await work(watch, ...args) });
  } catch (error) {
    tell({ kind: "failed", id, name: (error as Error | null)?.name ?? "" });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "load") jobs = createJobs(data.modules);
  else if (data.kind === "cancel") cancelled.add(data.id);
  else queue = queue.then(() => run(data.id, data.job, data.args));
});
