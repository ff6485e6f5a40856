/** The choice of what to play. */

import { Choice, Panel } from "../../parts/controls";
import { WithPresets } from "../../parts/WithPresets";
import type { Changes, Link } from "../../state/link";
import { useDailyLink } from "../daily";
import { restart } from "../games/steps";
import { Deck } from "./Deck";
import { OwnHand } from "./OwnHand";

const CLOCKS = [
  ["", "none"],
  ["30", "30 s"],
  ["60", "60 s"],
  ["120", "120 s"],
] as const;

/** On a phone the table is far above its settings, and its clock may be running. */
function begin(changes: Changes) {
  restart(changes);
  scrollTo(0, 0);
}

export function HandSettings({ link, puzzle }: { link: Link; puzzle: string }) {
  const daily = useDailyLink(link.path);
  if (link.flag("daily")) return null;
  return (
    <Panel title="The deal">
      <WithPresets>
        {(presets) => {
          const own = presets.puzzles.find(({ name }) => name === puzzle);
          return (
            own && (
              <Deck link={link} presets={presets} own={own} onChange={restart} onChoose={begin} />
            )
          );
        }}
      </WithPresets>
      <Choice
        label="Clock"
        options={CLOCKS}
        value={link.get("clock")}
        onChange={(clock) => begin({ clock })}
      />
      <OwnHand link={link} puzzle={puzzle} onPlay={begin} />
      <div class="buttons">
        <button type="button" onClick={() => begin({ numbers: null })}>
          New game
        </button>
        <a href={daily}>Daily puzzle</a>
      </div>
    </Panel>
  );
}
