// Seeded choices, so that a run can be repeated.

/** @typedef {ReturnType<typeof seededDice>} Dice */

/** A Lehmer generator, and ways to choose with it. @param {number} seed */
export function seededDice(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  /** A number from 0 up to 1. */
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return {
    roll,
    /** @template T @param {readonly T[]} items */
    pick: (items) => items[Math.floor(roll() * items.length)],
    /** Different characters of `text`, in any order. @param {string} text @param {number} count */
    some(text, count) {
      const left = [...text];
      return Array.from({ length: count }, () => left.splice(Math.floor(roll() * left.length), 1)).join("");
    },
  };
}
