// A Korean list and a Spanish one, from a file through homework to the class table, and through the lesson.

import { pasteChat } from "./support/class.js";
import { expect, test } from "./support/fixtures.js";
import { handInAs } from "./support/homework.js";
import { LESSON } from "./support/lesson.js";
import { expectEntries, nextWord, pickFile, section } from "./support/lists.js";
import { button, visit } from "./support/play.js";

// `guesses` and `spelling` are what a US keyboard has in the keys' places.
const KOREAN = {
  name: "Korean",
  tag: "ko",
  first: { word: "토끼", meaning: "rabbit", guesses: "xhrl", spelling: "xhRl", slip: "xhrrl" },
  second: { word: "가방", meaning: "bag", spelling: "rkqkd" },
  slipShown: "톡기",
};
const SPANISH = {
  name: "Spanish",
  tag: "es",
  first: { word: "niño", meaning: "child", guesses: "ni;o", spelling: "ni;o", slip: "nino" },
  second: { word: "árbol", meaning: "tree", spelling: "arbol" },
  slipShown: "N",
};

// A timer that is set before the clock is taken over cannot be cleared.
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2026, 2, 1, 9)));

async function openFile(page, { tag, first, second }) {
  const rows = [first, second].map(({ word, meaning }) => [word, meaning]);
  await page.goto("#/lists");
  await pickFile(page, "words.csv", rows.join("\n"));
  await expectEntries(page, rows);
  await expect(page.getByTestId("list-language")).toHaveValue(tag);
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(/[A-Z]/.test(key) ? `Shift+${key}` : key);
}

async function guess(page, keys) {
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 9");
  await press(page, keys);
  await expect(page.getByTestId("board")).toHaveAttribute("data-outcome", "won");
}

async function spell(page, keys, verdict = "Spelt right") {
  await expect(page.getByTestId("key-enter")).toBeVisible();
  await press(page, keys);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("status")).toContainText(verdict);
}

async function setSpellingHomework(page) {
  await page.getByTestId("homework-set").press("Enter");
  await page.getByRole("radio", { name: "Spelling" }).press("Space");
  await page.getByTestId("teacher-password").fill("a long enough password");
  await page.getByTestId("teacher-password").press("Enter");
  await expect(page.getByTestId("link")).toHaveValue(/#\/homework\//);
  return page.getByTestId("link").inputValue();
}

async function lessonOn(page, day) {
  await page.clock.setFixedTime(new Date(2026, 2, day, 12));
  await visit(page, "#/");
  await visit(page, LESSON);
}

for (const list of [KOREAN, SPANISH]) {
  const { name, tag, first, second } = list;

  test(`a ${name} list goes from a file through homework to the class table`, async ({ page, freshPage }) => {
    await openFile(page, list);
    const pupil = await freshPage();
    await pupil.goto(await setSpellingHomework(page));
    await spell(pupil, first.slip, "Not quite");
    await expect(pupil.locator(".word [data-state=wrong]")).toHaveText([...list.slipShown]);
    await nextWord(pupil);
    await expect(pupil.getByTestId("meaning")).toHaveText(second.meaning);
    await spell(pupil, second.spelling);
    await nextWord(pupil);
    await expect(section(pupil, "Missed").locator(`b[lang=${tag}]`)).toHaveText(first.word);
    const message = await handInAs(pupil, "7 Mina");

    await visit(page, "#/class");
    await pasteChat(page, message);
    await expect(page.getByTestId("result-row")).toHaveAttribute("data-found", "1");
    await expect(page.locator(`.marks thead [lang=${tag}]`)).toHaveText([first.word, second.word]);
    await expect(page.locator(`.hard-words [lang=${tag}]`)).toHaveText(first.word);
  });

  test(`a ${name} list goes from a file through the lesson to a known word`, async ({ page }) => {
    await openFile(page, list);
    await page.getByTestId("list-name").fill("Unit 1");
    await page.getByTestId("list-save").press("Enter");
    await expect(page.getByTestId("saved-list")).toBeVisible();
    await lessonOn(page, 1);
    await button(page, "Unit 1").press("Enter");
    await expect(page.getByTestId("new-word")).toHaveText(first.word);
    await page.keyboard.press("1");
    await expect(page.getByTestId("new-word")).toHaveText(second.word);
    await page.keyboard.press("2");
    await guess(page, first.guesses);
    await nextWord(page);
    await spell(page, second.spelling);

    await lessonOn(page, 2);
    await guess(page, first.guesses);
    await lessonOn(page, 5);
    await spell(page, first.spelling);
    await nextWord(page);
    await expect(page.getByText("2 of 2 known")).toBeVisible();
    await expect(section(page, "Spelt right today")).toContainText(first.word);
  });
}

test("Hangul is spelt with the on-screen Shift, in Hangul mode, and through a reload", async ({ page }) => {
  await openFile(page, KOREAN);
  await page.goto(await setSpellingHomework(page));
  const word = page.getByTestId("word");
  for (const key of ["ㅌ", "ㅗ", "shift"]) await page.getByTestId(`key-${key}`).press("Enter");
  await expect(page.getByTestId("key-ㄱ")).toHaveText("ㄲ");
  await page.getByTestId("key-ㄱ").press("Enter");
  await expect(page.getByTestId("key-ㄱ")).toHaveText("ㄱ");
  await expect(word).toHaveText("톢_");
  await page.reload();
  await expect(word).toHaveAccessibleName("2 syllables. Typed: 톢 tieut, o, ssang-giyeok");
  await page.dispatchEvent("body", "keydown", { key: "Process", code: "KeyL" });
  await expect(word).toHaveText("토끼");
  await page.keyboard.press("Backspace");
  await expect(word).toHaveText("톢_");
});
