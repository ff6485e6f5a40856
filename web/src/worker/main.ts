/** Runs the page's jobs on the engines. It keeps nothing that a job does not say again. */

import { Document, Game, initSync, isProgram } from "../../target/engine/engine";
import type { FromWorker, Job, Results, Step, ToWorker } from "../engine/jobs";
import type { Details } from "../engine/types";

const MS_BETWEEN_REPORTS = 100;
const TYPES = { csv: "text/csv", json: "application/json", svg: "image/svg+xml" };

const tell = (message: FromWorker) => postMessage(message);

let reported = 0;

/** The engines call this by its name. */
function reportProgress(done: number, total: number) {
  if (performance.now() - reported < MS_BETWEEN_REPORTS) return;
  reported = performance.now();
  tell({ is: "working", share: total > 0 ? done / total : 0 });
}
Object.assign(self, { reportProgress });

let answered: { request: string; document: Document } | undefined;

/** Turning a page of a long answer does not work it out again. */
function answer(request: string): Document {
  if (answered?.request !== request) {
    answered?.document.free();
    answered = undefined;
    answered = { request, document: new Document(request) };
  }
  return answered.document;
}

let played: { request: string; game: Game; steps: Step[] } | undefined;

/** Goes on with the last game if these moves do, and otherwise plays them all again. */
function play(request: string, moves: string[]): Step[] {
  const goesOn = played?.steps.slice(1).every((step, place) => step.move === moves[place]);
  if (played?.request !== request || !goesOn) {
    const game = new Game(request);
    played?.game.free();
    played = { request, game, steps: [{ turn: JSON.parse(game.opening) }] };
  }
  for (const move of moves.slice(played.steps.length - 1)) {
    try {
      played.steps.push({ move, turn: JSON.parse(played.game.play(move)) });
    } catch (thrown) {
      played.steps.push({ move, refusal: refusalIn(thrown) });
    }
  }
  return played.steps;
}

/** The engines throw a refusal as text. Anything else means that they broke. */
function refusalIn(thrown: unknown): Details {
  if (typeof thrown !== "string") throw thrown;
  return JSON.parse(thrown);
}

/** The page hears at once which request it is, since the work may be long or be refused. */
function requestOf(job: Job) {
  if (job.job !== "view" || !job.orProgram) return job.request;
  const read = { is: "read", isProgram: isProgram(job.orProgram.program) } as const;
  tell(read);
  return read.isProgram ? job.orProgram : job.request;
}

function run(job: Job): Results[Job["job"]] {
  const request = JSON.stringify(requestOf(job));
  switch (job.job) {
    case "view":
      return JSON.parse(answer(request).view(JSON.stringify(job.options)));
    case "play":
      return play(request, job.moves);
    case "save": {
      const parts: BlobPart[] = [];
      answer(request)[job.format](parts);
      return new Blob(parts, { type: TYPES[job.format] });
    }
  }
}

/** No event tells a page that its worker has died, but a lock that it held comes free. */
const holdingLock = new Promise<void>((held) => {
  if (!navigator.locks) return held();
  const lock = crypto.randomUUID();
  const hold = () => {
    tell({ is: "alive", lock });
    held();
    return new Promise(() => {});
  };
  navigator.locks.request(lock, hold).catch(() => held());
});

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  await holdingLock;
  reported = performance.now();
  try {
    initSync({ module: data.engine });
    tell({ is: "done", result: run(data.job) });
  } catch (thrown) {
    tell(
      typeof thrown === "string" ? { is: "refused", refusal: refusalIn(thrown) } : { is: "broken" },
    );
  }
};
