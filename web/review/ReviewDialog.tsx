import type { JSX } from "preact";

export default function ReviewDialog(): JSX.Element | null {
  return null;
}
