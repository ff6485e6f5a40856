/** The choice of what to play. */

import { Choice, Panel, TextField } from "../../parts/controls";
import { WithPresets } from "../../parts/WithPresets";
import { amend } from "../../state/history";
import { freshSeed, type Link } from "../../state/link";
import { useDailyLink } from "../daily";
import { restart } from "../games/steps";
import { Deck } from "./Deck";

const CLOCKS = [
  ["", "none"],
  ["30", "30 s"],
  ["60", "60 s"],
  ["120", "120 s"],
] as const;

export function HandSettings({ link, puzzle }: { link: Link; puzzle: string }) {
  const daily = useDailyLink(link.path);
  if (link.flag("daily")) return null;
  function playOwn(event: SubmitEvent) {
    event.preventDefault();
    restart({
      numbers: link.get("hand") ?? link.get("numbers"),
      hand: null,
      level: null,
      large: null,
      top: null,
      difficulty: null,
      count: null,
    });
  }
  return (
    <Panel title="The deal">
      <WithPresets>
        {(presets) => {
          const own = presets.puzzles.find(({ name }) => name === puzzle);
          return own && <Deck link={link} presets={presets} own={own} onChange={restart} />;
        }}
      </WithPresets>
      <Choice
        label="Clock"
        options={CLOCKS}
        value={link.get("clock")}
        onChange={(clock) => restart({ clock })}
      />
      <form class="fields" onSubmit={playOwn}>
        <TextField
          label="Your own hand"
          hint={link.get("numbers")}
          value={link.get("hand")}
          onChange={(hand) => amend({ hand })}
        />
        <button type="submit">Play it</button>
      </form>
      <div class="buttons">
        <button type="button" onClick={() => restart({ numbers: null, seed: freshSeed() })}>
          New game
        </button>
        <a href={daily}>Daily puzzle</a>
      </div>
    </Panel>
  );
}
