import { Link, linkTo } from "../state/link";
import { useObserved } from "../state/observable";
import { stored } from "../state/storage";
import { today } from "../state/today";

/** Today's puzzle for the game at `path`, as it was left if it has been begun. */
export function useDailyLink(path: string): string {
  const left = useObserved(stored).resume[`daily/${path}`];
  const isToday = left && Link.read(left).link.get("daily") === today();
  return isToday ? left : String(linkTo(path, { daily: today() }));
}
