// A text file's button. Messengers' built-in browsers often drop a download without a word, so Copy
// and Share stand beside it.
import type { JSX } from "preact";
import { useSay } from "../core/words.ts";
import { showNotice } from "../shell/notices.ts";
import { copyText } from "../shell/share.ts";
import { Button } from "../ui/Button.tsx";
import { useSeat } from "../ui/seat.tsx";
import { DOWNLOAD_ICON, downloadText, fileName } from "./download.ts";
import "./save-text.css";

// The last resort of copying is a text field, which freezes the page with much more than this.
const MOST_COPIED = 1_000_000;

interface Props {
  label: string;
  /** The file's name, before its date. */
  stem: string;
  ending?: string;
  disabled?: boolean;
  /** Called at the tap. Null is for a failure that it has reported itself. */
  text(): string | null | Promise<string | null>;
}

export function SaveText(props: Props): JSX.Element {
  const { label, stem, ending = "txt", disabled } = props;
  const say = useSay();
  const seat = useSeat().number;

  function copy(text: string): void {
    if (text.length > MOST_COPIED) showNotice("send.too-long-to-copy", { seat });
    else void copyText(text, seat);
  }

  async function share(text: string): Promise<void> {
    // Chrome shares only the kinds of file on its list. Games are read by content, whatever their name.
    const name = fileName(stem, ending === "txt" ? ending : `${ending}.txt`);
    const files = [new File([text], name, { type: "text/plain" })];
    try {
      await navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
    } catch (error) {
      // Unless the player closed the sheet, or tapped again while it was open.
      if (!["AbortError", "InvalidStateError"].includes((error as Error | null)?.name ?? ""))
        copy(text);
    }
  }

  const withText = (use: (text: string) => unknown) => async (): Promise<void> => {
    const text = await props.text();
    if (text !== null) use(text);
  };

  return (
    <fieldset class="save-text" aria-label={label}>
      <Button
        icon={DOWNLOAD_ICON}
        label={label}
        disabled={disabled}
        onClick={withText((text) => downloadText(text, stem, ending))}
      />
      <div>
        <Button
          kind="quiet"
          label={say("send.copy-file")}
          disabled={disabled}
          onClick={withText(copy)}
        />
        {"share" in navigator && (
          <Button
            kind="quiet"
            label={say("send.share-file")}
            disabled={disabled}
            onClick={withText(share)}
          />
        )}
      </div>
    </fieldset>
  );
}
