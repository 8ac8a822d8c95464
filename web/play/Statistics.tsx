import type { JSX } from "preact";
import { useSeat } from "../ui/seat.tsx";
import "./statistics.css";

function Figure({ sentence, detail }: { sentence: string; detail?: string }): JSX.Element {
  const valueStart = sentence.indexOf(":") + 1;
  return (
    <li>
      <p class="figure">
        <span class="soft">{sentence.slice(0, valueStart)}</span>
        <b>{sentence.slice(valueStart)}</b>
      </p>
      {detail && <p class="figure-detail soft">{detail}</p>}
    </li>
  );
}

export function Statistics(): JSX.Element {
  const { movesPlayed, flipped, flippedBySide, status, opening } = useSeat();
  return (
    <ul class="statistics">
      <Figure sentence={movesPlayed} />
      <Figure sentence={flipped} detail={flippedBySide} />
      <Figure sentence={status} />
      {opening && <li class="opening soft">{opening}</li>}
    </ul>
  );
}
