// Deduction puzzles: answering, hints, the grade, and positions from one's own games.

import { exportText } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { PUZZLES, solve } from "./support/matches.js";
import { button, enter, expectGuesses, expectTotals, guess, importBackup, openBoard, openChallenge, PHONE } from "./support/play.js";
import { rigStorage, setFaults } from "./support/storage.js";

const FIRST = ["9081", "7489", "9621", "5682"];
const status = (page) => page.getByTestId("status");

test("a malformed answer costs nothing, and a wrong one names its row and counts as missed", async ({ page }) => {
  await openBoard(page, `${PUZZLES}/1/1`);
  await expectGuesses(page, FIRST);
  await enter(page, "5562");
  await expect(status(page)).toContainText("5 is repeated");
  await page.getByTestId("guess").fill("");
  await enter(page, "5362");
  await expect(status(page)).toHaveText("5362 does not fit row 2: 7489 would get 0B0C, not 1B0C.");
  await expect(page.locator("[data-cited]")).toHaveAttribute("data-guess", "7489");
  await page.reload();
  await solve(page);
  await expect(status(page)).toContainText("counts as missed");
  await expectTotals(page, 0, 0);
  await expect(page.getByRole("definition").filter({ hasText: "0/1" })).toHaveCount(1);
});

test("each hint is a step that marks its verdict and the memo, and the end shows them all", async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  await openBoard(page, `${PUZZLES}/1/1`);
  for (let press = 0; press < 2; press += 1) await page.getByTestId("hint").click();
  await page.reload();
  await expect(page.getByTestId("step")).toHaveText([/0, 1, 8 and 9 are out/, /2 and 6 are in/]);
  await expect(page.locator("[data-cited]")).toHaveAttribute("data-guess", "9621");
  await expect(page.getByTestId("key-9")).toHaveAttribute("data-state", "out");
  await expect(page.getByTestId("key-6")).toHaveAttribute("data-state", "in");
  for (const shown of [page.getByTestId("step").last(), page.getByTestId("turn").last(), page.getByTestId("key-0")]) {
    await expect(shown).toBeInViewport({ ratio: 0.9 });
  }
  await solve(page);
  await page.getByTestId("review-open").click();
  await expect(page.getByTestId("step")).toHaveCount(6);
});

test("the grade rises, can be chosen, and moves to another device", async ({ page, freshPage }) => {
  await openBoard(page, PUZZLES);
  for (const number of [1, 2, 3]) {
    await expect(page.getByText(`Grade 1 · No. ${number}`)).toBeVisible();
    await solve(page);
    if (number === 3) await expect(page.getByText("Up to grade 2!")).toBeVisible();
    await page.keyboard.press("1");
  }
  await expect(page.getByText("Grade 2 · No. 1")).toBeVisible();
  await button(page, "Grade").click();
  await page.getByRole("button", { name: "Grade 5" }).click();
  await page.reload();
  await expect(page.getByText("Grade 5 · No. 1")).toBeVisible();

  await page.goto("#/stats");
  const other = await freshPage();
  await other.goto("#/stats");
  await importBackup(other, await exportText(page));
  await other.getByRole("link", { name: "Next puzzle · Grade 2" }).click();
  await expect(other.getByText("Grade 5 · No. 1"), "the puzzle that was open").toBeVisible();
});

test("a look at another grade forgets no hint, and a puzzle answered by its link is not dealt again", async ({ page }) => {
  await openBoard(page, PUZZLES);
  await page.getByTestId("hint").click();
  for (const grade of ["Grade 3", "Grade 1"]) {
    await button(page, "Grade").click();
    await page.getByRole("button", { name: grade }).click();
    await expect(page.getByText(`${grade} · No. 1`)).toBeVisible();
  }
  await expect(page.getByTestId("step")).toHaveCount(1);
  await openBoard(page, `${PUZZLES}/1/1`);
  await solve(page);
  await expect(status(page)).toContainText("Solved with hints");
  await page.keyboard.press("1");
  await expect(page.getByText("Grade 1 · No. 2")).toBeVisible();
});

test("a puzzle has one state on the ladder, through its link and in another tab", async ({ page, context }) => {
  await openBoard(page, PUZZLES);
  await page.getByTestId("hint").click();
  const other = await context.newPage();
  await openBoard(other, `${PUZZLES}/1/1`);
  await expect(other.getByTestId("step")).toHaveCount(1);
  await other.getByTestId("hint").click();
  await expect(page.getByTestId("step")).toHaveCount(2);
  await solve(page);
  await expect(status(other)).toContainText("Solved with hints");
  await page.keyboard.press("1");
  await expect(page.getByText("Grade 1 · No. 2")).toBeVisible();
  await page.goto(`${PUZZLES}/1/1`);
  await expect(status(page)).toContainText("Solved with hints");
});

test("choosing the current grade closes its sheet", async ({ page }) => {
  await openBoard(page, PUZZLES);
  await button(page, "Grade").click();
  await page.getByRole("button", { name: "Grade 1" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Grade 1 · No. 1")).toBeVisible();
});

test("on a short phone with the memo open, the keys and a step's conclusion are in view", async ({ freshPage }) => {
  const page = await freshPage({ ...PHONE, viewport: { width: 375, height: 553 } });
  await openBoard(page, `${PUZZLES}/5/11`);
  for (let press = 0; press < 5; press += 1) await page.getByTestId("hint").click();
  await expect(page.getByTestId("step")).toHaveCount(5);
  await button(page, "Memo").click();
  await expect(button(page, "Place 4")).toBeVisible();
  await expect(page.getByTestId("key-0")).toBeInViewport({ ratio: 1 });
  const hiddenEnd = (list) => list.scrollHeight - list.scrollTop - list.clientHeight;
  await expect.poll(() => page.locator(".steps").evaluate(hiddenEnd)).toBeLessThanOrEqual(1);
});

test("a game in which the last secret was missed is a puzzle, from its review and from the puzzles", async ({ page }) => {
  await openChallenge(page, "5462");
  await guess(page, "9081", ...FIRST, "5463", "5462");
  await page.getByTestId("review-open").click();
  await page.getByRole("link", { name: "Try it as a puzzle" }).click();
  await expectGuesses(page, FIRST);
  await openBoard(page, PUZZLES);
  await button(page, "Grade").click();
  await page.getByRole("link", { name: /A game on .* 9081 0B0C 7489 1B0C/ }).click();
  await expect(page.getByText("From a game")).toBeVisible();
  await solve(page);
});

test("a link that is cut, or fits several secrets, gets a message", async ({ page }) => {
  for (const name of ["3", "6/1", "4atc-908100-748910"]) {
    await page.goto(`${PUZZLES}/${name}`);
    await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  }
});

test("a puzzle can be played when the results cannot be read", async ({ page, context }) => {
  await rigStorage(context);
  await page.goto("#/");
  await setFaults(page, "open", "transaction");
  await page.goto(PUZZLES);
  await button(page, "Play anyway").click();
  await solve(page);
  await expect(status(page)).toContainText("Correct!");
});

test("the puzzles' screen leads to a page of them to print", async ({ page }) => {
  await openBoard(page, PUZZLES);
  await page.getByRole("link", { name: "Print puzzles" }).press("Enter");
  await expect(page.locator(".paper-puzzles > li")).toHaveCount(9);
});
