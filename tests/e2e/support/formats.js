// Writes links, saved lines and backups as docs/formats.md spells them, apart from the app's own code.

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

/** The options of `challengeRoute` for five of eight colours. */
export const HARD_COLOURS_LINK = { rules: "5nwq", version: 0x41 };

/** The route of a challenge that nobody has played. @param {string} secret */
export function challengeRoute(secret, { rules = "4atc", clue = "", version = 1 } = {}) {
  const puzzle = gameOf(secret) === "hangman" ? `H${secret}\n${clue}` : `B${rules}\n${secret}`;
  return `#/play/${seal(Buffer.concat([Buffer.of(version), Buffer.from(puzzle), randomBytes(4)]))}`;
}

/**
 * The route of a new homework, whose hand-ins no password opens.
 * @param {string} title @param {string[][]} entries Each a word and its meaning, in ASCII.
 */
export function homeworkRoute(title, entries, { spelling = false } = {}) {
  const [id, setAt, lock] = [randomBytes(8), Buffer.alloc(6, 1), Buffer.alloc(48, 9)];
  const list = `L\x03${title}${entries.map(([word, meaning]) => `\0${word}\x01${meaning}`).join("")}`;
  const fields = [Buffer.from("\x01H\x01"), id, setAt, Buffer.of(spelling ? 1 : 0), lock, Buffer.from(`5-3\0${list}`)];
  return `#/homework/${seal(Buffer.concat(fields))}`;
}

/** The route of a result in which each word was found, after a few misses. @param {number} run @param {string[]} words */
export function resultRoute(run, words) {
  const head = Buffer.from("\x01R\0\0\0\x01rrrr\0\0\0\0");
  head.writeUInt32BE(run, 6);
  const answers = words.map((word, place) => `${String.fromCharCode((run + place) % 5)}\x01${word}\0`);
  return `#/result/${seal(Buffer.concat([head, Buffer.from(`Pupil ${run}\0Week 4\0${answers.join("")}`)]))}`;
}

/** @param {string} kind @param {object} fields */
export function savedLine(kind, fields) {
  return ["v4", kind, JSON.stringify(fields), "."].join("\t");
}

/** The fields of each line of one kind. @param {string} kind @param {string[]} lines @returns {any[]} */
export function fieldsOfEach(kind, lines) {
  return lines.filter((line) => line.startsWith(`v4\t${kind}\t`)).map((line) => JSON.parse(line.split("\t")[2]));
}

/** @param {Date} time */
export function moment(time) {
  return { date: time.toISOString().slice(0, 10), epoch_millis: time.getTime() };
}

/** An English word, as lists and lessons hold it. @param {string} word */
export function entry(word, meaning = "", clue = "") {
  return { word, language: "en", meaning, clue };
}

const CLASSIC_RULES = { places: 4, digits: "0-9", leading_zero: true, repeats: false, turns: 10 };

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {string} secret
 * @property {string[]} [moves]
 * @property {string | { daily: { date: string, on_time: boolean } }} [origin]
 * @property {object} [rules] Those that differ from the classic rules.
 * @property {Date} [ended] Only a finished game has it.
 */

/** @param {Round} round */
export function roundLine({ id, secret, moves = [], origin = "free", rules, ended }) {
  const meta = { id, origin, helped: false, ended: ended ? moment(ended) : null };
  if (gameOf(secret) === "bulls-and-cows") {
    const game = { rules: { ...CLASSIC_RULES, ...rules }, secret, guesses: moves, gave_up: false };
    return savedLine("round", { "bulls-and-cows": { meta, game, memo: "-".repeat(10) } });
  }
  const game = { word: secret, language: "en", tried: moves.join("").toUpperCase(), gave_up: false };
  const asked = { meaning: false, clue: false };
  return savedLine("round", { hangman: { meta, game, pack: "classic", meaning: "", clue: "", asked, won_before_lessons: false } });
}

/** The origin of a daily. @param {string} date */
export function daily(date, { late = false } = {}) {
  return { daily: { date, on_time: !late } };
}

/** @typedef {{ word: string, meaning: string }} Entry */
/** @typedef {{ id: string, edited: number, name: string, entries: Entry[] }} List `edited` is in milliseconds. */

/** @param {List} list */
export function listLine({ id, edited, name, entries }) {
  const options = { meanings_shown: true, picture: "balloons", homework: { no_hints: false, shuffled: false } };
  return savedLine("list", { id, edited, name, ...options, entries: entries.map(({ word, meaning }) => entry(word, meaning)) });
}

/** The text of a backup file. @param {string[]} lines */
export function backupText(lines, version = 1) {
  const body = [`guesswork-backup v${version}`, ...lines].join("\n");
  return `${body}\nend ${hex(crc32(body))}\n`;
}

/** The text of a backup of players, each of whose ids is their name. @param {{ name: string, lines: string[] }[]} players */
export function backupOfPlayers(players) {
  const cast = savedLine("players", { players: players.map(({ name }, colour) => ({ ids: [name], name, colour, namings: 1 })) });
  const sections = players.flatMap(({ lines }, place) => [savedLine("player", { place }), ...lines]);
  return backupText([cast, ...sections], 2);
}
