// The time from a file or a paste to the first row of its table, and the longest that the page is busy meanwhile.

import { mkdirSync, writeFileSync } from "node:fs";
import { percentile } from "./harness.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
export const HEADINGS = ["", "first row, median", "worst", "longest task (CPU), median", "worst"];

/** Runs in the page: times from the next input to the paint of the first row. @param {string} row A test id. */
function timeFirstRow(row) {
  const timed = new Promise((resolve) => {
    /** @param {Event} event */
    const onInput = ({ timeStamp }) => {
      performance.mark("given");
      const onFrame = () => {
        if (document.querySelector(`[data-testid=${row}]`)) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(onFrame);
      };
      onFrame();
    };
    for (const name of ["input", "paste"]) addEventListener(name, onInput, { capture: true, once: true });
  });
  return { timed };
}

/** The CPU time of the page's longest task since the mark, which a busy machine does not stretch. @param {Buffer} trace */
function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number }[]} */
  const events = JSON.parse(String(trace)).traceEvents;
  const given = events.find(({ name }) => name === "given");
  const tasks = events.filter((task) => task.pid === given?.pid && task.tid === given.tid && task.ts + task.dur >= given.ts);
  return Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000;
}

/** Playwright would decode a buffer in the page, in a long task. @param {string} name @param {string} text */
export function onDisk(name, text) {
  mkdirSync("target", { recursive: true });
  writeFileSync(`target/${name}`, text);
  return `target/${name}`;
}

/** @param {import("@playwright/test").Locator} field @param {string} text */
export async function paste(field, text) {
  await field.focus();
  await field.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await field.page().keyboard.press("ControlOrMeta+V");
}

/**
 * The figures under `HEADINGS`.
 * @param {import("@playwright/test").Browser} browser @param {() => Promise<Page>} open Gives a new page that is ready.
 * @param {(page: Page) => Promise<void>} give @param {string} row A test id.
 */
export async function measure(browser, open, give, row) {
  const cells = [];
  // Tracing slows the page, so the two figures come from separate runs.
  for (const traced of [false, true]) {
    /** @type {number[]} */
    const figures = [];
    for (let run = 0; run < RUNS; run += 1) {
      const page = await open();
      const timer = await page.evaluateHandle(timeFirstRow, row);
      if (traced) await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
      await give(page);
      const total = Number(await timer.evaluate(({ timed }) => timed));
      // The rows after the first are drawn in batches.
      if (traced) await page.waitForTimeout(500);
      figures.push(traced ? longestTask(await browser.stopTracing()) : total);
      await page.close();
    }
    cells.push(...[50, 100].map((percent) => percentile(figures, percent).toFixed(0)));
  }
  return cells;
}
