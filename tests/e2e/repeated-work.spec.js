// Costly things are done once: starting the coach, and reading the whole history.

import { askHint } from "./support/coach.js";
import { expect, test } from "./support/fixtures.js";
import { openLesson } from "./support/lesson.js";
import { wrongLetters } from "./support/lists.js";
import { guess, openBoard, openChallenge, win } from "./support/play.js";
import { seedHistory } from "./support/saved.js";
import { historyReads, rigStorage, storageIdle } from "./support/storage.js";

test("one coach serves a board, the statistics and the board again", async ({ page }) => {
  const ended = new Date("2026-02-01T12:00Z");
  await openChallenge(page, "9876");
  const board = page.url();
  await guess(page, "0123");
  await expect(await askHint(page)).toHaveAttribute("data-total");
  await seedHistory(page, [{ id: "a1", secret: "9876", moves: ["0123", "9876"], ended }]);
  await expect(page.getByText("The coach has reviewed 1 game")).toBeVisible();
  await openBoard(page, board);
  await guess(page, "4567");
  await expect(await askHint(page)).toHaveAttribute("data-total");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a lesson reads the history before its first word, and not again before its summary", async ({ page, context }) => {
  const words = ["cat", "lion", "tiger"];
  const missed = (secret, day) => {
    const moves = wrongLetters(secret).map((letter) => letter.toUpperCase());
    return { id: secret, secret, moves, ended: new Date(2026, 0, 1 + day, 12) };
  };
  await rigStorage(context);
  await seedHistory(page, words.map(missed));
  await openLesson(page);
  // A page that opens on a word which has been dealt follows no change of the history, however late it arrives.
  await page.reload();
  for (const [place, word] of words.entries()) {
    if (place > 0) await page.keyboard.press("1");
    await expect(page.getByText(`Word ${place + 1} of 3`)).toBeVisible();
    await win(page, word);
  }
  await storageIdle(page);
  expect(await historyReads(page)).toBe(1);
});
