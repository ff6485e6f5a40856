/** Labelled controls. */

import { useId } from "preact/hooks";

/** Numbers and notation are not words, and a phone should leave them alone. */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: false,
} as const;

type Control<T> = { label: string; value: T | undefined; onChange(value: T): void };

export function TextField(props: Control<string> & { hint?: string; isCount?: boolean }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        {...AS_TYPED}
        type="text"
        inputMode={props.isCount ? "numeric" : "text"}
        value={props.value ?? ""}
        placeholder={props.hint}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Switch(props: Control<boolean>) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.value ?? false}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Each option is a value, alone or with its label. */
type Options = { options: readonly (string | readonly [string, string])[] };

function labelled(options: Options["options"]) {
  return options.map((option) =>
    typeof option === "string" ? ([option, option] as const) : option,
  );
}

export function Choice(props: Control<string> & Options & { isBare?: boolean }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.isBare ? "unseen" : undefined}>{props.label}</legend>
      <div class="keys">
        {labelled(props.options).map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === (props.value ?? "").toLowerCase()}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Menu(props: Control<string> & Options) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value?.toLowerCase()}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {labelled(props.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A box of settings beside a screen, or below it on a phone. */
export function Panel(props: { title: string; children: preact.ComponentChildren }) {
  return (
    <section class="panel card" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
