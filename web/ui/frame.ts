// Lets one frame go to the screen with nothing in it but what has been drawn by hand.
import { options } from "preact";

let held: (() => void)[] | null = null;

options.debounceRendering = (render) => {
  if (held) held.push(render);
  else queueMicrotask(render);
};

function release(): void {
  const waiting = held ?? [];
  held = null;
  for (const render of waiting) render();
}

// An observer's first report comes just after the next frame, which no timer can promise.
const frames = new IntersectionObserver(() => {
  frames.disconnect();
  release();
});

// Nobody presses a screen that is out of date.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, release, true);

/** Components wait for the frame after the next. The state that they show does not. */
export function holdRendering(): void {
  held ??= [];
  frames.observe(document.documentElement);
}
