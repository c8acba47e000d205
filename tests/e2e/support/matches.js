// Playing puzzles and matches, with a scorer of the tests' own.

import { expect } from "./fixtures.js";
import { enter, giveUp, guess } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

export const PUZZLES = "#/bulls-and-cows/puzzles";
export const NEW_MATCH = "#/bulls-and-cows/match";

const CODES = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0")).filter((code) => new Set(code).size === 4);

/** @param {string} secret @param {string} guessed */
function verdict(secret, guessed) {
  const bulls = [...guessed].filter((digit, place) => secret[place] === digit).length;
  return `${bulls}B${[...guessed].filter((digit) => secret.includes(digit)).length - bulls}C`;
}

/** The secrets that fit every row on the board. @param {Page} page */
export async function fitting(page) {
  const rows = await page.getByTestId("turn").evaluateAll((all) => all.map(({ dataset }) => [dataset.guess ?? "", dataset.verdict]));
  return CODES.filter((code) => rows.every(([guessed, given]) => verdict(code, guessed ?? "") === given));
}

/** Answers the open puzzle. @param {Page} page */
export async function solve(page) {
  await expect(page.getByTestId("guess")).toBeVisible();
  const answers = await fitting(page);
  expect(answers).toHaveLength(1);
  await enter(page, answers[0]);
  await expect(page.getByTestId("replay")).toBeVisible();
}

/** Gives a name, with Enter. @param {Page} page @param {string} name */
export async function giveName(page, name) {
  await page.getByTestId("player-name").fill(name);
  await page.keyboard.press("Enter");
}

/**
 * Plays the open game of a match to its end, and moves on. It gives what the game cost, and its secret.
 * @param {Page} page @param {number} place From 1. @param {string | null} [known] The secret, or `null` to give up.
 */
export async function playMatchGame(page, place, known) {
  await expect(page.getByText(`Game ${place} of 5`)).toBeVisible();
  await expect(page.getByTestId("guess")).toBeVisible();
  let [cost, secret] = [0, ""];
  if (known === null) await giveUp(page);
  while (await page.getByTestId("replay").isHidden()) {
    secret = known ?? (await fitting(page))[0];
    await guess(page, secret);
    cost += 1;
  }
  await page.keyboard.press("1");
  return { cost: known === null ? 11 : cost, secret };
}

/** The link in the text to send. @param {Page} page */
export async function resultLink(page) {
  return String((await page.getByTestId("result-text").inputValue()).match(/http\S+/));
}
