// The first download, by file: all that a new visitor fetches to have a guess answered in either game.
// Fails above the budget.

import { expect } from "@playwright/test";
import { kilobytes, printTable, withSite } from "./support/harness.js";

const BUDGET = 220_000;
const FIRST_GUESSES = { "#/bulls-and-cows": ["1", "2", "3", "4", "enter"], "#/hangman": ["E"] };

const sent = await withSite(async ({ server, newPage }) => {
  for (const [route, keys] of Object.entries(FIRST_GUESSES)) {
    server.setNetwork("up");
    const page = await newPage();
    await page.goto("", { waitUntil: "networkidle" });
    await fetchIconsAndManifest(page);
    await page.goto(route);
    await page.getByTestId(`key-${keys[0]}`).waitFor();

    // An answer with the network down proves that the list is whole.
    server.setNetwork("down");
    const before = await page.getByTestId("status").textContent();
    for (const key of keys) await page.getByTestId(`key-${key}`).tap();
    await expect(page.getByTestId("status")).not.toHaveText(before);
    await page.close();
  }
  return server.sent;
});

/** A phone's browser fetches these unasked, though a headless one may not. */
async function fetchIconsAndManifest(page) {
  const links = page.locator("link[rel=icon], link[rel=manifest]");
  for (const url of await links.evaluateAll((all) => all.map((link) => link.href))) {
    if (!url.startsWith("data:")) await page.request.get(url);
  }
}

const files = [...sent].sort(([, a], [, b]) => b - a);
const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
const rows = [...files, ["total", total], ["budget", BUDGET]];
printTable("First download, gzipped", rows.map(([name, bytes]) => [name, kilobytes(bytes)]));

if (total > BUDGET) {
  console.error(`\nThe first download is ${kilobytes(total - BUDGET)} over its budget.`);
  process.exitCode = 1;
}
