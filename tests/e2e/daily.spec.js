// Daily puzzles, and what dates, time zones and midnight do to them.

import { expect, test } from "./support/fixtures.js";
import { expectGuesses, GAMES, giveUp, guess, guessLetters, openBoard, win } from "./support/play.js";
import { secretInPlay } from "./support/saved.js";

test.use({ timezoneId: "Asia/Seoul" });

const setTime = (page, local) => page.clock.setFixedTime(new Date(`${local}+09:00`));

/** Makes a move, which saves the puzzle, and returns its secret. */
async function begin(page, game, date) {
  await (game === "hangman" ? guessLetters(page, "q") : guess(page, "0123"));
  return secretInPlay(page, game, date);
}

async function winDaily(page, date) {
  await openBoard(page, `#/bulls-and-cows/daily/${date}`);
  await win(page, await begin(page, "bulls-and-cows", date));
}

for (const date of ["2026-03-08", "2028-02-29", "2099-12-31"]) {
  test(`the same calendar date anywhere on Earth gives the same daily puzzle: ${date}`, async ({ freshPage }) => {
    const puzzles = [];
    for (const [timezoneId, time] of [["Pacific/Kiritimati", "00:01+14:00"], ["Pacific/Pago_Pago", "23:59-11:00"]]) {
      const page = await freshPage({ timezoneId });
      await page.clock.setFixedTime(new Date(`${date}T${time}`));
      for (const game of GAMES) {
        await openBoard(page, `#/${game}/daily`);
        puzzles.push(await begin(page, game, date));
      }
    }
    expect(puzzles).toEqual([expect.stringMatching(/^\d{4}$/), expect.stringMatching(/^[a-z]+$/), puzzles[0], puzzles[1]]);
  });
}

for (const reloads of [false, true]) {
  test(`midnight passes during a daily game${reloads ? ", with a reload" : ""}: it counts for its own day`, async ({ page }) => {
    await setTime(page, "2026-03-10T23:59");
    await openBoard(page, "#/bulls-and-cows/daily");
    const secret = await begin(page, "bulls-and-cows", "2026-03-10");
    await setTime(page, "2026-03-11T00:01");
    if (reloads) await page.reload();
    await expectGuesses(page, ["0123"]);
    await win(page, secret);
    await expect(page.getByTestId("replay")).toContainText("Daily streak: 1 day");
    await page.goto("#/stats");
    await expect(page.getByRole("link", { name: "March 10, 2026, won" })).toBeVisible();
    await page.getByRole("link", { name: "March 11, 2026", exact: true }).click();
    await expectGuesses(page, []);
  });
}

test("a day is skipped: the streak ends, and playing the past daily does not mend it", async ({ page }) => {
  for (const [today, played, streak] of [["01", "01", "1 day"], ["02", "02", "2 days"], ["04", "04", "1 day"], ["04", "03", "1 day"]]) {
    await setTime(page, `2026-03-${today}T12:00`);
    await winDaily(page, `2026-03-${played}`);
    await expect(page.getByText(`Daily streak: ${streak}`, { exact: true })).toBeVisible();
  }
  await setTime(page, "2026-03-06T12:00");
  await page.goto("#/stats");
  await expect(page.getByText("Daily streak: 0 days")).toBeVisible();
  await expect(page.getByText("Best: 2")).toBeVisible();
});

test("days won, won late, lost and unfinished each look different, and tomorrow's win mends no streak", async ({ page }) => {
  await setTime(page, "2026-03-07T12:00");
  await winDaily(page, "2026-03-07");
  await setTime(page, "2026-03-10T12:00");
  await winDaily(page, "2026-03-08");
  await openBoard(page, "#/bulls-and-cows/daily/2026-03-09");
  await guess(page, "0123");
  await openBoard(page, "#/bulls-and-cows/daily");
  await giveUp(page);
  await winDaily(page, "2026-03-11");
  await expect(page.getByTestId("replay")).toContainText("Daily streak: 0 days");

  await page.goto("#/bulls-and-cows/archive");
  await expect(page.getByText("Daily streak: 0 days")).toBeVisible();
  const lookOf = (day) =>
    [null, "::before", "::after"].map((part) => getComputedStyle(day, part)).map((style) => style.background + style.border + style.content).join();
  const looks = new Set();
  for (const name of ["6, 2026", "7, 2026, won", "8, 2026, won late", "9, 2026, under way", "10, 2026, lost"]) {
    looks.add(await page.getByRole("link", { name: `March ${name}`, exact: true }).evaluate(lookOf));
  }
  expect(looks.size).toBe(5);
});

test("a daily that is left untouched overnight becomes the new day's", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-10T23:00:00+09:00") });
  await openBoard(page, "#/bulls-and-cows/daily");
  await expect(page.getByTestId("board")).toContainText("March 10, 2026");
  await page.clock.fastForward("08:00:00");
  await expect(page.getByTestId("board")).toContainText("March 11, 2026");
  await win(page, await begin(page, "bulls-and-cows", "2026-03-11"));
  await expect(page.getByTestId("replay")).toContainText("Daily streak: 1 day");
});

test("the time to the next puzzle counts down, and at midnight the puzzle is offered", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-10T21:30:00+09:00") });
  await openBoard(page, "#/hangman/daily");
  await giveUp(page);
  await expect(page.getByText("Tomorrow’s in 2 h 30 min")).toBeVisible();
  await page.clock.fastForward("02:00:00");
  await expect(page.getByText("Tomorrow’s in 0 h 30 min")).toBeVisible();
  await page.clock.fastForward("31:00");
  await page.getByRole("link", { name: "Today’s game" }).click({ timeout: 15_000 });
  await expect(page.getByTestId("board")).toContainText("March 11, 2026");
});

test("the countdown knows that a day can have 23 hours", async ({ freshPage }) => {
  const page = await freshPage({ timezoneId: "America/New_York" });
  await page.clock.setFixedTime(new Date("2026-03-08T00:00-05:00"));
  await openBoard(page, "#/hangman/daily");
  await giveUp(page);
  await expect(page.getByText("Tomorrow’s in 23 h 0 min")).toBeVisible();
});

test("tomorrow's link opens; a later, an earlier or an impossible date gets a message", async ({ page }) => {
  await setTime(page, "2026-03-10T12:00");
  await openBoard(page, "#/hangman/daily/2026-03-11");
  for (const [date, message] of [
    ["2026-03-12", "The game for March 12, 2026 is not out yet."],
    ["2025-12-31", "Daily games begin on January 1, 2026."],
    ["2026-02-30", "This link is cut short or damaged."],
  ]) {
    await page.goto(`#/hangman/daily/${date}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await page.getByRole("link", { name: "Today’s game" }).click();
  await expect(page.getByTestId("board")).toContainText("March 10, 2026");
});

test("the archive goes back to the first day, and shows how each day went", async ({ page }) => {
  const days = page.getByRole("link", { name: /\d, 2026/ });
  await setTime(page, "2026-02-03T12:00");
  await openBoard(page, "#/hangman/daily");
  await giveUp(page);
  await page.getByRole("link", { name: "Past days" }).click();
  await expect(days.locator("[aria-hidden]")).toHaveText(["1", "2", "3"]);
  await expect(days.last()).toHaveAccessibleName("February 3, 2026, lost");
  await page.getByRole("button", { name: "Previous month" }).click();
  await expect(days).toHaveCount(31);
  await days.first().click();
  await expect(page.getByTestId("board")).toContainText("January 1, 2026");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /^Daily word ?lost$/ })).toHaveAttribute("href", "#/hangman/daily");
});
