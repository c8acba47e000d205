// The statistics, and carrying them to another device.

import { truncateSync, writeFileSync } from "node:fs";
import { exportText } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import {
  button,
  expectGuesses,
  expectTotals,
  giveUp,
  guess,
  importBackup,
  openBoard,
  openChallenge,
  PHONE,
  TEN_GUESSES,
  win,
} from "./support/play.js";
import { backupFromTheFuture, backupOf } from "./support/saved.js";

const ROUNDS = [
  { secret: "9876", moves: ["0123", "9876"] },
  { secret: "1234", moves: ["0124", "1234"] },
  { secret: "9876", moves: TEN_GUESSES },
  { secret: "5432", moves: ["0123", "4567", "5432"] },
  { secret: "123", moves: ["123"], rules: { places: 3, digits: "1-9", leading_zero: false, turns: null } },
  { secret: "eyes", moves: [..."EZYS"] },
].map((round, index) => ({ ...round, id: `g${index}`, ended: new Date(Date.UTC(2026, 0, 1 + index)) }));
const BACKUP = backupOf(ROUNDS);

async function openWithHistory(page) {
  await page.goto("#/stats");
  await importBackup(page, BACKUP);
  await expect(page.getByText("Added 6 games and 0 lists.")).toBeVisible();
}

test("each game and set of rules has its own figures, streaks and chart", async ({ page }) => {
  const figures = (text) =>
    page
      .locator("section:has(.histogram)", { hasText: text })
      .locator("dt")
      .evaluateAll((terms) => Object.fromEntries(terms.map((term) => [term.textContent, Number(term.nextSibling.textContent)])));
  await openWithHistory(page);
  await expectTotals(page, 6, 5);
  await expect(page.getByText("83%")).toBeVisible();
  expect(await figures("4 digits · 0–9 · 10 turns")).toMatchObject({ Played: 4, Won: 3, "Wins in a row": 1, "Most in a row": 2, 2: 2, 3: 1, 10: 0 });
  expect(await figures("3 digits · 1–9 · No limit")).toMatchObject({ Played: 1, 1: 1, "13+": 0 });
  expect(await figures("Wins by number of misses")).toMatchObject({ Played: 1, Won: 1, 0: 0, 1: 1 });
});

test("rules with no win yet have their figures, and no empty chart", async ({ page }) => {
  await page.goto("#/stats");
  await importBackup(page, backupOf(ROUNDS.filter(({ moves }) => moves.length === 10)));
  await expect(page.getByTestId("tally").getByRole("definition")).toHaveText(["1", "0", "0", "0"]);
});

test("recent games are listed newest first, and open again without counting again", async ({ page }) => {
  await openWithHistory(page);
  const recent = page.locator("section", { hasText: "Recent games" }).getByRole("list").getByRole("link");
  await expect(recent).toHaveText([/^eyes Won · 1 miss/i, /^123 /, /^5432 Won · 3 guesses/, /^9876 Lost/, /^1234/, /^9876 Won/]);
  await recent.nth(2).click();
  await page.reload();
  await expectGuesses(page, ["0123", "4567", "5432"]);
  await expectTotals(page, 6, 5);
  await page.goto("#/stats/game/unknown");
  await expect(page.getByRole("alert")).toHaveText("This game is not saved on this device.");
});

test("a game that was given up says so, and only the dailies have a streak", async ({ page }) => {
  await openChallenge(page, "tiger");
  await giveUp(page);
  await expectTotals(page, 1, 0);
  await expect(page.getByRole("link", { name: /^tiger/i })).toContainText("Gave up · 0 misses");
  await expect(page.getByText(/streak/i)).toHaveText(["Daily streak: 0 days"]);
});

test("on a phone an import's message stays in view as the figures above it grow", async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  await page.goto("#/stats");
  await page.getByTestId("export").scrollIntoViewIfNeeded();
  await importBackup(page, BACKUP);
  await expect(page.getByText("The coach has reviewed")).toBeVisible();
  await expect(page.getByText("Added 6 games")).toBeInViewport({ ratio: 0.99 });
});

test("an export merges into another device, and twice is the same as once", async ({ page, freshPage }) => {
  await openChallenge(page, "9876");
  await win(page, "9876");
  await openBoard(page, "#/hangman/daily/2026-01-31");
  await giveUp(page);
  await expectTotals(page, 2, 1);
  const file = await exportText(page);

  const other = await freshPage();
  await openWithHistory(other);
  // Mail may add a byte order mark and change the line ends.
  for (const [content, added] of [[file, 2], [`\ufeff${file.replaceAll("\n", "\r\n")}`, 0]]) {
    await importBackup(other, content);
    await expect(other.getByText(`Added ${added} games`)).toBeVisible();
    await expect(other.getByTestId("played")).toHaveText("8");
  }
  await other.goto("#/hangman/daily/2026-01-31");
  await expect(other.getByTestId("status")).toContainText("Game Over");
  await expectTotals(other, 8, 6);
});

test("a wrong, cut, edited, newer or too large file changes nothing, and says why", async ({ page }, info) => {
  await openWithHistory(page);
  const before = await exportText(page);
  const more = backupOf(ROUNDS.map((round) => ({ ...round, id: `other-${round.id}` })));
  for (const [content, why] of [
    ['{"games": []}', "This file is not a Guesswork backup."],
    [more.slice(0, -100), "This backup is cut short. Export it again."],
    [Buffer.of(0x89, 0x50, 0x4e, 0x47, 0xff, 0), "This file is not a Guesswork backup."],
    [more.replace("0124", "0125"), "This backup is damaged or has been edited."],
    ["", "This file is not a Guesswork backup."],
    [backupFromTheFuture(ROUNDS), "A newer version made this backup. Reload the page to update."],
  ]) {
    await importBackup(page, content);
    await expect(page.getByText(`${why} Nothing was changed.`)).toBeVisible();
  }
  const large = info.outputPath("large.txt");
  writeFileSync(large, more);
  truncateSync(large, 200_000_001);
  await page.getByTestId("import").setInputFiles(large);
  await expect(page.getByText("The file is larger than 200 MB. Nothing was changed.")).toBeVisible();
  expect(await exportText(page)).toBe(before);
});

test("erasing asks first, and then removes all that is ours and nothing else", async ({ page }) => {
  const question = page.getByRole("dialog", { name: "Erase everything on this device?" });
  await openBoard(page, "#/bulls-and-cows");
  await guess(page, "0123");
  await page.evaluate(() => localStorage.setItem("neighbour", "kept"));
  await openWithHistory(page);
  await button(page, "Erase everything").click();
  await button(question, "Cancel").click();
  await expect(page.getByTestId("played")).toHaveText("6");

  await button(page, "Erase everything").click();
  await button(question, "Erase everything").click();
  await expect(page.getByTestId("played")).toHaveText("0");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ neighbour: "kept" });
});
