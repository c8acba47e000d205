// What a teacher does with a word list, and a pupil with its link.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { button, guessLetters } from "./play.js";
import { ROOT } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

export const SAMPLES = join(ROOT, "tests/fixtures/lists");

/** The cells of a tab-separated file. @param {string} path From the top of the project. */
export function readTable(path) {
  const lines = readFileSync(join(ROOT, path), "utf8").split(/\r?\n/);
  return lines.filter(Boolean).map((line) => line.split("\t"));
}

/** The English words of the packs, of one level, or of "classic". @param {string} [wanted] */
export function packWords(wanted) {
  const files = wanted === "classic" ? ["classic.tsv"] : readdirSync(join(ROOT, "assets/words")).filter((name) => name.endsWith(".tsv"));
  const rows = files.flatMap((file) => readTable(`assets/words/${file}`).slice(1));
  const words = rows.map(([word, level, topic, meaning, clue, , example, band]) => ({ word, level, topic, meaning, clue, example, band }));
  return words.filter(({ level }) => !wanted || wanted === "classic" || level === wanted);
}

/** The text of a list of different made-up words, each with a meaning. @param {number} length */
export function longList(length) {
  /** @param {number} number */
  const word = (number) => String(number).replace(/\d/g, (digit) => "bcdfghjklm"[Number(digit)]);
  return Array.from({ length }, (_, number) => `wo${word(number)}\t낱말의 뜻`).join("\n");
}

/** Opens the lists screen, and puts `text` in its paste area. @param {Page} page @param {string} text */
export async function pasteList(page, text) {
  await page.goto("#/lists");
  await page.getByTestId("list-text").fill(text);
}

/** Picks a file on the open lists screen. @param {Page} page @param {string} name @param {string | Buffer} content */
export function pickFile(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.getByTestId("list-file").setInputFiles(file);
}

/** Checks each previewed word and meaning. @param {Page} page @param {string[][]} entries */
export async function expectEntries(page, entries) {
  const rows = page.getByTestId("list-row");
  const shown = () => rows.evaluateAll((all) => all.map(({ dataset }) => [dataset.word, dataset.meaning]));
  await expect.poll(shown).toEqual(entries);
}

/** The link of the previewed list. @param {Page} page */
export async function shareList(page) {
  await page.getByTestId("list-share").click();
  return page.getByTestId("link").inputValue();
}

/** Opens a saved list's menu, unless it is open. @param {import("@playwright/test").Locator} row */
export async function openListMenu(row) {
  const more = button(row, "More");
  if ((await more.getAttribute("aria-expanded")) === "false") await more.press("Enter");
}

/** Picks an item of a saved list's menu. @param {import("@playwright/test").Locator} row @param {string} name */
export async function chooseForList(row, name) {
  await openListMenu(row);
  await button(row, name).or(row.getByRole("link", { name })).click();
}

/** Makes a list, and opens its link. @param {Page} page @param {string} text */
export async function playList(page, text) {
  await pasteList(page, text);
  await page.goto(await shareList(page));
  await expect(page.getByTestId("board")).toBeVisible();
}

/** Nine letters that are not in `word`. @param {string} word */
export function wrongLetters(word) {
  return [..."zqxjkvwfybghmpdcu"].filter((letter) => !word.toLowerCase().includes(letter)).slice(0, 9);
}

/** Loses the open game of Hangman. @param {Page} page @param {string} word */
export async function miss(page, word) {
  await guessLetters(page, wrongLetters(word).join(""));
  await expect(page.getByTestId("status")).toContainText("Game Over");
}

/** Answers 1 to the question after a word. @param {Page} page */
export function nextWord(page) {
  return page.getByTestId("again").press("Enter");
}

/** Presses a button, and returns the file that it downloads. @param {import("@playwright/test").Locator} control */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

/** The section under a heading. @param {Page} page @param {string | RegExp} name */
export function section(page, name) {
  return page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });
}
