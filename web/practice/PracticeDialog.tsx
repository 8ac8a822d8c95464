// The choice of a level and a colour before a game against the computer.
import type { JSX } from "preact";
import { useSay } from "../core/words.ts";
import { Dialog } from "../ui/Dialog.tsx";

export default function PracticeDialog(): JSX.Element {
  const say = useSay();
  return <Dialog title={say("practice.title")}>{say("practice.about")}</Dialog>;
}
