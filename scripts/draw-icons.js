// Draws the PNG icons and the link preview from the SVGs in assets/icons: `node scripts/draw-icons.js`.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";

const [mark, batter, cat] = ["mark", "batter", "cat"].map((name) => readFileSync(`assets/icons/${name}.svg`, "utf8"));
const styles = ["tokens", "shared/base", "bulls-cows/scoreboard", "bulls-cows/turns"].map((name) => readFileSync(`styles/${name}.css`, "utf8")).join("");

/** @type {(digits: string, lamps: string) => string} */
const inning = (digits, lamps) => `
  <div style="display: flex; align-items: center; gap: 0.6em">
    <span class="digits">${[...digits].map((digit) => `<i>${digit}</i>`).join("")}</span>
    <span class="pips">${lamps.split(" ").map((lamp) => `<i class="${lamp}"></i>`).join("")}</span>
  </div>`;

// A chat app may crop the sides, so the name and the scoreboard keep to the middle.
const preview = `<!doctype html>
  <style>${styles} html { font-size: 32px } svg { width: 330px }</style>
  <body style="height: 100vh; display: flex; align-items: center; justify-content: center;
    background: radial-gradient(90% 34% at bottom, var(--grass) 94%, var(--hill) 0 99.7%, var(--sky))">
    <div style="margin-top: 5rem">${batter}</div>
    <div style="display: grid; gap: 0.8rem; text-align: center">
      <h1 style="font-size: 3.8rem; line-height: 1">맞혀봐<div style="font-size: 1.6rem; line-height: 1.6">Guesswork</div></h1>
      <div class="example" style="border-width: 6px; font-size: 1rem">
        ${inning("0124", "bull cow cow unlit")}${inning("1243", "bull bull cow cow")}${inning("1234", "bull bull bull bull")}
      </div>
    </div>
    <div style="margin-bottom: 2rem">${cat}</div>`;

const plain = `<body style="margin: 0; line-height: 0">${mark}`;
// A launcher may crop a maskable icon to its middle 80%.
const maskable = `<body style="margin: 0; padding: 10vw; line-height: 0; background: #17694f">${mark}`;

/** @type {[string, number, number, string][]} */
const pictures = [
  ["icon-192", 192, 192, plain],
  ["icon-512", 512, 512, plain],
  ["maskable-512", 512, 512, maskable],
  ["preview", 1200, 630, preview],
];

const browser = await chromium.launch(launchOptions());
for (const [name, width, height, html] of pictures) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(html);
  await page.screenshot({ path: `assets/icons/${name}.png`, omitBackground: true });
}
await browser.close();
