// My games: every finished and set-aside game on this device.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { useSay } from "../core/words.ts";
import type { Formats } from "../formats/types.ts";
import { openDialog } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSeat } from "../ui/seat.tsx";
import { backupText } from "./backup.ts";
import { gameInPlay, readCollection } from "./collection.ts";
import { DOWNLOAD_ICON, downloadText } from "./download.ts";
import { FileButton } from "./FileButton.tsx";
import { GameList, LIST_START } from "./GameList.tsx";
import { ImportReport } from "./ImportReport.tsx";
import { type Imported, importGames } from "./importing.ts";
import { InPlayRow, KeptRow } from "./KeptRow.tsx";
import { Remark } from "./Remark.tsx";
import { useCollection } from "./useCollection.ts";
import { useFormats } from "./useFormats.ts";
import { useSayCount } from "./wording.ts";
import "./games.css";

const UPLOAD_ICON = "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14";
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

function failureKey(error: unknown): string {
  const name = (error as Error | null)?.name;
  if (name === "NotFoundError" || name === "NotReadableError") return "open.cannot-read";
  return name === "QuotaExceededError" ? "games.full" : "games.refused";
}

// Read afresh, so that the file also has what another tab has played meanwhile.
async function exportAll(formats: Formats): Promise<void> {
  const own = gameInPlay(formats);
  const { games, whole } = await readCollection(formats);
  if (!whole) showNotice("games.forbidden");
  downloadText(backupText(formats, own ? [own, ...games] : games), "reversi-games");
}

function Loading(): JSX.Element {
  return <p class="soft games-loading">{useSay()("games.loading")}</p>;
}

function Games({ formats }: { formats: Formats }): JSX.Element {
  const say = useSay();
  const sayCount = useSayCount();
  const seat = useSeat().number;
  const { collection, deleted, refresh, remove, restore } = useCollection(formats);
  const place = useSignal(LIST_START);
  const importing = useSignal<Imported | "busy" | { failure: string } | null>(null);
  const own = gameInPlay(formats);
  const items = useMemo(
    () => [...(own ? [own] : []), ...(collection?.games ?? [])],
    [collection, own?.text],
  );
  if (!collection) return <Loading />;

  async function importFiles(files: File[]): Promise<void> {
    importing.value = "busy";
    const outcome = await importGames(formats, files).catch((error) => ({
      failure: failureKey(error),
    }));
    await refresh();
    place.value = LIST_START;
    importing.value = outcome;
  }

  const warn = (error: unknown): void => showNotice(failureKey(error), { lasting: true });
  const outcome = importing.value;
  const isEmpty = items.length === 0;
  return (
    <div class={isEmpty ? "stack games games-none" : "stack games"}>
      {!collection.whole && <Remark tone="problem">{say("games.forbidden")}</Remark>}
      {own && !own.isSaved && <Remark tone="problem">{say("games.unsaved")}</Remark>}
      {isEmpty && (
        <div class="games-empty">
          <Board discs={START} />
          <h3>{say("games.empty")}</h3>
          <p class="soft">{say("games.empty-hint")}</p>
        </div>
      )}
      <div class="list-head">
        {!isEmpty && <p class="soft">{sayCount("games.count", items.length - deleted.size)}</p>}
        <div>
          <FileButton
            kind="quiet"
            icon={UPLOAD_ICON}
            label={say("games.import")}
            disabled={outcome === "busy"}
            onFiles={importFiles}
          />
          {!isEmpty && (
            <Button
              kind="quiet"
              icon={DOWNLOAD_ICON}
              label={say("games.export")}
              disabled={items.length === deleted.size}
              onClick={() => exportAll(formats)}
            />
          )}
        </div>
      </div>
      <div class="stack said" role="status">
        {outcome === "busy" ? (
          <p class="soft">{say("open.reading")}</p>
        ) : outcome && "failure" in outcome ? (
          <Remark tone="problem">{say(outcome.failure)}</Remark>
        ) : (
          outcome && <ImportReport imported={outcome} />
        )}
      </div>
      {!isEmpty && (
        <GameList
          items={items}
          place={place}
          row={(listed) =>
            listed.id === own?.id ? (
              <InPlayRow key={listed.id} listed={listed} />
            ) : (
              <KeptRow
                key={listed.id}
                listed={listed}
                isDeleted={deleted.has(listed.id)}
                onDelete={() => remove(listed).catch(warn)}
                onRestore={() => restore(listed).catch(warn)}
              />
            )
          }
        />
      )}
      <div class="games-foot">
        <Button icon="folder" label={say("menu.open")} onClick={() => openDialog("open", seat)} />
        {!isEmpty && <p class="hint">{say("games.keep-a-copy")}</p>}
      </div>
    </div>
  );
}

export default function GamesDialog(): JSX.Element {
  const say = useSay();
  const { formats, hasFailed } = useFormats();
  return (
    <Dialog title={say("menu.games")} size="page">
      {formats && <Games formats={formats} />}
      {hasFailed && (
        <div role="alert">
          <Remark tone="problem">{say("notice.cannot-load")}</Remark>
        </div>
      )}
      {!formats && !hasFailed && <Loading />}
    </Dialog>
  );
}
