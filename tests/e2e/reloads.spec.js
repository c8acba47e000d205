// A reload or Back brings back the same screen. An end screen is gone once the player has asked for a new game.

import { expect, test } from "./support/fixtures.js";
import { contradictAndReveal, DUEL, FRIENDS_WORD, setSecret, startDuel } from "./support/modes.js";
import { button, expectGuesses, giveUp, guess, openBoard, SHOW, visit, win } from "./support/play.js";
import { learnWords } from "./support/saved.js";

/** How to reach each end screen, and what shows that the next game is a new one. */
const ENDINGS = {
  "a free game": {
    finish: (page) => openBoard(page, "#/bulls-and-cows").then(() => giveUp(page)),
    fresh: (page) => page.getByTestId("guess"),
  },
  "a duel": {
    finish: (page) => startDuel(page).then(() => guess(page, "9876", "1243")),
    fresh: (page) => page.getByText("Player 1, set your secret."),
    outlivesLinks: true,
  },
  "the computer's guessing": {
    finish: contradictAndReveal,
    fresh: (page) => page.getByText(/^Is it \d+\?/),
  },
  "a friend's word": {
    async finish(page) {
      await visit(page, FRIENDS_WORD);
      await setSecret(page, "ox");
      await win(page, "ox");
    },
    fresh: (page) => page.getByTestId("secret"),
  },
};

for (const [name, { finish, fresh, outlivesLinks }] of Object.entries(ENDINGS)) {
  test(`the end of ${name} outlives a reload and Back, until a new game is asked for`, async ({ page }) => {
    const quit = () => button(page, "0 Quit").click();
    for (const leave of outlivesLinks ? [quit] : [quit, () => visit(page, "#/")]) {
      await finish(page);
      await expect(page.getByTestId("replay")).toBeVisible();
      const [address, result] = [page.url(), await page.getByTestId("status").textContent()];
      const reviews = await page.getByTestId("review-open").count();
      await page.reload();
      await expect(page.getByTestId("replay")).toBeVisible();
      await expect(page.getByTestId("status")).toHaveText(result);
      await expect(page.getByTestId("review-open")).toHaveCount(reviews);
      await visit(page, "#/bulls-and-cows/computer");
      await expect(page.getByRole("heading", { name: "With the computer" })).toBeVisible();
      await page.goBack();
      await expect(page.getByTestId("replay")).toBeVisible();
      await expect(page.getByTestId("status")).toHaveText(result);

      await leave();
      await expect(page.getByTestId("selector")).toBeVisible();
      await visit(page, address);
      await expect(fresh(page)).toBeVisible();
      await expect(page.getByTestId("replay")).toBeHidden();
      await expect(page.getByTestId("turn")).toHaveCount(0);
    }
  });
}

test("a duel's first secret outlives a reload before the second is set", async ({ page }) => {
  await page.goto(DUEL);
  await setSecret(page, "1234");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await setSecret(page, "9876");
  await expectGuesses(page, []);
  await guess(page, "0123", "1234");
  await expect(page.getByTestId("status")).toContainText("Player 2 wins!");
});

test("a meaning or a clue that was asked for outlives a reload, and the other stays hidden", async ({ page }) => {
  await learnWords(page);
  for (const [route, asked, other] of [["#/hangman", "clue", "meaning"], ["#/hangman/daily/2026-01-31", "meaning", "clue"]]) {
    await openBoard(page, route);
    await button(page, SHOW[asked]).click();
    await expect(button(page, SHOW[asked])).toBeHidden();
    await expect(page.getByTestId("meaning")).toBeVisible({ visible: asked === "meaning" });
    const shown = await page.getByTestId("board").textContent();
    await page.reload();
    await expect(page.getByTestId("board")).toHaveText(shown);
    await expect(button(page, SHOW[other])).toBeVisible();
  }
});
