// What the page and the worker of My games send each other.
import type { Jobs, Modules } from "./jobs.ts";

export type ToWorker =
  | { kind: "load"; modules: Modules }
  | { kind: "run"; id: number; job: keyof Jobs; args: unknown[] }
  | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "progress"; id: number; done: number; total: number }
  | { kind: "done"; id: number; result: unknown }
  | { kind: "failed"; id: number; name: string };
