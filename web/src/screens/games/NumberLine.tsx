/** The coach's picture of what is still possible. Its words are in the listing. */

import type { EventOf } from "./steps";

type End = number | string;

/** A range of more numbers than this is drawn without a notch for each. */
const MOST_NOTCHES = 60;

export function NumberLine(props: { min: End; max: End; possible?: EventOf<"still_possible"> }) {
  const { min, max } = props;
  const { first = min, last = max } = props.possible ?? {};
  const from = (end: End) => Number(BigInt(end) - BigInt(min));
  const size = from(max) + 1;
  const style = {
    "--start": from(first) / size,
    "--end": (from(last) + 1) / size,
    "--notches": size <= MOST_NOTCHES ? size : 1,
  };
  return (
    <div
      class="number-line"
      role="img"
      aria-label={`Number line: ${first} to ${last}, of ${min} to ${max}`}
      style={style}
    >
      <b>{first === last ? first : `${first} to ${last}`}</b>
      <div />
      <span>{min}</span>
      <span>{max}</span>
    </div>
  );
}
