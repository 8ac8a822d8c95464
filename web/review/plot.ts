// The graph's geometry, in hundredths of its width and height.
import type { Review } from "../coach/answers.ts";

type Leads = Review["leads"];

export const MIDDLE = 50;
const REACH = 41;

export function xOf(leads: Leads, ply: number): number {
  return (100 * ply) / Math.max(1, leads.length - 1);
}

/** Black's lead goes up. The scale is widest near level, where a few discs decide the game. */
export function yOf(leads: Leads, ply: number): number {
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
