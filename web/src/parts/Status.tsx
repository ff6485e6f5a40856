/** What a task shows until it is done: its progress, or why it has no answer. */

import { useEffect, useState } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { Refusal } from "./Words";

/** Quick work should not flash a bar. */
const QUIET_MS = 200;

const SETBACKS: Partial<Record<Task<unknown>["state"], string>> = {
  stopped: "Stopped.",
  broken: "The engine broke down, perhaps for want of memory. Nothing is lost.",
  unloaded: "The engine could not be loaded. Check your connection.",
};

function useSlowness({ state }: Task<unknown>): boolean {
  const isWorking = state === "working";
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isWorking ? setTimeout(() => setSlow(true), QUIET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWorking]);
  return isWorking && isSlow;
}

export function Status({ task }: { task: Task<unknown> }) {
  const isWorking = useSlowness(task);
  const setback = SETBACKS[task.state];
  // One button serves for both, so that the keyboard's focus stays on it.
  return (
    <div class="status" role="status">
      {task.refusal && <Refusal refusal={task.refusal} />}
      {(setback || isWorking) && (
        <div class="progress">
          <p>{setback ?? "Working…"}</p>
          {isWorking && <progress value={task.share} aria-label="Progress" aria-live="off" />}
          <button type="button" onClick={isWorking ? task.stop : task.retry}>
            {isWorking ? "Stop" : "Try again"}
          </button>
        </div>
      )}
    </div>
  );
}

/** A task's last result, which fades while it no longer answers the question. */
export function Answer(props: { task: Task<unknown>; children: preact.ComponentChildren }) {
  const { state } = props.task;
  const isSlow = useSlowness(props.task);
  const isStale = state !== "done" && state !== "working";
  return (
    <div
      class={`answer ${isSlow ? "slow" : state}`}
      aria-busy={state === "working"}
      inert={isStale}
    >
      {props.children}
    </div>
  );
}
