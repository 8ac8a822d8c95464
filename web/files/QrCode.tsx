// A canvas, which a browser that forces a dark theme leaves black on white, as cameras need it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QrCode as Code } from "./qr.ts";

const MODULE_PIXELS = 8;

export function QrCode({ code, label }: { code: Code; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = code.size * MODULE_PIXELS;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.setTransform(MODULE_PIXELS, 0, 0, MODULE_PIXELS, 0, 0);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, code.size, code.size);
    pen.fillStyle = "#000";
    pen.fill(new Path2D(code.path));
  }, [code.path]);
  return (
    <canvas
      ref={canvas}
      class="send-figure qr"
      width={pixels}
      height={pixels}
      role="img"
      aria-label={label}
    />
  );
}
