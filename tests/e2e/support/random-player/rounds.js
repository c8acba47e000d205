// Reads rounds from saved lines, apart from the app's own code.

import { fieldsOfEach } from "../formats.js";

/** The test's links name no setter. Any other challenge was set on this device, for a friend to guess there. */
const UNSIGNED_CHALLENGE = /^link-[0-9a-f]{16}$/;

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {boolean} counts Whether it belongs in the history, as a friend's word and a lesson's step do not.
 * @property {string} secret
 * @property {string} moves
 * @property {number} ended The Unix time in milliseconds, or 0 while it is unfinished.
 * @property {string} result All that decides its outcome, as one text to compare.
 */

/** The rounds among these lines. @param {string[]} lines @returns {Round[]} */
export function roundsIn(lines) {
  return fieldsOfEach("round", lines).map((round) => {
    const { meta, game } = round.hangman ?? round["bulls-and-cows"];
    const secret = game.word ?? game.secret;
    const moves = [...(game.tried ?? game.guesses)].join(" ");
    const isFriendsWord = meta.origin === "challenge" && !UNSIGNED_CHALLENGE.test(meta.id);
    const counts = !isFriendsWord && !meta.id.startsWith("lesson-");
    const result = `${secret}: ${moves}${game.gave_up ? " gave up" : ""}`;
    return { id: meta.id, counts, secret, moves, ended: meta.ended?.epoch_millis ?? 0, result };
  });
}

/** The rounds under some of the app's keys. @param {Record<string, string>} local @param {string} prefix */
export function roundsUnder(local, prefix) {
  const keys = Object.keys(local).filter((key) => key.startsWith(`guesswork:${prefix}`));
  return roundsIn(keys.map((key) => local[key]));
}

/** What the ids of the words start with, for each list's run and lesson among `lines`. @param {string[]} lines */
export function runIdsIn(lines) {
  const runs = fieldsOfEach("run", lines).map(({ id }) => id);
  const lessons = fieldsOfEach("lesson", lines).map(({ id }) => `lesson-${id}`);
  return [...runs, ...lessons];
}
