// What every benchmark needs: the site served as GitHub Pages would, a phone to open it on, and a table.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/chromium.js";
import { startServer } from "../../tests/e2e/support/server.js";

/**
 * @typedef {object} Site
 * @property {import("@playwright/test").Browser} browser
 * @property {import("../../tests/e2e/support/server.js").Server} server
 * @property {(options?: import("@playwright/test").BrowserContextOptions) => Promise<Page>} newPage
 *   A phone that has never seen the site, with no service worker. `page.goto("#/stats")` opens a route.
 *
 * @typedef {import("@playwright/test").Page} Page
 */

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true, locale: "en-US" };

/**
 * Runs `measure` with a server and a browser, and stops both afterwards.
 * @template T
 * @param {(site: Site) => Promise<T>} measure
 * @param {string} [folder] A built site other than the one under test.
 */
export async function withSite(measure, folder) {
  const server = await startServer(folder);
  let browser;
  try {
    const started = (browser = await chromium.launch(launchOptions()));
    /** @type {Site["newPage"]} */
    const newPage = (options) => started.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: "block", ...options });
    return await measure({ browser, server, newPage });
  } finally {
    await browser?.close();
    await server.close();
  }
}

/** Makes the page's CPU four times slower, as a mid-range phone's is. @param {Page} page */
export async function slowCpu(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Gives the page a slow 4G connection: 1.6 Mbit/s down, and 150 ms a request. @param {Page} page */
export async function slowNetwork(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  const bytesPerSecond = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...bytesPerSecond });
}

/** The least value that `percent` of `values` do not exceed. @param {number[]} values @param {number} percent */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Bytes in kilobytes of 1,000. @param {number} bytes */
export function kilobytes(bytes) {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

/** Prints rows under a title, with all but the first column aligned right. @param {string} title @param {unknown[][]} rows */
export function printTable(title, rows) {
  const cells = rows.map((row) => row.map(String));
  /** @param {number} column */
  const width = (column) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  console.log(`\n${title}`);
  for (const [label, ...figures] of cells) {
    console.log(["", label.padEnd(width(0)), ...figures.map((cell, at) => cell.padStart(width(at + 1)))].join("  "));
  }
}
