import { useView } from "../engine/hooks";
import type { PresetsView } from "../engine/types";
import { Status } from "./Status";

let known: PresetsView | undefined;

/** Shows its content once the engine has said which puzzles and rules there are. */
export function WithPresets(props: { children(presets: PresetsView): preact.ComponentChildren }) {
  const task = useView(known ? undefined : { command: "puzzles" });
  known ??= task.result;
  return known ? props.children(known) : <Status task={task} />;
}
