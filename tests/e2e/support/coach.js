// Bulls and Cows worked out naively, to check the coach against, and ways to ask and delay the coach.

import { expect } from "./fixtures.js";
import { guess, openChallenge } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

const CODES = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0")).filter(
  (code) => new Set(code).size === 4,
);

/** Three guesses that tell so little that the coach gives estimates first. Its least total is 4,136. */
export const SLOW_POSITION = "0123:0B1C 1023:0B1C 0132:0B1C";

/** @param {string} secret @param {string} guessed */
export function verdict(secret, guessed) {
  const bulls = [...guessed].filter((digit, place) => secret[place] === digit).length;
  return `${bulls}B${[...guessed].filter((digit) => secret.includes(digit)).length - bulls}C`;
}

/** The guess and the verdict of each turn. @param {string} history Such as `0123:1B1C 0456:0B1C`. */
export function turnsOf(history) {
  return (history.match(/\S+/g) ?? []).map((turn) => turn.split(":"));
}

/** The secrets that give all these verdicts. @param {string[][]} turns */
export function secretsAfter(turns) {
  return CODES.filter((secret) => turns.every(([guessed, given]) => verdict(secret, guessed) === given));
}

/** Plays `history` in a new game, and returns its secret. @param {Page} page @param {string} history */
export async function openPosition(page, history) {
  const turns = turnsOf(history);
  const [secret] = secretsAfter(turns).slice(-1);
  await openChallenge(page, secret);
  await expect(page.getByTestId("turn")).toHaveCount(0);
  await guess(page, ...turns.map(([guessed]) => guessed));
  return secret;
}

/** Presses Hint, and returns the advice. @param {Page} page */
export async function askHint(page, presses = 3) {
  for (let press = 0; press < presses; press += 1) await page.getByTestId("hint").click();
  return page.getByTestId("advice");
}

/** Unfolds the table of the open review. @param {Page} page */
export function unfoldReview(page) {
  return page.getByText("Every turn, in numbers").click();
}

/**
 * Holds back the replies of the page's workers, as a slow phone would, so that each can be looked at.
 * Call it before the page loads.
 * @param {Page} page
 */
export async function holdReplies(page) {
  await page.addInitScript(() => {
    /** @type {(() => void)[]} */
    const heldReplies = [];
    Object.assign(window, { heldReplies });
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} args */
      constructor(...args) {
        super(...args);
        this.addEventListener("message", (event) => {
          // An empty message only says that the worker is ready.
          if (!event.isTrusted || event.data.length === 0) return;
          event.stopImmediatePropagation();
          heldReplies.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
        });
      }
    };
  });
  /** Lets the oldest reply through. */
  return async function releaseReply() {
    await expect.poll(() => page.evaluate("heldReplies.length"), { message: "a reply" }).toBeGreaterThan(0);
    await page.evaluate("heldReplies.shift()()");
  };
}
