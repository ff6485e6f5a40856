/** A game is its request and its moves, and both are in the link. */

import { useJob } from "../../engine/hooks";
import type { Sparse, Step } from "../../engine/jobs";
import type { Event, GameRequest, Worded } from "../../engine/types";
import { advance, amend, current } from "../../state/history";
import { type Changes, freshSeed, type Link } from "../../state/link";
import { useResume } from "../../state/storage";
import { today } from "../../state/today";

export function useGame(link: Link, request: Sparse<GameRequest> | undefined) {
  const moves = link.all("move");
  const task = useJob(request && { job: "play", request, moves });
  const steps = task.result ?? [];
  const next = steps.findLast((step) => step.turn)?.turn?.next;
  const isBegun = moves.length > 0;
  // Today's puzzle is kept when it is over, for its result. Other games make way for a new one.
  const isToday = isBegun && link.get("daily") === today();
  const name = link.flag("daily") ? isToday && `daily/${link.path}` : link.path;
  useResume(
    task.state === "done" && name,
    isBegun && (isToday || next !== null) ? link : undefined,
  );
  return { task, steps, next, isOver: next === null };
}

export function play(move: string, changes: Changes = {}) {
  amend({ move: [...current.value.all("move"), move], ...changes });
}

/** Back returns to a game that was under way. */
export function restart(changes: Changes = {}) {
  const change = current.value.all("move").length > 0 ? advance : amend;
  const seed = current.value.get("seed") && freshSeed();
  change({ move: null, typed: null, ends: null, seed, ...changes });
}

export type EventOf<Name> = Extract<Worded<Event>, { event: Name }>;

export function eventsIn(steps: Step[]): Worded<Event>[] {
  return steps.flatMap((step) => step.turn?.events ?? []);
}

export function everyEvent<Name extends Event["event"]>(steps: Step[], name: Name) {
  return eventsIn(steps).filter((event): event is EventOf<Name> => event.event === name);
}

export function lastEvent<Name extends Event["event"]>(steps: Step[], name: Name) {
  return everyEvent(steps, name).at(-1);
}
