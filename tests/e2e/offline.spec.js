// After one visit, the whole site works with no network.

import { expect, test } from "./support/fixtures.js";
import {
  cacheNames,
  expectAdvice,
  expectLazyFilesOf,
  expireHttpCache,
  firstVisit,
  untilStored,
} from "./support/offline.js";
import { giveUp, guess, guessLetters, openBoard } from "./support/play.js";
import { RECORDS, ROUTES, storeRecords } from "./support/routes.js";
import { SITE } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

test.describe("with the network gone after one visit", () => {
  test.beforeEach(async ({ page, server }) => {
    await firstVisit(page);
    server.setNetwork("down");
    await expireHttpCache(page);
    await page.reload();
  });

  test("both games play", async ({ page }) => {
    await guess(page, "4567");
    await expect(page.getByTestId("turn")).toHaveCount(2);

    // A daily's meaning comes from the word packs.
    await openBoard(page, "#/hangman/daily");
    await guessLetters(page, "e");
    await giveUp(page);
    await expect(page.getByTestId("meaning")).toHaveText(/[가-힣]/);
  });

  test("every route opens", async ({ page }) => {
    await page.evaluate(storeRecords, RECORDS);
    for (const [index, { address, sign }] of ROUTES.entries()) {
      await page.goto(`?${index}${address}`);
      await expect(page.locator(sign).first(), address).toBeVisible();
    }
  });

  test("the coach gives advice", async ({ page }) => {
    await expectAdvice(page);
  });

  test("a word list is read", async ({ page }) => {
    await page.goto("#/lists");
    await page.getByTestId("list-text").fill("apple, 사과\ntiger, 호랑이");
    await expect(page.getByTestId("list-row")).toHaveCount(2);
  });

  test("every worker and word pack is there", async ({ page }) => {
    await expectLazyFilesOf(page, SITE);
  });

  test("the page opens by its file name, and with a chat app's query", async ({ page }) => {
    for (const address of ["index.html", "?from=chat"]) {
      await page.goto(`${address}#/hangman`);
      await expect(page.getByTestId("word")).toBeVisible();
    }
  });
});

test("a network that never answers does not keep the page from opening", async ({ page, server }) => {
  await firstVisit(page);
  server.setNetwork("stalled");
  await expireHttpCache(page);
  await page.reload();
  await guess(page, "4567");
});

test("a visitor who makes no guess has the site stored too", async ({ page }) => {
  await page.goto("");
  await untilStored(page);
});

test("the site stores itself again after a neighbour has deleted its cache", async ({ page }) => {
  await firstVisit(page);
  for (const name of await cacheNames(page)) await page.evaluate((doomed) => caches.delete(doomed), name);
  await page.reload();
  await untilStored(page);
});
