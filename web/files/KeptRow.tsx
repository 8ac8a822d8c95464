// One row of My games.
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Language, useSay } from "../core/words.ts";
import { Button } from "../ui/Button.tsx";
import { continueGame, type Listed, returnToGameInPlay } from "./collection.ts";
import { DOWNLOAD_ICON, downloadText } from "./download.ts";
import { GameFace, visit } from "./GameFace.tsx";
import { Remark } from "./Remark.tsx";
import { ReviewButton } from "./ReviewButton.tsx";
import { formatDate } from "./wording.ts";

const BIN_ICON = "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

export function InPlayRow({ listed }: { listed: Listed }): JSX.Element {
  const mark = useSay()("games.in-play");
  const { game } = listed.entry;
  return (
    <li class="game-row" aria-current>
      {game && <GameFace game={game} mark={mark} onClick={returnToGameInPlay} />}
      <div class="game-actions">{game && <ReviewButton game={game} />}</div>
    </li>
  );
}

interface Props {
  listed: Listed;
  isDeleted: boolean;
  onDelete(): void;
  onRestore(): void;
}

export function KeptRow({ listed, isDeleted, onDelete, onRestore }: Props): JSX.Element {
  const say = useSay();
  const language = useContext(Language);
  const { game, problem } = listed.entry;
  const row = useRef<HTMLLIElement>(null);
  const height = useRef<number>(undefined);
  const wasDeleted = useRef(isDeleted);
  // The button that was pressed has gone, so the focus moves to what took its place.
  useLayoutEffect(() => {
    if (wasDeleted.current !== isDeleted) row.current?.querySelector("button")?.focus();
    wasDeleted.current = isDeleted;
  }, [isDeleted]);

  // The row keeps its height, so that no other game slides under the finger.
  function remove(): void {
    height.current = row.current?.offsetHeight;
    onDelete();
  }

  if (isDeleted) {
    return (
      <li
        ref={row}
        class="game-row deleted"
        style={{ minHeight: height.current && `${height.current}px` }}
      >
        <p class="soft" role="alert">
          {say("games.deleted")}
        </p>
        <Button icon="undo" label={say("games.undelete")} onClick={onRestore} />
      </li>
    );
  }
  return (
    <li ref={row} class="game-row">
      {game ? (
        <GameFace game={game} added={listed.date} onClick={() => visit(game)} />
      ) : (
        <Remark tone="problem">
          <b>{say("games.unreadable")}</b>
          <p>{problem}</p>
          <p>{say("games.untouched")}</p>
          <time dateTime={listed.date}>{formatDate(language, listed.date)}</time>
        </Remark>
      )}
      <div class="game-actions">
        {game && !game.finished && (
          <Button icon="play" label={say("games.continue")} onClick={() => continueGame(listed)} />
        )}
        {game && <ReviewButton game={game} />}
        {!game && (
          <Button
            icon={DOWNLOAD_ICON}
            label={say("games.download")}
            onClick={() => downloadText(listed.text, "reversi-unreadable")}
          />
        )}
        <Button kind="icon" icon={BIN_ICON} label={say("games.delete")} onClick={remove} />
      </div>
    </li>
  );
}
