// The usual layout, where both people look from one side.
import type { JSX } from "preact";
import { useView, view } from "../core/game.ts";
import { useSay } from "../core/words.ts";
import { openDialog, showTitle } from "../shell/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { GameButtons, LeaveVisitButton, MenuButton, PauseButton } from "./buttons.tsx";
import { Card } from "./Card.tsx";
import { Message } from "./Message.tsx";
import { MoveList } from "./MoveList.tsx";
import { Offer, PracticeLevel, ResultButtons, ResultHeading, Tally } from "./Result.tsx";
import { Statistics } from "./Statistics.tsx";
import "./shared.css";

function TopBar(): JSX.Element {
  const say = useSay();
  const outcome = useView((view) => view.outcome);
  const isVisit = useView((view) => view.mode === "visit");
  return (
    <div class="top-bar">
      {isVisit && <LeaveVisitButton />}
      {!isVisit && !outcome && (
        <Button kind="quiet" icon="back" label={say("button.title")} onClick={showTitle} />
      )}
      <div class="tools">
        <PauseButton />
        <Button
          kind="icon"
          icon="chart"
          class="narrow-only"
          label={say("stats.title")}
          onClick={() => openDialog("statistics")}
        />
        <Button
          kind="icon"
          icon="help"
          label={say("button.help")}
          onClick={() => openDialog("help")}
        />
        <Button
          kind="icon"
          icon="globe"
          label={say("button.language")}
          onClick={() => openDialog("language")}
        />
        <MenuButton />
      </div>
    </div>
  );
}

export function AboveBoard(): JSX.Element {
  const say = useSay();
  const { moveNumber, outcome } = view.value;
  return (
    <>
      <TopBar />
      <div class="heading">
        {outcome ? (
          <ResultHeading />
        ) : (
          <>
            <div class="cards">
              <Card color="black" />
              <p class="move-number">
                <small>{say("play.move")}</small> <b>{moveNumber}</b>
              </p>
              <Card color="white" />
            </div>
            <Message />
          </>
        )}
      </div>
    </>
  );
}

export function BelowBoard(): JSX.Element {
  const say = useSay();
  const outcome = useView((view) => view.outcome);
  const level = useView((view) => view.practice?.level);
  const isStudying = useView((view) => view.settings.study === 1);
  return (
    <>
      <div class="side">
        <section class="panel wide-only" aria-labelledby="statistics-title">
          <h2 id="statistics-title">{say("stats.title")}</h2>
          <Statistics />
        </section>
        {isStudying && !outcome && (
          <section class="panel wide-only moves-panel" aria-labelledby="moves-title">
            <h2 id="moves-title">{say("moves.title")}</h2>
            <MoveList />
          </section>
        )}
        {outcome && (level ? <PracticeLevel level={level} /> : <Tally />)}
        <Offer />
      </div>
      <div class="controls">{outcome ? <ResultButtons /> : <GameButtons />}</div>
    </>
  );
}
