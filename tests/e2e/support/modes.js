// Starting the ways to play that need a secret or a verdict from the player.

import { expect } from "./fixtures.js";
import { button, enter, visit } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

export const DUEL = "#/bulls-and-cows/two-players";
export const COMPUTER_GUESSES = "#/bulls-and-cows/computer-guesses";
export const FRIENDS_WORD = "#/hangman/two-players";

/** @param {Page} page @param {string} secret */
export async function setSecret(page, secret) {
  await page.getByTestId("secret").fill(secret);
  await page.getByTestId("secret").press("Enter");
}

/** Starts a duel in which player 1 looks for 9876, and player 2 for 1234. @param {Page} page */
export async function startDuel(page) {
  await visit(page, DUEL);
  await setSecret(page, "1234");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await setSecret(page, "9876");
}

/** Makes the computer guess `digits`, and tells it that none is right. @param {Page} page @param {string} digits */
export async function denyGuess(page, digits) {
  await button(page, "Other guess").click();
  await enter(page, digits);
  await expect(page.getByTestId("status")).toContainText(`What did ${digits} get?`);
  await page.getByRole("button", { name: "0 bulls, 0 cows" }).click();
  await expect(page.getByTestId("turn").last()).toHaveAttribute("data-guess", digits);
}

/** Ends a game in which the computer guesses by contradicting oneself and revealing the secret. @param {Page} page */
export async function contradictAndReveal(page) {
  await visit(page, COMPUTER_GUESSES);
  await denyGuess(page, "0123");
  await denyGuess(page, "4567");
  await setSecret(page, "4589");
}
