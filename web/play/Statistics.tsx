import type { JSX } from "preact";
import { useSeat } from "../ui/seat.tsx";
import { later } from "./later.ts";
import "./statistics.css";

export function Statistics(): JSX.Element {
  const { figures, opening } = useSeat();
  return (
    <ul class="statistics">
      {figures.map(({ label, value, detail }) => (
        <li key={label}>
          <p class="figure">
            <span class="soft">{label}</span> <b>{value}</b>
          </p>
          {detail && <p class="figure-detail soft">{detail}</p>}
        </li>
      ))}
      {/* The openings' names come with the later parts. */}
      {opening && later.value && <li class="opening soft">{opening}</li>}
    </ul>
  );
}
