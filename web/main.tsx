import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import { noteFirstScreenDrawn } from "./shell/focus.ts";
import { App } from "./start/App.tsx";
import { start } from "./start/start.ts";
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
