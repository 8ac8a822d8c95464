// Runs programs, one for each core at a time.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";

let idle = availableParallelism();
const waiting = [];

/** Waits for a free core, in the order of the calls. */
export async function execute(command, args = []) {
  if (idle > 0) idle--;
  else await new Promise((start) => waiting.push(start));
  const result = await new Promise((resolve) => {
    execFile(command, args, { maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      resolve({
        status: error ? (error.code ?? error.signal) : 0,
        output: `${stdout}${stderr}` || (error?.message ?? ""),
      }),
    );
  });
  if (waiting.length > 0) waiting.shift()();
  else idle++;
  return result;
}
