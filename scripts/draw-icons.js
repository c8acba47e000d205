// Draws the PNG icons and the link preview from assets/icons/mark.svg: `node scripts/draw-icons.js`.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";

const mark = readFileSync("assets/icons/mark.svg", "utf8");
const styles = ["tokens", "base", "selector"].map((name) => readFileSync(`styles/${name}.css`, "utf8")).join("");

/** @type {(game: string, symbols: string, verdict: string) => string} */
const sample = (game, symbols, verdict) => `
  <div class="game-card" data-game="${game}" style="background: var(--tint); padding: 0 1rem 1rem; box-shadow: none">
    <div class="sample">${[...symbols].map((symbol) => `<i>${symbol}</i>`).join("")}<b>${verdict}</b></div>
  </div>`;

const preview = `
  <style>${styles} html { font-size: 32px } .sample::after { content: none }</style>
  <div style="height: 100vh; display: grid; place-content: center; justify-items: center; gap: 1.5rem">
    <div style="display: flex; align-items: center; gap: 1rem; font-size: 3rem; font-weight: 800">
      <div style="width: 4rem; line-height: 0">${mark}</div>맞혀봐 Guesswork
    </div>
    <div style="display: flex; gap: 1rem">${sample("", "0124", "1B2C")}${sample("hangman", "A__LE", "")}</div>
  </div>`;

const plain = `<body style="margin: 0; line-height: 0">${mark}`;
// A launcher may crop a maskable icon to its middle 80%.
const maskable = `<body style="margin: 0; padding: 10vw; line-height: 0; background: #d9481f">${mark}`;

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
