// The time to preview a list of 5,000 entries, and the longest that the page is busy meanwhile.

import { longList, pickFile } from "../tests/e2e/support/lists.js";
import { percentile, printTable, withSite } from "./support/harness.js";

const RUNS = 7;
const LIST = longList(5000);

/** Runs in the page: times from the next `input` event to the paint of the first row. */
function timePreview() {
  window.timed = new Promise((resolve) => {
    const measure = ({ timeStamp: start }) => {
      let [last, longest, painted] = [performance.now(), 0, false];
      // A timer fires between tasks, so the longest gap between two bounds the longest task.
      const tick = () => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (painted) resolve({ total: now - start, longest });
        else setTimeout(tick);
      };
      const frame = () => {
        painted = Boolean(document.querySelector("[data-testid=list-row]"));
        if (!painted) requestAnimationFrame(frame);
      };
      tick();
      frame();
    };
    addEventListener("input", measure, { capture: true, once: true });
  });
}

async function paste(page) {
  await page.getByTestId("list-text").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), LIST);
  await page.keyboard.press("ControlOrMeta+V");
}

const WAYS = { "a file": (page) => pickFile(page, "list.txt", LIST), "pasted text": paste };
const rows = [["", "preview, median", "worst", "longest task, median", "worst"]];
await withSite(async ({ newPage }) => {
  for (const [name, give] of Object.entries(WAYS)) {
    const runs = [];
    for (let run = 0; run < RUNS; run += 1) {
      const page = await newPage({ permissions: ["clipboard-write"] });
      await page.goto("#/lists");
      await page.getByTestId("list-text").waitFor();
      await page.evaluate(timePreview);
      await give(page);
      runs.push(await page.evaluate(() => window.timed));
      await page.close();
    }
    const figures = (key) => [50, 100].map((percent) => percentile(runs.map((run) => run[key]), percent).toFixed(0));
    rows.push([name, ...figures("total"), ...figures("longest")]);
  }
});
printTable("Milliseconds to preview 5,000 entries, with the worker's start (aim: under 1,000)", rows);
