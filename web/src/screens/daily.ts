/** The daily puzzles: which day it is, and the record that the engine keeps of them. */

import { useEffect, useMemo } from "preact/hooks";
import type { DailyRecord } from "../engine/types";
import { amend } from "../state/history";
import { Link, linkTo } from "../state/link";
import { useObserved } from "../state/observable";
import { store, stored } from "../state/storage";
import { today } from "../state/today";

/** Today's puzzle for the game at `path`, as it was left if it has been begun. */
export function useDailyLink(path: string): string {
  const left = useObserved(stored).resume[`daily/${path}`];
  const isToday = left && Link.read(left).link.get("daily") === today();
  return isToday ? left : String(linkTo(path, { daily: today() }));
}

/** The day and the record are read once, so that finishing the game does not change it. */
export function useDaily(link: Link, puzzle: string) {
  const [isDaily, date] = [link.flag("daily"), link.get("daily")];
  const isUndated = isDaily && (date ?? "1") === "1";
  useEffect(() => {
    if (isUndated) amend({ daily: today() });
  }, [isUndated]);
  return useMemo(() => {
    const record = stored.value.daily[puzzle];
    return isDaily ? { date: isUndated ? today() : date, today: today(), record } : undefined;
  }, [isDaily, isUndated, date, puzzle]);
}

export function useKeptRecord(puzzle: string, record: DailyRecord | undefined) {
  useEffect(() => {
    if (!record) return;
    // Another tab may have finished the day's puzzle first.
    const isNews = (kept?: DailyRecord) => (kept?.last ?? "") < (record.last ?? "");
    store(({ daily }) => (isNews(daily[puzzle]) ? { daily: { ...daily, [puzzle]: record } } : {}));
  }, [record, puzzle]);
}
