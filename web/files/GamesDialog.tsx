// My games: every finished and set-aside game on this device.
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import {
  activity,
  exportText,
  failureKey,
  importFiles,
  leaveMyGames,
  listPlace,
  selected,
} from "../collection/myGames.ts";
import { matcher } from "../collection/search.ts";
import { loadPack } from "../core/assets.ts";
import { view } from "../core/game.ts";
import { Language, useSay } from "../core/words.ts";
import type { Entry, Formats } from "../formats/types.ts";
import { isOpen, isOverList, openDialog } from "../shell/navigation.ts";
import { showNotice } from "../shell/notices.ts";
import { askToKeepStorage } from "../shell/persistence.ts";
import { loadFailureKey } from "../shell/update.ts";
import { isInPlaySaved, keeper } from "../storage/persist.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSeat } from "../ui/seat.tsx";
import { ActivityReport } from "./ActivityReport.tsx";
import { FileButton } from "./FileButton.tsx";
import { searchText } from "./GameList.tsx";
import { InPlayRow, KeptRow } from "./KeptRow.tsx";
import { ListFrame } from "./ListFrame.tsx";
import { useSayCount } from "./numbersAndDates.ts";
import { Remark } from "./Remark.tsx";
import { SaveText } from "./SaveText.tsx";
import { Selection } from "./Selection.tsx";
import { useFormats } from "./useFormats.ts";
import { useKeptPage } from "./useKeptPage.ts";
import "./games.css";

const UPLOAD_ICON = "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14";
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

async function exportAll(): Promise<string> {
  const { text, isWhole } = await exportText();
  if (!isWhole) showNotice("games.forbidden");
  return text;
}

function Loading(): JSX.Element {
  return <p class="soft games-loading">{useSay()("games.loading")}</p>;
}

function WaysIn(): JSX.Element {
  const say = useSay();
  const language = useContext(Language);
  const seat = useSeat().number;

  function take(files: File[]): void {
    askToKeepStorage();
    void importFiles(files, Promise.all([loadPack(language, "play"), loadPack(language, "files")]));
  }

  return (
    <div class="actions games-ways">
      <Button icon="folder" label={say("menu.open")} onClick={() => openDialog("open", seat)} />
      <FileButton
        icon={UPLOAD_ICON}
        label={say("games.import")}
        disabled={activity.value?.kind === "busy"}
        onFiles={take}
      />
    </div>
  );
}

function useInPlay(formats: Formats): { id: string; entry: Entry } | null {
  const { id, text } = keeper.inPlay();
  const { hasOwnGame } = view.value;
  return useMemo(
    () => (hasOwnGame ? { id, entry: formats.summarise(text) } : null),
    [text, formats],
  );
}

function Games({ formats }: { formats: Formats }): JSX.Element {
  const say = useSay();
  const sayCount = useSayCount();
  const own = useInPlay(formats);
  const isFound = own !== null && matcher(listPlace.value.query)(searchText(own.entry));
  const { page, isWhole, isSearching, deleted, remove, restore } = useKeptPage(
    own && { id: own.id, isFound },
  );
  const entries = useMemo(
    () => page?.rows.map(({ text }) => formats.summarise(text)),
    [page, formats],
  );
  if (!page) return activity.value ? <ActivityReport /> : <Loading />;

  const warn = (error: unknown): void => showNotice(failureKey(error), { lasting: true });
  const count = page.total - deleted.size;
  const isEmpty = page.total === 0;
  return (
    <div class={isEmpty ? "stack games games-none" : "stack games"}>
      {!isWhole && <Remark tone="problem">{say("games.forbidden")}</Remark>}
      {own && !isInPlaySaved.value && <Remark tone="problem">{say("games.unsaved")}</Remark>}
      {isEmpty && (
        <div class="games-empty">
          <Board discs={START} />
          <h3>{say("games.empty")}</h3>
          <p class="soft">{say("games.empty-hint")}</p>
        </div>
      )}
      <WaysIn />
      <ActivityReport />
      {!isEmpty && (
        <>
          <div class="list-head">
            <p class="soft">{sayCount("games.count", count)}</p>
            {page.total > 1 && !selected.value && (
              <div>
                <Button
                  kind="quiet"
                  icon="check"
                  label={say("games.select")}
                  disabled={activity.value?.kind === "busy"}
                  onClick={() => {
                    selected.value = new Set();
                  }}
                />
              </div>
            )}
          </div>
          <ListFrame
            place={listPlace}
            {...page}
            page={page.number}
            flagged={page.unreadable}
            isSearching={isSearching}
          >
            {own && page.hasPinned && <InPlayRow key="in play" entry={own.entry} />}
            {page.rows.map((row, at) => (
              <KeptRow
                key={row.id}
                row={row}
                entry={entries?.[at] as Entry}
                isDeleted={deleted.has(row.id)}
                onDelete={() => remove(row).catch(warn)}
                onRestore={() => restore(row).catch(warn)}
              />
            ))}
          </ListFrame>
          <div class="games-foot">
            <SaveText
              label={say("games.export")}
              stem="reversi-games"
              disabled={count === 0}
              text={exportAll}
            />
            <p class="hint">{say("games.keep-a-copy")}</p>
          </div>
        </>
      )}
    </div>
  );
}

export default function GamesDialog(): JSX.Element {
  const say = useSay();
  const { formats, hasFailed } = useFormats();
  useLayoutEffect(() => () => void (isOverList.peek() || isOpen("games") || leaveMyGames()), []);
  return (
    <Dialog
      title={say("menu.games")}
      size="page"
      footer={selected.value && <Selection count={selected.value.size} />}
    >
      {formats && <Games formats={formats} />}
      {hasFailed && (
        <div role="alert">
          <Remark tone="problem">{say(loadFailureKey())}</Remark>
        </div>
      )}
      {!formats && !hasFailed && <Loading />}
    </Dialog>
  );
}
