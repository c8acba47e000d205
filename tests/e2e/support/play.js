// What a player does: opening a game, guessing, and looking at the result.

import { expect } from "./fixtures.js";
import { challengeRoute } from "./formats.js";

/** @typedef {import("@playwright/test").Page} Page @typedef {import("./formats.js").Game} Game */

/** For `test.use` and `freshPage`. */
export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** @type {Game[]} */
export const GAMES = ["bulls-and-cows", "hangman"];

/** Ten different guesses, none of which is 1234 or 9876. */
export const TEN_GUESSES = ["0123", "4567", "8901", "2345", "6789", "1357", "2468", "9753", "8642", "5081"];

/** The names of the buttons that ask for a word's meaning and its clue. */
export const SHOW = { meaning: "Show Korean meaning", clue: "Show clue" };

/** As `page.goto`, which returns before the app has heard of a new route. @param {Page} page @param {string} route */
export async function visit(page, route) {
  const before = page.url();
  const change = await page.evaluateHandle(() => ({
    heard: new Promise((resolve) => addEventListener("hashchange", resolve, { once: true })),
  }));
  const isSameDocument = (await page.goto(route)) === null;
  if (isSameDocument && page.url() !== before) await change.evaluate(async ({ heard }) => void (await heard));
}

/** Waits until the app has replaced the plain selector of index.html, which looks the same. @param {Page} page */
export async function untilAppRuns(page) {
  await expect(page.locator("#app h1:not(.before-app *)")).toBeAttached();
}

/** Goes to a route that shows a board, and waits for it. @param {Page} page @param {string} route */
export async function openBoard(page, route) {
  await visit(page, route);
  await expect(page.getByTestId("board")).toBeVisible();
}

/**
 * Opens a new challenge: Bulls and Cows for a secret of digits, and otherwise Hangman.
 * @param {Page} page @param {string} secret @param {Parameters<typeof challengeRoute>[1]} [options]
 */
export function openChallenge(page, secret, options) {
  return openBoard(page, challengeRoute(secret, options));
}

/** Sets a secret on the challenge screen that is open, and returns its link. @param {Page} page @param {string} secret */
export async function makeLink(page, secret) {
  await page.getByTestId("secret").fill(secret);
  await page.getByTestId("secret").press("Enter");
  return page.getByTestId("link").inputValue();
}

/** Types `text`, and presses Enter. @param {Page} page @param {string} text */
export async function enter(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Types Bulls and Cows guesses, and sees each counted. @param {Page} page @param {string[]} guesses */
export async function guess(page, ...guesses) {
  for (const digits of guesses) {
    await expect(page.getByTestId("guess")).toBeVisible();
    const before = await page.getByTestId("turn").count();
    await enter(page, digits);
    await expect(page.getByTestId("turn")).toHaveCount(before + 1);
  }
}

/** Types Hangman letters. @param {Page} page @param {string} letters */
export async function guessLetters(page, letters) {
  await expect(page.getByTestId("key-A")).toBeVisible();
  await page.keyboard.type(letters.toLowerCase());
}

/** Risks a whole word in Hangman, and opens its field if need be. @param {Page} page @param {string} word */
export async function risk(page, word) {
  const field = page.getByTestId("risk-word");
  if (!(await field.isVisible())) await page.getByTestId("risk").click();
  await field.fill(word);
  await field.press("Enter");
}

/** Taps on-screen keys, such as `[..."1234", "enter"]`. @param {Page} page @param {Iterable<string>} keys */
export async function tapKeys(page, keys) {
  for (const key of keys) await page.getByTestId(`key-${key}`).tap();
}

/** Wins the open game with no wrong guess. @param {Page} page @param {string} secret */
export async function win(page, secret) {
  if (/^\d+$/.test(secret)) await guess(page, secret);
  else await guessLetters(page, [...new Set(secret.toLowerCase().match(/[a-z]/g))].join(""));
  await expect(page.getByTestId("replay")).toBeVisible();
}

/** Gives up the open game, in English. @param {Page} page */
export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await expect(page.getByTestId("replay")).toBeVisible();
}

/** The button with just this name, and its cost if it gives help. @param {Page | import("@playwright/test").Locator} within @param {string} name */
export function button(within, name) {
  const priced = within.getByRole("button", { name: `${name} max 1 star`, exact: true });
  return within.getByRole("button", { name, exact: true }).or(priced);
}

/** Checks the guesses on the board, oldest first. @param {Page} page @param {string[]} guesses */
export async function expectGuesses(page, guesses) {
  await expect(page.getByTestId("board")).toBeVisible();
  const shown = () => page.getByTestId("turn").evaluateAll((rows) => rows.map((row) => row.dataset.guess));
  await expect.poll(shown).toEqual(guesses);
}

/** Opens the statistics, and checks the totals. @param {Page} page @param {number} played @param {number} won */
export async function expectTotals(page, played, won) {
  await visit(page, "#/stats");
  await expect(page.getByTestId("played")).toHaveText(String(played));
  await expect(page.getByTestId("won")).toHaveText(String(won));
}

/** Imports a backup on the open statistics screen. @param {Page} page @param {string | Buffer} content */
export function importBackup(page, content) {
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByTestId("import").setInputFiles(file);
}

/** Picks options by their English names, on the open board. @param {Page} page @param {string[]} names */
export async function setOptions(page, ...names) {
  await button(page, "Options").click();
  await choose(page, ...names);
}

/** A preset of Bulls and Cows, in the sheet that is open. @param {Page} page @param {string} name */
export function preset(page, name) {
  return page.locator("dialog:modal").getByRole("button", { name: new RegExp(`^${name}`) });
}

/** Picks a preset on the open board, and sees it marked. @param {Page} page @param {string} name */
export async function choosePreset(page, name) {
  await button(page, "Options").click();
  await preset(page, name).click();
  await expect(page.locator("dialog:modal").getByRole("button", { pressed: true })).toContainText([name]);
  await choose(page);
}

/** Picks options in the sheet that is open, and closes it. @param {Page} page @param {string[]} names */
export async function choose(page, ...names) {
  const sheet = page.locator("dialog:modal");
  for (const name of names) {
    const label = page.locator("label", { has: page.getByText(name, { exact: true }) });
    await expect(sheet.locator(label)).toBeAttached();
    const fold = sheet.locator("details:not([open])", { has: label });
    if (await fold.count()) await fold.locator("summary").click();
    await sheet.locator(label).click();
  }
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
}

/**
 * Opens Hangman's choice of words, and picks the graded ones, with a level and a topic if they are given.
 * @param {Page} page @param {string[]} names
 */
export async function chooseGraded(page, ...names) {
  await page.getByTestId("pack-open").click();
  await button(page, "By level and topic").click();
  for (const [place, name] of names.entries()) {
    const menu = page.getByRole("combobox").nth(place);
    await menu.selectOption(await menu.getByRole("option", { name }).first().textContent());
  }
}

/** Makes storage throw as it does where a browser blocks it. @param {Page} page */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
}

/** Another tab of the same browser. @param {Page} page */
export async function openTab(page, route = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(route);
  await expect(tab.getByRole("heading", { level: 1 })).toBeVisible();
  return tab;
}
