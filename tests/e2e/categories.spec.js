// Hangman's chip: categories, difficulties, and the topic that shows for free.

import { expect, test } from "./support/fixtures.js";
import { packWords, readTable } from "./support/lists.js";
import { button, giveUp, guessLetters, openBoard, openChallenge, setOptions } from "./support/play.js";
import { secretInPlay } from "./support/saved.js";

const [, ...SPACE] = readTable("assets/packs/space.tsv");

const chip = (page) => page.getByTestId("pack-open");

async function chooseCategory(page, id, difficulty, done = "Done") {
  await chip(page).click();
  await page.locator(`[data-pack="${id}"]`).click();
  await page.getByTestId("difficulty").filter({ hasText: difficulty }).click();
  await button(page, done).click();
}

async function spaceEntry(page) {
  const secret = await secretInPlay(page, "hangman");
  const [, clue, meaning] = SPACE.find(([word]) => word === secret);
  return { clue, meaning };
}

test("a category deals at once, with its clues, and another waits for the game that has begun", async ({ page }) => {
  await openBoard(page, "#/hangman");
  await expect(chip(page)).toHaveText(/Classic$/);
  await chooseCategory(page, "space", "Hard");
  await expect(chip(page)).toContainText("Space · Hard");
  const { clue } = await spaceEntry(page);

  await guessLetters(page, "e");
  await chooseCategory(page, "dinosaurs", "Easy", "Use from the next game");
  await page.reload();
  await expect(chip(page)).toContainText("Space · Hard");
  await giveUp(page);
  await expect(page.getByText(clue)).toBeVisible();
  await page.keyboard.press("1");
  await expect(chip(page)).toContainText("Dinosaurs · Easy");
});

test("a devious word hides its category, and has its clue and meaning at the end", async ({ page }) => {
  await openBoard(page, "#/hangman");
  await setOptions(page, "Devious mode");
  await chooseCategory(page, "space", "Normal");
  await guessLetters(page, "ea");
  await expect(page.getByTestId("board")).not.toContainText(/Space|Topic/);
  await giveUp(page);
  await button(page, "한국어").click();
  const { clue, meaning } = await spaceEntry(page);
  await expect(page.locator(".clue, .meaning")).toHaveText([meaning, clue]);
});

test("a daily shows its word's topic, and a challenge with a pack's word does not", async ({ page }) => {
  await openBoard(page, "#/hangman/daily/2026-01-31");
  await guessLetters(page, "e");
  const secret = await secretInPlay(page, "hangman", "2026-01-31");
  const { topic } = packWords().find(({ word }) => word === secret);
  await expect(page.getByTestId("board")).toContainText(new RegExp(`Topic: .*${topic}`, "i"));
  await expect(chip(page)).toHaveCount(0);
  await openChallenge(page, "carrot");
  await expect(page.getByTestId("board")).not.toContainText("Topic");
});
