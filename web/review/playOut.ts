// A line that plays itself out on the board.
import { useEffect } from "preact/hooks";
import type { Choice } from "./MoveBoard.tsx";
import { viewpoint } from "./state.ts";

const STEP_MS = 900;
/** The board that shows the reason stays longer. */
const POINT_MS = 1800;

/** From the board before the move, to the reason's board and on until what it marks is taken. */
export function playOut(ply: number, choice: Choice): void {
  const { line, point } = choice;
  const targets = line[point - 1]?.marks.find(({ kind }) => kind === "target")?.squares ?? [];
  const taken = line.findIndex(({ square }) => targets.includes(square)) + 1;
  viewpoint.value = { ply, walk: { choice, count: 0, until: Math.max(point, taken) } };
}

/** Any other step of the reader's stops it. */
export function usePlayingOut(): void {
  const now = viewpoint.value;
  useEffect(() => {
    const walk = now?.walk;
    if (!now || !walk || walk.count >= (walk.until ?? 0)) return undefined;
    const timer = setTimeout(
      () => {
        viewpoint.value = { ...now, walk: { ...walk, count: walk.count + 1 } };
      },
      walk.count === walk.choice.point ? POINT_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [now]);
}
