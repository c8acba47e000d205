// What a new visitor fetches, gzipped: until each route works, and in all. Fails above a budget.

import { expect } from "@playwright/test";
import { untilStored } from "../tests/e2e/support/offline.js";
import { ROUTES } from "../tests/e2e/support/routes.js";
import { firstVisit } from "./support/first-visit.js";
import { kilobytes, printTable, withSite } from "./support/harness.js";

/** All that a first visit fetches, with the offline copy. The aim is lower: see docs/loading.md. */
const WHOLE_VISIT_BUDGET = 1_690_000;

/** Proves that the counted files are all that a board needs: it answers a guess when it can get no other code. */
async function expectAnswerWithOnly(site, route, counted) {
  const refuseOthers = (page) =>
    page.route(/\.(js|wasm)$/, (asked) =>
      counted.some((path) => asked.request().url().endsWith(path)) ? asked.continue() : asked.abort(),
    );
  const { page } = await firstVisit(site, route, refuseOthers);
  const before = await page.getByTestId("status").textContent();
  for (const key of route.firstGuess) await page.getByTestId(`key-${key}`).tap();
  await expect(page.getByTestId("status"), route.name).not.toHaveText(before);
  await page.close();
}

/** What the server sends to a visitor who opens a board, and stays until the site is stored. */
async function wholeVisit({ server, newPage }) {
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto("#/hangman");
  await untilStored(page);
  return { name: "A first visit in all, with the offline copy", bytes: server.bytesSent(), budget: WHOLE_VISIT_BUDGET };
}

const files = new Map();
const measured = [];
await withSite(async (site) => {
  for (const route of ROUTES) {
    const { page, sizes, bytes } = await firstVisit(site, route);
    await page.close();
    if (route.firstGuess) await expectAnswerWithOnly(site, route, [...sizes.keys()]);
    for (const [path, size] of sizes) files.set(path, size);
    measured.push({ ...route, bytes });
  }
});
measured.push(await withSite(wholeVisit));

printTable("Files that some route needs, gzipped", [...files].map(([path, size]) => [path, kilobytes(size)]));
printTable("Gzipped. For a route: until its screen works, workers and packs aside", [
  ["", "fetched", "budget", "to spare"],
  ...measured.map(({ name, bytes, budget }) => [name, ...[bytes, budget, budget - bytes].map(kilobytes)]),
]);

for (const { name, bytes, budget } of measured.filter((route) => route.bytes > route.budget)) {
  console.error(`${name} is ${kilobytes(bytes - budget)} over its budget.`);
  process.exitCode = 1;
}
