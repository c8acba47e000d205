// The Hangman coach: the words that fit, the best letter, and the review.

import { askHint } from "./support/coach.js";
import { expect, test } from "./support/fixtures.js";
import { packWords, playList } from "./support/lists.js";
import { giveUp, guessLetters, openBoard, openChallenge, savedSecret, win } from "./support/play.js";

test("a hint counts the classic words that fit the board", async ({ page }) => {
  await openBoard(page, "#/hangman");
  await guessLetters(page, "e");
  const mask = (word) => word.toLowerCase().replace(/[a-df-z]/g, "_");
  const secret = await savedSecret(page, "hangman");
  const fitting = packWords("classic").filter(({ word }) => mask(word) === mask(secret));
  await expect(await askHint(page, 1)).toHaveAttribute("data-left", String(fitting.length));
});

test("a hint gives the count, the words and the best letter, and the review prices each letter", async ({ page }) => {
  await playList(page, "cat 고양이\ncap 모자\ncar 자동차\ndog 개\ntiger 호랑이");
  const advice = await askHint(page, 1);
  await expect(advice).toContainText("4 words in this pack still fit");
  await expect(advice).not.toContainText("cat");
  await askHint(page, 1);
  for (const word of ["cat", "cap", "car", "dog"]) await expect(advice).toContainText(word);
  await expect(advice).not.toHaveAttribute("data-guess");
  await askHint(page, 1);
  // C or A misses only dog; then the last letter takes 0, 1 and 2 misses.
  await expect(advice).toHaveAttribute("data-guess", /^[AC]$/);
  await expect(advice).toHaveAttribute("data-total", "4");
  await expect(advice).toContainText("Exact for this pack");

  await guessLetters(page, "z");
  await win(page, "cat");
  await page.getByTestId("review-open").click();
  const turns = page.getByTestId("review-turn");
  await expect(turns).toHaveText([/^Z.*4 → 4.*\+1\.00/, /^C.*4 → 3/, /^A.*3 → 3/, /^T.*3 → 1/]);
  await expect(page.getByText("Relative to the words of this pack")).toBeVisible();
});

test("a letter that is as good as the coach's counts as matching it", async ({ page }) => {
  await playList(page, "tiger 호랑이");
  await win(page, "tiger");
  await page.getByTestId("review-open").click();
  await expect(page.getByText(/5 of your 5 letters/)).toBeVisible();
});

test("a friend's word gets advice only if it is in a pack", async ({ page }) => {
  await openChallenge(page, "Tiger");
  await expect(await askHint(page)).toHaveAttribute("data-guess", /^[A-Z]$/);

  await openChallenge(page, "minsu");
  await guessLetters(page, "s");
  const advice = await askHint(page);
  await expect(advice).toContainText("in none of the packs");
  await expect(advice).not.toHaveAttribute("data-guess");
  await giveUp(page);
  await page.getByTestId("review-open").click();
  await expect(page.getByRole("dialog", { name: "Review" })).toContainText("in none of the packs");
});
