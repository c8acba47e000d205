// Draws every screen of the built site on contact sheets in target/sheets, one for each size, theme and language:
// `./dev build && node scripts/draw-sheet.js [sheets] [tours]`. Both are patterns, such as `320.*dark-ko` and `lists`.

import { mkdirSync } from "node:fs";
import { withSite } from "../bench/support/harness.js";
import { inBothLanguages, tours } from "../tests/e2e/support/tours.js";

const FOLDER = "target/sheets";
const SHEET = { width: 2000, height: 1500 };
const GAP = 10;
const SIZES = [
  { width: 320, height: 568, scale: 1 },
  { width: 375, height: 667, scale: 0.85 },
  { width: 740, height: 330, scale: 0.65 },
  { width: 1280, height: 800, scale: 0.5 },
];
const THEMES = /** @type {const} */ (["light", "dark"]);
const [wantedSheets, wantedTours] = [2, 3].map((place) => new RegExp(process.argv[place] ?? "", "i"));

/** @typedef {import("@playwright/test").Page} Page */

/** @type {Map<string, { width: number, height: number, figures: string[] }>} */
const sheets = new Map();

/** Adds what is on show to each sheet. Resizing one page is far quicker than replaying. @param {Page} page @param {string} stop */
async function look(page, stop) {
  await page.mouse.move(0, 0);
  await inBothLanguages(page, async (language) => {
    for (const { width, height, scale } of SIZES) {
      for (const colorScheme of THEMES) {
        const name = `${width}x${height}-${colorScheme}-${language}`;
        if (!wantedSheets.test(name)) continue;
        await page.setViewportSize({ width, height });
        await page.emulateMedia({ colorScheme });
        const image = (await page.screenshot({ type: "jpeg", quality: 85 })).toString("base64");
        const hidden = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
        const sheet = sheets.get(name) ?? { width: width * scale, height: height * scale, figures: [] };
        sheets.set(name, sheet);
        sheet.figures.push(`<div style="width: ${sheet.width}px">${hidden > 0 ? `<b>scrolls ${hidden} px</b> ` : ""}${stop}
          <img style="display: block; width: 100%" src="data:image/jpeg;base64,${image}"></div>`);
      }
    }
  });
}

/** Saves each sheet, on as many pages as it needs. @param {Page} page */
async function save(page) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, { width, height, figures }] of sheets) {
    const perPage = Math.floor(SHEET.width / (width + GAP)) * Math.floor(SHEET.height / height);
    for (let first = 0; first < figures.length; first += perPage) {
      const style = `margin: 0; display: flex; flex-wrap: wrap; gap: ${GAP}px; font: 12px sans-serif`;
      const path = `${FOLDER}/${name}-${first / perPage + 1}.png`;
      await page.setContent(`<!doctype html><body style="${style}">${figures.slice(first, first + perPage).join("")}`);
      await page.locator("body").screenshot({ path });
      console.log(path);
    }
  }
}

await withSite(async ({ browser, newPage }) => {
  for (const { name, walk } of tours.filter((tour) => wantedTours.test(tour.name))) {
    const page = await newPage({ isMobile: false, reducedMotion: "reduce" });
    try {
      await walk({ page, press: (control) => control.click(), look: (stop) => look(page, stop) });
    } catch (error) {
      // The screens so far are still worth seeing.
      console.error(`The tour of ${name} stopped early.`, error);
      process.exitCode = 1;
    }
    await page.close();
  }
  await save(await browser.newPage({ viewport: SHEET }));
});
