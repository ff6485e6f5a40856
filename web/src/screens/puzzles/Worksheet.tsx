/** Puzzles to print, and their answers on a page of their own. */

import { useView, type ViewOf } from "../../engine/hooks";
import type { PresetsView } from "../../engine/types";
import { Panel, Switch, TextField } from "../../parts/controls";
import { Save } from "../../parts/Save";
import { Answer, Status } from "../../parts/Status";
import { WithPresets } from "../../parts/WithPresets";
import { advance, amend, useSeed } from "../../state/history";
import { freshSeed, type Link } from "../../state/link";
import { Deck, dealsIn } from "./Deck";
import { PuzzleTabs, puzzleIn } from "./PuzzleTabs";
import { Rules } from "./Rules";

export function Worksheet({ link }: { link: Link }) {
  return (
    <WithPresets>{(presets) => <Form key={link.path} link={link} presets={presets} />}</WithPresets>
  );
}

function Form({ link, presets }: { link: Link; presets: PresetsView }) {
  const [puzzle, seed] = [puzzleIn(link), useSeed(link)];
  const puzzles = presets.puzzles.filter((one) => one.deals_hands);
  const own = puzzles.find(({ name }) => name === puzzle);
  const [count, no_answers] = [link.get("count"), link.flag("no-answers")];
  const request = {
    command: "worksheet",
    deals: dealsIn(link, puzzle),
    count,
    no_answers,
  } as const;
  const task = useView(seed ? request : undefined);
  return (
    <>
      <PuzzleTabs command="worksheet" puzzles={puzzles} chosen={puzzle} />
      <div class="columns sheets">
        <div class="stack">
          <Panel title="The sheet">
            {own && <Deck link={link} presets={presets} own={own} onChange={amend} />}
            <TextField
              label="Puzzles"
              isCount
              value={count}
              hint={task.result && String(task.result.puzzles.length)}
              onChange={(count) => amend({ count })}
            />
            <Switch
              label="With answers"
              value={!no_answers}
              onChange={(has) => amend({ "no-answers": !has })}
            />
            <Status task={task} />
            <Answer task={task}>
              <div class="buttons">
                <button type="button" class="primary" onClick={() => print()}>
                  Print
                </button>
                <button type="button" onClick={() => advance({ seed: freshSeed() })}>
                  Deal another
                </button>
              </div>
              <Save name="worksheet" request={request} formats={["csv"]} />
            </Answer>
          </Panel>
          {own && (
            <details>
              <summary>Change the rules</summary>
              <Rules link={link} presets={presets} own={own} />
            </details>
          )}
        </div>
        <Answer task={task}>
          {task.result && <Papers title={own?.title} sheet={task.result} />}
        </Answer>
      </div>
    </>
  );
}

function Papers({ title, sheet }: { title?: string; sheet: ViewOf<"worksheet"> }) {
  const { seed, rules, puzzles } = sheet;
  return (
    <>
      <article class="paper card">
        <header>
          <h2>{title}: puzzles</h2>
          <p>Name ______________________</p>
        </header>
        <p>{rules}</p>
        <ol class="exercises">
          {puzzles.map(({ numbers, target }, place) => (
            <li key={place}>
              <small>{place + 1}.</small>
              <span class="hand">
                {numbers.map((number, place) => (
                  <b key={place}>{number} </b>
                ))}
              </span>{" "}
              <span class="goal">
                make <b>{target}</b>
              </span>
            </li>
          ))}
        </ol>
        <small>dragonsmoke, seed {seed}</small>
      </article>
      {puzzles[0]?.solution && (
        <article class="paper card">
          <header>
            <h2>{title}: answers</h2>
            <p>Seed {seed}</p>
          </header>
          <ol>
            {puzzles.map(({ solution, target }, place) => (
              <li key={place}>
                <small>{place + 1}.</small>
                {solution} = {target}
              </li>
            ))}
          </ol>
        </article>
      )}
    </>
  );
}
