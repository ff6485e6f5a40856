/** A round's clock. The link holds the moment at which it ends, so a reload does not stop it. */

import { useEffect, useState } from "preact/hooks";
import { amend } from "../../state/history";
import type { Link } from "../../state/link";
import { play } from "../games/steps";

const TICK_MS = 200;
/** A screen reader is told once, when so many seconds are left. */
const WARNING = 10;

/** It must not be `isRunning` while the engine has yet to say whether the round is still open. */
export function Clock(props: { link: Link; seconds: number; isRunning: boolean }) {
  const { seconds, isRunning } = props;
  const ends = Number(props.link.get("ends")) || undefined;
  const [, tick] = useState(0);
  const left = ends ? Math.min(Math.max(ends - Date.now(), 0) / 1000, seconds) : seconds;
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (isRunning && !ends) amend({ ends: Date.now() + seconds * 1000 });
    else if (isRunning && left === 0) play("time", { ends: null });
  }, [isRunning, ends, left, seconds]);
  return (
    <div class="clock">
      <span role="timer" aria-label="Seconds left">
        {Math.ceil(left)}
      </span>
      <span class="bar" style={{ "--share": left / seconds }} />
      <span class="unseen" aria-live="polite">
        {left <= WARNING && seconds > WARNING && `${WARNING} seconds left`}
      </span>
    </div>
  );
}
