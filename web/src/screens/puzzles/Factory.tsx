/** The Digit Factory: its digits, its tiles and its challenges. */

import type { Step } from "../../engine/jobs";
import { Panel } from "../../parts/controls";
import { Answer, Status } from "../../parts/Status";
import { WithPresets } from "../../parts/WithPresets";
import { Lines } from "../../parts/Words";
import type { Link } from "../../state/link";
import { Controls } from "../games/Controls";
import { Entry, Moves } from "../games/Entry";
import { everyEvent, lastEvent, restart, useGame } from "../games/steps";
import { dealsIn } from "./Deck";
import { Said } from "./Said";
import { Tiles } from "./Tiles";

const STATES = { open: "to make", made: "made", given_up: "skipped", gap: "no way" };

export function Factory({ link }: { link: Link }) {
  // Nothing here is left to chance.
  const deals = { ...dealsIn(link, "factory"), seed: 0 };
  const { task, steps, next } = useGame(link, { game: "puzzle", deals });
  const [rules, table] = [lastEvent(steps, "rules_for_every_target"), lastEvent(steps, "tiles")];
  const gaps = rules?.gaps.map((target) => ({ target, state: "gap" as const })) ?? [];
  const slots = [...(lastEvent(steps, "board")?.slots ?? []), ...gaps];
  slots.sort((one, other) => Number(one.target) - Number(other.target));
  return (
    <div class="columns">
      <div class="stack">
        <Status task={task} />
        <Answer task={task}>
          <ol class="digits" aria-label="The digits">
            {slots.map(({ target, state }) => (
              <li key={target} class={state}>
                {target} <small>{STATES[state]}</small>
              </li>
            ))}
          </ol>
          <Controls>
            {table && next && (
              <div class="table card">
                <Tiles table={table} isOpen />
              </div>
            )}
            <Said round={steps} />
            <div class="buttons">
              {next && (
                <Moves moves={{ Undo: "undo", Reset: "reset", Hint: "hint", Skip: "skip" }} />
              )}
              <button type="button" onClick={() => restart()}>
                Start again
              </button>
            </div>
            {next && <Entry link={link} label="Or type an expression" />}
          </Controls>
        </Answer>
      </div>
      <div class="stack">
        <Panel title="How to play">{rules && <Lines lines={rules.lines} />}</Panel>
        <Challenges steps={steps} />
      </div>
    </div>
  );
}

function Challenges({ steps }: { steps: Step[] }) {
  const metBy = (name: string) => {
    const answers = everyEvent(steps, "right").filter((right) => right.challenges?.includes(name));
    return [...new Set(answers.map((right) => right.value))].join(", ");
  };
  return (
    <Panel title="Challenges">
      <WithPresets>
        {({ challenges }) => (
          <ul class="challenges">
            {challenges.map(([name, words]) => (
              <li key={name}>
                <span aria-hidden="true">{metBy(name) ? "★" : "☆"}</span>
                With the {words}
                <small class={metBy(name) ? "good" : "faint"}>
                  {metBy(name) ? `Met for ${metBy(name)}` : "Not met yet"}
                </small>
              </li>
            ))}
          </ul>
        )}
      </WithPresets>
    </Panel>
  );
}
