// The bar of My games while several games are being chosen, to delete them at once.
import type { JSX } from "preact";
import { deleteSelected, failureKey, listPlace, selected } from "../collection/myGames.ts";
import { findIds } from "../collection/pages.ts";
import { useSay } from "../core/words.ts";
import { showNotice } from "../shell/notices.ts";
import { keeper } from "../storage/persist.ts";
import { Button } from "../ui/Button.tsx";
import { useSayCount } from "./numbersAndDates.ts";

export function toggleSelected(id: string): void {
  const ids = new Set(selected.peek());
  if (!ids.delete(id)) ids.add(id);
  selected.value = ids;
}

// All that the search finds, on every page.
async function selectAll(): Promise<void> {
  const ids = await findIds(listPlace.peek(), keeper.inPlay().id);
  if (selected.peek()) selected.value = new Set(ids);
}

export function Selection({ count }: { count: number }): JSX.Element {
  const say = useSay();
  const sayCount = useSayCount();
  return (
    <div class="games-selection">
      <p role="status">{sayCount("games.selected", count)}</p>
      <Button
        kind="quiet"
        label={say("games.select-all")}
        onClick={() => selectAll().catch((error) => showNotice(failureKey(error)))}
      />
      <div class="actions">
        <Button
          label={say("games.cancel")}
          onClick={() => {
            selected.value = null;
          }}
        />
        <Button
          kind="danger"
          label={say("games.delete-selected")}
          disabled={count === 0}
          onClick={deleteSelected}
        />
      </div>
    </div>
  );
}
