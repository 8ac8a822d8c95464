import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Language } from "../core/words.ts";

interface Props {
  class?: string;
  /** It gives up its spare room then, unless the reader has scrolled down towards it. */
  maySettle?: boolean;
  children: ComponentChildren;
}

/** A box that never gets shorter as the review sharpens, so what is under it does not bob about. */
export function Steady(props: Props): JSX.Element {
  const language = useContext(Language);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current;
    if (props.maySettle && outer?.closest(".review-page")?.scrollTop !== 0) return;
    let width = 0;
    let tallest = 0;
    const observer = new ResizeObserver(([entry]) => {
      if (!entry || !outer) return;
      const size = entry.contentRect;
      tallest = size.width === width ? Math.max(tallest, size.height) : size.height;
      width = size.width;
      outer.style.setProperty("--tallest", `${tallest}px`);
    });
    if (outer?.firstElementChild) observer.observe(outer.firstElementChild);
    return () => observer.disconnect();
  }, [language, props.maySettle]);
  return (
    <div ref={box} class={`review-steady ${props.class ?? ""}`}>
      <div>{props.children}</div>
    </div>
  );
}
