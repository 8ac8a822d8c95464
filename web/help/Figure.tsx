// One small board, or two side by side, each with its marks and its caption.
import type { JSX } from "preact";
import { Across, Board } from "../board/Board.tsx";
import { arrow, outline, rings, ticks } from "../board/marks.ts";
import type { Mark } from "../board/scene.ts";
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

function squareNamed(name: string): number {
  return "abcdefgh".indexOf(name.charAt(0)) + 8 * (Number(name[1]) - 1);
}

function marksOf(scene: Drawing): Mark[] {
  const { circle, arrows = [] } = scene;
  return [
    scene.boxes && outline(scene.boxes.map(squareNamed)),
    circle ? rings([squareNamed(circle)]) : undefined,
    ...arrows.map((ends) => arrow(squareNamed(ends), squareNamed(ends.slice(3)))),
    scene.ticks && ticks(scene.ticks.map(squareNamed)),
  ].filter((mark) => mark !== undefined);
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

interface MarkedBoardProps {
  scene: Drawing;
  caption: string;
  /** Drawn in place of the scene's own, which still say in words what is marked. */
  marks?: Mark[];
}

export function MarkedBoard({ scene, caption, marks }: MarkedBoardProps): JSX.Element {
  return (
    <figure>
      <Board
        turn={scene.turn}
        discs={discsOf(scene)}
        label={describe(useSay(), scene)}
        coordinates={scene.coordinates}
        last={squaresOf(scene, "BW")[0]}
        dots={squaresOf(scene, "*")}
        flipped={squaresOf(scene, "xo")}
        marks={marks ?? marksOf(scene)}
      />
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
      {/* The texts speak of top and left, so a figure looks the same from either seat. */}
      <Across.Provider value={false}>
        {scenes.map((scene) => (
          <MarkedBoard
            key={scene.caption}
            scene={scene}
            caption={say(scene.caption, countsOf(scene))}
          />
        ))}
      </Across.Provider>
    </div>
  );
}
