// Getting better over months: the chart by week, the costliest turn and its puzzle, and past games by date.

import { exportText } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { button, enter, expectGuesses } from "./support/play.js";
import { seedHistory } from "./support/saved.js";

const HARD_COLOURS = { places: 5, digits: "1-8", leading_zero: false, repeats: true, turns: 12 };

const ROUNDS = [
  { day: "2025-06-10", secret: "eyes", moves: [..."EZYS"] },
  { day: "2025-06-10", secret: "9876", moves: ["0123", "9876"] },
  { day: "2026-02-02", secret: "1234", moves: ["1234"] },
  { day: "2026-02-17", secret: "1234", moves: ["5678", "5678", "5678", "1234"] },
  // The fifth guess is played when one secret is left.
  { day: "2025-01-07", secret: "11112", moves: ["11121", "11211", "12111", "21111", "11121", "11112"], rules: HARD_COLOURS },
].map(({ day, ...round }, index) => ({ ...round, id: `g${index}`, ended: new Date(`${day}T12:00`) }));

test("each week has its guesses with and without luck, and the costliest turn is named", async ({ page }) => {
  await seedHistory(page, ROUNDS);
  const card = page.locator("section", { hasText: "Skill over time" });
  await expect(card).toContainText("The coach has reviewed 3 games.");
  await expect(card.getByText("Repeating a guess").first()).toBeVisible();
  await card.getByText("Week by week").click();
  const weeks = card.locator("tbody tr");
  await expect(weeks).toHaveText([/^Feb 15, 202614.007\.\d\d$/, "Feb 1, 202611.005.21", /^Jun 8, 2025/]);

  await card.getByRole("radio", { name: "3 months" }).check();
  await expect(weeks).toHaveCount(2);
  await weeks.getByRole("link", { name: "Feb 1, 2026" }).click();
  await expect(page.getByRole("link", { name: /^1234 Won · 1 guess/ })).toBeVisible();
  await page.goBack();
  await expect(card.getByRole("radio", { name: "3 months" })).toBeChecked();
});

test("five pegs with repeats lead to a puzzle, and their reviews are kept but not exported", async ({ page }) => {
  await seedHistory(page, ROUNDS);
  await page.getByLabel("Rules").selectOption({ index: 1 });
  await page.getByRole("link", { name: "Solve a puzzle from your game" }).click();
  await expect(page.getByTestId("turn").first()).toBeVisible();
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("step").locator(".peg").first()).toBeVisible();
  await enter(page, "11112");
  await expect(page.getByTestId("status")).toContainText("Correct!");
  await expect(page.getByTestId("status").locator(".peg")).toHaveCount(5);

  await page.route("**/coach_worker*", (route) => route.abort());
  await page.goto("?again#/stats");
  await page.getByLabel("Rules").selectOption({ index: 1 });
  await expect(page.getByText("The coach has reviewed 1 game.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Practise on a puzzle" })).toBeVisible();
  expect(await exportText(page)).not.toContain("reviews");
});

test("a past game is found by its date and reviewed, and Back or a reload returns to that day", async ({ page }) => {
  await seedHistory(page, ROUNDS);
  await page.getByRole("link", { name: "Find a game by date" }).click();
  const date = page.getByLabel("Date");
  await expect(date).toHaveValue("2026-02-17");
  await button(page, "February 2, 2026, 1 game").click();
  await expect(date).toHaveValue("2026-02-02");
  await date.pressSequentially("12252025");
  await expect(page.getByRole("heading", { name: "December 25, 2025" })).toBeVisible();
  await expect(date).toBeFocused();
  await expect(page.getByText("No game ended on this day.")).toBeVisible();

  await button(page, "Previous month").click();
  const games = page.getByRole("list").getByRole("link");
  await expect(games).toHaveCount(2);
  await games.filter({ hasText: "9876" }).click();
  await expectGuesses(page, ["0123", "9876"]);
  await expect(page.getByTestId("review-open")).toBeVisible();
  await page.goBack();
  await expect(date).toHaveValue("2025-06-10");
  await expect(games.filter({ hasText: /eyes/i })).toBeVisible();
  await page.reload();
  await expect(date).toHaveValue("2025-06-10");
  await page.goBack();
  await expect(page.getByTestId("played")).toBeVisible();
});
