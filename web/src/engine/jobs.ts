/** What the page and its workers say to each other. */

import type { Details, GameRequest, Request, View, ViewOptions, WordedTurn } from "./types";

/** Any field of a request may be left out. The engine says so if it needs one. */
export type Sparse<T> = T extends unknown[]
  ? T
  : T extends object
    ? { [Field in keyof T]?: Sparse<T[Field]> }
    : T;

export type Format = "csv" | "json" | "svg";

/** It is answered in place of a job's request, if the engine takes its text for a program. */
export type OrProgram = { command: "anydice"; program: string };

export type Job =
  | { job: "view"; request: Sparse<Request>; options: Sparse<ViewOptions>; orProgram?: OrProgram }
  | { job: "save"; request: Sparse<Request>; format: Format }
  | { job: "play"; request: Sparse<GameRequest>; moves: string[] };

/** A move, and the turn or the refusal that came of it. The opening has no move. */
export type Step = { move?: string; turn?: WordedTurn; refusal?: Details };

export type Results = { view: View; save: Blob; play: Step[] };

export type ToWorker = { engine: WebAssembly.Module; job: Job };

export type FromWorker =
  | { is: "alive"; lock: string }
  | { is: "read"; isProgram: boolean }
  | { is: "working"; share: number }
  | { is: "done"; result: Results[Job["job"]] }
  | { is: "refused"; refusal: Details }
  | { is: "broken" };
