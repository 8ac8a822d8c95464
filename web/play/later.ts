// The parts of the playing screen that a first move does not need. They come with start/rest.ts.
import { signal } from "@preact/signals";

/** Null until they have come. */
export const later = signal<typeof import("./laterParts.ts") | null>(null);
