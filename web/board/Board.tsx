// The one board. It is told what to show and reports taps, and fills the width that it is given.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Grid, type Input } from "./Grid.tsx";
import { cellOf, type Scene, sizeOf } from "./scene.ts";
import { markIds, Surface } from "./surface.ts";
import "./board.css";

/** Whether the reader sits across the table. A board follows it unless it is told `turned`. */
export const Across = createContext(false);

export interface BoardProps extends Scene {
  /** What it shows, for those who cannot see it; a board without one is decoration. */
  label?: string;
  /** Makes its squares answer to fingers, the mouse and the keyboard. */
  input?: Input;
  /** Elements to centre on squares, where 1em is a square's width. */
  pins?: [square: number, content: ComponentChildren][];
  class?: string;
}

export function Board(props: BoardProps): JSX.Element {
  const { label, input, pins = [] } = props;
  const isAcross = useContext(Across);
  const scene = { ...props, turned: props.turned ?? isAcross };
  const canvas = useRef<HTMLCanvasElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface>(null);

  useLayoutEffect(() => {
    if (!canvas.current || !felt.current) return;
    surface.current = new Surface(canvas.current, felt.current, scene);
    return () => surface.current?.close();
  }, []);
  useLayoutEffect(() => surface.current?.show(scene));

  const picture = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return (
    <div class={`board ${props.class ?? ""}`} style={{ "--size": sizeOf(scene) }}>
      <div class={scene.coordinates ? "frame" : "frame bare"}>
        <canvas ref={canvas} />
        {/* A canvas cannot be read back as a position, so tests and tools find one here. */}
        <div
          ref={felt}
          class="felt"
          data-position={scene.discs}
          data-marks={markIds(scene) || undefined}
          {...(input ? {} : picture)}
        >
          {input && <Grid scene={scene} label={label} input={input} />}
          {pins.map(([square, content]) => {
            const [left, top] = cellOf(scene, square).map((line) => `${line}em`);
            return (
              <span key={square} class="pin" style={{ left, top }}>
                {content}
              </span>
            );
          })}
        </div>
      </div>
    </div>
  );
}
