/** A game as a printer would have listed it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../engine/jobs";
import { Lines, plainText, Refusal } from "../../parts/Words";

/** Earlier steps have long scrolled away. */
const MOST_STEPS = 200;

export function Listing({ steps }: { steps: Step[] }) {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (steps.length > 0) paper.current?.scrollTo(0, paper.current.scrollHeight);
  }, [steps]);
  let prompt = "";
  const listed = steps.map((step, place) => {
    const asked = prompt;
    if (step.turn) prompt = plainText(step.turn.next?.lines ?? []);
    return { ...step, place, asked };
  });
  return (
    <div class="listing card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={paper} role="log" aria-label="The game so far" tabIndex={0}>
        <div>
          {listed.slice(-MOST_STEPS).map(({ place, asked, move, turn, refusal }) => (
            <div key={place}>
              {move !== undefined && (
                <p class="line">
                  {asked.trimEnd()} <kbd>{move}</kbd>
                </p>
              )}
              <Lines lines={turn?.events.flatMap((event) => event.lines) ?? []} />
              {refusal && <Refusal refusal={refusal} />}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
