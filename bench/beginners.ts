// Seeded games of the lowest levels, which stand in for beginners'.
import { timed } from "./engine/programs.ts";

export function beginnersGames(count: number, seed: number): string[] {
  const { output } = timed(["build/native/beginners", `${count}`, `${seed}`]);
  return output.trim().split("\n");
}
