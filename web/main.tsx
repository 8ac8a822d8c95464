import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import { App } from "./App.tsx";
import { noteFirstScreenDrawn } from "./shell/focus.ts";
import { start } from "./shell/start.ts";
import { guardPresses } from "./ui/presses.ts";

async function run(): Promise<void> {
  document.documentElement.dataset.started = "yes";
  try {
    guardPresses();
    await start();
    render(<App />, document.getElementById("app") as HTMLElement);
    noteFirstScreenDrawn();
  } catch (error) {
    const kind = error instanceof WebAssembly.CompileError ? "wasm" : "load";
    dispatchEvent(new CustomEvent("trouble", { detail: kind }));
    throw error;
  }
}

if (!document.documentElement.dataset.trouble) void run();
