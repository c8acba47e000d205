// A seeded random player presses keys, taps, reloads and goes back, and nothing breaks or is lost.
// For a long run: GUESSWORK_STEPS=10000 GUESSWORK_SEED=2 ./dev test e2e random-player

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { challengeRoute } from "./support/formats.js";
import { download, pasteList, SAMPLES, shareList } from "./support/lists.js";
import { GAMES, PHONE } from "./support/play.js";

const STEPS = Number(process.env.GUESSWORK_STEPS || 1000);
const SEED = Number(process.env.GUESSWORK_SEED || 1);
const MODES = ["", "/daily", "/archive", "/challenge", "/two-players"];
const ROUTES = [
  ...GAMES.flatMap((game) => MODES.map((mode) => `#/${game}${mode}`)),
  ...["#/bulls-and-cows/duel", "#/bulls-and-cows/computer-guesses", "#/", "#/stats", "#/words", "#/words/review"],
  ...["#/lists", "#/play/cut", "#/hangman/daily/2026-13", challengeRoute("1234"), challengeRoute("ice cream")],
];
const KEYS = [..."0123456789aeq-", "Enter", "Escape", "Space", "Backspace", "Tab", "Shift+Tab", "ArrowDown"];

/** A Lehmer generator of numbers from 0 up to 1. */
function seeded(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page: scrolls to one of the controls that a finger could reach, and returns its middle. */
function aim(chance) {
  const scope = document.querySelector(":modal") ?? document;
  const controls = [...scope.querySelectorAll("a, button, input, textarea")].filter((one) => one.checkVisibility());
  // Keys and days are many, and would crowd out the rest.
  const others = controls.filter((control) => !control.matches("[data-testid^=key-], [href*='daily/']"));
  const choice = chance < 0.7 ? others[Math.floor((chance / 0.7) * others.length)] : undefined;
  const control = choice ?? controls[Math.floor(((chance * 1000) % 1) * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page. */
function refuseToErase() {
  const isErase = (target) => /Erase everything|모두 지우기/.test(target.closest("dialog button")?.textContent);
  addEventListener("click", (event) => isErase(event.target) && event.stopPropagation(), { capture: true });
}

/** Runs in the page: what is on show, and every saved round. */
function look() {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const turns = [...document.querySelectorAll("[data-testid=turn]")].map((turn) => turn.dataset.guess);
  const tried = [...document.querySelectorAll("[data-testid^=key-][data-state]")].map((key) => key.textContent);
  const rounds = Object.keys(localStorage)
    .map((key) => localStorage.getItem(key).split("\t"))
    .filter(([, game]) => game === "hangman" || game === "bulls-and-cows")
    .map((fields) => ({ id: fields[2], ended: fields[5] !== "", moves: fields[fields[1] === "hangman" ? 7 : 8] }));
  return {
    crashed: document.getElementById("crash").checkVisibility(),
    damaged: Object.keys(localStorage).filter((key) => key.includes("damaged")),
    played: find("played") && Number(find("played").textContent),
    // The computer's move may still be on its way in a duel.
    moves: find("hint") ? (find("guess") ? turns : tried).join(" ") : "",
    rounds,
  };
}

/** Each thing that the player may do, with how often. */
function actions(page, random, routes) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (text) => [...text].map((item) => [random(), item]).sort(([a], [b]) => a - b);
  const some = (text, count) => shuffled(text).slice(0, count).map(([, item]) => item).join("");
  page.on("filechooser", (chooser) => chooser.setFiles(join(SAMPLES, pick(readdirSync(SAMPLES)))).catch(() => {}));
  let screen = 0;
  return [
    [40, "tap", () => page.evaluate(aim, random()).then((point) => point && page.touchscreen.tap(point.x, point.y))],
    [20, "key", () => page.keyboard.press(pick(KEYS))],
    [15, "letters", () => page.keyboard.type(some("abcdefghijklmnopqrstuvwxyz", 3))],
    [17, "code", () => page.keyboard.type(`${some("23456789", 4)}\n`)],
    [5, "open", () => page.goto(routes[screen++ % routes.length])],
    [2, "back", () => page.goBack().then(() => page.url().startsWith("http") || page.goForward())],
    [1, "reload", () => reload(page)],
  ].flatMap(([weight, name, act]) => Array(weight).fill({ name, act }));
}

async function reload(page) {
  const { moves } = await page.evaluate(look);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  if (moves) await expect.poll(async () => (await page.evaluate(look)).moves, "the board after a reload").toBe(moves);
}

test.use({ ...PHONE, reducedMotion: "reduce" });

test(`${STEPS} random steps from seed ${SEED} break nothing and lose no game`, async ({ page }) => {
  test.setTimeout(90_000 + STEPS * 400);
  await pasteList(page, "apple 사과\ntiger 호랑이\nice cream 아이스크림");
  // Erasing is the one way to lose games on purpose, so that question is never answered with yes.
  await page.addInitScript(refuseToErase);
  await page.evaluate(refuseToErase);
  const random = seeded(SEED);
  const choices = actions(page, random, [...ROUTES, await shareList(page)]);
  /** The moves of each round that has any, and the ids of those that must be in the history. */
  const [begun, finished] = [new Map(), new Set()];
  let played = 0;

  for (let step = 1; step <= STEPS; step += 1) {
    const { name, act } = choices[Math.floor(random() * choices.length)];
    await act();
    const seen = await page.evaluate(look);
    const faults = seen.damaged.concat(seen.crashed ? ["the crash screen"] : []);
    if (seen.played !== null && seen.played < played) faults.push(`played fell from ${played} to ${seen.played}`);
    played = seen.played ?? played;
    for (const [id, moves] of begun) {
      const round = seen.rounds.find((saved) => saved.id === id);
      if (!round) finished.add(id);
      else if (!round.moves.startsWith(moves)) faults.push(`${id} went from “${moves}” to “${round.moves}”`);
    }
    for (const { id, moves, ended } of seen.rounds) {
      if (moves) begun.set(id, moves);
      if (ended) finished.add(id);
    }
    if (faults.length > 0) throw new Error(`Step ${step}, ${name}, on ${page.url()}: ${faults.join("; ")}`);
  }

  await page.goto("#/");
  await page.goto("#/stats");
  const backup = String((await download(page.getByTestId("export"))).content);
  const recorded = [...backup.matchAll(/^v1\t(?:hangman|bulls-and-cows)\t(\S+)/gm)].map(([, id]) => id);
  expect(finished.size, "games that were finished").toBeGreaterThan(0);
  expect([...finished].filter((id) => !recorded.includes(id)), "lost games").toEqual([]);
  await expect(page.getByTestId("played")).toHaveText(String(recorded.length));
  console.log(`${STEPS} steps finished ${recorded.length} games.`);
});
