import type { JSX } from "preact";
import { useSay } from "../core/words.ts";
import { isOutdated } from "../network/fetching.ts";
import { applyUpdate } from "../shell/update.ts";
import { Button, type ButtonProps } from "./Button.tsx";

/** For a file that could not be had. Where this page is too old for it, it offers the update. */
export function RetryButton(props: ButtonProps): JSX.Element {
  const say = useSay();
  return isOutdated.value ? (
    <Button {...props} label={say("button.update")} onClick={applyUpdate} />
  ) : (
    <Button {...props} />
  );
}
