/** The engine's own words. */

import type { Details, Span } from "../engine/types";

export function Spans({ spans }: { spans: Span[] }) {
  return spans.map(({ text, meaning }, place) => (
    <span key={place} class={typeof meaning === "string" ? meaning : "strong"}>
      {text}
    </span>
  ));
}

export function Lines({ lines }: { lines: Span[][] }) {
  return lines.map((spans, place) => (
    <p key={place} class="line">
      <Spans spans={spans} />
    </p>
  ));
}

export function plainText(lines: Span[][]): string {
  return lines.map((spans) => spans.map((span) => span.text).join("")).join(" ");
}

/** Letters shown on each side of a fault, within its first line. */
const CONTEXT = 40;

export function Refusal({ refusal: { message, place, help } }: { refusal: Details }) {
  const fault = place?.fault.slice(0, CONTEXT).split("\n")[0];
  return (
    <div class="problem">
      <Sentence text={message} />
      {place && (
        <p class="place">
          {place.before.slice(-CONTEXT).split("\n").at(-1)}
          <mark>{fault || " "}</mark>
          {!place.fault.includes("\n") && place.after.slice(0, CONTEXT).split("\n")[0]}
        </p>
      )}
      {help && <Sentence text={help} />}
    </div>
  );
}

/** The engine's messages start in lower case, put `notation` in backticks, and call fields flags. */
export function Sentence({ text }: { text: string }) {
  const parts = text.split("`").map((part, place) => {
    if (place % 2) return <code key={place}>{part}</code>;
    const words = part.replace(/--(?=[a-z])/g, "");
    return place ? words : words.charAt(0).toUpperCase() + words.slice(1);
  });
  return <p>{parts}</p>;
}
