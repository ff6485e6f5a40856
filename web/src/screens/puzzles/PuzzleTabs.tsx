import type { PresetView } from "../../engine/types";
import type { Link } from "../../state/link";

/** The puzzle in a path such as `solve/24`. */
export function puzzleIn(link: Link): string {
  return link.path.split("/")[1] || "24";
}

export function PuzzleTabs(props: { command: string; puzzles: PresetView[]; chosen: string }) {
  return (
    <nav class="keys tabs" aria-label="Puzzles">
      {props.puzzles.map(({ name, title }) => (
        <a
          key={name}
          href={`#/${props.command}/${name}`}
          aria-current={name === props.chosen && "page"}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
