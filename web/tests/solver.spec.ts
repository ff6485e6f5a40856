/** The solver and the worksheets. */

import { button, expect, terminal, test } from "./site";

const solutions = (page) => page.locator(".solutions li");
const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).click();

test("the answer follows the numbers", async ({ page }) => {
  await page.goto("#/solve/24?numbers=3,3,8,8");
  await expect(solutions(page)).toHaveText(["8/(3-8/3) = 24"]);
  await expect(page.getByText("Difficulty: level 5.")).toBeVisible();
  await page.getByLabel("Numbers", { exact: true }).fill("1 1 1 x");
  await expect(page.locator(".problem")).toContainText("found x");
  await page.getByLabel("Numbers", { exact: true }).fill("1 1 1 1");
  await expect(page.getByText("No solution: 24 cannot be made.")).toBeVisible();
});

test("every rule has a control, and means what its flag does", async ({ page }) => {
  await page.goto("#/solve/custom?numbers=4,1,3,2&target=6&all=1");
  const flags = [];
  for (const [act, ...flag] of [
    [() => choose(page, /^Operations/, "^"), "--operations=+-*/^"],
    [() => choose(page, "Use each operation", "once"), "--each", "once"],
    [() => choose(page, "Numbers to use", "some"), "--use", "some"],
    [() => page.getByLabel("Joined digits").check(), "--join"],
    [() => page.getByLabel("A decimal point").check(), "--point"],
    [() => choose(page, "Each step may give", "positive"), "--steps", "positive"],
    [() => choose(page, "Order of the numbers", "decreasing"), "--order", "decreasing"],
  ]) {
    await act();
    flags.push(...flag);
    const printed = terminal([
      "solve",
      "custom",
      "4,1,3,2",
      "--target",
      "6",
      "--all",
      "--json",
      ...flags,
    ]);
    const [{ solutions: all }] = JSON.parse(printed).results;
    await expect(solutions(page)).toHaveText(all.slice(0, 200).map((one) => `${one} = 6`));
  }
  await button(page, "Usual rules").click();
  await expect(page).toHaveURL(/\?numbers=4,1,3,2&target=6&all=1&v=1$/);
  await page.getByLabel("In this order").fill("/*-");
  await expect(solutions(page).first()).toHaveText(/^[^*-]*\/[^-]*\*.*-/);
});

test("a range is a grid with its gaps, and each cell leads to its target", async ({ page }) => {
  await page.goto("#/solve/fours");
  await expect(page.locator(".grid a")).toHaveCount(101);
  await expect(page.locator(".grid .gap")).toHaveText(["73", "77", "87", "93", "99"]);
  await page.locator(".grid a").nth(71).click();
  await expect(solutions(page)).toHaveText([/= 71$/]);
  await page.goBack();
  await expect(page.locator(".grid a")).toHaveCount(101);
});

test("an answer is checked without giving the solution away", async ({ page }) => {
  await page.goto("#/solve/24?numbers=3,3,8,8");
  await choose(page, "What to do", "Check mine");
  await page.getByLabel("Your answer").fill("8×3");
  await expect(page.locator(".verdict")).toContainText("Wrong");
  await expect(solutions(page)).toHaveCount(0);
  await page.getByLabel("Your answer").fill("8÷(3−8÷3)");
  await expect(page.locator(".verdict")).toHaveText("Right: it makes 24.");
});

test("over 100,000 solutions come a page at a time", async ({ page }) => {
  await page.goto("#/solve/custom?numbers=1,2,3,4,5,6,7,8&target=100&all=1");
  await expect(page.locator(".summary")).toContainText("110,645 distinct solutions");
  await expect(solutions(page)).toHaveCount(200);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".pager p")).toHaveText(/to ([\d,]+) of \1$/);
});

for (const puzzle of ["24", "countdown"]) {
  test(`a worksheet of ${puzzle} is the terminal's, on one page and its answers on another`, async ({
    page,
  }) => {
    await page.goto(`#/worksheet/${puzzle}?seed=7`);
    await choose(page, /^Level/, "4");
    const { puzzles } = JSON.parse(
      terminal(["worksheet", puzzle, "--seed", "7", "--level", "4", "--json"]),
    );
    await expect(page.locator(".paper + .paper li")).toHaveText(
      puzzles.map(({ solution, target }, place) => `${place + 1}.${solution} = ${target}`),
    );
    const pages = async (format) =>
      String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
    expect([await pages("A4"), await pages("Letter")]).toEqual([2, 2]);
    await page.getByLabel("With answers").uncheck();
    await expect(page.locator(".paper")).toHaveCount(1);
    expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);
  });
}
