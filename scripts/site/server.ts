// Serves a folder as a static host would, gzip included. The tests and benchmarks use it too.
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

export interface SiteOptions {
  root: string;
  host?: string;
  /** 0, the default, takes any free port. */
  port?: number;
  /** The path that the site lives under, with a slash at each end. */
  base?: string;
}

export interface Site {
  url: string;
  port: number;
  /** Called for each file sent, with the bytes of its body on the wire. */
  onSent?: (path: string, bytes: number) => void;
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

function listen(server: Server, port: number, host: string): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}

export async function serveSite(options: SiteOptions): Promise<Site> {
  const { root, host = "127.0.0.1", base = "/" } = options;

  // Compressing the engine takes longer than all else that a page asks for.
  const zipped = new Map<string, { content: Buffer; body: Buffer }>();
  function zip(file: string, content: Buffer): Buffer {
    const known = zipped.get(file);
    if (known?.content.equals(content)) return known.body;
    const body = gzipSync(content);
    zipped.set(file, { content, body });
    return body;
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://site").pathname);
    if (!path.startsWith(base)) throw new Error("outside the site");
    // Normalised from a leading slash, no path can climb out of the root.
    const file = normalize(`/${path.slice(base.length)}`).replace(/\/$/, "/index.html");
    const content = await readFile(join(root, file));
    const isZipped =
      /gzip/.test(String(request.headers["accept-encoding"])) && !/\.(png|jpg)$/.test(file);
    const body = isZipped ? zip(file, content) : content;
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Length": body.length,
      "Cache-Control": file.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      "X-Content-Type-Options": "nosniff",
      ...(isZipped && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
    site.onSent?.(file, body.length);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.writeHead(404).end("Not found\n"));
  });
  const port = await listen(server, options.port ?? 0, host);
  const site: Site = {
    url: `http://127.0.0.1:${port}${base}`,
    port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
