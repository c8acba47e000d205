// A duel by links, in English.

import { expect } from "./fixtures.js";
import { guess, guessLetters, makeLink, openBoard, TEN_GUESSES, visit, win } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Sets a challenge, and returns its link. @param {Page} page @param {string} secret */
export async function setChallenge(page, secret, name = "") {
  await visit(page, /^\d+$/.test(secret) ? "#/bulls-and-cows/challenge" : "#/hangman/challenge");
  return signed(page, await makeLink(page, secret), name);
}

/** Replies to the game that has just ended, and returns the link. @param {Page} page @param {string} secret */
export async function reply(page, secret, name = "") {
  await page.getByTestId("reply").click();
  return signed(page, await makeLink(page, secret), name);
}

/** @param {Page} page @param {string} unsigned @param {string} name */
async function signed(page, unsigned, name) {
  if (name === "") return unsigned;
  await page.getByTestId("player-name").fill(name);
  await page.getByTestId("player-name").blur();
  await expect(page.getByTestId("link")).not.toHaveValue(unsigned);
  return page.getByTestId("link").inputValue();
}

/** Opens a link, and wins after so many wrong guesses. @param {Page} page @param {string} link @param {string} secret @param {number} wrong */
export async function playLink(page, link, secret, wrong) {
  await openBoard(page, link);
  if (/^\d+$/.test(secret)) await guess(page, ...TEN_GUESSES.slice(0, wrong));
  else await guessLetters(page, "qzxjvw".slice(0, wrong));
  await win(page, secret);
}

/** Checks the result on show, and the running score. @param {Page} page @param {string} outcome @param {string} score */
export async function expectResult(page, outcome, score) {
  await expect(page.getByTestId("duel-result")).toHaveAttribute("data-outcome", outcome);
  await expect(page.getByTestId("duel-result")).toContainText(score);
}
