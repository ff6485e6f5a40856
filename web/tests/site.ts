/** Serves the built site as a plain host might: under a path, and knowing few types of file. */

import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

export const WEB = join(import.meta.dirname, "..");
const PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    /** A test may replace `edit` to change a file as it is served, or throw to lose it. */
    const host = { address: "", edit: (_name, bytes) => bytes };
    const server = createServer(async ({ url }, response) => {
      const name = url.split("?")[0].replace(PATH, "") || "index.html";
      try {
        if (!url.startsWith(PATH)) throw new Error("outside the site");
        const bytes = await host.edit(name, await readFile(join(WEB, "dist", name)));
        response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
        response.end(bytes);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
    host.address = `http://127.0.0.1:${server.address().port}${PATH}`;
    await use(host);
    server.close().closeAllConnections();
  },

  baseURL: ({ host }, use) => use(host.address),

  /** Every test fails if the page throws, or asks anything of anyone else. */
  page: async ({ page, host }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (said) => /Content.Security/i.test(said.text()) && faults.push(said.text()));
    page.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(host.address).origin))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** What the command line prints. */
export function terminal(args, input = "") {
  const program = join(WEB, "../target/debug/dragonsmoke");
  const { stdout, error } = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1e9 });
  if (error) throw error;
  return stdout;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function enter(page, ...lines) {
  for (const line of lines) {
    await page.locator(".entry input").fill(line);
    await page.keyboard.press("Enter");
  }
}

export const editor = (page) => page.getByRole("textbox", { name: /^Dice/ });

export const notices = (page) => page.getByRole("region", { name: "Notices" });
