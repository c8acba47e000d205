// Reads rounds from saved lines, apart from the app's own code.

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {boolean} counts Whether it belongs in the history, as a friend's word on this device does not.
 * @property {string} secret
 * @property {string} moves
 * @property {number} ended The Unix time in milliseconds, or 0 while it is unfinished.
 * @property {string} result All that decides its outcome, as one text to compare.
 */

/** The rounds among these lines. @param {string[]} lines @returns {Round[]} */
export function roundsIn(lines) {
  return lines.flatMap((line) => {
    const [, game, id, origin, , moment, ...rest] = line.split("\t");
    if (game !== "hangman" && game !== "bulls-and-cows") return [];
    const [secret, moves, gaveUp] = game === "hangman" ? rest : rest.slice(1);
    const counts = origin !== "challenge" || id.startsWith("link-");
    return { id, counts, secret, moves, ended: Number(moment.split(" ")[1] ?? 0), result: `${secret}: ${moves} ${gaveUp}`.trim() };
  });
}

/** The rounds under some of the app's keys. @param {Record<string, string>} local @param {string} prefix */
export function roundsUnder(local, prefix) {
  const keys = Object.keys(local).filter((key) => key.startsWith(`guesswork:${prefix}`));
  return roundsIn(keys.map((key) => local[key]));
}
