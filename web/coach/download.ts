// The engine's module is larger than all the rest, so the service worker does not fetch it ahead.
// The page keeps it after its first use, which may come before there is a service worker.
import engineUrl from "../../build/wasm/engine.wasm?url";
import { fetchBytes } from "../network/fetching.ts";

async function openCache(): Promise<Cache | undefined> {
  // Sites under other paths of the same host keep their own.
  if (!ONE_FILE) return caches.open(`engine ${new URL(".", location.href).pathname}`);
}

async function readKept(): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const response = await (await openCache())?.match(engineUrl);
  return response && new Uint8Array(await response.arrayBuffer());
}

/** In place of any other version's; or keeps none. */
async function keep(module?: Uint8Array<ArrayBuffer>): Promise<void> {
  const cache = await openCache();
  if (!cache) return;
  for (const request of await cache.keys()) await cache.delete(request);
  if (module) await cache.put(engineUrl, new Response(module));
}

/** Only a module that `load` accepts is kept: a hotel's sign-in page may come in its place. */
export async function withEngineModule<T>(
  load: (module: Uint8Array<ArrayBuffer>) => Promise<T>,
): Promise<T> {
  // Storage may be absent, refused or full; the network then serves each visit.
  const ignore = (): undefined => undefined;
  const kept = await readKept().catch(ignore);
  const module = kept ?? (await fetchBytes(engineUrl));
  try {
    const loaded = await load(module);
    if (!kept) keep(module).catch(ignore);
    return loaded;
  } catch (error) {
    if (kept && !WebAssembly.validate(kept)) await keep().catch(ignore);
    throw error;
  }
}
