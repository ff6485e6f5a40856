import type { PresetView } from "../../engine/types";
import { type Changes, type Link, linkTo } from "../../state/link";

/** The puzzle in a path such as `solve/24`. */
export function puzzleIn(link: Link): string {
  return link.path.split("/")[1] || "24";
}

export function PuzzleTabs(props: {
  command: string;
  puzzles: PresetView[];
  chosen: string;
  fields?(puzzle: PresetView): Changes;
}) {
  return (
    <nav class="keys tabs" aria-label="Puzzles">
      {props.puzzles.map((puzzle) => (
        <a
          key={puzzle.name}
          href={String(linkTo(`${props.command}/${puzzle.name}`, props.fields?.(puzzle)))}
          aria-current={puzzle.name === props.chosen && "page"}
        >
          {puzzle.title}
        </a>
      ))}
    </nav>
  );
}
