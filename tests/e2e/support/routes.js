// Every route in docs/formats.md, with what shows that it works and what it may download.

import { challengeRoute, homeworkRoute, listLine, resultRoute, roundLine } from "./formats.js";

/** Gzipped bytes until the screen works, workers and packs aside. */
const BUDGETS = { board: 200_000, sharedList: 280_000, other: 450_000 };

/** A list's link, as the first release wrote it, and the same list saved. */
const LIST = {
  token: "0j4HhTXk0Jyl3CbQgigRR8Ue3TJgdhjoTks2atnBrFfL65NY1p7bpvCBXAiDGB9v33Wo4g960b62bc",
  id: "74fd04ac",
  edited: 0,
  name: "Week 4",
  entries: [
    { word: "pencil", meaning: "연필" },
    { word: "eraser", meaning: "지우개" },
  ],
};

/** From 민아, who has won the first round, with the secret 2345 for the second. */
export const LETTER = "fX6M5-bIsop8zcMNNie63PTiGb421Qpx8q5yM1asLMw1Ly2LrpctVnNC-6Lnp7VQx3aedQd4b7957a";

const HOMEWORK = [
  ["pencil", "It writes"],
  ["eraser", "It rubs out"],
];

/** What some routes need to have anything to show: a lost game, whose word is due, and a saved list. */
export const RECORDS = {
  "p1/round/lost": roundLine({ id: "lost", secret: "tiger", moves: [..."abcdfhjkl"], ended: new Date("2026-01-02") }),
  [`p1/list/${LIST.id}`]: listLine(LIST),
};

/** Runs in any page of the site's origin, and puts `records` in its database. @param {Record<string, string>} records */
export function storeRecords(records) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("guesswork");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("records", "readwrite");
      for (const [key, line] of Object.entries(records)) transaction.objectStore("records").put(line, key);
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** @param {string} id */
export const testId = (id) => `[data-testid="${id}"]`;

const NUMBER_BOARD = { sign: testId("key-1"), firstGuess: ["1", "2", "3", "4", "enter"] };
const WORD_BOARD = { sign: testId("key-E"), firstGuess: ["E"] };
const SECRET_FIELD = { sign: testId("secret") };

/**
 * @typedef {object} Route
 * @property {string} address
 * @property {string} sign A CSS selector that matches once the screen works.
 * @property {string[]} [firstGuess] The on-screen keys of a guess, where the screen is a board.
 * @property {string} name
 * @property {number} budget
 */

/** @type {Route[]} */
export const ROUTES = [
  { address: "#/", sign: `${testId("selector")}:not(.before-app *)`, budget: BUDGETS.board },
  { address: "#/bulls-and-cows", ...NUMBER_BOARD, budget: BUDGETS.board },
  { address: "#/hangman", ...WORD_BOARD, budget: BUDGETS.board },
  { address: "#/bulls-and-cows/colours", ...NUMBER_BOARD },
  { address: "#/bulls-and-cows/daily", ...NUMBER_BOARD },
  { address: "#/hangman/daily", ...WORD_BOARD },
  { address: "#/bulls-and-cows/daily/2026-01-31", ...NUMBER_BOARD },
  { address: "#/hangman/daily/2026-01-31", ...WORD_BOARD },
  { address: "#/puzzle/daily", sign: testId("turn") },
  { address: "#/puzzle/daily/2026-01-31", sign: testId("turn") },
  { address: "#/today", sign: testId("today-share") },
  { address: challengeRoute("9876"), name: "#/play/NUMBER", ...NUMBER_BOARD },
  { address: challengeRoute("giraffe"), name: "#/play/WORD", ...WORD_BOARD },
  { address: `#/list/${LIST.token}`, name: "#/list/TOKEN", ...WORD_BOARD, budget: BUDGETS.sharedList },
  { address: homeworkRoute("Week 4", HOMEWORK), name: "#/homework/HANGMAN", ...WORD_BOARD, budget: BUDGETS.sharedList },
  { address: homeworkRoute("Week 5", HOMEWORK, { spelling: true }), name: "#/homework/SPELLING", sign: testId("key-enter"), budget: BUDGETS.sharedList },
  { address: `#/lists/play/${LIST.id}`, name: "#/lists/play/ID", ...WORD_BOARD },
  { address: "#/bulls-and-cows/archive", sign: 'a[href^="#/bulls-and-cows/daily/"]' },
  { address: "#/hangman/archive", sign: 'a[href^="#/hangman/daily/"]' },
  { address: "#/bulls-and-cows/friends", sign: ".way-link" },
  { address: "#/hangman/friends", sign: ".way-link" },
  { address: "#/bulls-and-cows/computer", sign: ".way-link" },
  { address: "#/bulls-and-cows/challenge", ...SECRET_FIELD },
  { address: "#/hangman/challenge", ...SECRET_FIELD },
  { address: `#/duel/${LETTER}`, name: "#/duel/TOKEN", ...NUMBER_BOARD },
  { address: `#/reply/${LETTER}`, name: "#/reply/TOKEN", ...SECRET_FIELD },
  { address: "#/rivals/0", name: "#/rivals/ID", sign: ".notice-card a" },
  { address: "#/bulls-and-cows/two-players", ...SECRET_FIELD },
  { address: "#/hangman/two-players", ...SECRET_FIELD },
  { address: "#/bulls-and-cows/duel", ...SECRET_FIELD },
  { address: "#/bulls-and-cows/computer-guesses", sign: ".verdict-picker button:enabled" },
  { address: "#/bulls-and-cows/puzzles", sign: testId("turn") },
  { address: "#/bulls-and-cows/puzzles/3/17", sign: testId("turn") },
  { address: "#/bulls-and-cows/match", sign: testId("player-name") },
  { address: "#/match/auKQvOzdLi9N1l0TOhGhtMcz_HU4dc99b49", name: "#/match/TOKEN", sign: testId("player-name") },
  { address: "#/stats", sign: testId("played") },
  { address: "#/stats/days/2026-01-02", sign: 'input[type="date"]' },
  { address: "#/stats/game/lost", name: "#/stats/game/ID", sign: testId("replay") },
  { address: "#/words", sign: '.word-book a[href="#/words/lesson"]' },
  { address: "#/words/review", ...WORD_BOARD },
  { address: "#/words/lesson", ...WORD_BOARD },
  { address: "#/lists", sign: testId("list-text") },
  { address: "#/class", sign: testId("results-text") },
  { address: "#/class/0000000000000001/term", name: "#/class/ID/term", sign: testId("results-text") },
  { address: resultRoute(1, ["ox"]), name: "#/result/TOKEN", sign: testId("confirm") },
  { address: `#/teams/${LIST.id}`, name: "#/teams/ID", sign: testId("start") },
  { address: `#/paper/${LIST.id}`, name: "#/paper/ID", sign: testId("sheet") },
  { address: "#/paper/puzzles", sign: testId("sheet") },
].map((route) => ({ name: route.address, budget: BUDGETS.other, ...route }));
