// Reads what the page shows, in the terms in which the fixtures noted what a release's screens showed.

import { expect } from "@playwright/test";
import { chooseClass } from "./class.js";
import { visit } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Goes by way of the selector, so that the last screen is not taken for the next. @param {Page} page @param {string} route */
export async function open(page, route) {
  await visit(page, "#/");
  await expect(page.getByRole("link", { name: /^(Statistics|내 기록)/ })).toBeVisible();
  await visit(page, route);
}

/** The games, tables and lists on show, in terms that depend on neither wording nor notation. @param {Page} page */
export function readScreen(page) {
  return page.evaluate(() => {
    /** @param {string} selector @returns {HTMLElement[]} */
    const select = (selector) => Array.from(document.querySelectorAll(selector));
    /** @param {string} id */
    const all = (id) => select(`[data-testid="${id}"]`);
    /** @param {Element} element */
    const text = (element) => String(element.textContent).trim();
    /** @param {HTMLElement} row */
    const cells = (row) => Array.from(row.children, text).join(" | ");
    /** An Out has no figures. @param {HTMLElement} row */
    const turn = ({ dataset }) => {
      const [bulls, cows] = dataset.verdict?.match(/\d/g) ?? [0, 0];
      return `${dataset.guess} ${bulls}B${cows}C`;
    };
    /** @param {HTMLElement} key */
    const mark = (key) => {
      const place = key.querySelector("[data-place]")?.getAttribute("data-place") ?? "";
      return `${key.dataset.testid?.slice("key-".length)} ${key.dataset.state} ${place}`.trim();
    };
    const markedKeys = select('[data-testid^="key-"]').filter(({ dataset }) => /^(in|out|at)$/.test(dataset.state ?? ""));
    const parts = {
      board: all("board").map(() => "yes"),
      ended: all("replay").map(() => "yes"),
      turns: all("turn").map(turn),
      memo: markedKeys.map(mark).sort(),
      hints: all("step").map((_, place) => place + 1),
      word: all("word").map(text),
      chances: all("chances").map((chances) => text(chances).match(/\d+/)),
      meaning: all("meaning").map(text),
      clue: select(".clue").map(text),
      standings: all("standing").map(cells),
      teams: all("team").map(({ dataset }) => `${dataset.team}: ${dataset.score}`),
      results: all("result-row").map((row) => [row.dataset.name, ...Array.from(row.querySelectorAll("td"), text)].join(" | ")),
      entries: all("list-row").map(({ dataset }) => `${dataset.word} ${dataset.meaning}`.trim()),
    };
    const shown = Object.entries(parts).filter(([, items]) => items.length > 0);
    return Object.fromEntries(shown.map(([name, items]) => [name, items.join(", ")]));
  });
}

/** Opens the table of a class. @param {Page} page @param {string} className */
export async function openClass(page, className) {
  await open(page, "#/class");
  await chooseClass(page, className);
}

/** @param {import("@playwright/test").Locator} items */
async function texts(items) {
  await expect(items.first()).toBeVisible();
  return items.allTextContents();
}

/** @param {Page} page @param {string} game */
async function readCalendar(page, game) {
  await open(page, `#/${game}/archive`);
  const streak = await page.locator(".calendar .end-note b").textContent();
  const days = await page
    .locator(".calendar a:is([data-state=won], [data-state=lost], [data-state=late])")
    .evaluateAll((links) => links.map((link) => `${link.getAttribute("href")?.slice(-10)} ${link.dataset.state}`));
  return { streak: Number(streak?.match(/\d+/)), days };
}

/** @param {Page} page @param {string} className */
async function readClass(page, className) {
  await openClass(page, className);
  return { columns: await texts(page.getByRole("columnheader")), ...(await readScreen(page)) };
}

/**
 * The totals, and then the games and the wins under each set of rules. The releases counted dailies with the rest.
 * @param {Page} page
 */
export async function gamesAndWins(page) {
  const totals = await texts(page.locator(".totals dd"));
  /** @type {Map<string, number[]>} */
  const byRules = new Map();
  // A release's cards have no test id.
  for (const card of await page.locator("[data-testid=tally], section:has(> .histogram)").all()) {
    const labels = (await texts(card.locator("h2, .fine-print"))).flatMap((label) => label.split(" · "));
    const rules = labels.filter((label) => label && !/Daily|Free play|with help|오늘의 문제|자유 게임|도움 받은/.test(label)).join();
    const [played, won] = (await texts(card.locator(".figures dd"))).map(Number);
    const [playedBefore, wonBefore] = byRules.get(rules) ?? [0, 0];
    byRules.set(rules, [playedBefore + played, wonBefore + won]);
  }
  return [...totals, ...[...byRules.values()].flat().map(String)];
}

/** A release's recorded figures, without each card's two streaks. @param {string[]} figures */
export function withoutStreaks(figures) {
  return [...figures.slice(0, 3), ...figures.slice(3).filter((_, place) => place % 4 < 2)];
}

/** The screens that are derived from what a backup holds. @type {Record<string, (page: Page) => Promise<unknown>>} */
export const RECORD_READERS = {
  async statistics(page) {
    await open(page, "#/stats");
    const figures = await gamesAndWins(page);
    const recent = page.locator('a[href^="#/stats/game/"]');
    return { figures, recent: await recent.evaluateAll((links) => links.map((link) => link.getAttribute("href"))) };
  },
  "daily numbers": (page) => readCalendar(page, "bulls-and-cows"),
  "daily words": (page) => readCalendar(page, "hangman"),
  async "word book"(page) {
    await open(page, "#/words");
    const rows = page.getByRole("listitem");
    await expect(rows.first()).toBeVisible();
    // No release showed the clue that a row now has under its meaning.
    const words = await rows.evaluateAll((all) =>
      all.map((row) => {
        const clue = row.querySelector(".word-texts small")?.textContent;
        return String(row.textContent).replace(clue ? ` ${clue}` : "", "").replace(/\s+/g, " ").trim();
      }),
    );
    const reviews = await rows.getByRole("img").evaluateAll((marks) => marks.map((mark) => mark.ariaLabel?.match(/\d/)?.[0]));
    return { words, reviewsPassed: reviews.join(" ") };
  },
  async "saved lists"(page) {
    await open(page, "#/lists");
    const rows = page.getByTestId("saved-list");
    const names = await texts(rows.locator("b"));
    const links = rows.locator('a[href^="#/lists/play/"]');
    return { names, routes: await links.evaluateAll((all) => all.map((link) => link.getAttribute("href"))) };
  },
  "class 3-1": (page) => readClass(page, "3-1"),
  "class 3-2": (page) => readClass(page, "3-2"),
};
