/** The sign teller, the string squeezer and the digit splitter. */

import { Status } from "../../parts/Status";
import { plainText } from "../../parts/Words";
import type { Link } from "../../state/link";
import { Controls } from "./Controls";
import { Entry } from "./Entry";
import { Listing } from "./Listing";
import { restart, useGame } from "./steps";

export function Drill({ link, game }: { link: Link; game: "sign" | "squeeze" | "split" }) {
  const { task, steps, next } = useGame(link, { game });
  return (
    <div class="stack narrow">
      <Listing steps={steps} />
      <Status task={task} />
      <Controls>
        {next && <Entry link={link} label={plainText(next.lines)} />}
        <div class="buttons">
          <button type="button" onClick={() => restart()}>
            Start again
          </button>
        </div>
      </Controls>
    </div>
  );
}
