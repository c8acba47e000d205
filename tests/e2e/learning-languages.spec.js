// The Korean pack in the free game and the lesson, and lessons from lists in other languages.

import { expect, test } from "./support/fixtures.js";
import { LESSON } from "./support/lesson.js";
import { button, giveUp, openBoard, visit } from "./support/play.js";

test("the Korean pack is fetched only when chosen, and a learner plays from the meaning", async ({ page, server }) => {
  const koreanFiles = () => server.requests.filter((path) => path.includes("words/ko/"));
  await openBoard(page, "#/hangman");
  await page.getByTestId("pack-open").click();
  await expect(page.getByTestId("pack").first()).toBeVisible();
  expect(koreanFiles()).toEqual([]);

  await button(page.locator("dialog:modal"), "Korean").click();
  await page.getByRole("combobox", { name: "Level" }).selectOption("A Beginner");
  await button(page, "Done").click();
  await expect(page.getByTestId("pack-open")).toContainText("Korean A");
  await expect(page.getByTestId("key-ㄱ")).toBeVisible();
  await expect(page.getByTestId("meaning")).toHaveText(/[a-z]/i);
  await button(page, "한국어").click();
  await expect(page.getByRole("button", { name: /^영어 뜻 보기/ })).toBeVisible();
  await button(page, "English").click();
  await giveUp(page);
  await expect(page.locator(".in-a-sentence")).toHaveAttribute("lang", "ko");
  expect(koreanFiles()).not.toEqual([]);
});

test("a lesson whose pack cannot be fetched leads on to other words", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE/);
  server.setNetwork("down", /words\/ko\//);
  await visit(page, LESSON);
  await page.getByRole("radio", { name: "Korean" }).press("Space");
  await button(page, "A Beginner").press("Enter");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("link", { name: "Learn other words" }).press("Enter");
  await button(page, "Learn other words").press("Enter");
  await page.getByRole("radio", { name: "English" }).press("Space");
  await button(page, "Elementary school").press("Enter");
  await page.getByRole("link", { name: "Today’s lesson" }).press("Enter");
  await expect(page.getByTestId("new-word")).toHaveAttribute("lang", "en");
});

test.describe("on the Korean page", () => {
  test.use({ locale: "ko-KR" });

  test("a lesson of Korean words asks by the clue", async ({ page }) => {
    await visit(page, LESSON);
    await page.getByRole("radio", { name: "한국어" }).press("Space");
    await button(page, "A 초급").press("Enter");
    for (let met = 0; met < 3; met += 1) {
      const word = page.getByTestId("new-word");
      await expect(word).toHaveAttribute("lang", "ko");
      const shown = await word.elementHandle();
      await page.keyboard.press("1");
      await page.waitForFunction((element) => !element.isConnected, shown);
    }
    await expect(page.locator(".question .clue")).toHaveText(/[가-힣]/);
    await expect(page.getByTestId("key-ㄱ")).toBeVisible();
  });
});

for (const { tag, row, guesses, spelling } of [
  { tag: "ko", row: "토끼,rabbit", guesses: "ㅌㅗㄱㅣ", spelling: ["KeyX", "KeyH", "Shift+KeyR", "KeyL"] },
  { tag: "es", row: "¿qué?,what", guesses: "QUE", spelling: ["q", "u", "e"] },
]) {
  test(`a list's word in "${tag}" goes from a file through three lessons to known`, async ({ page }) => {
    const openLessonOn = async (day) => {
      await page.clock.setFixedTime(new Date(2026, 2, day, 12));
      await visit(page, "#/");
      await visit(page, LESSON);
    };
    const finish = async () => {
      await page.getByTestId("replay").waitFor();
      await page.keyboard.press("1");
      await expect(page.getByTestId("lesson-summary")).toBeVisible();
    };
    const guessIt = async () => {
      for (const key of guesses) await page.getByTestId(`key-${key}`).press("Enter");
      await finish();
    };
    await page.clock.setFixedTime(new Date(2026, 2, 1, 9));
    await visit(page, "#/lists");
    await page.getByTestId("list-file").setInputFiles({ name: "Unit.csv", mimeType: "text/csv", buffer: Buffer.from(`word,meaning\n${row}`) });
    await expect(page.getByTestId("list-language")).toHaveValue(tag);
    await page.getByTestId("list-save").click();
    await expect(page.getByTestId("saved-list")).toBeVisible();

    await openLessonOn(1);
    await button(page, "Unit").press("Enter");
    await expect(page.getByTestId("new-word")).toHaveAttribute("lang", tag);
    await page.keyboard.press("1");
    await guessIt();
    await openLessonOn(2);
    await guessIt();
    await openLessonOn(5);
    await expect(page.getByTestId("key-enter")).toBeVisible();
    for (const key of [...spelling, "Enter"]) await page.keyboard.press(key);
    await finish();
    await expect(page.getByText("1 of 1 known")).toBeVisible();
  });
}
