// The time from a key to the next paint, with the CPU slowed four times.

import { percentile, printTable, slowCpu, withSite } from "./support/harness.js";
import { timeKey } from "./support/paint.js";

const GAMES = 5;
// Too few guesses to lose, so that the keys reach a board and not the replay question.
const GUESSES = ["0123", "4567", "8901", "2345", "6789", "1357", "2468", "9753"];
const BOARDS = [
  ["Bulls and Cows", "#/bulls-and-cows", GUESSES.flatMap((guess) => [...guess, "Enter"])],
  ["Hangman", "#/hangman", [..."etaqzjxn"]],
  // What the machine and the wait for a frame cost by themselves.
  ["A key that does nothing", "#/hangman", Array(8).fill("Shift")],
];

const rows = [["", "keys", "median", "95th percentile", "worst"]];
await withSite(async ({ newPage }) => {
  for (const [name, route, keys] of BOARDS) {
    const times = [];
    for (let game = 0; game < GAMES; game += 1) {
      const page = await newPage();
      await page.goto(route);
      await page.getByTestId("board").waitFor();
      await slowCpu(page);
      for (const key of keys) {
        // A fast typist's pause.
        await page.waitForTimeout(100);
        times.push(await timeKey(page, key));
      }
      await page.close();
    }
    rows.push([name, times.length, ...[50, 95, 100].map((percent) => `${percentile(times, percent).toFixed(1)} ms`)]);
  }
});
printTable("From a key to the next paint, with the CPU slowed four times (a frame is 16.7 ms)", rows);
