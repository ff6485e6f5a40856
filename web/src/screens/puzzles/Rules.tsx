/** A control for every rule. A link holds only those that differ from the puzzle's own. */

import type { Sparse } from "../../engine/jobs";
import type { PresetsView, PresetView, RuleChanges } from "../../engine/types";
import { Choice, Panel, Switch, TextField } from "../../parts/controls";
import { amend } from "../../state/history";
import type { Link } from "../../state/link";

const CHOICES = [
  ["each", "Use each operation"],
  ["use", "Numbers to use"],
  ["order", "Order of the numbers"],
  ["steps", "Each step may give"],
] as const;

const SWITCHES = [
  ["join", "Joined digits, as in 44"],
  ["point", "A decimal point, as in .4"],
] as const;

const FIELDS = ["operations", "operator-order", ...[...CHOICES, ...SWITCHES].map(([name]) => name)];

export function rulesIn(link: Link): Sparse<RuleChanges> {
  return {
    operations: link.get("operations"),
    operator_order: link.get("operator-order"),
    ...Object.fromEntries(CHOICES.map(([name]) => [name, link.get(name)])),
    ...Object.fromEntries(SWITCHES.map(([name]) => [name, link.flag(name)])),
  };
}

export function Rules(props: { link: Link; presets: PresetsView; own: PresetView }) {
  const { link, presets, own } = props;
  const set = (name: string, value: string, usual?: string) =>
    amend({ [name]: value !== usual && value, page: null });
  const operations = link.get("operations") ?? own.operations;
  const toggle = (toggled: string) =>
    presets.operations.filter((one) => operations.includes(one) !== (one === toggled)).join(" ");
  return (
    <Panel title="Rules">
      <fieldset class="choice">
        <legend>Operations, at least one</legend>
        <div class="keys">
          {presets.operations.map((one) => (
            <label key={one}>
              <input
                type="checkbox"
                checked={operations.includes(one)}
                onChange={() => set("operations", toggle(one) || operations, own.operations)}
              />
              <span>{one}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <div class="fields">
        <TextField
          label="Or list them"
          hint={own.operations}
          value={link.get("operations")}
          onChange={(list) => set("operations", list)}
        />
        <TextField
          label="In this order"
          hint="any"
          value={link.get("operator-order")}
          onChange={(list) => set("operator-order", list)}
        />
      </div>
      {CHOICES.map(([name, label]) => (
        <Choice
          key={name}
          label={label}
          options={presets[name]}
          value={link.get(name) ?? own[name]}
          onChange={(value) => set(name, value, own[name])}
        />
      ))}
      {SWITCHES.map(([name, label]) => (
        <Switch
          key={name}
          label={label}
          value={link.flag(name) ?? own[name]}
          onChange={(isOn) => set(name, isOn ? "1" : "0", own[name] ? "1" : "0")}
        />
      ))}
      <div class="buttons">
        <button
          type="button"
          onClick={() => amend(Object.fromEntries(FIELDS.map((name) => [name, null])))}
        >
          Usual rules
        </button>
      </div>
    </Panel>
  );
}
