/** How each line of dice was read, or the name and the source of each output of a program. */

import type { OddsView, Reading } from "../../engine/types";
import { Scroller } from "../../parts/Table";
import { Notes } from "./Notes";

/** More outputs than this scroll in a box, so that they do not push the odds away. */
const MOST_LISTED = 4;

export function Readings({ odds }: { odds?: OddsView }) {
  const { readings = [], is_of_a_program: isOutput = false, output_notes = [] } = odds ?? {};
  const isLong = isOutput && readings.length > MOST_LISTED;
  const list = (
    <ul class="readings" aria-live={isLong ? "off" : "polite"}>
      {readings.map((reading) => (
        <li key={reading.letter}>
          {readings.length > 1 && <b class="letter">{reading.letter}</b>}
          <div>
            <Words {...reading} isOutput={isOutput} />
            <Notes notes={reading.notes} />
          </div>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {isLong ? <Scroller label="Outputs">{list}</Scroller> : list}
      <Notes notes={output_notes} />
    </>
  );
}

function Words({ expression, reading, isOutput }: Reading & { isOutput: boolean }) {
  return isOutput ? (
    <p>
      <b>{expression}</b>: <code>{reading}</code>
    </p>
  ) : (
    <p>
      <code>{expression}</code>: {reading}
    </p>
  );
}
