// What tools/web sends, and the globals that the labs rely on.

/** A text that may be too long for the page. `start` is all of it, or its first lines. */
interface LabText {
  blob: Blob;
  start: string;
  whole: boolean;
}

interface Choice {
  name: string;
  about: string;
}

interface RunSetup {
  sample: string;
  approaches: Choice[];
  shapes: Choice[];
  counts: string;
  smallest: number;
  tiny: number;
  contest: number;
  largest: number;
}

interface Step {
  panels: string[];
  sentence: string;
}

interface WatchSetup {
  title: string;
  example: string;
  first: Step;
  count: number;
}

interface BreakSetup {
  pitfall: string;
  sample: string;
  limits: string;
}

interface GameMove {
  id: number;
  label: string;
  key: string | null;
  area: [number, number, number, number];
}

interface GameView {
  picture: string;
  moves: GameMove[];
  best: number;
  left: number;
  hint: number | null;
}

interface PlaySetup {
  rules: string;
  levels: string[];
  first: GameView;
}

/** The exports of tools/web/src/bindings.rs. The worker reads a `Blob` into a string. */
interface Requests {
  generate(problem: string, shape: string, size: string, seed: string): { text: LabText };
  decode(file: Blob): { text: LabText };
  run(problem: string, approach: string, input: Blob, budget: number): { text: LabText; milliseconds: number };
  agrees(problem: string, input: Blob, output: Blob, answer: Blob): boolean;
  watch(problem: string, input: string): Step[];
  attempt(problem: string, pitfall: string, input: string): { printed: LabText; answer: LabText; fault: string | null };
  play(problem: string, level: number, deal: number, moves: number[]): GameView;
}

/** From mdBook. */
declare const path_to_root: string;
/** From labs/module.js. */
declare const LAB_MODULE: { glue: string; wasm: string };

/** In the worker only. */
declare const wasm_bindgen: Record<string, (...values: unknown[]) => any>;
declare class FileReaderSync {
  readAsText(blob: Blob): string;
}
