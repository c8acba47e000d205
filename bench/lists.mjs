// The time to preview a list of 5,000 entries, and the longest that the page is busy meanwhile.

import { longList, pickFile } from "../tests/e2e/support/lists.js";
import { percentile, printTable, withSite } from "./support/harness.js";

const RUNS = 5;
const LIST = longList(5000);

/** Runs in the page: times from the next `input` event to the paint of the first row. */
function timePreview() {
  window.timed = new Promise((resolve) => {
    const onInput = ({ timeStamp }) => {
      performance.mark("given");
      const onFrame = () => {
        if (document.querySelector("[data-testid=list-row]")) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(onFrame);
      };
      onFrame();
    };
    addEventListener("input", onInput, { capture: true, once: true });
  });
}

/** The CPU time of the page's longest task since the mark, which a busy machine does not stretch. */
function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const { pid, tid, ts } = events.find(({ name }) => name === "given");
  const tasks = events.filter((task) => task.pid === pid && task.tid === tid && task.ts + task.dur >= ts);
  return Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000;
}

async function paste(page) {
  await page.getByTestId("list-text").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), LIST);
  await page.keyboard.press("ControlOrMeta+V");
}

const WAYS = { "a file": (page) => pickFile(page, "list.txt", LIST), "pasted text": paste };
const rows = [["", "preview, median", "worst", "longest task (CPU), median", "worst"]];
await withSite(async ({ browser, newPage }) => {
  async function preview(give, traced) {
    const page = await newPage({ permissions: ["clipboard-write"] });
    await page.goto("#/lists");
    await page.getByTestId("list-text").waitFor();
    await page.evaluate(timePreview);
    if (traced) await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    await give(page);
    const total = await page.evaluate(() => window.timed);
    const figure = traced ? longestTask(await browser.stopTracing()) : total;
    await page.close();
    return figure;
  }

  for (const [name, give] of Object.entries(WAYS)) {
    const row = [name];
    // Tracing slows the page, so the two figures come from separate runs.
    for (const traced of [false, true]) {
      const figures = [];
      for (let run = 0; run < RUNS; run += 1) figures.push(await preview(give, traced));
      row.push(...[50, 100].map((percent) => percentile(figures, percent).toFixed(0)));
    }
    rows.push(row);
  }
});
printTable("Milliseconds to preview 5,000 entries, with the worker's start (aim: under 1,000)", rows);
