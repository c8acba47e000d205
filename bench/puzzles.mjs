// The time from asking for a puzzle to its board, with its explanation worked out, for 1,000 of each grade.

import { percentile, printTable, withSite } from "./support/harness.js";

const PUZZLES = 1000;

/** Runs in the page. */
async function timePuzzles({ grade, count }) {
  const times = [];
  for (let number = 1; number <= count; number += 1) {
    const title = `Grade ${grade} · No. ${number.toLocaleString("en")}`;
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(".variant")?.textContent === title) resolve(observer.disconnect());
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    // Or the last puzzle's painting and garbage would be timed with this one.
    await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
    const start = performance.now();
    location.replace(`#/bulls-and-cows/puzzles/${grade}/${number}`);
    await shown;
    times.push(performance.now() - start);
  }
  return times;
}

const rows = [["", "median", "95th percentile", "worst"]];
await withSite(async ({ newPage }) => {
  const page = await newPage();
  await page.goto("#/bulls-and-cows/puzzles/1/0");
  await page.getByTestId("guess").waitFor();
  for (const grade of [1, 2, 3, 4, 5]) {
    const times = await page.evaluate(timePuzzles, { grade, count: PUZZLES });
    rows.push([`grade ${grade}`, ...[50, 95, 100].map((percent) => percentile(times, percent).toFixed(1))]);
  }
});
printTable("Milliseconds until a puzzle is on its board (limits: 100 and 500)", rows);
