/** A player's own hand. It is tried first, so that a slip does not cost the game on the table. */

import { useEffect, useState } from "preact/hooks";
import { useJob } from "../../engine/hooks";
import { TextField } from "../../parts/controls";
import { Status } from "../../parts/Status";
import { amend } from "../../state/history";
import { type Changes, freshSeed, type Link } from "../../state/link";
import { dealsIn } from "./Deck";

const NOT_DEALT = {
  hand: null,
  level: null,
  large: null,
  top: null,
  difficulty: null,
  count: null,
};

export function OwnHand(props: { link: Link; puzzle: string; onPlay(changes: Changes): void }) {
  const { link, puzzle, onPlay } = props;
  const [tried, setTried] = useState<Changes>();
  const deals = tried && dealsIn(link.with(tried), puzzle);
  const task = useJob(deals && { job: "play", request: { game: "puzzle", deals }, moves: [] });
  useEffect(() => {
    if (!tried || task.state !== "done") return;
    setTried(undefined);
    onPlay(tried);
  }, [tried, task.state, onPlay]);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const numbers = link.get("hand") ?? link.get("numbers");
    if (numbers) setTried({ ...NOT_DEALT, numbers, seed: freshSeed() });
  }
  function type(hand: string) {
    setTried(undefined);
    amend({ hand });
  }
  return (
    <>
      <form class="fields" onSubmit={submit}>
        <TextField
          label="Your own hand"
          hint={link.get("numbers")}
          value={link.get("hand")}
          onChange={type}
        />
        <button type="submit">Play it</button>
      </form>
      <Status task={task} />
    </>
  );
}
