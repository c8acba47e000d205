// Backups that clash, are very large, or hold what this version does not know.

import { statSync, writeFileSync } from "node:fs";
import { exportText, importLines, linesOf, listLine } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { backupText, roundLine } from "./support/formats.js";
import { longList } from "./support/lists.js";
import { importBackup } from "./support/play.js";

const DAILY = { id: "bulls-and-cows-2026-03-10", secret: "9876" };
const ON_TIME = roundLine({ ...DAILY, origin: "daily 2026-03-10", moves: ["0123", "9876"], ended: new Date("2026-03-10T12:00Z") });
const LATE = roundLine({ ...DAILY, origin: "archive 2026-03-10", moves: ["9876"], ended: new Date("2026-03-12T12:00Z") });

for (const [order, first, second] of [["first", ON_TIME, LATE], ["second", LATE, ON_TIME]]) {
  test(`a daily played on two devices keeps the attempt on time, imported ${order}, and says so`, async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-03-13T12:00Z"));
    await importLines(page, [first]);
    await importBackup(page, backupText([second]));
    const status = page.getByRole("status").filter({ hasText: "played on both" });
    for (const text of ["Bulls and Cows", "March 10, 2026"]) await expect(status).toContainText(text);
    await expect(page.getByTestId("played")).toHaveText("1");
    await expect(page.getByText("Best: 1 day")).toBeVisible();
    expect(linesOf(await exportText(page))).toEqual([ON_TIME]);
  });
}

test("a backup of twenty very large lists is imported, and exported whole", async ({ page }, info) => {
  test.slow();
  const entries = longList(5000).split("\n").map((row) => [row.split("\t")[0], "뜻".repeat(174)]);
  const path = info.outputPath("large.txt");
  writeFileSync(path, backupText(Array.from({ length: 20 }, (_, unit) => listLine(`Unit ${unit}`, entries))));
  expect(statSync(path).size).toBeGreaterThan(53_000_000);

  await page.goto("#/stats");
  await page.getByTestId("import").setInputFiles(path);
  const report = page.getByText(/Added \d|Nothing was changed/);
  await report.waitFor();
  await expect(report).toContainText("Added 0 games and 20 lists.");
  expect(Buffer.byteLength(await exportText(page))).toBe(statSync(path).size);
});

test("lines of an unknown kind or a newer version are kept, once, and exported again", async ({ page }) => {
  const lines = [ON_TIME, "v1\tmedal\tgold\t.", "v99\thangman\th1\tsomething new\t."];
  for (let time = 0; time < 2; time += 1) {
    await importLines(page, lines);
    await page.reload();
  }
  await expect(page.getByTestId("played")).toHaveText("1");
  expect(linesOf(await exportText(page)).sort()).toEqual(lines.sort());
});

test("a long import shows its progress", async ({ page }) => {
  const ended = new Date("2026-02-01T12:00Z");
  const lines = Array.from({ length: 10_000 }, (_, id) => roundLine({ id: `g${id}`, secret: "ox", moves: [..."OX"], ended }));
  await page.goto("#/stats");
  await expect(page.getByTestId("played")).toHaveText("0");
  // It may come and go between two looks from outside the page.
  await page.evaluate(() => {
    const look = () => (window.sawProgress ||= document.querySelector("progress")?.checkVisibility());
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await importBackup(page, backupText(lines));
  await page.getByText("Added 10,000 games").waitFor();
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  await expect(page.locator("progress")).toBeHidden();
});
