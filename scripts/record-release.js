// Plays release 1.0.0 through its own screens, and writes what it saved, exported, linked and showed.
//
//   GUESSWORK_SITE=dist-of-6fe5d6e node scripts/record-release.js FOLDER
//
// It made tests/fixtures/v1/browser, which tests/e2e/released.spec.js opens in every later build.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect as hurriedExpect } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { download, wrongLetters } from "../tests/e2e/support/lists.js";
import {
  button,
  enter,
  guess,
  guessLetters,
  makeLink,
  savedSecret,
  TEN_GUESSES,
  visit,
  win,
} from "../tests/e2e/support/play.js";
import { readBoard, readProfile } from "../tests/e2e/support/profile.js";
import { startServer } from "../tests/e2e/support/server.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name a new folder to write to.");
// This fails if the folder exists, because a release's files are never rewritten.
mkdirSync(folder);

const expect = hurriedExpect.configure({ timeout: 30_000 });
const server = await startServer();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  baseURL: server.url,
  locale: "en-US",
  timezoneId: "Asia/Seoul",
  serviceWorkers: "block",
  permissions: ["clipboard-read", "clipboard-write"],
});

/** @typedef {{ route: string, shows: Awaited<ReturnType<typeof readBoard>> }} Sight */

/** The boards that their own routes lead back to. @type {Record<string, Sight>} */
const boards = {};
/** Finished games, oldest first. @type {Record<string, Sight>} */
const history = {};
/** Each link, and what it shows to someone who has not played it. @type {Record<string, Sight>} */
const links = {};
let now = 0;

/** @param {number} day Of March 2026. */
function startDay(day) {
  now = Date.UTC(2026, 2, day);
  return page.clock.setFixedTime(now);
}

/** Goes by way of the selector, so that the last board is not taken for the next. @param {string} route */
async function open(route, sign = "board") {
  await visit(page, "#/");
  await expect(page.getByTestId("selector").last()).toBeVisible();
  await visit(page, route);
  await expect(page.getByTestId(sign)).toBeVisible();
}

const look = async () => ({ route: new URL(page.url()).hash, shows: await readBoard(page) });

/** @param {string} name */
async function noteBoard(name) {
  boards[name] = await look();
}

/** Notes the game that has just ended, and lets a minute pass. @param {string} name */
async function noteEnd(name) {
  await expect(page.getByTestId("replay")).toBeVisible();
  const endedNow = (/** @type {string} */ line) => line.includes(` ${now}\t`);
  const lines = await page.evaluate(() => Object.values(localStorage));
  history[name] = { route: `#/stats/game/${lines.find(endedNow).split("\t")[2]}`, shows: await readBoard(page) };
  await page.clock.setFixedTime((now += 60_000));
}

/** Opens a link, and notes its fresh board. @param {string} name @param {string} link */
async function follow(name, link) {
  await open(link);
  links[name] = await look();
}

/** Tries the first letter of `word`, and one that is not in it. @param {string} word */
const beginWord = (word) => guessLetters(page, word[0] + wrongLetters(word)[0]);

/** @param {string} word */
const missWord = (word) => guessLetters(page, wrongLetters(word).join(""));

async function giveUp() {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
}

async function playOn() {
  await page.keyboard.press("1");
  await expect(page.getByTestId("replay")).toBeHidden();
}

/** @param {string[]} labels */
async function pick(...labels) {
  for (const name of labels) await page.locator("label", { has: page.getByText(name, { exact: true }) }).click();
}

/** @param {() => Promise<unknown>} change */
async function inOptions(change) {
  await button(page, "Options").click();
  await change();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog:modal")).toHaveCount(0);
}

/** Makes a first move, and returns the secret. @param {string} game @param {string} date */
async function beginDaily(game, date) {
  await open(`#/${game}/daily/${date}`);
  await (game === "hangman" ? guessLetters(page, "q") : guess(page, "0123"));
  return savedSecret(page, `${game}-${date}`);
}

async function playDailies() {
  /** @param {string} name @param {string} game @param {string} date */
  const winDaily = async (name, game, date) => {
    await win(page, await beginDaily(game, date));
    await noteEnd(name);
    await noteBoard(name);
  };
  await startDay(8);
  await winDaily("a daily number won on its day", "bulls-and-cows", "2026-03-08");
  await beginDaily("hangman", "2026-03-08");
  await giveUp();
  await noteEnd("a daily word given up on its day");
  await startDay(9);
  await winDaily("the next daily number", "bulls-and-cows", "2026-03-09");
  await beginDaily("hangman", "2026-03-09");
  await noteBoard("yesterday's daily word, unfinished");
  await startDay(10);
  await winDaily("a daily number won late", "bulls-and-cows", "2026-03-07");
  await winDaily("a daily word won late", "hangman", "2026-03-02");
  await beginDaily("bulls-and-cows", "2026-03-03");
  await noteBoard("a daily number begun late");
  await beginDaily("bulls-and-cows", "2026-03-10");
  await noteBoard("today's daily number, unfinished");
}

async function playChallenges() {
  await open("#/bulls-and-cows/challenge", "secret");
  await follow("a number", await makeLink(page, "9876"));
  await guess(page, ...TEN_GUESSES);
  await noteEnd("a number from a link, lost");
  await noteBoard("a number from a link, lost");

  await open("#/hangman/challenge", "secret");
  await page.getByLabel("Clue (optional)").fill("차갑고 달아요 🍦");
  await follow("a phrase with a clue", await makeLink(page, "Mom's ice-cream"));
  await guessLetters(page, "mz");
  await noteBoard("a phrase from a link, unfinished");
}

async function playAgainstOthers() {
  await open("#/bulls-and-cows/two-players", "secret");
  await enter(page, "1234");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await enter(page, "9876");
  await guess(page, "9867", "0124", "5678");
  await noteBoard("a duel between two people");

  await open("#/bulls-and-cows/duel", "secret");
  await page.getByRole("radio", { name: "Perfect" }).check();
  await page.getByTestId("secret").click();
  await enter(page, "9284");
  await expect(page.getByTestId("guess")).toBeVisible();
  await enter(page, "0123");
  await expect(page.getByTestId("turn")).toHaveCount(2);
  await noteBoard("a duel against the computer");

  await open("#/bulls-and-cows/computer-guesses");
  await button(page, "0 bulls, 1 cow").click();
  await expect(page.getByTestId("turn")).toHaveCount(1);
  await noteBoard("the computer's guessing");

  await open("#/hangman/two-players", "secret");
  await enter(page, "minsu");
  await win(page, "minsu");
  await noteEnd("a friend's word, won");
  await playOn();
  await enter(page, "giraffe");
  await beginWord("giraffe");
  await noteBoard("a friend's word, unfinished");
}

async function playFreeNumbers() {
  await open("#/bulls-and-cows");
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("advice")).toContainText("5,040");
  await win(page, await savedSecret(page, "bulls-and-cows"));
  await noteEnd("a free number won with a hint");
  await button(page, "Share result").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  await follow("a shared result", result.slice(result.lastIndexOf("\n") + 1));

  await open("#/bulls-and-cows");
  await inOptions(() => pick("3 digits", "1–9", "No limit", "1S 2B, Out", "Devious mode", "Contradiction warning"));
  await guess(page, "123");
  await giveUp();
  await noteEnd("a devious number, given up");
  await playOn();
  await guess(page, "123", "456");
  await button(page, "Memo").click();
  for (const [mark, digit] of [["No", "1"], ["Yes", "2"], ["Place 3", "4"]]) {
    await button(page, mark).click();
    await page.getByTestId(`key-${digit}`).click();
  }
  await noteBoard("a devious number with a memo");

  await open("#/bulls-and-cows/challenge", "secret");
  await follow("a number under other rules", await makeLink(page, "123"));
  await guess(page, "132");
  await noteBoard("a number from a link, unfinished");
}

async function playFreeWords() {
  await open("#/hangman");
  await win(page, await savedSecret(page, "hangman"));
  await noteEnd("a free word, won");
  await inOptions(async () => {
    await pick("By level and topic", "Balloons", "Devious mode");
    await page.getByRole("combobox").first().selectOption({ index: 1 });
    await page.getByRole("combobox").last().selectOption({ index: 2 });
  });
  await playOn();
  await guessLetters(page, "e");
  await giveUp();
  await noteEnd("a devious word, given up");
  await inOptions(() => pick("Devious mode"));
  await playOn();
  await beginWord(await savedSecret(page, "hangman"));
  await inOptions(() => pick("Devious mode"));
  await noteBoard("a free word, unfinished");
}

/** @param {string} name @param {string} text */
async function writeList(name, text) {
  await open("#/lists", "list-text");
  await page.getByTestId("list-text").fill(text);
  await page.getByLabel("Name").fill(name);
}

async function saveList() {
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
}

async function playLists() {
  await writeList("3단원", "word\tmeaning\tclue\nT-shirt\t티셔츠\t\ntiger\t호랑이\t\ncafé\t카페\tCoffee is sold here\nfog\t안개\t");
  await pick("Show meanings from the start", "Balloons");
  await saveList();
  await button(page, "Play").click();
  await win(page, "T-shirt");
  await noteEnd("a word of a saved list, found");
  await playOn();
  await missWord("tiger");
  await noteEnd("a word of a saved list, missed");
  await playOn();
  await guessLetters(page, "ez");
  await noteBoard("a saved list, half played");

  await writeList("Week 4", "pencil 연필\neraser 지우개");
  await saveList();
  await page.getByTestId("list-share").click();
  await follow("a list", await page.getByTestId("link").inputValue());
  await button(page, "Show meaning").click();
  await win(page, "pencil");
  await noteEnd("a word of a shared list, found with help");
  await playOn();
  await missWord("eraser");
  await noteEnd("a word of a shared list, missed");
  await playOn();

  await writeList("쓰는 중", "river\t강\nmp3");
}

/** The meaning is on show, but the word is saved only after a move. */
async function beginReview() {
  await guessLetters(page, "q");
  return savedSecret(page, "practice");
}

async function reviewWords() {
  await open("#/words/review");
  await win(page, await beginReview());
  await noteEnd("a review, passed");
  await playOn();
  await guessLetters(page, (await beginReview())[0]);
  await noteBoard("a review, unfinished");
}

/** As when a tab is closed at once: the record stays under `waiting/`. */
async function finishWithoutTheDatabase() {
  await open("#/hangman/challenge", "secret");
  await follow("a word", await makeLink(page, "eyes"));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("closing", "InvalidStateError");
    };
  });
  await guessLetters(page, "ezys");
  await noteEnd("a word from a link, still on its way to the database");
  await noteBoard("a word from a link, won");
}

/** @param {string} name @param {unknown} value */
const writeJson = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

try {
  await playDailies();
  await playChallenges();
  await playAgainstOthers();
  await playFreeNumbers();
  await playFreeWords();
  await playLists();
  await reviewWords();
  await finishWithoutTheDatabase();
  await button(page, "한국어").click();
  writeJson("profile.json", await readProfile(page));

  await open("#/stats", "export");
  const figures = await page.locator(".figures dd").allTextContents();
  writeFileSync(join(folder, "backup.txt"), (await download(page.getByTestId("export"))).content);
  writeJson("seen.json", { now: new Date(now), figures, boards, history, links });
} finally {
  await browser.close();
  await server.close();
}
