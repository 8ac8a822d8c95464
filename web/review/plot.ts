// The graph's geometry, in hundredths of its width and height.
import type { Review } from "../coach/answers.ts";
import type { Sign } from "./Badge.tsx";

type Leads = Review["leads"];

export const MIDDLE = 50;
const REACH = 41;
// The room that a sign takes on a phone.
const PIN_WIDTH = 5;
const PIN_HEIGHT = 15;

export function xOf(leads: Leads, ply: number): number {
  return (100 * ply) / Math.max(1, leads.length - 1);
}

/** Black's lead goes up. The scale is widest near level, where a few discs decide the game. */
function yOf(leads: Leads, ply: number): number {
  const lead = leads[ply]?.lead ?? 0;
  return MIDDLE - (REACH * Math.asinh(lead / 10)) / Math.asinh(64 / 10);
}

export interface Stretch {
  exact: boolean;
  line: string;
  /** Between the line and the middle. */
  area: string;
}

/** The line, cut where it goes from estimates to exact values or back. */
export function stretchesOf(leads: Leads): Stretch[] {
  const isExact = (ply: number): boolean => Boolean(leads[ply - 1]?.exact && leads[ply]?.exact);
  const point = (ply: number): string =>
    `${xOf(leads, ply).toFixed(2)} ${yOf(leads, ply).toFixed(2)}`;
  const stretches: Stretch[] = [];
  for (let start = 0, end = 1; end < leads.length; end++) {
    if (end + 1 < leads.length && isExact(end + 1) === isExact(end)) continue;
    const points = Array.from({ length: end - start + 1 }, (_, step) => point(start + step));
    const line = `M${points.join("L")}`;
    stretches.push({ exact: isExact(end), line, area: `${line}V${MIDDLE}H${xOf(leads, start)}z` });
    start = end;
  }
  return stretches;
}

export interface Pin {
  ply: number;
  sign: Sign;
  x: number;
  y: number;
}

/** The signs of the moments: each on the line, or above or below it where that place is taken. */
export function pinsOf({ leads, turning, black, white }: Review): Pin[] {
  const pins: Pin[] = [];

  function pin(ply: number | null, sign: Sign): void {
    if (ply === null || pins.some((other) => other.ply === ply)) return;
    const [x, onLine] = [xOf(leads, ply), yOf(leads, ply)];
    const isFree = (y: number): boolean =>
      Math.abs(y - MIDDLE) <= REACH + 1 &&
      pins.every(
        (other) => Math.abs(other.x - x) > PIN_WIDTH || Math.abs(other.y - y) >= PIN_HEIGHT - 1,
      );
    const outward = onLine < MIDDLE ? -PIN_HEIGHT : PIN_HEIGHT;
    const y = [0, 1, -1, 2, -2].map((steps) => onLine + steps * outward).find(isFree) ?? onLine;
    pins.push({ ply, sign, x, y });
  }

  pin(turning, "turning");
  for (const ply of [black, white].flatMap(({ lessons }) => lessons?.costly ?? []))
    pin(ply, "costly");
  for (const { lessons } of [black, white]) pin(lessons?.best ?? null, "best");
  return pins;
}
