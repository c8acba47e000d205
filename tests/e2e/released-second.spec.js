// Everything that the second release (commit 07131aa) left with a player opens in this build.
// docs/formats.md tells how its files were made.
// These tests look only at the page, so they hold however a later build spells its saves.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportText } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { chooseForList, expectEntries, nextWord, section } from "./support/lists.js";
import { playMatchGame, solve } from "./support/matches.js";
import { button, chooseGraded, expectTotals, giveUp, guess, guessLetters, importBackup, openTab, setOptions, SHOW, untilAppRuns, win } from "./support/play.js";
import { restoreProfile } from "./support/profile.js";
import { open, openClass, readScreen, RECORD_READERS, withoutStreaks } from "./support/released.js";
import { ROOT } from "./support/server.js";

const read = (name) => readFileSync(join(ROOT, "tests/fixtures/v3/browser", name), "utf8");
const PROFILE = JSON.parse(read("profile.json"));
const SESSION = JSON.parse(read("session.json"));
const MOMENTS = JSON.parse(read("moments.json"));
const BACKUP = read("backup.txt");
const { now, records, boards, history, links, dealt } = JSON.parse(read("seen.json"));
const [PLAYED, WON] = records.statistics.figures.map(Number);

const LINE_OF_A_LATER_RELEASE = "v99\tcrossword\tacross\t.";

/** A new tab that passes for KakaoTalk's browser. @param {import("@playwright/test").Page} page */
async function openChatAppTab(page) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Android KAKAOTALK/10.9.0" }));
  await tab.goto("#/bulls-and-cows");
  await expect(tab.getByTestId("board")).toBeVisible();
  return tab;
}

test.use({ timezoneId: "Asia/Seoul", permissions: ["clipboard-read", "clipboard-write"] });
// Each test visits dozens of screens.
test.slow();
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(now)));

/** The profile is in place before the app first starts. Its language is Korean. */
async function startWithProfile(page) {
  await restoreProfile(page, PROFILE);
  await page.evaluate((items) => Object.assign(sessionStorage, items), SESSION);
  await page.goto("#/");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await untilAppRuns(page);
  await button(page, "English").click();
}

/** The last figure of each standing is skill, which that release gave on another scale. */
function withoutSkill(screen) {
  return { ...screen, standings: screen.standings?.replace(/ \| [\d.]+(?=,|$)/g, "") };
}

/** That release's table had other marks, and counted the words found where today's counts those known. */
const TODAYS_ROWS = {
  "1 김하늘 | 2 | × | △ | ○, 이준호 | 2 | × | ○ | ○2": "1 김하늘 | 1/3 | × | △ | ○, 이준호 | 2/3 | ↻ | ○ | ○",
  "1번 최지우 | 2 | × | △ | ○1": "1 최지우 | 1/3 | × | △ | ○",
  "7번 민아 | 2 | ×↻2○ | ×↻2 | △ | ○2": "7 민아 | 1/4 | ↻2 | ×2 | △ | ○",
  "1 김하늘 | 2 | × | △ | ○": "1 김하늘 | 1/3 | × | △ | ○",
};

function withTodaysTable({ columns, ...screen }) {
  return { ...screen, results: TODAYS_ROWS[screen.results], columns: columns?.with(1, "Known") };
}

async function expectSight(page, name, { shows, says }) {
  await expect.poll(async () => withoutSkill(await readScreen(page)), { message: name }).toEqual(withoutSkill(withTodaysTable(shows)));
  for (const phrase of says) await expect(page.getByRole("main"), name).toContainText(phrase);
}

/** Answers the question that a result's link of that release asks. */
async function fileUnder(page, className) {
  await page.getByTestId("class-name").fill(className);
  await page.getByTestId("confirm").click();
}

async function expectSights(page, sights) {
  for (const [name, sight] of Object.entries(sights)) {
    await open(page, sight.route);
    // Only a reload leads straight back into a class game.
    if (sight.route.startsWith("#/teams/")) await page.reload();
    if (sight.route.startsWith("#/result/")) await fileUnder(page, name);
    await expectSight(page, name, sight);
    await expect(page.getByText("A damaged save"), name).toBeHidden();
  }
}

/** Only numbers and names are looked for, since a roll's birthdays and phone numbers need not be kept. */
async function expectRolls(page) {
  for (const [className, roll, absent, present] of [
    ["3-1", "1 김하늘 2 이준호 3 박서연", /3\s박서연/, /김하늘|이준호/],
    ["3-2", "1 최지우 2 정도윤", /2\s정도윤/, /최지우/],
  ]) {
    await openClass(page, className);
    const fields = await page.locator(".roll-rows input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    expect(fields.join(" ")).toBe(roll);
    await expect(page.getByTestId("not-handed-in")).toContainText(absent);
    await expect(page.getByTestId("not-handed-in")).not.toContainText(present);
  }
}

async function expectRecords(page) {
  const expected = { ...records, statistics: { ...records.statistics, figures: withoutStreaks(records.statistics.figures) } };
  for (const name of ["class 3-1", "class 3-2"]) expected[name] = withTodaysTable(records[name]);
  for (const [name, readRecords] of Object.entries(RECORD_READERS)) {
    await expect.poll(() => readRecords(page), { message: name }).toEqual(expected[name]);
  }
  await expectRolls(page);
  for (const name of ["a match that two have finished", "a friend's match, not joined"]) {
    await expectSights(page, { [name]: boards[name] });
  }
  await open(page, "#/stats");
  await expect(page.getByRole("link", { name: "Next puzzle · Grade 2" })).toBeVisible();
}

async function expectSavedLists(page) {
  for (const [name, entries, chosen] of [
    ["3단원", "T-shirt 티셔츠, tiger 호랑이, café 카페, fog 안개", ["Show meanings", "Allow hints", "Balloons"]],
    ["Exam", "bread 빵, chair 의자, mouse 쥐", ["Shuffle", "Gallows"]],
  ]) {
    await open(page, "#/lists");
    await chooseForList(page.getByTestId("saved-list").filter({ hasText: name }), "Edit");
    await expectSight(page, name, { shows: { entries }, says: [] });
    for (const option of ["Show meanings", "Allow hints", "Shuffle", "Balloons", "Gallows"]) {
      await expect(page.getByLabel(option), `${name}: ${option}`).toBeChecked({ checked: chosen.includes(option) });
    }
  }
}

async function sharedRoute(page) {
  await button(page, "Share result").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  return result.slice(result.lastIndexOf("#"));
}

test.describe("a browser profile of the second release", () => {
  test.beforeEach(({ page }) => startWithProfile(page));

  test("has every screen as it was left, with its settings and drafts", async ({ page }) => {
    await expect(page.getByRole("link", { name: "Your list" })).toHaveAttribute("href", boards["a shared list, on another try"].route);
    await expectSights(page, boards);
    await expectTotals(page, PLAYED, WON);

    for (const [game, chosen] of [
      ["bulls-and-cows", ["3 digits", "1–9", "No limit", "Devious", "1S 2B", "warning", "Sound"]],
      ["hangman", ["Devious", "Gallows", "QWERTY", "Sound"]],
    ]) {
      await open(page, `#/${game}`);
      await button(page, "Options").click();
      const checked = page.locator(":modal").locator("label:has(input:checked), option:checked");
      for (const name of chosen) await expect(checked.filter({ hasText: name }), name).not.toHaveCount(0);
      await expect(page.getByRole("switch", { name: "Vibration" })).not.toBeChecked();
      await page.keyboard.press("Escape");
    }
    await page.getByTestId("pack-open").click();
    await expect(page.locator(":modal option:checked")).toContainText(["Elementary", "Animals"]);
    await page.keyboard.press("Escape");
    await open(page, "#/bulls-and-cows/duel");
    await button(page, "Start over").click();
    await page.getByTestId("confirm").click();
    await expect(page.getByRole("radio", { name: "Perfect" })).toBeChecked();

    const otherTab = await openTab(page, "#/lists");
    await expectEntries(otherTab, [["ocean", "바다"], ["island", "섬"]]);
    await expect(otherTab.getByTestId("list-name")).toHaveValue("Another tab");
    await otherTab.close();
    await open(page, "#/lists");
    await expect(page.getByRole("checkbox", { name: "Day 2" })).toBeChecked();
    await expect(page.getByRole("switch", { name: "Shuffle" })).toBeChecked();
    await expect(page.getByRole("switch", { name: "Allow hints" })).not.toBeChecked();
    await button(page, "Bring it back").click();
    await expect(page.getByTestId("list-text")).toHaveValue("river\t강\nmp3\t엠피");
    await expect(page.getByTestId("list-name")).toHaveValue("쓰는 중");

    const chatApp = await openChatAppTab(page);
    await expect(chatApp.getByRole("link", { name: "Open in your browser" })).toBeHidden();
  });

  test("has every record, gains nothing from its own backup, and exports all of it again", async ({ page, freshPage }) => {
    await expectRecords(page);
    await expectSights(page, history);

    await expectTotals(page, PLAYED, WON);
    await importBackup(page, BACKUP);
    await expect(page.getByText("Added 0 games and 0 lists")).toBeVisible();
    await expectRecords(page);
    const exported = await exportText(page);
    expect(exported).toContain(LINE_OF_A_LATER_RELEASE);

    const other = await freshPage();
    await other.clock.setFixedTime(new Date(now));
    await other.goto("#/stats");
    await importBackup(other, exported);
    await expectTotals(other, PLAYED, WON);
    await expectRecords(other);
    await open(other, "#/lists");
    await expect(other.getByRole("checkbox", { name: "Day 2" }), "the draft").toBeChecked();
    await button(other, "Clear").click();
    await other.getByTestId("confirm").click();
    await expectSavedLists(other);
  });

  test("plays on from where it was left", async ({ page }) => {
    const resume = (name) => expectSights(page, { [name]: boards[name] });

    await resume("a duel between two people, with a memo each");
    await guess(page, "987");
    await expect.poll(async () => (await readScreen(page)).memo, "the second player's memo").toContain("1 at 1, 6 in");
    await guess(page, "123");
    await expect(page.getByTestId("status")).toContainText("A draw");

    await resume("a friend's word, unfinished");
    await win(page, "iraffe");

    await resume("a free word, with its meaning and clue asked for");
    await setOptions(page, "Devious mode");
    await chooseGraded(page, "A1", "Society");
    await button(page, "Use from the next game").click();
    await giveUp(page);
    await nextWord(page);
    await guessLetters(page, "q");
    await giveUp(page);
    expect(dealt, "the deck had one word left").not.toContain(await page.getByTestId("word").textContent());

    // `solve` reads verdicts as bulls and cows.
    await open(page, "#/bulls-and-cows");
    await setOptions(page, "1B2C");
    await resume("a puzzle answered wrongly, with a memo");
    await solve(page);
    await expect(page.getByTestId("status")).toContainText("counts as missed");

    await resume("a match under way");
    for (const place of [3, 4, 5]) await playMatchGame(page, place, null);
    await expect(page.getByTestId("standing")).toHaveAttribute("data-name", "민아");

    await resume("a shuffled list with no hints, half played");
    await expect(page.getByTestId("hint").or(button(page, SHOW.meaning))).toHaveCount(0);

    await resume("a saved list, half played on a projector");
    await expect(button(page, "Projector")).toHaveAttribute("aria-pressed", "true");
    await win(page, "caf");
    await expect(page.getByTestId("board")).toContainText("Coffee is sold here");
    await nextWord(page);
    await expect(page.getByTestId("meaning")).toHaveText("안개");
    await win(page, "fog");
    await nextWord(page);
    await expect(section(page, "Missed").getByRole("listitem")).toHaveText(["tiger 호랑이"]);
    await expect(section(page, "Known").getByRole("listitem")).toHaveText([/T-shirt 티셔츠\D*2/, /café 카페\D*1/, "fog 안개"]);

    // A list that was homework then ends in its score.
    await resume("homework that is handed in");
    await expect(page.getByTestId("score-share")).toBeVisible();
    await expect(page.getByTestId("result-text")).toHaveCount(0);
  });
});

test("the second release's duels, guessing and lessons open at each of their stages", async ({ freshPage }) => {
  for (const [name, moment] of Object.entries(MOMENTS)) {
    const page = await freshPage();
    await page.clock.setFixedTime(new Date(moment.now));
    await restoreProfile(page, moment.profile);
    await page.goto(moment.route);
    await expectSight(page, name, moment);
    await page.close();
  }
});

test("a backup of the second release brings every record", async ({ page }) => {
  await page.goto("#/stats");
  await importBackup(page, BACKUP);
  await expectTotals(page, PLAYED, WON);
  await expectRecords(page);
  await expectSights(page, history);
  await expectSavedLists(page);
});

test("the links of the second release open in a new browser", async ({ page }) => {
  await expectSights(page, links);
  for (const [name, secret] of [
    ["a number", "9876"],
    ["a word", "eyes"],
    ["a phrase with a clue", "Mom's ice-cream"],
    ["a list", "pencil"],
    ["a list with meanings and clues", "T-shirt"],
  ]) {
    await expectSights(page, { [name]: links[name] });
    await win(page, secret);
  }
  await expectSights(page, { exam: links["a shuffled list with no hints"] });
  await expect(page.getByTestId("hint")).toHaveCount(0);
  // A daily's link has the secret of the game that it came from.
  for (const name of ["a daily number won on its day", "a daily number won late"]) {
    await expectSights(page, { [name]: links[name] });
    await win(page, boards[name].shows.turns.match(/(\d+) 4B0C$/)[1]);
  }
  await open(page, boards["a match under way"].route);
  await expect(page.getByTestId("player-name")).toBeVisible();
});

/** A link to any other game would open on an empty board. */
async function expectSharedAsSameGame(page) {
  const route = await sharedRoute(page);
  await open(page, "#/");
  await open(page, route);
  await expect(page.getByTestId("replay")).toBeVisible();
}

test("a challenge in baseball notation is shared again as the same game, and keeps its game's id", async ({ page, freshPage }) => {
  const { route } = links["another number in baseball notation"];
  const recorded = Object.values(history).find(({ shows }) => shows.turns?.endsWith("789 3B0C"));

  // This browser's own notation is bulls and cows.
  await open(page, route);
  await win(page, "789");
  await expectSharedAsSameGame(page);
  await expectTotals(page, 1, 1);
  await expect(page.locator('a[href^="#/stats/game/"]')).toHaveAttribute("href", recorded.route);

  // One game was finished in that release, and the other only begun.
  const owner = await freshPage();
  await owner.clock.setFixedTime(new Date(now));
  await startWithProfile(owner);
  await open(owner, route);
  await expectSharedAsSameGame(owner);
  const begun = links["a number in baseball notation"].route;
  await open(owner, begun);
  await win(owner, "123");
  await expectSharedAsSameGame(owner);
  await expectTotals(owner, PLAYED + 1, WON + 1);
});
