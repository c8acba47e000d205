// Back closes a sheet, and returns to the same place on a screen.

import { expect, test } from "./support/fixtures.js";
import { button, expectGuesses, guess, openChallenge, PHONE, visit } from "./support/play.js";
import { seedHistory } from "./support/saved.js";

test.use(PHONE);

const back = (page) => page.evaluate(() => history.back());
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test("Back closes a sheet and keeps the game, and a sheet that was closed costs no extra Back", async ({ page }) => {
  const sheet = page.locator("dialog:modal");
  await page.goto("");
  await openChallenge(page, "9876");
  await guess(page, "0123");
  for (const name of ["Help", "Give up"]) {
    await button(page, name).tap();
    await expect(sheet).toBeVisible();
    await back(page);
    await expect(sheet).toHaveCount(0);
    await expectGuesses(page, ["0123"]);
  }
  await button(page, "Options").tap();
  await button(sheet, "Close").tap();
  await expect(sheet).toHaveCount(0);
  await back(page);
  await expect(page.getByTestId("selector")).toBeVisible();
});

test("a sheet opens straight after Escape or Back has closed one, however late the next frame is", async ({ page }) => {
  // Browsers send a dialog's `close` event with the next frame, which here never comes.
  await page.addInitScript(() => addEventListener("close", (event) => event.stopImmediatePropagation(), true));
  const heading = page.locator("dialog:modal #sheet-title");
  await page.goto("#/bulls-and-cows");
  for (const dismiss of [() => page.keyboard.press("Escape"), () => back(page)]) {
    for (const [name, title] of [["Help", "Bulls and Cows"], ["Options", "Options"], ["Options", "Options"]]) {
      await button(page, name).press("Enter");
      await expect(heading).toHaveText(title);
      await dismiss();
      await expect(button(page, name)).toBeFocused();
    }
  }
});

test("Back from a past puzzle or a recorded game finds the month and the scroll position as they were", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 2, 10, 12));
  await seedHistory(page, [{ id: "h1", secret: "ox", moves: [..."OX"], ended: new Date("2026-01-02") }]);
  await page.getByRole("radio", { name: "Daily word" }).check();
  await button(page, "Previous month").tap();
  const day = page.locator('a[href="#/hangman/daily/2026-02-14"]');
  for (const link of [day, page.getByRole("link", { name: /^ox/i })]) {
    await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await scrolled(page);
    expect(before).toBeGreaterThan(0);
    await link.dispatchEvent("click");
    await expect(page.getByTestId("board")).toBeVisible();
    await back(page);
    await expect(day).toBeVisible();
    await expect.poll(() => scrolled(page)).toBe(before);
  }
});

test("each place in the history keeps its own month, through a reload too", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 2, 10, 12));
  const day = (game, date) => page.locator(`.calendar a[href="#/${game}/daily/${date}"]`);
  await page.goto("#/stats");
  await page.getByRole("radio", { name: "Daily word" }).check();
  await button(page, "Previous month").tap();
  await day("hangman", "2026-02-14").dispatchEvent("click");
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goto("#/stats");
  await expect(day("bulls-and-cows", "2026-03-10")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("board")).toBeVisible();
  await back(page);
  await expect(day("hangman", "2026-02-14")).toBeVisible();
  await page.reload();
  await expect(day("hangman", "2026-02-14")).toBeVisible();
});

test("a screen that two quick Backs pass over keeps its scroll position", async ({ page }) => {
  await page.goto("");
  await visit(page, "#/stats");
  await page.getByTestId("erase").scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  expect(before).toBeGreaterThan(0);
  await openChallenge(page, "9876");
  await page.evaluate(() => addEventListener("popstate", () => history.back(), { once: true }));
  await back(page);
  await expect(page.getByTestId("selector")).toBeVisible();
  await page.goForward();
  await expect.poll(() => scrolled(page)).toBe(before);
});
