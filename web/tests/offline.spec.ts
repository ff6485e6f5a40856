/** The site as files: its size, its cache and its updates. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, editor, expect, notices, test, WEB } from "./site";

test.use({ serviceWorkers: "allow" });

async function visitOnce(page) {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("the whole site is at most 1 MB compressed", () => {
  const entries = readdirSync(join(WEB, "dist"), { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`${bytes} bytes in gzip`);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThanOrEqual(1_000_000);
});

test("one visit to the first screen brings every other", async ({ page, host }) => {
  await visitOnce(page);
  host.edit = () => Promise.reject();
  await page.context().setOffline(true);
  for (const [link, shown] of [
    ["#/odds?dice=4d6kh3", "15869/1296"],
    ["?from=chat#/character", "Mean total"],
    ["index.html#/solve/24?numbers=3,3,8,8", "8/(3-8/3)"],
  ]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator("main")).toContainText(shown);
  }
});

test("a new version is offered, and taking it loses nothing", async ({ page, host }) => {
  await visitOnce(page);
  const edits = {
    "index.html": (text) => text.replace("<body>", '<body data-version="new">'),
    "sw.js": (text) => text.replace(/(index\.html.,revision:.)/, "$1new"),
  };
  await page.goto("#/odds");
  await editor(page).fill("7d7");
  await expect(page).toHaveURL(/7d7/);
  host.edit = (name, bytes) => edits[name]?.(String(bytes)) ?? bytes;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(notices(page)).toContainText("A new version is ready.");
  await expect(page.locator("body")).not.toHaveAttribute("data-version");
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-version", "new");
  await expect(page.locator(".readings")).toContainText("7d7: roll seven");
});
