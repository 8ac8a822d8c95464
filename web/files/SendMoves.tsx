import type { JSX } from "preact";
import { app } from "../core/assets.ts";
import { useSay } from "../core/words.ts";
import { WRITTEN_FORMATS } from "../formats/types.ts";
import { copyText } from "../shell/share.ts";
import { Button } from "../ui/Button.tsx";
import { useSeat } from "../ui/seat.tsx";
import { Failed } from "./Failed.tsx";
import { Remark } from "./Remark.tsx";
import { SaveText } from "./SaveText.tsx";
import type { LoadedFormats } from "./useFormats.ts";

const COPY_ICON = "M9 9h11v11H9zM5 15H4V4h11v1";

export function SendMoves({ formats, hasFailed }: LoadedFormats): JSX.Element {
  const say = useSay();
  const { number } = useSeat();
  if (hasFailed) return <Failed why="notice.cannot-load" />;
  if (!formats) return <p class="soft">{say("games.loading")}</p>;

  const save = app.shownSave();
  const { text, problem } = formats.write(save, "transcript");
  const transcript = text?.trim();
  const files = WRITTEN_FORMATS.filter((format) => format !== "transcript").map((format) => ({
    format,
    ...formats.write(save, format),
  }));
  return (
    <div class="send-moves">
      <section class="stack">
        <h3>{say("send.transcript")}</h3>
        {problem && <Remark tone="note">{problem}</Remark>}
        {transcript === "" && <p class="soft">{say("send.no-moves")}</p>}
        {transcript && (
          <>
            <p class="transcript" translate={false}>
              {transcript.match(/../g)?.map((move) => (
                <span key={move}>{move}</span>
              ))}
            </p>
            <Button
              kind="primary"
              icon={COPY_ICON}
              label={say("send.copy-transcript")}
              onClick={() => copyText(transcript, number)}
            />
          </>
        )}
      </section>
      <section class="stack">
        <h3>{say("send.files")}</h3>
        <p class="hint">{say("send.files-hint")}</p>
        {files.map(({ format, text }) => (
          <SaveText
            key={format}
            label={format.toUpperCase()}
            stem="reversi"
            ending={format}
            disabled={text === null}
            text={() => text}
          />
        ))}
        {files.map(
          ({ format, problem }) =>
            problem && (
              <Remark key={format} tone="note">
                {problem}
              </Remark>
            ),
        )}
      </section>
    </div>
  );
}
