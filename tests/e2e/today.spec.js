// A day of three games, which ends on one card.

import { expect, test } from "./support/fixtures.js";
import { daily } from "./support/formats.js";
import { fitting, solve } from "./support/matches.js";
import { enter, giveUp, guess, guessLetters, openBoard, PHONE, visit, win } from "./support/play.js";
import { secretInPlay, seedHistory } from "./support/saved.js";

test.use({ timezoneId: "UTC" });

const WEEK = ["02", "03", "04", "05", "06", "07", "08"].map((day) => `2026-03-${day}`);
const GRADES = [1, 1, 2, 2, 3, 4, 5];
/** The day on which the puzzle's first answer is wrong. */
const THURSDAY = 3;

const WORDING = {
  "en-US": { grade: (grade) => `Grade ${grade}`, streak: (days) => `Daily streak: ${days} day`, twoGuesses: "Won · 2 guesses" },
  "ko-KR": { grade: (grade) => `${grade}단계`, streak: (days) => `연속 ${days}일`, twoGuesses: "성공 · 2번 입력" },
};

const setDay = (page, date) => page.clock.setFixedTime(new Date(`${date}T12:00Z`));
const result = (page, game) => page.locator(`[data-daily="${game}"]`);

async function sharedText(page) {
  const shared = await page.evaluateHandle(() => {
    const texts = [];
    navigator.share = async ({ text }) => void texts.push(text);
    return texts;
  });
  await page.getByTestId("today-share").press("Enter");
  await expect.poll(() => shared.jsonValue()).toHaveLength(1);
  return (await shared.jsonValue())[0];
}

for (const [locale, words] of Object.entries(WORDING)) {
  test(`a week takes one tap between a day's games, and each day ends on a true card: ${locale}`, async ({ freshPage }) => {
    test.slow();
    const page = await freshPage({ ...PHONE, locale, timezoneId: "UTC", reducedMotion: "reduce" });
    const expectOneLanguage = async () => {
      if (locale === "en-US") expect((await page.locator("#app").innerText()).replace("한국어", "")).not.toMatch(/[가-힣]/);
    };
    const goOn = async () => {
      await expect(page.locator(".end-note b")).not.toBeEmpty();
      await expectOneLanguage();
      await page.getByTestId("again").tap();
    };

    for (const [day, date] of WEEK.entries()) {
      await setDay(page, date);
      await visit(page, "#/");
      await expect(page.locator(".dailies .streak")).toHaveCount(day === 0 ? 0 : day === THURSDAY + 1 ? 2 : 3);
      await expectOneLanguage();
      await page.locator('a[href="#/bulls-and-cows/daily"]').tap();
      await guess(page, "0123");
      const number = await secretInPlay(page, "bulls-and-cows", date);
      await win(page, number);
      await goOn();

      await guessLetters(page, "q");
      const word = await secretInPlay(page, "hangman", date);
      await win(page, word.replace("q", ""));
      await goOn();

      await expect(page.getByTestId("board")).toContainText(words.grade(GRADES[day]));
      const [answer] = await fitting(page);
      if (day === THURSDAY) await enter(page, [...answer].reverse().join(""));
      await page.getByTestId("guess").fill("");
      await solve(page);
      await goOn();

      await expect(page).toHaveURL(/#\/today$/);
      await expect(result(page, "bulls-and-cows")).toContainText(words.twoGuesses);
      await expect(result(page, "hangman")).toContainText(words.streak(day + 1));
      await expect(result(page, "puzzle")).toContainText(words.streak(day < THURSDAY ? day + 1 : day - THURSDAY));
      await expect(page.locator(".week b")).toHaveText(WEEK.map((_, each) => (each > day ? "" : each === THURSDAY ? "2" : "★")));
      await expectOneLanguage();
      const message = await sharedText(page);
      expect(message).toContain(words.twoGuesses);
      for (const secret of [number, word, answer]) expect(message.replace(/http.*/, "")).not.toContain(secret);
    }

    await openBoard(page, "#/bulls-and-cows/puzzles");
    await expect(page.locator(".variant")).toHaveText(new RegExp(`^${words.grade(1)} · \\D*1\\D*$`));
  });
}

test("the card opens at any time, and a game that came with a backup is skipped", async ({ page }) => {
  const [date] = WEEK;
  await setDay(page, date);
  await visit(page, "#/today");
  expect(await sharedText(page)).not.toContain("Hangman");

  await seedHistory(page, [{ id: `hangman-${date}`, origin: daily(date), secret: "ox", moves: [..."OX"], ended: new Date(`${date}T09:00Z`) }]);
  await visit(page, "#/today");
  expect(await sharedText(page)).toMatch(/^Guesswork · 2026-03-02\n🎈 Hangman: Won · 0 misses\n🟢\nhttp.*#\/today$/);
  await page.getByRole("link", { name: "Play: Daily number" }).click();
  await expect(page).toHaveTitle("Daily number · Guesswork");
  await giveUp(page);
  await expect(page.getByTestId("again")).toHaveText("1 Daily puzzle");
});

test("a hint begins a daily, and the next day its link leads there and saves the streak", async ({ page }) => {
  const [monday, tuesday, wednesday] = WEEK;
  await setDay(page, tuesday);
  const won = { id: `bulls-and-cows-${monday}`, origin: daily(monday), secret: "9876", moves: ["9876"], ended: new Date(`${monday}T09:00Z`) };
  await seedHistory(page, [won]);
  await openBoard(page, "#/bulls-and-cows/daily");
  await page.getByTestId("hint").click();

  await setDay(page, wednesday);
  await visit(page, "#/");
  await expect(page.getByRole("link", { name: "Save your streak" })).toBeVisible();
  await page.getByRole("link", { name: "Daily streak: 1 day · Finish yesterday’s to keep it" }).click();
  await expect(page.getByTestId("board")).toContainText("Yesterday · March 3, 2026");
  await win(page, await secretInPlay(page, "bulls-and-cows", tuesday));
  await expect(page.getByTestId("replay")).toContainText("Daily streak: 2 days");
  await page.keyboard.press("1");
  await expect(page.getByTestId("board")).toContainText("March 4, 2026");
});

test("a calendar that is left open overnight moves on to the new day and its month", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-31T23:00Z") });
  await visit(page, "#/hangman/archive");
  const today = page.locator("[aria-current=date]");
  await expect(today).toHaveAccessibleName("March 31, 2026");
  await page.clock.fastForward("02:00:00");
  await expect(today).toHaveAccessibleName("April 1, 2026");
});
