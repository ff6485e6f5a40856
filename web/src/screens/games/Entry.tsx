/** Where the player types or taps a move. */

import { useRef } from "preact/hooks";
import { AS_TYPED } from "../../parts/controls";
import { useKeys } from "../../parts/keys";
import { amend, current } from "../../state/history";
import type { Link } from "../../state/link";
import { play } from "./steps";

export function Entry(props: { link: Link; label: string; hint?: string; isNumeric?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  // A player at a keyboard need not click first.
  useKeys(({ key }) => /^\S$/.test(key) && field.current?.focus());
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = current.value.get("typed");
    if (typed) play(typed, { typed: null });
  }
  return (
    <form class="entry" onSubmit={submit}>
      <label class="field">
        <span>{props.label}</span>
        <input
          {...AS_TYPED}
          ref={field}
          type="text"
          inputMode={props.isNumeric ? "numeric" : "text"}
          enterKeyHint="send"
          placeholder={props.hint}
          value={props.link.get("typed") ?? ""}
          onInput={(event) => amend({ typed: event.currentTarget.value })}
        />
      </label>
      <button type="submit" class="primary">
        Enter
      </button>
    </form>
  );
}

/** A button for each move, under its label. */
export function Moves({ moves }: { moves: Record<string, string> }) {
  return Object.entries(moves).map(([label, move]) => (
    <button type="button" key={label} onClick={() => play(move)}>
      {label}
    </button>
  ));
}
