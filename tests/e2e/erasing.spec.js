// Nothing comes back after Erase. tabs.spec.js has what other tabs show, and crates/storage every way of cutting it.

import { erase, exportText, linesOf } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { homeworkRoute, resultRoute } from "./support/formats.js";
import { pasteList, shareList } from "./support/lists.js";
import { expectGuesses, expectTotals, guess, openBoard, openChallenge, openTab, visit, win } from "./support/play.js";

const MATCH = "#/match/auKQvOzdLi9N1l0TOhGhtMcz_HU4dc99b49";
const DAILY = "#/bulls-and-cows/daily/2026-01-31";

test("a tab on any link that was sent goes to the selector, and takes nothing in again", async ({ page }) => {
  await pasteList(page, "ox 황소");
  const tabs = [];
  for (const link of [await shareList(page), resultRoute(7, ["ox"]), MATCH, homeworkRoute("Week 1", [["ox", "It pulls"]])]) tabs.push(await openTab(page, link));
  tabs.push(await page.context().newPage());
  await openChallenge(tabs.at(-1), "ox");
  await expect(tabs[1].getByTestId("confirm")).toBeVisible();

  await page.goto("#/stats");
  await erase(page);
  await expect(page.getByText("Everything on this device has been erased.")).toBeVisible();
  for (const tab of tabs) await expect(tab.getByTestId("selector")).toBeVisible();
  expect(linesOf(await exportText(page))).toEqual([]);
});

test("an erase is told of when the player has left the statistics before its end", async ({ page }) => {
  await openChallenge(page, "ox");
  await win(page, "ox");
  await expectTotals(page, 1, 1);
  // A transaction that goes on asking keeps the erase waiting.
  await page.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("guesswork").onsuccess = ({ target }) => resolve(target.result)));
    const records = database.transaction("records").objectStore("records");
    const hold = () => window.isReleased || (records.count().onsuccess = hold);
    hold();
  });
  await erase(page);
  await visit(page, "#/");
  await expect(page.getByTestId("selector")).toBeVisible();
  await page.evaluate(() => (window.isReleased = true));
  await expect(page.getByRole("alert")).toContainText("Everything on this device has been erased.");
});

test("an erase that a reload cuts between the two stores is finished at the next start", async ({ page }) => {
  await openChallenge(page, "ox");
  await win(page, "ox");
  await openBoard(page, DAILY);
  await guess(page, "0123");
  await pasteList(page, "tiger 호랑이");
  await expect(page.getByTestId("list-row")).toHaveCount(1);
  await expectTotals(page, 1, 1);
  // The database is cleared, and the page never hears of it.
  await page.evaluate(() => {
    const set = function () {
      this.addEventListener("complete", () => (window.isCleared = true));
    };
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set });
  });
  await erase(page);
  await page.waitForFunction(() => window.isCleared);

  await page.reload();
  await expect(page.getByTestId("played")).toHaveText("0");
  await openBoard(page, DAILY);
  await expectGuesses(page, []);
  await page.goto("#/lists");
  await expect(page.getByTestId("list-text")).toHaveValue("");
});
