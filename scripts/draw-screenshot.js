// Plays the built site and draws the README's picture: `./dev build && node scripts/draw-screenshot.js`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { challengeRoute } from "../tests/e2e/support/formats.js";
import { startServer } from "../tests/e2e/support/server.js";

const server = await startServer();
const browser = await chromium.launch(launchOptions());

/**
 * One phone screen, as an image element.
 * @param {{ locale: string, colorScheme: "light" | "dark", route: string, keys?: string }} scene
 */
async function shoot({ locale, colorScheme, route, keys = "" }) {
  const viewport = { width: 375, height: 667 };
  const page = await browser.newPage({ locale, colorScheme, viewport, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await page.goto(server.url + route);
  if (keys) await page.getByTestId("board").waitFor();
  await page.keyboard.type(keys);
  await page.waitForTimeout(2000);
  const png = (await page.screenshot()).toString("base64");
  await page.close();
  return `<img width="375" style="border-radius: 24px; border: 1px solid #8888" src="data:image/png;base64,${png}">`;
}

const screens = [
  await shoot({ locale: "ko", colorScheme: "light", route: "#/" }),
  await shoot({
    locale: "en",
    colorScheme: "light",
    route: "#/bulls-and-cows/daily/2026-01-01",
    keys: "0123\n4567\n1845\n6750\n",
  }),
  await shoot({ locale: "ko", colorScheme: "light", route: challengeRoute("balloon"), keys: "aeol" }),
  await shoot({ locale: "en", colorScheme: "dark", route: challengeRoute("kitten"), keys: "eaitnk" }),
];

const page = await browser.newPage({ viewport: { width: 1580, height: 669 } });
await page.setContent(`<body style="margin: 0; display: flex; gap: 24px">${screens.join("")}`);
await page.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
await server.close();
