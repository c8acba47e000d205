// One of the random player's tabs: it knows what is failing in it, and reports what it sees to the ledger.

import { expect } from "../fixtures.js";
import { visit } from "../play.js";
import { setFaults, storageIdle } from "../storage.js";
import { look } from "./in-page.js";
import { roundsIn } from "./rounds.js";

/** @typedef {import("../storage.js").Fault} Fault */

/** @type {Fault[]} */
export const LOCAL_FAULTS = ["read", "write"];
/** @type {Fault[]} */
export const DATABASE_FAULTS = ["open", "transaction", "put", "abort"];

export class Tab {
  /** @type {Fault[]} */
  faults = [];
  /** The secret of the last unfinished round that it tried to save. */
  secret = "";
  /** Whether storage has failed since it loaded, so that its board may be ahead of its save. */
  #troubled = false;
  /** The route of the game in progress at the last look. */
  #playing = "";

  /** @param {import("@playwright/test").Page} page @param {import("./ledger.js").Ledger} ledger */
  constructor(page, ledger) {
    this.page = page;
    this.ledger = ledger;
  }

  /** Looks, and fails on anything wrong. */
  async inspect() {
    const seen = await this.page.evaluate(look);
    if (seen.crashed) throw new Error("The crash screen is shown");
    const damaged = Object.keys(seen.stored.local).filter((key) => key.includes("damaged/"));
    if (damaged.length > 0) throw new Error(`Set aside as damaged: ${damaged}`);

    const storesNothing = [LOCAL_FAULTS, DATABASE_FAULTS].every((kind) => kind.some((fault) => this.faults.includes(fault)));
    const onlyIn = storesNothing ? this : undefined;
    for (const { id, counts, secret, ended } of roundsIn(seen.attempts)) {
      if (!ended) this.secret = secret;
      else if (counts) this.ledger.finish(id, onlyIn);
      else this.ledger.finishUncounted(id);
    }
    // A daily's route tells its id, so its end is known even if the app never tries to save it.
    const daily = /^#\/(.+)\/daily\/([\d-]{10})$/.exec(seen.route);
    if (daily && seen.ended && this.#playing === seen.route) this.ledger.finish(`${daily[1]}-${daily[2]}`, onlyIn);
    this.#playing = seen.moves && seen.route;
    if (seen.startedOver) this.ledger.startedOver();
    this.ledger.check(seen.stored);
    return seen;
  }

  /** As `inspect`, once the app has finished with the database. */
  async settle() {
    await storageIdle(this.page);
    return this.inspect();
  }

  /** What an import or an erase wrote, or failed to write, is no game played. */
  async forgetAttempts() {
    await this.page.evaluate(look);
  }

  /** @param {Fault[]} faults */
  async fail(faults) {
    await this.settle();
    await setFaults(this.page, ...faults);
    this.faults = faults;
    this.#troubled ||= faults.length > 0;
  }

  /** Makes storage work again, and tells whether the tab holds a game that nothing else has. */
  async mend() {
    await this.fail([]);
    return this.ledger.mended(this);
  }

  async reload() {
    const { moves } = await this.settle();
    this.ledger.reloaded(this);
    await this.page.reload();
    await this.page.locator("#app h1").waitFor();
    if (moves && !this.#troubled) await this.expectMoves(moves, "the board after a reload");
    this.#troubled = this.faults.length > 0;
  }

  /** @param {string} moves @param {string} message */
  expectMoves(moves, message) {
    return expect.poll(async () => (await this.inspect()).moves, { message, intervals: [20] }).toBe(moves);
  }

  /** Opens the statistics anew, in English, with no message left from before. */
  async openStats() {
    // A click waits for frames, which a tab at the back seldom draws.
    await this.page.bringToFront();
    await visit(this.page, "#/");
    await this.page.getByTestId("selector").waitFor();
    await this.page.evaluate(() => [...document.querySelectorAll("button")].find((one) => one.textContent?.includes("English"))?.click());
    await visit(this.page, "#/stats");
    await this.page.getByTestId("export").waitFor();
    await this.settle();
  }
}
