import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";

export function Thumbnail({ discs }: { discs: string }): JSX.Element {
  return <Board class="thumbnail" discs={discs} />;
}
