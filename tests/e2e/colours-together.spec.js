// The ways of playing with others, and with the computer, under the rules that are furthest from the default.

import { expect, test } from "./support/fixtures.js";
import { giveName, NEW_MATCH, playMatchGame } from "./support/matches.js";
import { button, choose, enter, guess, makeLink, openBoard, preset } from "./support/play.js";

const RULES = "5 pegs · colours 1–8 · repeats · 12 turns";

async function chooseHardColours(page, route) {
  await page.goto(route);
  await page.getByRole("button", { name: /^4 digits/ }).click();
  await preset(page, "Hard colours").click();
  await choose(page);
  await expect(page.getByRole("button", { name: /^5 pegs/ })).toBeVisible();
}

test("a challenge refuses a colour that is not in use, and its link brings its rules", async ({ page, freshPage }) => {
  await chooseHardColours(page, "#/bulls-and-cows/challenge");
  await page.getByTestId("secret").fill("11229");
  await page.getByTestId("secret").press("Enter");
  await expect(page.getByTestId("status")).toHaveText("9 is not used in this game. Use 1 to 8.");
  const friend = await freshPage();
  await openBoard(friend, await makeLink(page, "11228"));
  await expect(friend.getByText(RULES)).toBeVisible();
  await guess(friend, "12133");
  await expect(friend.getByTestId("turn")).toHaveAttribute("data-verdict", "1B2C");
});

test("the computer offers all 20 verdicts of five places, and finds a repeat that was counted twice", async ({ page }) => {
  await chooseHardColours(page, "#/bulls-and-cows/computer-guesses");
  for (const [guessed, given] of [["33444", "1 bull, 1 cow"], ["31256", "5 bulls, 0 cows"]]) {
    await button(page, "Other guess").click();
    await enter(page, guessed);
    await expect(page.getByRole("group", { name: `What did ${guessed} get?` }).getByRole("button")).toHaveCount(20);
    await button(page, given).click();
  }
  await expect(page.getByTestId("status")).toContainText("No secret fits");
  await enter(page, "31256");
  await expect(page.getByTestId("status")).toHaveText("Guess 1, 33444, should have been 1B0C.");
  await expect(page.getByTestId("status").locator(".peg")).toHaveText([..."33444"]);
});

test("the second player of a duel is told its rules, and the computer keeps to them", async ({ page }) => {
  await chooseHardColours(page, "#/bulls-and-cows/duel");
  await page.getByTestId("secret").click();
  await enter(page, "88118");
  await expect(page.getByTestId("guess")).toBeVisible();
  await enter(page, "11223");
  const itsTurn = page.getByRole("list", { name: "Computer", exact: true }).getByTestId("turn");
  await expect(itsTurn).toHaveAttribute("data-guess", /^[1-8]{5}$/);

  await chooseHardColours(page, "#/bulls-and-cows/two-players");
  await page.getByTestId("secret").click();
  await enter(page, "88118");
  await expect(page.getByText("Player 2, set your secret")).toBeVisible();
  await expect(page.getByText(RULES)).toBeVisible();
});

test("a duel's refusal goes with the rules that it was made under", async ({ page }) => {
  await page.goto("#/bulls-and-cows/duel");
  await page.getByTestId("secret").click();
  await enter(page, "1122");
  await expect(page.getByTestId("status")).toContainText("1 is repeated");
  await page.getByRole("button", { name: /^4 digits/ }).click();
  await preset(page, "Colours").click();
  await expect(page.getByTestId("status")).toHaveText("Pick 4 pegs. Colours may repeat.");
});

test("a loss in a match of twelve turns costs 13, and the text to send names the rules", async ({ page }) => {
  await chooseHardColours(page, NEW_MATCH);
  await giveName(page, "Mina");
  for (const place of [1, 2, 3, 4, 5]) await playMatchGame(page, place, null);
  await expect(page.getByTestId("standing")).toHaveAttribute("data-guesses", "65");
  await expect(page.getByTestId("result-text")).toHaveValue(new RegExp(RULES));
});
