// One small board, or two side by side, each with its marks and its caption.
import type { JSX } from "preact";
import { Diagram } from "../board/Diagram.tsx";
import { squareName } from "../core/game.ts";
import { type Say, useSay } from "../core/words.ts";
import {
  BLACK_LETTERS,
  type Drawing,
  discsOf,
  type Scene,
  squaresOf,
  WHITE_LETTERS,
} from "./scene.ts";
import "./figure.css";

/** In squares, from the board's top left. */
function centreOf(name: string): [x: number, y: number] {
  return ["abcdefgh".indexOf(name.charAt(0)) + 0.5, Number(name[1]) - 0.5];
}

function arrowPath(arrow: string): string {
  const [x, y] = centreOf(arrow);
  const [tipX, tipY] = centreOf(arrow.slice(3));
  const angle = Math.atan2(tipY - y, tipX - x);
  const step = (length: number, turn = 0): string =>
    `${length * Math.cos(angle + turn)} ${length * Math.sin(angle + turn)}`;
  const barbs = [0.6, -0.6].map((turn) => `M${tipX} ${tipY}l${step(-0.34, turn)}`);
  return `M${x} ${y}m${step(0.36)}L${tipX} ${tipY}${barbs.join("")}`;
}

/** Squares that lie side by side share one outline. */
function outlinePath(squares: string[]): string {
  const sides = squares.flatMap((square) => {
    const [x, y] = centreOf(square).map(Math.floor) as [number, number];
    return [`M${x} ${y}h1`, `M${x} ${y}v1`, `M${x} ${y + 1}h1`, `M${x + 1} ${y}v1`];
  });
  return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).join("");
}

function Marks({ scene }: { scene: Drawing }): JSX.Element {
  const { circle, arrows = [], ticks = [], boxes = [] } = scene;
  const path = [
    circle ? `M${centreOf(circle)}m-.34 0a.34 .34 0 1 0 .68 0a.34 .34 0 1 0-.68 0` : "",
    ...arrows.map(arrowPath),
    ...ticks.map((square) => `M${centreOf(square)}m-.2 0l.14 .15 .26-.32`),
  ].join("");
  return (
    <svg class="help-marks" viewBox="0 0 8 8" aria-hidden="true">
      <g class="help-boxes">
        <path d={boxes.map((square) => `M${centreOf(square)}m-.5-.5h1v1h-1z`).join("")} />
        <path d={outlinePath(boxes)} />
      </g>
      <path d={path} />
      <path d={path} />
    </svg>
  );
}

function describe(say: Say, scene: Drawing): string {
  const named = (letters: string): string[] => squaresOf(scene, letters).map(squareName);
  const lists: [key: string, squares: string[]][] = [
    ["help.figure.circle", scene.circle ? [scene.circle] : []],
    ["help.figure.last", named("BW")],
    ["help.figure.flipped", named("xo")],
    ["help.figure.ticks", scene.ticks ?? []],
    ["help.figure.boxes", scene.boxes ?? []],
    ["help.figure.dots", named("*")],
    ["side.black", named(BLACK_LETTERS)],
    ["side.white", named(WHITE_LETTERS)],
  ];
  return lists
    .filter(([, squares]) => squares.length > 0)
    .map(([key, squares]) =>
      say("help.figure.discs", { mark: say(key), squares: squares.join(", ") }),
    )
    .join(" ");
}

export function MarkedBoard({ scene, caption }: { scene: Drawing; caption: string }): JSX.Element {
  return (
    <figure data-turn={scene.turn}>
      <Diagram
        discs={discsOf(scene)}
        label={describe(useSay(), scene)}
        coordinates={scene.coordinates}
        last={squaresOf(scene, "BW")[0]}
        dots={squaresOf(scene, "*")}
        flipped={squaresOf(scene, "xo")}
      >
        <Marks scene={scene} />
      </Diagram>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function countsOf(scene: Scene): Record<string, number> {
  return {
    n: squaresOf(scene, "*").length,
    black: squaresOf(scene, BLACK_LETTERS).length,
    white: squaresOf(scene, WHITE_LETTERS).length,
  };
}

export function Figure({ scenes }: { scenes: Scene[] }): JSX.Element {
  const say = useSay();
  return (
    <div class={scenes.length > 1 ? "help-figure help-pair" : "help-figure"}>
      {scenes.map((scene) => (
        <MarkedBoard
          key={scene.caption}
          scene={scene}
          caption={say(scene.caption, countsOf(scene))}
        />
      ))}
    </div>
  );
}
