/** The dice screen: an editor, and the odds of what is in it. */

import { useView } from "../../engine/hooks";
import { TextField } from "../../parts/controls";
import { Save } from "../../parts/Save";
import { Answer, Status } from "../../parts/Status";
import { amend } from "../../state/history";
import { freshSeed, type Link } from "../../state/link";
import { useResume } from "../../state/storage";
import { ChancesOfYes } from "./ChancesOfYes";
import { Editor } from "./Editor";
import { Fractions } from "./Fractions";
import { Gallery } from "./Gallery";
import { Named } from "./Named";
import { Readings } from "./Readings";
import { Roll } from "./Roll";
import { Tabulated } from "./Tabulated";
import { measureIn, Totals } from "./Totals";
import { Variables } from "./Variables";

const FIRST_SIGHT = "4d6kh3";
/** A pasted essay should not get a button for every line. */
const MOST_BUTTONS = 30;

export function Odds({ link }: { link: Link }) {
  const given = link.all("dice").flatMap((dice) => dice.split(/\r\n?|\n/));
  const lines = given.length > 0 ? given : [FIRST_SIGHT];
  const dice = lines.filter((line) => line.trim());
  const variables = link.all("for").filter((text) => text.trim());
  const request = { command: "odds", dice, for: variables, depth: link.get("depth") } as const;
  const text = lines.join("\n");
  const program = { command: "anydice", program: text } as const;
  const options = {
    measure: measureIn(link),
    fractions: link.flag("fractions"),
    page: link.get("page"),
  };
  const task = useView(dice.length > 0 ? request : undefined, options, program);
  const { result: odds, isProgram = false } = task;
  // Until the engine has said, a program's link must not show a button for each of its lines.
  const isDice = task.isProgram === false;
  const remarks = odds?.notes.map((note) => <p key={note}>{note}</p>);
  useResume("odds", link);

  // A roll has no value to give a name.
  const rollable = isDice && variables.length === 0 ? dice : [];
  // Dice can be rolled that are too many for their odds, so a roll does not wait for those.
  const [rolled, seed] = [rollable[Number(link.get("roll") ?? 1) - 1], link.get("seed")];
  const roll = (line: number) => amend({ roll: line + 1, seed: freshSeed(), "roll-page": null });
  const type = (text: string) =>
    amend({ dice: text.split("\n"), page: null, roll: null, seed: null, "roll-page": null });
  return (
    <>
      <div class={`columns odds ${isProgram ? "of-program" : ""}`}>
        <div class="stack">
          <Editor
            text={text}
            isProgram={isProgram}
            fault={task.refusal?.place ?? undefined}
            onChange={type}
          />
          {!isProgram && <Variables given={link.all("for")} />}
          <Status task={task} />
          <Answer task={task}>
            <Readings odds={task.refusal ? undefined : odds} />
          </Answer>
          <div class="buttons">
            {rollable.slice(0, MOST_BUTTONS).map((text, line) => (
              <button type="button" key={line} class="primary roller" onClick={() => roll(line)}>
                Roll {dice.length > 1 && text}
              </button>
            ))}
          </div>
          {rolled && seed && <Roll dice={rolled} seed={seed} page={link.get("roll-page")} />}
        </div>
        <div class="stack">
          {odds && (
            <Answer task={task}>
              {/* What a program has not shown must be said before its long tables. */}
              {odds.is_of_a_program && remarks}
              <ChancesOfYes odds={odds} />
              {odds.named.length > 0 && <Named readings={odds.readings} rows={odds.named} />}
              {odds.named.length > 0 && !odds.totals && <Fractions value={options.fractions} />}
              {odds.tabulated && <Tabulated view={odds.tabulated} fractions={options.fractions} />}
              {odds.totals && (
                <Totals
                  measure={options.measure}
                  fractions={options.fractions}
                  readings={odds.readings}
                  totals={odds.totals}
                  hasNames={odds.is_of_a_program}
                />
              )}
              {!odds.is_of_a_program && remarks}
              <Save
                name="odds"
                request={isProgram ? program : request}
                formats={["csv", "svg", "json"]}
              />
            </Answer>
          )}
          {!isProgram && (
            <details open={link.get("depth") !== undefined || undefined}>
              <summary>Explosions</summary>
              <TextField
                label="Most extra rolls for each exploding die"
                isCount
                value={link.get("depth")}
                onChange={(depth) => amend({ depth })}
              />
            </details>
          )}
        </div>
      </div>
      <Gallery />
    </>
  );
}
