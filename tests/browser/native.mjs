// The command line, which the labs must agree with.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./site.mjs";

const LADDER = process.env.LADDER ?? join(ROOT, "target/debug/ladder");

/**
 * What `ladder` prints: its output, or else its error. Nothing, if it takes longer than `timeout`.
 * @param {string[]} words
 * @param {string | Buffer} input
 * @param {number} [timeout] In milliseconds.
 */
export function ladder(words, input = "", timeout) {
  const run = spawnSync(LADDER, words, { input, timeout, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error && "code" in run.error && run.error.code === "ETIMEDOUT") return undefined;
  // A refusal may come before all the input is written.
  if (run.status === null) throw run.error ?? new Error(`ladder ${words.join(" ")} ended with ${run.signal}`);
  return run.status === 0 ? run.stdout : run.stderr.trimEnd();
}
