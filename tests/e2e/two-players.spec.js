// Two players on one device.

import { expect, test } from "./support/fixtures.js";
import { button, enter, expectGuesses, expectTotals, guess, guessLetters, PHONE, TEN_GUESSES, win } from "./support/play.js";

test.use(PHONE);

test.describe("Bulls and Cows", () => {
  // Player 1 looks for 9876, and player 2 for 1234.
  test.beforeEach(async ({ page }) => {
    await page.goto("#/bulls-and-cows/two-players");
    for (const [player, secret] of [[1, "1234"], [2, "9876"]]) {
      await expect(page.getByText(`Player ${player}, set your secret.`)).toBeVisible();
      await expect(page.getByTestId("secret")).toHaveValue("");
      await expect(page.getByTestId("secret")).toHaveCSS("-webkit-text-security", "disc");
      await enter(page, secret);
    }
  });

  test("the secrets are hidden, turns alternate, and a reload loses nothing", async ({ page }) => {
    const status = page.getByTestId("status");
    await guess(page, "9867");
    await enter(page, "11");
    await expect(status).toContainText("Enter exactly 4 digits");
    await page.reload();
    await expect(status).toContainText("Player 2 to guess.");
    await guess(page, "0124");
    await expect(page.getByRole("list", { name: "Player 1" }).getByTestId("turn")).toHaveAttribute("data-verdict", "2B2C");
    await expect(page.getByRole("list", { name: "Player 2" }).getByTestId("turn")).toHaveAttribute("data-verdict", "1B2C");
    expect(await page.getByTestId("board").innerHTML()).not.toMatch(/1234|9876/);
  });

  test("another tab follows the duel, and its end has a review of both sides", async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(other.getByTestId("board")).toBeVisible();
    await guess(page, "9867");
    await expectGuesses(other, ["9867"]);
    await guess(other, "1234");
    await other.getByTestId("review-open").click();
    await expect(other.getByTestId("review-turn")).toHaveText([/9867/, /1234/]);
  });

  for (const [name, guesses, result] of [
    ["the second player gets as many turns, and draws", ["9876", "1234"], "A draw."],
    ["the first player wins once the second has missed", ["9876", "1243"], "Player 1 wins!"],
    ["the second player wins at once", ["9867", "1234"], "Player 2 wins!"],
    ["ten misses each are a draw", [...TEN_GUESSES, ...TEN_GUESSES], "A draw."],
  ]) {
    test(name, async ({ page }) => {
      await guess(page, ...guesses);
      await expect(page.getByTestId("status")).toContainText(result);
      await expect(page.getByTestId("board")).toContainText(/Answer: 9876.*Answer: 1234/);
      await expect(page.getByTestId("replay")).toBeInViewport({ ratio: 0.99 });
      await page.keyboard.press("1");
      await expect(page.getByText("Player 1, set your secret.")).toBeVisible();
      await expectTotals(page, 0, 0);
    });
  }

  test("starting over asks first", async ({ page }) => {
    await guess(page, "0123");
    await button(page, "Start over").tap();
    await button(page, "Cancel").tap();
    await expectGuesses(page, ["0123"]);
    await button(page, "Start over").tap();
    await button(page.getByRole("dialog"), "Start over").tap();
    await expect(page.getByText("Player 1, set your secret.")).toBeVisible();
  });
});

test("in Hangman one sets a hidden word, and the other guesses it", async ({ page }) => {
  await page.goto("#/hangman/two-players");
  await expect(page.getByTestId("secret")).toHaveCSS("-webkit-text-security", "disc");
  await enter(page, "tiger");
  await expect(page.getByTestId("status")).toHaveText("Pick a letter.");
  await guessLetters(page, "t");
  await page.reload();
  await expect(page.getByTestId("word")).toHaveText("T _ _ _ _");
  await win(page, "iger");
  await page.keyboard.press("1");
  await expect(page.getByTestId("secret")).toHaveValue("");
  await expectTotals(page, 1, 1);
});

test("the rules are fixed once the first secret is set", async ({ page }) => {
  await page.goto("#/bulls-and-cows/two-players");
  const rules = page.getByRole("button", { name: "4 digits" });
  await expect(rules).toBeVisible();
  await enter(page, "1234");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await expect(rules).toBeHidden();
});
