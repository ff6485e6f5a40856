/** Keeps the screen's link and the browser's history in step. */

import { useLayoutEffect } from "preact/hooks";
import { type Changes, freshSeed, Link } from "./link";
import { dismiss, notify } from "./notices";
import { Observable } from "./observable";

/** Holds a link that is not yet in the address bar, after the one that is. */
const UNWRITTEN = "dragonsmoke.unwritten";
const RETRY_MS = 1000;

let retry: number | undefined;

function arrive(hash: string): Link {
  const { link, problem } = Link.read(hash);
  if (problem) notify({ subject: "link", text: problem });
  else dismiss("link");
  return link;
}

/** A browser may forbid storage, or refuse a call on its history. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** Browsers ignore a page that changes its address very often, as under a key held down. */
function write(link: Link, how: "pushState" | "replaceState") {
  clearTimeout(retry);
  const address = new URL(String(link), location.href);
  attempt(() => history[how](null, "", address));
  if (location.hash === address.hash) {
    attempt(() => sessionStorage.removeItem(UNWRITTEN));
  } else {
    attempt(() => sessionStorage.setItem(UNWRITTEN, `${location.hash} ${link}`));
    retry = window.setTimeout(() => write(link, how), RETRY_MS);
  }
}

const [written, unwritten] = attempt(() => sessionStorage.getItem(UNWRITTEN))?.split(" ") ?? [];

export const current = new Observable(
  arrive(written === location.hash && unwritten ? unwritten : location.hash),
);

addEventListener("hashchange", () => {
  clearTimeout(retry);
  current.set(arrive(location.hash));
});

/** Changes the state in place, as typing or a move does. */
export function amend(changes: Changes) {
  current.set(current.value.with(changes));
  write(current.value, "replaceState");
}

/** Changes the state so that Back returns to this one. */
export function advance(to: Link | Changes) {
  dismiss("link");
  current.set(to instanceof Link ? to : current.value.with(to));
  write(current.value, "pushState");
}

/** The link's seed. One that has none is given one, so that a reload repeats it. */
export function useSeed(link: Link, isNeeded = true): string | undefined {
  const seed = link.get("seed");
  useLayoutEffect(() => {
    if (isNeeded && seed === undefined) amend({ seed: freshSeed() });
  }, [isNeeded, seed]);
  return seed;
}
