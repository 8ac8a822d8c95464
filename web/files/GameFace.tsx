// One game in a list: its board, its players, how it stands and when it was played.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Disc } from "../board/Disc.tsx";
import { send } from "../core/game.ts";
import type { Color } from "../core/reply.ts";
import { Language, useSay } from "../core/words.ts";
import type { GameSummary } from "../formats/types.ts";
import { sideName } from "../play/Card.tsx";
import { showBoard, showBoardOverList } from "../shell/navigation.ts";
import { formatDate } from "./numbersAndDates.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import "./game-row.css";

/** Puts the game on the board as a visit, which leaves the game in play as it is. */
export function visit(game: GameSummary): void {
  send("open", game.save);
  showBoard();
}

/** The same, with the list waiting under it for Back. */
export function visitFromList(game: GameSummary): void {
  send("open", game.save);
  showBoardOverList();
}

function Side({ game, color }: { game: GameSummary; color: Color }): JSX.Element {
  const say = useSay();
  const side = sideName(say, color);
  const name = game.computer === color ? say("player.computer") : game[`${color}_name`];
  return (
    <span class={game.winner === color ? "game-side won" : "game-side"}>
      <Disc color={color} class="badge" />
      {name && <span class="unseen">{side} </span>}
      <span class="game-name">
        <bdi>{name ?? side}</bdi>
      </span>{" "}
      <span class="game-discs">{game[color]}</span>{" "}
    </span>
  );
}

interface Props {
  game: GameSummary;
  /** A word that sets it apart from the others. */
  mark?: string;
  /** When it was stored, for a game with no date of its own. */
  added?: string;
  onClick(): void;
}

export function GameFace({ game, mark, added, onClick }: Props): JSX.Element {
  const say = useSay();
  const language = useContext(Language);
  return (
    <button type="button" class="game-face" onClick={onClick}>
      <Thumbnail discs={game.board} />
      <span class="game-text">
        <Side game={game} color="black" />
        <Side game={game} color="white" />
        <span class="game-facts">
          {mark && <b class="game-mark">{mark} </b>}
          <span class="game-standing">{game.standing} </span>
          {game.computer && <span>{say("practice.level", { n: game.level })} </span>}
          {game.event && <bdi>{game.event} </bdi>}
          {game.date && <time dateTime={game.date}>{formatDate(language, game.date)}</time>}
          {!game.date && added && (
            <span>{say("games.added", { date: formatDate(language, added) })}</span>
          )}
        </span>
      </span>
    </button>
  );
}
