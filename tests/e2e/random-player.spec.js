// A seeded random player uses two tabs while storage fails at random, and erases, exports and imports.
// No game is lost, revived or counted twice. The seed fixes its choices, but not the secrets that the app deals.
// For a long run: GUESSWORK_STEPS=10000 GUESSWORK_SEED=2 ./dev test e2e random-player

import { expect, test } from "./support/fixtures.js";
import { challengeRoute, homeworkRoute } from "./support/formats.js";
import { pasteList, shareList } from "./support/lists.js";
import { GAMES, openBoard, PHONE } from "./support/play.js";
import { seededDice } from "./support/random-player/dice.js";
import { guardTaps } from "./support/random-player/in-page.js";
import { Player } from "./support/random-player/player.js";
import { rigStorage } from "./support/storage.js";

const STEPS = Number(process.env.GUESSWORK_STEPS || 600);
const SEED = Number(process.env.GUESSWORK_SEED || 1);
const HOMEWORK = [["lemon", "It is sour"], ["ox", "It pulls"]];
const BOARDS = [
  ...GAMES.flatMap((game) => ["", "/daily", "/daily/2026-01-31", "/two-players"].map((mode) => `#/${game}${mode}`)),
  ...["#/words/lesson", challengeRoute("2345"), challengeRoute("ice cream")],
  ...[homeworkRoute("Week 1", HOMEWORK), homeworkRoute("Week 2", HOMEWORK, { spelling: true })],
];
const OTHER_SCREENS = [
  ...GAMES.flatMap((game) => [`#/${game}/archive`, `#/${game}/friends`, `#/${game}/challenge`]),
  ...["#/bulls-and-cows/duel", "#/bulls-and-cows/computer-guesses", "#/", "#/stats", "#/words", "#/lists"],
  ...["#/play/cut", "#/hangman/daily/2026-13"],
];

test.use({ ...PHONE, reducedMotion: "reduce", actionTimeout: 30_000 });

test(`${STEPS} random steps in two tabs from seed ${SEED} lose, revive and double no game`, async ({ page, context }) => {
  test.setTimeout(90_000 + STEPS * 400);
  await rigStorage(context);
  await context.addInitScript(guardTaps);
  await pasteList(page, "apple 사과\ntiger 호랑이\nice cream 아이스크림");
  const boards = [...BOARDS, await shareList(page)];
  const pages = [page, await context.newPage()];
  for (const tab of pages) await openBoard(tab, "#/hangman");

  // Boards are where games are won and lost, so they come up more often.
  const player = new Player(pages, seededDice(SEED), [...boards, ...boards, ...boards, ...OTHER_SCREENS]);
  const start = Date.now();
  for (let step = 1; step < STEPS; step += 1) await player.step(step);
  await player.step(STEPS, "export");

  const { games, excused } = player.ledger;
  const covered = Object.entries({ games, ...player.covered, "excused losses": excused }).map(([name, count]) => `${count} ${name}`);
  console.log(`${STEPS} steps of ${Math.round((Date.now() - start) / STEPS)} ms: ${covered.join(", ")}.`);
  expect(games, "games that were finished").toBeGreaterThan(0);
});
