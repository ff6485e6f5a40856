/** The dice screen. */

import { readFile } from "node:fs/promises";
import { button, editor, expect, terminal, test } from "./site";

const row = (page, total) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: total, exact: true }) })
    .getByRole("cell");

test("the reading, the error and the odds follow each keystroke", async ({ page }) => {
  await page.goto("#/odds?dice=");
  await editor(page).pressSequentially("2d6");
  await expect(page.locator(".readings")).toHaveText("2d6: roll two six-sided dice");
  await expect(row(page, "7")).toHaveText(["16.67%", "58.33%", "58.33%"]);
  await page.keyboard.type("x10");
  await expect(page.locator(".problem")).toContainText("To multiply, write 2d6*10");
  await expect(page.locator(".editor .fault")).toHaveText("x10");
  await page.reload();
  await expect(editor(page)).toHaveText("2d6x10");
  // An underline that is drawn in the middle of `fill` undoes its selection.
  await expect(page.locator(".editor .fault")).toHaveText("x10");
  await editor(page).fill("d20+5");
  await button(page, ">=: at least").click();
  await page.keyboard.type("15");
  await expect(page.locator(".chance")).toHaveText("Chance that d20+5 >= 15: 55% (11/20)");
});

test("rolls stand side by side under each measure, with exact fractions", async ({ page }) => {
  await page.goto("#/odds?dice=d20");
  await editor(page).press("End");
  await page.keyboard.type("\n\n2d20kh1");
  await expect(row(page, "15")).toHaveText(["5.00%", "7.25%"]);
  await page.getByLabel("At least", { exact: true }).check();
  await expect(row(page, "15")).toHaveText(["30.00%", "51.00%"]);
  await page.getByLabel("At most", { exact: true }).check();
  await page.getByLabel("Exact fractions").check();
  await page.reload();
  await expect(row(page, "15").locator("small")).toHaveText(["3/4", "9/16"]);
  await expect(page.locator("figcaption")).toHaveText("Chance of at most each total");
});

test("saved files are the terminal's", async ({ page }, info) => {
  await page.goto("#/odds?dice=-d4&dice=3d6!&depth=2");
  const odds = (...flags) => terminal(["odds", "--depth", "2", ...flags, "--", "-d4", "3d6!"]);
  odds("--svg", info.outputPath("odds.svg"));
  const files = {
    CSV: odds("--csv"),
    JSON: odds("--json"),
    SVG: await readFile(info.outputPath("odds.svg"), "utf8"),
  };
  for (const [format, expected] of Object.entries(files)) {
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, `Save ${format}`).click(),
    ]);
    expect(saved.suggestedFilename()).toBe(`odds.${format.toLowerCase()}`);
    expect(await readFile(await saved.path(), "utf8")).toBe(expected);
  }
});

test("a roll shows each die, as the terminal rolls its seed", async ({ page }) => {
  await page.goto("#/odds?dice=2d6&dice=4d6kh3+d8");
  await button(page, "Roll 4d6kh3+d8").click();
  const [, seed] = page.url().match(/seed=(\d+)/);
  const [{ total, terms }] = JSON.parse(
    terminal(["roll", "4d6kh3+d8", "--seed", seed, "--json"]),
  ).rolls;
  await expect(page.locator(".total b")).toHaveText(String(total));
  await expect(page.locator(".dice b")).toHaveText(
    terms.flatMap(({ dice }) => dice.map((die) => String(die.value))),
  );
  await expect(page.locator(".dice .unkept")).toHaveText([/dropped/]);
});

test("every example of the gallery is answered, and Back returns", async ({ page }) => {
  await page.goto("#/odds?dice=d7");
  await expect(page.locator(".readings")).toContainText("seven-sided");
  const examples = await page.locator(".gallery a").all();
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) {
    await example.click();
    const lines = (await example.locator("code").textContent()).split("\n");
    if (await example.evaluate((link) => link.matches(".anydice a"))) {
      await expect(page.locator(".of-program .done .readings code").first()).toBeVisible();
      await expect(page.locator(".cm-line")).toHaveText(lines);
    } else {
      await expect(page.locator(".done .readings code")).toHaveText(lines);
    }
    await page.goBack();
    await expect(editor(page)).toHaveText("d7");
  }
});

test("10,000 outcomes come a page at a time", async ({ page }) => {
  await page.goto("#/odds?dice=d10000");
  await expect(page.locator(".chances tbody tr")).toHaveCount(100);
  await button(page, "Next").click();
  await expect(row(page, "200")).toHaveText(["0.01%", "98.01%", "2.00%"]);
  await page.getByRole("slider").press("End");
  await expect(row(page, "10000")).toHaveText(["0.01%", "0.01%", "100%"]);
});

test("a name's values make a table, and two names a grid", async ({ page }) => {
  await page.goto("#/odds?dice=d20+up >= ac");
  await page.getByLabel("For each value of").fill("ac=10..20");
  await page.getByLabel("And, for a grid, of").fill("up=4..5");
  await page.reload();
  await expect(row(page, "15")).toHaveText(["50.00%", "55.00%"]);
  await page.getByLabel("And, for a grid, of").fill("");
  await editor(page).fill("d20+5 >= ac\nd6 - ac");
  await expect(row(page, "15")).toHaveText(["55.00%", "-11.50"]);
  await expect(page.locator("figcaption")).toHaveText(["Chance", "Mean"]);
  await page.getByRole("img", { name: /^Chart of A/ }).hover();
  await expect(page.locator(".tip b")).toHaveText(["15", "55.00%"]);
  await button(page, "A: d20+5 >= ac").click();
  await expect(page.getByRole("img", { name: /^Chart of A/ })).toHaveCount(0);
  await page.getByRole("link", { name: "dragonsmoke" }).first().click();
  await page.getByRole("main").getByRole("link", { name: "Dice" }).click();
  await expect(page.getByLabel("For each value of")).toHaveValue("ac=10..20");
});

test("named outcomes, a condition and notes are shown", async ({ page }) => {
  await page.goto("#/odds?dice=");
  await editor(page).fill('let r = d4; (if r > 2 then "<i>hit" else "miss") given r > 1\nd66');
  await expect(row(page, "<i>hit")).toHaveText(["66.67%", "0%"]);
  await expect(page.getByText("Chance of the condition: 75% (3/4) for A")).toBeVisible();
  await expect(page.getByRole("note")).toHaveCount(1);
  await page.goto("#/character?stat=Omen=d66");
  await expect(page.getByText("Omen is d66: roll")).toBeVisible();
  await expect(page.getByRole("note")).toContainText("Omen: ");
});
