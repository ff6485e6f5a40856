/** What the page keeps between visits, in the browser's local storage. */

import { useEffect } from "preact/hooks";
import * as v from "valibot";
import type { Link } from "./link";
import { notify } from "./notices";
import { Observable } from "./observable";

const KEY = "dragonsmoke";
/** Text that could not be read is moved here, not thrown away. */
const DAMAGED = "dragonsmoke.damaged";
const VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const isDay = (day: string) => new Date(day).toJSON()?.slice(0, 10) === day;

const Stored = v.object({
  version: v.literal(VERSION),
  theme: v.optional(v.picklist(["light", "dark"])),
  /** The link at which each unfinished thing was left. */
  resume: v.record(v.string(), v.pipe(v.string(), v.startsWith("#/"))),
  /** The record of each daily puzzle. */
  daily: v.record(
    v.string(),
    v.object({ last: v.nullable(v.pipe(v.string(), v.check(isDay))), streak: count, best: count }),
  ),
});
type Stored = v.InferOutput<typeof Stored>;

const Later = v.object({ version: v.pipe(count, v.gtValue(VERSION)) });

const EMPTY: Stored = { version: VERSION, resume: {}, daily: {} };

/** Nothing where storage must not, or cannot, be written. */
function read(): Stored | undefined {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return EMPTY;
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    if (v.is(Stored, json)) return json;
    if (v.is(Later, json)) {
      const text = "A later dragonsmoke saved your games and streaks. They are left untouched.";
      notify({ subject: "storage", text });
      return undefined;
    }
    localStorage.setItem(DAMAGED, text);
    localStorage.removeItem(KEY);
    notify({
      subject: "storage",
      text: "Your saved games and streaks were damaged, so they start afresh.",
    });
    return EMPTY;
  } catch {
    return undefined;
  }
}

const first = read();
export const stored = new Observable(first ?? EMPTY);

// Another tab has written.
addEventListener("storage", ({ key }) => key === KEY && stored.set(read() ?? stored.value));

/** It reads afresh, since a sleeping tab may have missed what another wrote. */
export function store(change: (before: Stored) => Partial<Stored>) {
  const before = first && read();
  const after = { ...(before ?? stored.value), ...change(before ?? stored.value) };
  stored.set(after);
  try {
    if (before) localStorage.setItem(KEY, JSON.stringify(after));
  } catch {
    notify({ subject: "storage", text: "The browser has no room to save your games and streaks." });
  }
}

/** Has the first screen lead back to `link`, or forget it if there is none. */
export function useResume(name: string | false, link: Link | undefined) {
  const text = link?.toString();
  useEffect(() => {
    if (!name) return;
    store(({ resume: { [name]: _, ...others } }) => ({
      resume: text ? { ...others, [name]: text } : others,
    }));
  }, [name, text]);
}
