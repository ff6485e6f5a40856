/** Jobs as components see them. Each use has its own worker, which ends with the component. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Engine, type Report } from "./engine";
import type { Job, OrProgram, Results, Sparse } from "./jobs";
import type { Details, Request, View, ViewOptions } from "./types";

export type Task<Result> = {
  state: Exclude<Report["is"], "read"> | "idle" | "stopped";
  /** The latest there has been. It answers the present job only when the state is `done`. */
  result?: Result;
  refusal?: Details;
  /** Of the work that is done, once the engine has said. */
  share?: number;
  /** What the engine last took the text for, which it says before it sets to work. */
  isProgram?: boolean;
  stop(): void;
  retry(): void;
};

type Heard = Omit<Task<unknown>, "stop" | "retry"> & { asked?: Job };

export function useJob<J extends Job>(job: J | undefined): Task<Results[J["job"]]> {
  const engine = useMemo(() => new Engine(), []);
  const [heard, setHeard] = useState<Heard>({ state: "idle" });
  const [isProgram, setProgram] = useState<boolean>();
  const [tries, setTries] = useState(0);
  const key = JSON.stringify({ job, tries });
  const asked: Job | undefined = useMemo(() => JSON.parse(key).job, [key]);

  useLayoutEffect(() => {
    if (!asked) {
      engine.stop();
      setProgram(undefined);
      return setHeard({ state: "idle" });
    }
    engine.run(asked, (report) => {
      if (report.is === "read") return setProgram(report.isProgram);
      const { is, ...news } = report;
      setHeard(({ result }) => ({ asked, state: is, result, ...news }));
    });
  }, [engine, asked]);
  useLayoutEffect(() => () => engine.stop(), [engine]);

  const result = asked && (heard.result as Results[J["job"]] | undefined);
  return {
    ...(heard.asked === asked ? heard : { state: asked ? "working" : "idle" }),
    result,
    isProgram,
    stop() {
      engine.stop();
      setHeard({ asked, state: "stopped", result });
    },
    retry: () => setTries(tries + 1),
  };
}

export type ViewOf<Command> = Extract<View, { command: Command }>;

export function useView<Command extends View["command"]>(
  request: (Sparse<Request> & { command: Command }) | undefined,
  options: Sparse<ViewOptions> = {},
  orProgram?: OrProgram,
) {
  return useJob(request && { job: "view", request, options, orProgram }) as Task<ViewOf<Command>>;
}
