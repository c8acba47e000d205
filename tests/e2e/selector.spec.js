// The selector shows how today's puzzles stand, the streak, and every game in progress.

import { expect, test } from "./support/fixtures.js";
import { daily } from "./support/formats.js";
import { COMPUTER_GUESSES, denyGuess, FRIENDS_WORD, setSecret, startDuel } from "./support/modes.js";
import { giveUp, guess, guessLetters, openBoard, PHONE, visit, win } from "./support/play.js";
import { secretInPlay, seedHistory } from "./support/saved.js";

const link = (page, route) => page.getByTestId("selector").locator(`a[href="${route}"]`);

test.use({ timezoneId: "UTC" });

test("today's puzzles are waiting, under way, won or lost, with their streaks, until the next day", async ({ page }) => {
  const [number, word] = ["#/bulls-and-cows/daily", "#/hangman/daily"];
  async function expectDaily(route, state, name) {
    await visit(page, "#/");
    await expect(link(page, route)).toHaveAttribute("data-state", state);
    await expect(link(page, route)).toHaveAccessibleName(name);
  }
  await page.clock.install({ time: new Date("2026-03-10T12:00Z") });
  const yesterday = { id: "bulls-and-cows-2026-03-09", origin: daily("2026-03-09"), ended: new Date("2026-03-09T12:00Z") };
  await seedHistory(page, [{ ...yesterday, secret: "9876", moves: ["9876"] }]);
  await expectDaily(number, "waiting", /^Daily number ?Daily streak: 1 day$/);
  await expectDaily(word, "waiting", "Daily word");

  await openBoard(page, number);
  await guess(page, "0123");
  await expectDaily(number, "under-way", /under way/);
  await openBoard(page, number);
  await win(page, await secretInPlay(page, "bulls-and-cows", "2026-03-10"));
  await expectDaily(number, "won", /won ?Daily streak: 2 days$/);
  await openBoard(page, word);
  await giveUp(page);
  await expectDaily(word, "lost", /^Daily word ?lost$/);

  await page.clock.fastForward("24:00:00");
  await expectDaily(number, "waiting", /^Daily number ?Daily streak: 2 days$/);
  await expectDaily(word, "waiting", "Daily word");
});

test("each way of playing that has been begun is marked, and a board that was only opened is not", async ({ page }) => {
  await openBoard(page, "#/bulls-and-cows");
  await openBoard(page, "#/hangman");
  await guessLetters(page, "q");
  await openBoard(page, COMPUTER_GUESSES);
  await startDuel(page);
  await visit(page, "#/");
  const underWay = () => page.locator("a[data-state=under-way], a:has(.badge)").evaluateAll((all) => all.map(({ hash }) => hash));
  await expect.poll(underWay).toEqual(["#/bulls-and-cows/friends", "#/hangman"]);

  await openBoard(page, COMPUTER_GUESSES);
  await denyGuess(page, "0123");
  await visit(page, FRIENDS_WORD);
  await setSecret(page, "ox");
  await visit(page, "#/");
  await expect.poll(underWay).toEqual(["#/bulls-and-cows/friends", "#/bulls-and-cows/computer", "#/hangman", "#/hangman/friends"]);
});

for (const [locale, lessonCards] of [["en-US", 0], ["ko-KR", 1]]) {
  test(`a phone shows both games and Today with no scroll, and only a learner has the lesson's card: ${locale}`, async ({ freshPage }) => {
    const page = await freshPage({ ...PHONE, locale });
    await visit(page, "#/");
    for (const route of ["#/bulls-and-cows", "#/hangman", "#/today", "#/puzzle/daily"]) await expect(link(page, route)).toBeInViewport({ ratio: 1 });
    await expect(link(page, "#/words/lesson").getByRole("heading")).toHaveCount(lessonCards);
  });
}
