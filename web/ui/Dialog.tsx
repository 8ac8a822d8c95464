// A modal dialog, turned towards the seat that opened it.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../core/words.ts";
import {
  closeDialog,
  type DialogName,
  dialogs,
  openDialog,
  turnDialogs,
} from "../shell/navigation.ts";
import { Button } from "./Button.tsx";
import { NoticeText } from "./Notice.tsx";
import { useSeat } from "./seat.tsx";
import "./dialog.css";

export const CurrentDialog = createContext<DialogName>("menu");

interface ModalProps {
  label: { "aria-label": string } | { "aria-labelledby": string };
  class: string;
  children: ComponentChildren;
}

/** The bare element; Escape and a tap outside close it. */
export function Modal(props: ModalProps): JSX.Element {
  const name = useContext(CurrentDialog);
  const seat = useSeat();
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has Escape, which fires `cancel`
    <dialog
      ref={element}
      class={`dialog ${props.class} ${seat.number === 1 ? "far" : ""}`}
      lang={seat.language}
      {...props.label}
      onCancel={(event) => {
        // A file picker that is closed sends a `cancel` of its own.
        if (event.target !== element.current) return;
        event.preventDefault();
        closeDialog(name);
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => {
        if (pressedOutside.current && event.target === element.current) closeDialog(name);
      }}
    >
      {props.children}
      {dialogs.value.at(-1)?.name === name && <NoticeText />}
    </dialog>
  );
}

export interface DialogProps {
  title: string;
  /** "page" fills a phone's screen and keeps one height; "card" is as tall as its content. */
  size?: "card" | "page";
  /** Stays in place between the title and the part that scrolls. */
  toolbar?: ComponentChildren;
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps): JSX.Element {
  const { size = "card" } = props;
  const name = useContext(CurrentDialog);
  const say = useSay();
  const seat = useSeat();
  const titleId = useId();
  return (
    <Modal label={{ "aria-labelledby": titleId }} class={`dialog-${size} ${props.class ?? ""}`}>
      <div class="dialog-head">
        <h2 id={titleId} tabIndex={-1} autofocus>
          {props.title}
        </h2>
        {seat.color && (
          <Button
            kind="icon"
            icon="turn"
            label={say("button.turn-around")}
            onClick={() => turnDialogs(1 - seat.number)}
          />
        )}
        {size === "page" && (
          <Button
            kind="icon"
            icon="globe"
            label={say("button.language")}
            onClick={() => openDialog("language", seat.number)}
          />
        )}
        <Button
          kind="icon"
          icon="close"
          label={say("button.close")}
          onClick={() => closeDialog(name)}
        />
      </div>
      {props.toolbar}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {props.children}
      </div>
      {props.footer && <div class="dialog-foot">{props.footer}</div>}
    </Modal>
  );
}
