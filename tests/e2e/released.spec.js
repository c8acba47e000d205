// Everything that release 1.0.0 (commit 6fe5d6e) left with a player opens in this build.
// docs/formats.md tells how its files were made.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { fieldsOfEach } from "./support/formats.js";
import { download } from "./support/lists.js";
import { button, expectTotals, giveUp, importBackup, openBoard, visit, win } from "./support/play.js";
import { readBoard, restoreProfile } from "./support/profile.js";
import { gamesAndWins, withoutStreaks } from "./support/released.js";
import { ROOT } from "./support/server.js";
import { slotLine } from "./support/storage.js";

const read = (name) => readFileSync(join(ROOT, "tests/fixtures/v1/browser", name), "utf8");
const PROFILE = JSON.parse(read("profile.json"));
const BACKUP = read("backup.txt");
const { now, figures, boards, history, links } = JSON.parse(read("seen.json"));
const [PLAYED, WON] = figures.map(Number);

test.use({ timezoneId: "Asia/Seoul", serviceWorkers: "block" });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(now)));

/** Goes by way of the selector, so that the last board cannot be taken for the next. */
async function open(page, route) {
  await visit(page, "#/");
  await expect(page.getByTestId("board")).toHaveCount(0);
  await openBoard(page, route);
}

/** That release wrote a verdict in its game's notation, and this one writes it in the reader's. An Out has no figures. */
function inOneNotation(shows) {
  const rewrite = (turn) => (turn.includes(" ") ? turn.replace(/(\d)S (\d)B/, "$1B $2C") : `${turn} 0B 0C`);
  return shows.turns ? { ...shows, turns: shows.turns.split(", ").map(rewrite).join(", ") } : shows;
}

async function expectBoards(page, sights) {
  for (const [name, { route, shows }] of Object.entries(sights)) {
    await open(page, route);
    await expect.poll(() => readBoard(page).then(inOneNotation), { message: name }).toEqual(inOneNotation(shows));
  }
}

async function expectStatistics(page) {
  await expectTotals(page, PLAYED, WON);
  expect(await gamesAndWins(page)).toEqual(withoutStreaks(figures));
  const recent = await page.locator('a[href^="#/stats/game/"]').evaluateAll((all) => all.map((link) => link.hash));
  expect(recent.reverse()).toEqual(Object.values(history).map(({ route }) => route));

  for (const [game, streak, days] of [
    // The win of the 7th came late, so it is no part of the streak.
    ["bulls-and-cows", 2, { "07": "late", "08": "won", "09": "won" }],
    ["hangman", 0, { "02": "late", "08": "lost" }],
  ]) {
    await visit(page, `#/${game}/archive`);
    for (const [day, state] of Object.entries(days)) {
      await expect(page.locator(`a[href="#/${game}/daily/2026-03-${day}"]`)).toHaveAttribute("data-state", state);
    }
    await expect(page.locator(".calendar .end-note b")).toHaveText(new RegExp(`^\\D*${streak}\\D*$`));
  }
}

async function expectWordBook(page) {
  await visit(page, "#/words");
  // Three words are due, "pencil" was found with help, and "shine" has passed a review.
  const rows = page.getByRole("listitem");
  await expect(rows).toHaveText([/eraser 지우개/, /^pizza/, /tiger 호랑이/, /pencil 연필/, /^shine/]);
  await expect(rows.last().getByRole("img")).toHaveAccessibleName(/\b1\b/);
}

async function expectLists(page) {
  await visit(page, "#/lists");
  const rows = page.getByRole("listitem").filter({ has: page.locator('a[href^="#/lists/play/"]') });
  await expect(rows).toHaveText([/3단원\D+4/, /Week 4\D+2/]);
}

async function expectEveryRecord(page) {
  await expectStatistics(page);
  await expectBoards(page, history);
  await expectWordBook(page);
  await expectLists(page);
}

test.describe("a browser profile of the first release", () => {
  test.beforeEach(({ page }) => restoreProfile(page, PROFILE));

  test("has every game where it was left, with nothing set aside or counted again", async ({ page }) => {
    await expectBoards(page, boards);
    await expectTotals(page, PLAYED, WON);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("damaged")))).toEqual([]);
  });

  test("has its finished games, streaks, word book and lists", ({ page }) => expectEveryRecord(page));

  test("has its memo and its draft", async ({ page }) => {
    await open(page, "#/bulls-and-cows");
    for (const [digit, mark] of [[1, "out"], [2, "in"], [4, "at"]]) {
      await expect(page.getByTestId(`key-${digit}`)).toHaveAttribute("data-state", mark);
    }
    await expect(page.getByTestId("key-4").locator("[data-place]")).toHaveAttribute("data-place", "3");

    await visit(page, "#/lists");
    await expect(page.getByTestId("list-text")).toHaveValue("river\t강\nmp3");
    await expect(page.locator("input[type=text]")).toHaveValue("쓰는 중");
  });

  test("has its language, its settings and the computer's strength", async ({ page }) => {
    await open(page, "#/bulls-and-cows/duel");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await button(page, "English").click();
    await expect(page.getByTestId("board")).toContainText("Perfect");

    for (const [game, chosen] of [
      ["bulls-and-cows", ["3 digits", "1–9", "No limit", "Devious", "1S 2B", "warning"]],
      ["hangman", ["Devious", "balloons"]],
    ]) {
      await open(page, `#/${game}`);
      await button(page, "Options").click();
      await expect(page.locator(":modal").locator("label:has(input:checked), option:checked")).toContainText(chosen);
      await page.keyboard.press("Escape");
    }
    await page.getByTestId("pack-open").click();
    await expect(page.locator(":modal option:checked")).toContainText(["A1", "Food"]);
  });

  test("goes on dealing from its decks", async ({ page }) => {
    const dealt = async (pack) => {
      const [deck] = fieldsOfEach("deck", [await slotLine(page, `p1/deck/${pack}`)]);
      return deck.dealt;
    };
    await open(page, "#/hangman");
    await win(page, "ruits");
    await page.keyboard.press("1");
    await button(page, "English").click();
    await giveUp(page);
    await expect.poll(() => dealt("A1/food")).toEqual(["pizza", "fruits", expect.any(String)]);
    expect(await dealt("classic")).toEqual(["class"]);
  });

  test("plays its half-played list to the end, and sums up its finished one", async ({ page }) => {
    const groups = page.locator("section").getByRole("list");
    await open(page, boards["a saved list, half played"].route);
    await expect(page.getByTestId("meaning")).toHaveText("카페");
    await win(page, "caf");
    await expect(page.getByTestId("board")).toContainText("Coffee is sold here");
    await page.keyboard.press("1");
    await expect(page.getByTestId("meaning")).toHaveText("안개");
    await win(page, "fog");
    await page.keyboard.press("1");
    await expect(groups).toHaveText([/^tiger 호랑이$/, /^T-shirt 티셔츠.*café 카페.*fog 안개$/]);

    await visit(page, links["a list"].route);
    await expect(groups).toHaveText(["eraser 지우개", /^pencil 연필\s*도움 받음$/]);
    await expectTotals(page, PLAYED + 2, WON + 2);
  });

  test("gains nothing from its own backup, and exports all of it again", async ({ page, freshPage }) => {
    await expectTotals(page, PLAYED, WON);
    await importBackup(page, BACKUP);
    await expect(page.getByRole("status").filter({ hasText: /^\D*0\D+0\D*$/ }), "0 games and 0 lists").toBeVisible();
    const { content } = await download(page.getByTestId("export"));

    const other = await freshPage();
    await other.clock.setFixedTime(new Date(now));
    await other.goto("#/stats");
    await importBackup(other, content);
    await expectStatistics(other);
    await expectLists(other);
  });
});

test("a backup of the first release brings its games, streaks, word book and lists", async ({ page }) => {
  await page.goto("#/stats");
  await importBackup(page, BACKUP);
  await expectEveryRecord(page);
});

test("the links of the first release open their puzzles in a new browser", async ({ page }) => {
  await expectBoards(page, links);
  for (const [name, secret, text] of [
    ["a number", "9876", "4B0C"],
    ["a number under other rules", "123", "3B0C"],
    ["a shared result", "5709", "4B0C"],
    ["a word", "eyes", "E Y E S"],
    ["a phrase with a clue", "Mom's ice-cream", "차갑고 달아요 🍦"],
    ["a list", "pencil", "연필"],
  ]) {
    await open(page, links[name].route);
    await win(page, secret);
    await expect(page.getByTestId("board")).toContainText(text);
  }
});
