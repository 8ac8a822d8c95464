import type { JSX } from "preact";
import { failure, useReview } from "./state.ts";

/** A thin line under the title, for as long as what is shown may still change. */
export function Progress(): JSX.Element {
  const progress = useReview()?.progress ?? 0;
  return (
    <div class="review-progress">
      {progress < 100 && !failure.value && (
        <span class="review-bar" style={{ scale: `${progress / 100} 1` }} />
      )}
    </div>
  );
}
