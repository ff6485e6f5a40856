/** Light or dark: the system's, until the user chooses. */

import { Observable } from "./observable";
import { store, stored } from "./storage";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const theme = new Observable<"light" | "dark">("light");

function apply() {
  const wanted = stored.value.theme ?? (darkSystem.matches ? "dark" : "light");
  if (document.documentElement.dataset.theme === wanted) return;
  document.documentElement.dataset.theme = wanted;
  theme.set(wanted);
}

stored.follow(apply);
darkSystem.addEventListener("change", apply);

export function switchTheme() {
  store(() => ({ theme: theme.value === "dark" ? "light" : "dark" }));
}
