// After one visit the site works with no network, and what few people need does once it has been used.

import { expect, test } from "./support/fixtures.js";
import { exportText, importLines } from "./support/data.js";
import { backupText } from "./support/formats.js";
import { pasteList } from "./support/lists.js";
import {
  cacheNames,
  expectAdvice,
  expectLazyFilesOf,
  expectListRead,
  expireHttpCache,
  firstVisit,
  reloadOffline,
  untilStored,
} from "./support/offline.js";
import { button, expectTotals, giveUp, guess, guessLetters, importBackup, openBoard, visit } from "./support/play.js";
import { restoreProfile } from "./support/profile.js";
import { RECORDS, ROUTES, storeRecords } from "./support/routes.js";
import { SITE } from "./support/server.js";
import { learnWords } from "./support/saved.js";

const OLD_GAME = "v1|hangman|h1|free||2026-01-05 1767600000000|cat||gave-up|classic|||.".replaceAll("|", "\t");

test.use({ serviceWorkers: "allow" });

test("after one visit, both games, the coach and every route work with no network", async ({ page, server }) => {
  await learnWords(page);
  await firstVisit(page);
  expect(server.requests.filter((path) => /list_worker|words\/ko\/|preview|^upgrade|^alphabets/.test(path))).toEqual([]);
  await reloadOffline(page, server);
  await guess(page, "4567");
  await expectAdvice(page);

  // A daily's meaning comes from the word packs.
  await openBoard(page, "#/hangman/daily/2026-02-01");
  await guessLetters(page, "e");
  await giveUp(page);
  await expect(page.getByTestId("meaning")).toHaveText(/[가-힣]/);
  await expectLazyFilesOf(page, SITE);

  await page.evaluate(storeRecords, RECORDS);
  for (const [index, { address, sign }] of ROUTES.entries()) {
    await page.goto(`?${index}${address}`);
    await expect(page.locator(sign).first(), address).toBeVisible();
  }
  await page.goto("index.html#/hangman");
  await expect(page.getByTestId("word")).toBeVisible();
});

test("the list reader says that its first use needs the network, and needs none after it", async ({ page, server, errors }) => {
  errors.allow(/net::ERR_|Failed to/);
  await firstVisit(page);
  server.setNetwork("down");
  await pasteList(page, "ox 황소");
  await expect(page.getByRole("alert")).toContainText("the first use needs the internet");
  server.setNetwork("up");
  await button(page, "Try again").click();
  await expect(page.getByTestId("list-row")).toHaveCount(1);
  // A list may be in any alphabet.
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(/^alphabets\./));
  await reloadOffline(page, server);
  await expectListRead(page);
});

test("a list reader that was used before the site was stored is kept too", async ({ page, server }) => {
  server.setNetwork("held", /^sw\.js$/);
  await expectListRead(page);
  server.setNetwork("up");
  server.sendMore();
  await untilStored(page);
  await reloadOffline(page, server);
  await expectListRead(page);
});

test("a backup needs no network, unless it is the first old one", async ({ page, server, errors }) => {
  errors.allow(/net::ERR_|Failed to/);
  await firstVisit(page);
  await reloadOffline(page, server);
  await visit(page, "#/stats");
  await importBackup(page, await exportText(page));
  await expect(page.locator(".report")).toContainText(/Added \d/);
  await importBackup(page, backupText([OLD_GAME]));
  await expect(page.locator(".report")).toContainText("Check your connection");
  server.setNetwork("up");
  await importLines(page, [OLD_GAME]);
  await expect(page.getByTestId("played")).toHaveText("1");
});

test("a build that replaces one of an older format can upgrade its saves with no network", async ({ page, server }) => {
  await restoreProfile(page, { localStorage: {}, records: {} });
  await page.evaluate(async (name) => (await caches.open(name)).put("./", new Response("An old build")), `guesswork ${server.url} 0`);
  await firstVisit(page);
  await page.evaluate(storeRecords, { "game/h1": OLD_GAME });
  await reloadOffline(page, server);
  await expectTotals(page, 1, 0);
});

test("the site stores itself again after a neighbour has deleted its cache, and opens on a network that never answers", async ({
  page,
  server,
}) => {
  await page.goto("");
  await untilStored(page);
  for (const name of await cacheNames(page)) await page.evaluate((doomed) => caches.delete(doomed), name);
  await page.reload();
  await untilStored(page);

  server.setNetwork("stalled");
  await expireHttpCache(page);
  await page.reload();
  await openBoard(page, "#/hangman");
});

test("the network serves the site when the service worker's caches fail", async ({ page, context, request }) => {
  await firstVisit(page);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    for (const call of ["match", "open", "keys", "has", "delete"]) {
      caches[call] = () => Promise.reject(new DOMException("Unexpected internal error.", "UnknownError"));
    }
  });
  await expireHttpCache(page);
  await page.reload();
  await guess(page, "4567");
  await expectAdvice(page);
  await expectTotals(page, 0, 0);
  await expectListRead(page);
  const icon = await page.evaluate(async () => (await fetch("icons/cat.svg")).text());
  expect(icon).toBe(await (await request.get("icons/cat.svg")).text());
});

test("the Korean pack is stored once it has been chosen", async ({ page, server }) => {
  await firstVisit(page);
  await openBoard(page, "#/hangman");
  await page.getByTestId("pack-open").click();
  await page.getByRole("button", { name: "Korean", exact: true }).click();
  await expect(page.getByTestId("key-ㄱ")).toBeAttached();
  const storedFiles = async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().filter(({ url }) => url.includes("/words/ko/")).length;
  };
  await expect.poll(() => page.evaluate(storedFiles)).toBe(3);
  await reloadOffline(page, server);
  await expect(page.getByTestId("key-ㄱ")).toBeVisible();
  await expect(page.getByText(/^Topic: /)).toBeVisible();
});
