import { useKeys } from "../../parts/keys";
import { Status } from "../../parts/Status";
import { plainText } from "../../parts/Words";
import type { Link } from "../../state/link";
import { Controls } from "./Controls";
import { Entry, Moves } from "./Entry";
import { Listing } from "./Listing";
import { play, restart, useGame } from "./steps";

export function NumberGame({ link }: { link: Link }) {
  const { task, steps, next } = useGame(link, { game: "numgame", gene: link.get("gene") });
  const asked = plainText(next?.lines ?? []);
  return (
    <div class="stack narrow">
      <Listing steps={steps} />
      <Status task={task} />
      <Controls>
        {next?.input === "line" && <Entry link={link} label={asked} isNumeric />}
        {next?.input === "key" && <YesOrNo asked={asked} />}
        <div class="buttons">
          {next?.prompt === "numbered_guess" && <Moves moves={{ "Give up": "give up" }} />}
          <button type="button" onClick={() => restart({ gene: null })}>
            New gene
          </button>
        </div>
      </Controls>
    </div>
  );
}

function YesOrNo({ asked }: { asked: string }) {
  useKeys((event) => {
    if (!/^[yn]$/i.test(event.key)) return;
    event.preventDefault();
    play(event.key);
  });
  return (
    <fieldset class="replies">
      <legend>{asked}</legend>
      <Moves moves={{ Yes: "y", No: "n" }} />
    </fieldset>
  );
}
