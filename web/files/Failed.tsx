import type { JSX } from "preact";
import { useSay } from "../core/words.ts";
import { isOutdated } from "../network/fetching.ts";
import { applyUpdate } from "../shell/update.ts";
import { Button } from "../ui/Button.tsx";
import { Remark } from "./Remark.tsx";

/** Says the key `why`; but a download that failed because this page is too old brings the update. */
export function Failed({ why }: { why: string }): JSX.Element {
  const say = useSay();
  const needsUpdate = why === "notice.cannot-load" && isOutdated.value;
  return (
    <div class="stack">
      <Remark tone="problem">{say(needsUpdate ? "notice.outdated" : why)}</Remark>
      {needsUpdate && <Button kind="primary" label={say("button.update")} onClick={applyUpdate} />}
    </div>
  );
}
