// Every open tab shows what is saved now: it follows another tab's writes, removals and Erase.

import { answerYes, erase } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { chooseForList, nextWord, pasteList, playList, section } from "./support/lists.js";
import { COMPUTER_GUESSES, denyGuess, DUEL, FRIENDS_WORD, setSecret, startDuel } from "./support/modes.js";
import { button, expectGuesses, giveUp, guess, openBoard, openChallenge, openTab, setOptions, win } from "./support/play.js";

test("erasing starts every tab afresh with no reload, and no later move brings anything back", async ({ page }) => {
  await playList(page, "ox 황소");
  await win(page, "ox");
  await nextWord(page);
  await expect(page.getByText("1 of 1 known")).toBeVisible();
  const editor = await openTab(page, "#/lists");
  await editor.getByTestId("list-text").fill("tiger 호랑이");
  await button(editor, "Save").click();
  await expect(section(editor, "Saved lists")).toBeVisible();
  const daily = await openTab(page, "#/bulls-and-cows/daily/2026-01-31");
  await guess(daily, "0123");
  const [stats, eraser] = [await openTab(page, "#/stats"), await openTab(page, "#/stats")];
  await expect(stats.getByTestId("played")).toHaveText("1");
  const reloaded = [];
  for (const tab of page.context().pages()) tab.on("load", () => reloaded.push(tab.url()));

  await erase(eraser);
  for (const tab of [eraser, stats]) await expect(tab.getByTestId("played")).toHaveText("0");
  await expect(page.getByTestId("selector")).toBeVisible();
  await expect(editor.getByTestId("list-text")).toHaveValue("");
  await expect(section(editor, "Saved lists")).toBeHidden();
  await expectGuesses(daily, []);
  expect(reloaded).toEqual([]);

  await guess(daily, "4567");
  await daily.reload();
  await expectGuesses(daily, ["4567"]);
  await eraser.reload();
  await expect(eraser.getByTestId("played")).toHaveText("0");
  expect(await eraser.evaluate(() => Object.values(localStorage).join())).not.toContain("tiger");
});

test("a tab that hears of an Erase before the removals reach it brings no game back", async ({ page }) => {
  // An erase leaves a link's board, but not a daily's.
  await openBoard(page, "#/bulls-and-cows/daily/2026-01-31");
  await guess(page, "0123");
  await giveUp(page);
  const eraser = await openTab(page, "#/stats");
  await expect(eraser.getByTestId("played")).toHaveText("1");
  // With no write possible the news goes by another way, and here the removals never catch up with it.
  await eraser.evaluate(() => {
    Storage.prototype.removeItem = () => {};
    Storage.prototype.setItem = () => {
      throw new DOMException("The test has broken storage.", "QuotaExceededError");
    };
  });

  await erase(eraser);
  await expectGuesses(page, []);
  await eraser.reload();
  await expect(eraser.getByTestId("played")).toHaveText("0");
});

test.describe("another tab follows", () => {
  test("a duel to its end, and into the next", async ({ page }) => {
    await startDuel(page);
    const tab = await openTab(page, DUEL);
    await guess(page, "9876", "1243");
    await expect(tab.getByTestId("status")).toContainText("Player 1 wins!");
    await page.getByTestId("again").click();
    await expect(tab.getByText("Player 1, set your secret.")).toBeVisible();
  });

  test("a memo's mark, and its removal", async ({ page }) => {
    await openChallenge(page, "9876");
    const tab = await openTab(page);
    await button(page, "Memo").click();
    await button(page, "No").click();
    for (const name of ["3, No", "3"]) {
      await page.getByTestId("key-3").click();
      await expect(tab.getByTestId("key-3")).toHaveAccessibleName(name);
    }
  });

  test("a verdict given to the computer, and its undoing", async ({ page }) => {
    await openBoard(page, COMPUTER_GUESSES);
    const tab = await openTab(page);
    await denyGuess(page, "0123");
    await expectGuesses(tab, ["0123"]);
    await button(page, "Undo").click();
    await expectGuesses(tab, []);
  });

  test("a friend's word, from its setting to the next one", async ({ page }) => {
    await page.goto(FRIENDS_WORD);
    const tab = await openTab(page);
    await setSecret(page, "ox");
    await expect(tab.getByTestId("word")).toHaveText("_ _");
    await win(tab, "ox");
    await page.getByTestId("again").click();
    await expect(tab.getByTestId("secret")).toHaveValue("");
  });

  test("a list from word to word, and its new start", async ({ page }) => {
    await playList(page, "ox 황소\ncat 고양이");
    const tab = await openTab(page);
    for (const [word, next] of [["ox", "Word 2 of 2"], ["cat", "2 of 2 known"]]) {
      await win(page, word);
      await nextWord(page);
      await expect(tab.getByText(next)).toBeVisible();
    }
    await button(page, "Start over").click();
    await answerYes(page);
    await expect(tab.getByText("Word 1 of 2")).toBeVisible();
    await expect(tab.getByTestId("word")).toHaveText("_ _");
  });

  test("the draft and the saved lists", async ({ page }) => {
    await pasteList(page, "ox 황소");
    const tab = await openTab(page);
    for (const text of ["cat 고양이", "", "tiger 호랑이"]) {
      await page.getByTestId("list-text").fill(text);
      await expect(tab.getByTestId("list-text")).toHaveValue(text);
    }
    await expect(page.getByTestId("list-row")).toHaveAttribute("data-word", "tiger");
    await button(page, "Save").click();
    await expect(section(tab, "Saved lists")).toContainText("1 word");
    await chooseForList(page.getByTestId("saved-list"), "Delete");
    await answerYes(page);
    await expect(section(tab, "Saved lists")).toBeHidden();
  });

  test("the statistics, the options and the language", async ({ page }) => {
    await openChallenge(page, "ox");
    const tab = await openTab(page, "#/stats");
    await expect(tab.getByTestId("played")).toHaveText("0");
    await win(page, "ox");
    await expect(tab.getByTestId("played")).toHaveText("1");

    await openBoard(tab, "#/hangman");
    await button(tab, "Options").click();
    await openBoard(page, "#/hangman");
    await setOptions(page, "Gallows");
    await expect(tab.getByRole("radio", { name: "Gallows" })).toBeChecked();
    await button(page, "한국어").click();
    await expect(tab.locator("html")).toHaveAttribute("lang", "ko");
    await expect(tab.getByTestId("chances")).toHaveText("현재 남은기회: 9");
  });
});
