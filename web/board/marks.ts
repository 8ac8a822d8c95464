// What can be drawn over a board to explain it. Only the screens that explain load this.
import { drawDot, drawFace } from "./discs.ts";
import { circle, setFont } from "./pen.ts";
import { type Color, colorAt, type Mark, type Pen, type Point } from "./scene.ts";

export const TONES = {
  /** What a text speaks of. */
  idea: "#8fe3ff",
  /** Where to look. */
  pointer: "#ffb02e",
  good: "#7dffa8",
  bad: "#ff7d70",
  plain: "#ffffff",
};

export type Tone = keyof typeof TONES;

/** Dark under bright, so that a line shows on black, white and green alike. */
function trace(pen: Pen, path: string, tone: Tone, width: number): void {
  pen.lineCap = pen.lineJoin = "round";
  for (const [color, extra] of [
    ["#0b1410d0", 7],
    [TONES[tone], 0],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = width + extra;
    pen.stroke(new Path2D(path));
  }
}

function traced(kind: string, squares: number[], tone: Tone, shape: string, width = 11): Mark {
  return {
    id: `${kind} ${squares} ${tone}`,
    draw: (pen, centreOf) =>
      trace(pen, squares.map((square) => `M${centreOf(square)}${shape}`).join(""), tone, width),
  };
}

/** A wall or a region: squares that lie side by side share one outline. */
export function outline(squares: number[], tone: Tone = "idea"): Mark {
  return {
    id: `outline ${squares} ${tone}`,
    draw(pen, centreOf) {
      const corners = [...new Set(squares)].map((at) => centreOf(at).map((n) => n - 50) as Point);
      const sides = corners.flatMap(([x, y]) => [
        `M${x} ${y}h100`,
        `M${x} ${y}v100`,
        `M${x} ${y + 100}h100`,
        `M${x + 100} ${y}v100`,
      ]);
      pen.fillStyle = `${TONES[tone]}1a`;
      pen.fill(new Path2D(corners.map((corner) => `M${corner}h100v100h-100z`).join("")));
      const outer = sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side));
      trace(pen, outer.join(""), tone, 7);
    },
  };
}

export function rings(squares: number[], tone: Tone = "pointer"): Mark {
  return traced("rings", squares, tone, "m-36 0a36 36 0 1 0 72 0a36 36 0 1 0-72 0", 10);
}

export function ticks(squares: number[], tone: Tone = "pointer"): Mark {
  return traced("ticks", squares, tone, "m-20 0l14 15 26-32");
}

export function crosses(squares: number[], tone: Tone = "bad"): Mark {
  return traced("crosses", squares, tone, "m-17-17l34 34m0-34l-34 34");
}

export function arrow(from: number, to: number, tone: Tone = "pointer"): Mark {
  return {
    id: `arrow ${from},${to} ${tone}`,
    draw(pen, centreOf) {
      const [tail, tip] = [centreOf(from), centreOf(to)];
      const angle = Math.atan2(tip[1] - tail[1], tip[0] - tail[0]);
      const step = (length: number, turn = 0): string =>
        `${length * Math.cos(angle + turn)} ${length * Math.sin(angle + turn)}`;
      const barbs = [0.6, -0.6].map((turn) => `M${tip}l${step(-34, turn)}`);
      trace(pen, `M${tail}m${step(36)}L${tip}${barbs.join("")}`, tone, 11);
    },
  };
}

function stamped(id: string, squares: number[], draw: (pen: Pen) => void): Mark {
  return {
    id,
    draw(pen, centreOf) {
      for (const square of squares) {
        pen.save();
        pen.translate(...centreOf(square));
        draw(pen);
        pen.restore();
      }
    },
  };
}

/** The moves of a side that need not be the one to move. */
export function dots(squares: number[], color: Color): Mark {
  return stamped(`dots ${squares} ${color}`, squares, (pen) => drawDot(pen, color));
}

/** A disc that is not on the board yet. */
export function ghost(square: number, color: Color, tone?: Tone): Mark {
  return stamped(`ghost ${square} ${color} ${tone}`, [square], (pen) => {
    if (tone) {
      circle(pen, 0, 0, 42, "#0b1410a0", 14);
      circle(pen, 0, 0, 42, TONES[tone], 8);
    }
    pen.globalAlpha = 0.72;
    pen.scale(0.92, 0.92);
    drawFace(pen, color);
  });
}

/** Up to four letters, such as a move's number or value, in ink that suits what is under them. */
export function label(square: number, text: string, tone: Tone = "plain"): Mark {
  return {
    id: `label ${square} ${text} ${tone}`,
    writesOn: square,
    draw(pen, centreOf, { discs }) {
      const [x, y] = centreOf(square);
      const under = colorAt(discs, square);
      setFont(pen, 650, text.length > 3 ? 31 : text.length > 2 ? 36 : 42);
      const place = [text, x, y + pen.measureText("0").actualBoundingBoxAscent / 2 - 1] as const;
      pen.lineJoin = "round";
      pen.lineWidth = 7;
      pen.strokeStyle = "#06200fc0";
      if (!under) pen.strokeText(...place, 88);
      pen.fillStyle = under === "white" ? "#1f2622" : TONES[tone];
      pen.fillText(...place, under ? 70 : 88);
    },
  };
}

/** Numbers the squares in the order given. */
export function numbers(squares: number[], first = 1): Mark[] {
  return squares.map((square, at) => label(square, String(first + at)));
}
