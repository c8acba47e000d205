// Seeds and reads saved state by its meaning, so that a feature's tests need not know how it is spelt.

import { importLines, linesOf } from "./data.js";
import { backupText, entry, fieldsOfEach, listLine, moment, roundLine, savedLine } from "./formats.js";
import { readProfile } from "./profile.js";
import { plant, slotLine } from "./storage.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("./formats.js").Round} Round
 * @typedef {import("./formats.js").Entry} Entry
 * @typedef {import("./formats.js").List} List
 */

/**
 * The secret of a game's free play, or of one day's daily. Only the save has it.
 * @param {Page} page @param {import("./formats.js").Game} game @param {string} [daily] A date, such as 2026-01-31.
 * @returns {Promise<string>}
 */
export async function secretInPlay(page, game, daily) {
  const [round] = fieldsOfEach("round", [await slotLine(page, `p1/round/${daily ? `${game}-${daily}` : game}`)]);
  const saved = round?.[game].game;
  return saved?.secret ?? saved?.word;
}

/** The secret of the game at `#/bulls-and-cows/colours`. @param {Page} page @returns {Promise<string>} */
export async function coloursSecret(page) {
  const [round] = fieldsOfEach("round", [await slotLine(page, "p1/round/colours")]);
  return round?.["bulls-and-cows"].game.secret;
}

/** Turns on "I'm learning words" for a player who has not yet opened the page. @param {Page} page */
export function learnWords(page) {
  const line = savedLine("settings", { learning: true });
  return page.addInitScript((settings) => {
    if (location.protocol.startsWith("http")) localStorage["guesswork:p1/settings/"] ??= settings;
  }, line);
}

/** Makes the save of a game's free play unreadable. @param {Page} page @param {import("./formats.js").Game} game */
export function damageFreeGame(page, game) {
  return plant(page, `p1/round/${game}`, "damaged");
}

/** Runs in the page: whether every finished game has reached the database. */
export function allGamesRecorded() {
  return !Object.keys(localStorage).some((key) => key.startsWith("guesswork:pending/"));
}

/** A backup of finished games. @param {Round[]} rounds */
export function backupOf(rounds) {
  return backupText(rounds.map(roundLine));
}

/** The same, as a release yet to come would write it. @param {Round[]} rounds */
export function backupFromTheFuture(rounds) {
  return backupText(rounds.map(roundLine), 99);
}

/** The ids of the finished games in a backup. @param {string} backup @returns {string[]} */
export function gameIdsIn(backup) {
  return fieldsOfEach("round", linesOf(backup)).map((round) => (round.hangman ?? round["bulls-and-cows"]).meta.id);
}

/** Imports finished games, and stays on the statistics. @param {Page} page @param {Round[]} rounds */
export function seedHistory(page, rounds) {
  return importLines(page, rounds.map(roundLine));
}

/** Imports lists, and stays on the statistics. @param {Page} page @param {List[]} lists */
export function seedLists(page, lists) {
  return importLines(page, lists.map(listLine));
}

/** The lists among saved lines. @param {string[]} lines @returns {List[]} */
function listsAmong(lines) {
  /** @param {Entry} saved */
  const pair = ({ word, meaning }) => ({ word, meaning });
  return fieldsOfEach("list", lines).map(({ id, edited, name, entries }) => ({ id, edited, name, entries: entries.map(pair) }));
}

/** The lists in a backup. @param {string} backup */
export function listsIn(backup) {
  return listsAmong(linesOf(backup));
}

/** The lists that the database holds. It leaves the app. @param {Page} page */
export async function listsInDatabase(page) {
  return listsAmong(Object.values((await readProfile(page)).records));
}

/** Imports a failed spelling of a list's word, and stays on the statistics. @param {Page} page @param {Entry} entry @param {Date} at */
export function seedFailedSpelling(page, { word, meaning }, at) {
  const when = { ...moment(at), date: at.toLocaleDateString("sv") };
  const event = { entry: entry(word, meaning), from_list: true, kind: { step: ["spelling", "failed"] }, when };
  return importLines(page, [savedLine("word", event)]);
}

/** @param {Page} page @param {{ date: string, turns: object[], moved_on: boolean, words_begun: number }} lesson */
function plantLesson(page, lesson) {
  return plant(page, "p1/lesson/", savedLine("lesson", { source: { shelf: "elementary" }, id: "seeded", ...lesson }));
}

const ELEPHANT = { entry: entry("elephant", "코끼리", "A big gray animal with a long nose"), example: "The elephant has big ears." };

/** Puts today's lesson at the last of its ten steps, which is to spell a noun. @param {Page} page */
export async function seedLessonAtSpelling(page, noun = ELEPHANT) {
  const date = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  const turn = { from_list: false, example: "", part_of_speech: "", spelt: "" };
  const done = [..."abcdefghi"].map((word) => ({ ...turn, entry: entry(word, "뜻"), step: "from-meaning", recall: "good" }));
  const last = { ...turn, ...noun, part_of_speech: "noun", step: "spelling" };
  await plantLesson(page, { date, turns: [...done, last], moved_on: false, words_begun: 10 });
}

/** Makes the saved lesson one of a day long past, so that today's is dealt afresh. @param {Page} page */
export function seedPastLesson(page) {
  return plantLesson(page, { date: "2026-01-01", turns: [], moved_on: true, words_begun: 0 });
}
