// A new build is deployed while an old one is stored, or open.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import {
  buildOf,
  cacheNames,
  expectAdvice,
  expectLazyFilesOf,
  expectListRead,
  expireHttpCache,
  firstVisit,
  reloadOffline,
  untilStored,
} from "./support/offline.js";
import { expectTotals, guess, visit } from "./support/play.js";
import { SITE, startServer } from "./support/server.js";
import { copyAsNextBuild } from "./support/variant.js";

test.use({ serviceWorkers: "allow" });

let nextSite;
let oldBuild;

test.beforeEach(async ({ page }, info) => {
  nextSite = copyAsNextBuild(SITE, info.outputPath("next"));
  await firstVisit(page);
  oldBuild = await buildOf(page);
});

/** Follows a link to the page's game in a new tab, which unlike a reload may use the HTTP cache. */
async function visitAgain(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.getByTestId("turn").first()).toHaveAttribute("data-guess", "0123");
  return tab;
}

async function storedBuilds(page) {
  const ours = (await cacheNames(page)).filter((name) => name.startsWith("guesswork "));
  return ours.map((name) => name.split(" ").at(-1));
}

test("the next visit has a new build, which works offline; the old one is kept until its page is closed", async ({
  page,
  server,
}) => {
  const neighbours = ["blog", `guesswork ${server.url}beta/ 0123456789abcdef`];
  for (const name of neighbours) await page.evaluate((other) => caches.open(other), name);
  const reader = await page.context().newPage();
  await expectListRead(reader);
  await reader.close();

  server.deploy(nextSite);
  const tab = await visitAgain(page);
  const newBuild = await buildOf(tab);
  expect(newBuild).not.toBe(oldBuild);
  await untilStored(tab);
  await tab.reload();
  await reloadOffline(tab, server);
  expect(await buildOf(tab)).toBe(newBuild);
  await expectAdvice(tab);
  await expectListRead(tab);
  await expectLazyFilesOf(tab, nextSite);

  await page.bringToFront();
  await guess(page, "4567");
  await expectAdvice(page);
  await expectTotals(page, 0, 0);
  await expectLazyFilesOf(page, SITE);

  await page.close();
  server.setNetwork("up");
  await expect(async () => {
    await tab.reload();
    expect(await storedBuilds(tab)).not.toContain(oldBuild);
  }).toPass();
  expect(await cacheNames(tab)).toEqual(expect.arrayContaining(neighbours));
});

test("the old build opens whole when the new one's wasm fails or stalls", async ({ page, server }) => {
  server.deploy(nextSite);
  for (const network of ["down", "stalled"]) {
    server.setNetwork(network, /\.wasm$/);
    expect(await buildOf(await visitAgain(page)), network).toBe(oldBuild);
  }
});

test("a build is not stored if one of its files has other content", async ({ page, server }) => {
  const pack = readdirSync(nextSite, { recursive: true }).find((path) => path.endsWith("classic.tsv"));
  writeFileSync(join(nextSite, pack), "from another build");
  server.deploy(nextSite);

  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
    return installing?.state;
  });
  expect(outcome).toBe("redundant");
  expect(await storedBuilds(page)).toEqual([oldBuild]);
});

test("a deployment that is rolled back works offline", async ({ page, server }) => {
  for (const site of [nextSite, SITE]) {
    server.deploy(site);
    await page.reload();
    await untilStored(page);
  }
  await reloadOffline(page, server);
  expect(await buildOf(page)).toBe(oldBuild);
  await expectLazyFilesOf(page, SITE);
});

const DEVELOPMENT_PAGES = {
  "a debug build": '<meta name="guesswork-files" content="./" />',
  "another project's trunk serve": "<script>const url = `ws://${location.host}/.well-known/trunk/ws`;</script>",
};

for (const [name, sign] of Object.entries(DEVELOPMENT_PAGES)) {
  test(`${name} at the same address shows at once, and ends the service worker`, async ({ page, server }, info) => {
    writeFileSync(info.outputPath("index.html"), `<!doctype html><link rel="icon" href="data:,">${sign}<h1>Debug</h1>`);
    server.deploy(info.outputPath());
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Debug");
    await expect.poll(() => storedBuilds(page)).toEqual([]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  });
}

test("a host's notice of maintenance, with status 200, leaves the offline copy whole", async ({ page, server }) => {
  server.setNetwork("maintenance");
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Back soon");
  await reloadOffline(page, server);
  await guess(page, "4567");
  await expectTotals(page, 0, 0);
  expect(await storedBuilds(page)).toEqual([oldBuild]);
});

test("when the site gives 404 or a redirect, the stored build says so, gives a backup, and leads to any new address", async ({
  page,
  server,
}) => {
  const newHome = await startServer(nextSite);
  try {
    await guess(page, "9876");
    server.setNetwork("missing");
    await page.reload();
    await expect(page.getByText("has moved")).toBeVisible();
    await expect(page.getByRole("link", { name: "Take a backup" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Go to the new address" })).toBeHidden();

    server.setNetwork("up");
    server.moveTo(newHome.url);
    await expireHttpCache(page);
    await visit(page, "#/");
    await page.reload();
    await expect(page.getByText("has moved")).toBeVisible();
    await page.getByRole("link", { name: "Take a backup" }).click();
    await expect(page.getByTestId("played")).toHaveText("1");
    await page.getByRole("link", { name: "Go to the new address" }).click();
    await expect(page).toHaveURL(newHome.url);
    expect(await buildOf(page)).not.toBe(oldBuild);
    await page.getByRole("link", { name: "Statistics" }).click();
    await expect(page.getByTestId("played")).toHaveText("0");
    await expect(page.getByText("has moved")).toBeHidden();
  } finally {
    await page.close();
    await newHome.close();
  }
});
