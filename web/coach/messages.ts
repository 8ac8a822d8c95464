// What the page and the engine's worker send each other.

export interface Request {
  kind: "ask";
  id: number;
  question: string;
  save: string;
  /** For each language to answer in. */
  packs: Record<string, Uint8Array[]>;
  wantsProgress: boolean;
}

export type ToWorker =
  | { kind: "load"; module: Uint8Array<ArrayBuffer> }
  | Request
  | { kind: "cancel"; id: number }
  | { kind: "rest"; ms: number };

export type FromWorker =
  | { kind: "ready" }
  /** JSON for each language. */
  | { kind: "sharper" | "done"; id: number; answers: Record<string, string> }
  | { kind: "refused"; id: number }
  /** It could not load, or it trapped; the worker has closed. */
  | { kind: "broken"; reason: string };
