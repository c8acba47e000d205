// The random player: what it may do in its two tabs, and how often.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect } from "../fixtures.js";
import { SAMPLES } from "../lists.js";
import { visit } from "../play.js";
import { stored } from "../storage.js";
import { audit, eraseAll, importEarlier } from "./chores.js";
import { aim, goBack, playOn, selectGuess } from "./in-page.js";
import { Ledger } from "./ledger.js";
import { DATABASE_FAULTS, LOCAL_FAULTS, Tab } from "./tab.js";

const KEYS = [..."0123456789aeq-", "Enter", "Escape", "Space", "Backspace", "Tab", "Shift+Tab", "ArrowDown"];

/** How often each action is taken, in a thousand steps. */
const WEIGHTS = /** @type {const} */ ({
  tap: 220,
  key: 100,
  letters: 150,
  code: 110,
  solve: 80,
  playOn: 120,
  open: 56,
  join: 20,
  back: 15,
  switchTab: 60,
  reload: 12,
  breakOrMend: 30,
  export: 9,
  import: 8,
  erase: 10,
});

const ACTIONS = /** @type {(keyof typeof WEIGHTS)[]} */ (
  Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))
);

export class Player {
  ledger = new Ledger();
  covered = { erases: 0, imports: 0, exports: 0, reloads: 0, "storage failures": 0, "refused erases and imports": 0 };
  /** @type {string[]} */
  #backups = [];
  /** What was done last, to explain a failure. @type {string[]} */
  #trail = [];

  /** @param {import("@playwright/test").Page[]} pages @param {import("./dice.js").Dice} dice @param {string[]} routes */
  constructor(pages, dice, routes) {
    this.pages = pages;
    /** The one in use is first. */
    this.tabs = pages.map((page) => new Tab(page, this.ledger));
    this.dice = dice;
    this.routes = routes;
    // A chooser opens some time after its tap, so it must not draw from the dice.
    const samples = readdirSync(SAMPLES);
    let chosen = 0;
    for (const page of pages) {
      page.on("filechooser", (chooser) => chooser.setFiles(join(SAMPLES, samples[chosen++ % samples.length])).catch(() => {}));
    }
  }

  /** Does one thing, and checks what came of it. @param {number} number */
  async step(number, action = this.dice.pick(ACTIONS)) {
    const [{ page, faults }] = this.tabs;
    const where = `tab ${this.pages.indexOf(page) + 1} at ${new URL(page.url()).hash.slice(0, 40)}`;
    this.#trail = [...this.#trail.slice(-19), `${number}: ${action} in ${where}${faults.length > 0 ? `, failing ${faults}` : ""}`];
    try {
      await this[action]();
      await this.tabs[0].inspect();
    } catch (cause) {
      throw new Error(`After these steps:\n${this.#trail.join("\n")}`, { cause });
    }
  }

  get #page() {
    return this.tabs[0].page;
  }

  /** With the mouse, because an emulated touch takes ten times as long. */
  async tap() {
    const point = await this.#page.evaluate(aim, this.dice.roll());
    if (point) await this.#page.mouse.click(point.x, point.y);
  }

  key() {
    return this.#page.keyboard.press(this.dice.pick(KEYS));
  }

  letters() {
    return this.#page.keyboard.type(this.dice.some("abcdefghijklmnopqrstuvwxyz", 3));
  }

  code() {
    return this.#enter(this.dice.some("23456789", 4));
  }

  /** Chance alone would hardly ever win. */
  solve() {
    return this.#enter(this.tabs[0].secret.replace(/\W/g, ""));
  }

  /** @param {string} text */
  async #enter(text) {
    await this.#page.evaluate(selectGuess);
    await this.#page.keyboard.type(`${text}\n`);
  }

  /** Gets back to guessing, or few games would end. */
  async playOn() {
    if (!(await this.#page.evaluate(playOn))) await this.open();
  }

  open() {
    return this.#go(this.dice.pick(this.routes));
  }

  /** Tabs compete only when they are on the same screen. */
  join() {
    return this.#go(this.tabs[1].page.url());
  }

  /** @param {string} route */
  #go(route) {
    return this.#page.evaluate((hash) => void (location.hash = hash), route.slice(route.indexOf("#")));
  }

  back() {
    return this.#page.evaluate(goBack);
  }

  /** No hand moves to another tab before the browser has carried a write there. */
  async switchTab() {
    const [from, to] = this.tabs;
    const agree = async () => isDeepStrictEqual((await from.settle()).stored.local, (await stored(to.page)).local);
    await expect.poll(agree, { intervals: [10] }).toBe(true);
    this.tabs.reverse();
    await to.settle();
  }

  reload() {
    this.covered.reloads += 1;
    return this.tabs[0].reload();
  }

  /** Breaks one store or both, in one tab or both; or ends the failure that is going on. */
  async breakOrMend() {
    if (this.tabs.some(({ faults }) => faults.length > 0)) return this.#mend();
    const [local, database] = [this.dice.pick(LOCAL_FAULTS), this.dice.pick(DATABASE_FAULTS)];
    const faults = this.dice.pick([[local], [database], [local, database], [...LOCAL_FAULTS, database]]);
    for (const tab of this.tabs.slice(0, this.dice.pick([1, 2]))) await tab.fail(faults);
    this.covered["storage failures"] += 1;
  }

  async #mend() {
    for (const tab of this.tabs) {
      if (!(await tab.mend())) continue;
      // Nothing tells a page that storage is back, so it gets one occasion to find out.
      if (this.dice.roll() < 0.5) await tab.reload();
      else await tab.openStats();
    }
  }

  async export() {
    await this.#mend();
    this.#backups.push(await this.#andReturn(() => audit(this.tabs, this.ledger)));
    this.covered.exports += 1;
  }

  async import() {
    if (this.#backups.length === 0) return this.export();
    const accepted = await this.#andReturn(() => importEarlier(this.tabs, this.ledger, this.dice.pick(this.#backups)));
    this.covered[accepted ? "imports" : "refused erases and imports"] += 1;
  }

  async erase() {
    // An erase would hide a game that had been lost before it.
    if (this.tabs.every(({ faults }) => faults.length === 0)) await this.export();
    const accepted = await this.#andReturn(() => eraseAll(this.tabs, this.ledger));
    this.covered[accepted ? "erases" : "refused erases and imports"] += 1;
  }

  /** Goes back to the games after a chore, or most steps would be spent on the statistics. @template T @param {() => Promise<T>} chore */
  async #andReturn(chore) {
    const addresses = this.pages.map((page) => page.url());
    const result = await chore();
    for (const [place, page] of this.pages.entries()) if (addresses[place].includes("#")) await visit(page, addresses[place]);
    for (const tab of this.tabs) await tab.settle();
    return result;
  }
}
