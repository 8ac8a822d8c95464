// A disc away from the board, 1em across. It is a canvas because browsers that force a dark theme
// recolour backgrounds and small drawings, and would make Black and White look alike.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawFace, RADIUS } from "./discs.ts";
import { circle } from "./pen.ts";
import type { Color } from "./scene.ts";
import { type Fit, keepSharp } from "./sharpness.ts";

// It must stand out from a page of its own colour, which a forced theme can make any page.
const OUTLINES = { black: "#868c88", white: "#aaa699" };

function paint(canvas: HTMLCanvasElement, color: Color, { pixels, ratio, palette }: Fit): void {
  canvas.width = canvas.height = pixels;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const unit = (pixels / 2 - ratio) / RADIUS;
  circle(pen, pixels / 2, pixels / 2, pixels / 2, OUTLINES[color]);
  pen.setTransform(unit, 0, 0, unit, pixels / 2, pixels / 2);
  drawFace(pen, color, palette.isStark);
}

export function Disc({ color, class: extra = "" }: { color: Color; class?: string }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    return keepSharp(canvas, (fit) => paint(canvas, color, fit));
  }, [color]);
  return <canvas ref={element} class={`stone ${color} ${extra}`} />;
}
