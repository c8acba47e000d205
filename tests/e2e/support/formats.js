// Writes version 1 of links and backups, apart from the app's own code: both must open for ever.

import { randomBytes } from "node:crypto";
import { crc32 } from "node:zlib";

/** @typedef {"bulls-and-cows" | "hangman"} Game */

/** @param {number} sum */
const hex = (sum) => sum.toString(16).padStart(8, "0");

/** The PCG32 outputs that hide a link's bytes. @param {number} seed */
function keyStream(seed) {
  const increment = BigInt(seed) * 2n + 1n;
  /** @param {bigint} from */
  const step = (from) => BigInt.asUintN(64, from * 6364136223846793005n + increment);
  let state = step(BigInt(seed) * 0x9e3779b97f4a7c15n + increment);
  return () => {
    const [bits, rotation] = [Number(BigInt.asUintN(32, ((state >> 18n) ^ state) >> 27n)), Number(state >> 59n)];
    state = step(state);
    return (bits >>> rotation) | (bits << (32 - rotation));
  };
}

/** A link's token. @param {Buffer} bytes The version and the payload. */
function seal(bytes) {
  const sum = crc32(bytes);
  const next = keyStream(sum);
  return Buffer.from(bytes.map((byte) => byte ^ next())).toString("base64url") + hex(sum);
}

/** A secret of digits is for Bulls and Cows, and any other for Hangman. @param {string} secret @returns {Game} */
export function gameOf(secret) {
  return /^\d+$/.test(secret) ? "bulls-and-cows" : "hangman";
}

/** The route of a challenge that nobody has played. @param {string} secret */
export function challengeRoute(secret, { rules = "4atc", clue = "", version = 1 } = {}) {
  const puzzle = gameOf(secret) === "hangman" ? `H${secret}\n${clue}` : `B${rules}\n${secret}`;
  return `#/play/${seal(Buffer.concat([Buffer.of(version), Buffer.from(puzzle), randomBytes(4)]))}`;
}

/** The route of a result in which each word was found, after a few misses. @param {number} run @param {string[]} words */
export function resultRoute(run, words) {
  const head = Buffer.from("\x01R\0\0\0\x01rrrr\0\0\0\0");
  head.writeUInt32BE(run, 6);
  const answers = words.map((word, place) => `${String.fromCharCode((run + place) % 5)}\x01${word}\0`);
  return `#/result/${seal(Buffer.concat([head, Buffer.from(`Pupil ${run}\0Week 4\0${answers.join("")}`)]))}`;
}

/**
 * The saved line of a game. It is a finished one if it has `ended`.
 * @param {{ id: string, secret: string, moves?: string[], origin?: string, rules?: string, ended?: Date }} round
 */
export function roundLine({ id, secret, moves = [], origin = "free", rules = "4atc", ended }) {
  const moment = ended ? `${ended.toISOString().slice(0, 10)} ${ended.getTime()}` : "";
  const game =
    gameOf(secret) === "hangman"
      ? [secret, moves.join(" "), "", "classic", "", ""]
      : [rules, secret, moves.join(" "), "", "-".repeat(10)];
  return ["v1", gameOf(secret), id, origin, "", moment, ...game, "."].join("\t");
}

/** The text of a backup file. @param {string[]} lines */
export function backupText(lines, version = 1) {
  const body = [`guesswork-backup v${version}`, ...lines].join("\n");
  return `${body}\nend ${hex(crc32(body))}\n`;
}
