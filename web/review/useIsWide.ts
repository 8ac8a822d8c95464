import { useLayoutEffect, useState } from "preact/hooks";

// In em, so that enlarged text gets the layout of a smaller screen.
const LEAST_WIDTH = 62;
const LEAST_HEIGHT = 36;

function isWide(): boolean {
  const em = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return innerWidth >= Math.max(LEAST_WIDTH * em, innerHeight) && innerHeight >= LEAST_HEIGHT * em;
}

/** Whether the whole review fits on one screen. */
export function useIsWide(): boolean {
  const [wide, setWide] = useState(isWide);
  useLayoutEffect(() => {
    const measure = (): void => setWide(isWide());
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return wide;
}
