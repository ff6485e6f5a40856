/** What the game said of the last move, leaving out what the table shows already. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../engine/jobs";
import type { Event } from "../../engine/types";
import { Lines, Refusal } from "../../parts/Words";
import { amend, current } from "../../state/history";
import { eventsIn, lastEvent } from "../games/steps";

const SHOWN_ELSEWHERE: Event["event"][] = [
  "daily",
  "daily_result",
  "round_started",
  "to_make",
  "tiles",
  "stepped",
];

/** `round` is the steps since the deal. A hint stays until the game says something else. */
export function Said({ round }: { round: Step[] }) {
  const told = (step: Step) =>
    eventsIn([step]).filter(({ event }) => !SHOWN_ELSEWHERE.includes(event));
  const spoken = round.filter((step) => step.move !== undefined || step.turn?.next === null);
  const last = spoken.at(-1);
  const hint = spoken.flatMap(told).findLast(({ lines }) => lines.length > 0);
  const events = last && told(last).length > 0 ? told(last) : hint?.event === "hint" ? [hint] : [];
  const isRight = events.some(({ event }) => event === "right");
  useMendableTyping(round);
  return (
    <div class={isRight ? "said won" : "said"} role="status">
      {last?.refusal && <Refusal refusal={last.refusal} />}
      <Lines key={round.length} lines={events.flatMap(({ lines }) => lines)} />
    </div>
  );
}

/** A line that was refused as it was typed goes back to the field, to be put right. */
function useMendableTyping(round: Step[]) {
  const seen = useRef(round.length);
  useLayoutEffect(() => {
    const isNew = round.length === seen.current + 1;
    seen.current = round.length;
    const last = round.slice(-1);
    const { move, refusal } = last[0] ?? {};
    const isRefused = refusal || lastEvent(last, "wrong")?.value === null;
    const isTyped = !move?.startsWith("tiles ");
    if (isNew && isRefused && isTyped && !current.value.get("typed")) amend({ typed: move });
  }, [round]);
}
