import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  // One more than the cores, since a page test spends part of its time waiting for frames.
  workers: Number(process.env.WORKERS ?? Math.min(availableParallelism() + 1, 8)),
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // Where there is no GPU, drawing straight into memory costs less than emulating one.
  use: { launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] } },
});
