// Hangman in Hangul and in the other alphabets: the blocks, the keyboards, and the part that holds them.

import { expect, test } from "./support/fixtures.js";
import { button, giveUp, makeLink, openBoard, openChallenge, risk } from "./support/play.js";

/** The link of a challenge that someone else has set, since a setter is never dealt their own word. */
async function linkFromFriend(page, word) {
  const friend = await page.context().browser().newPage();
  await friend.goto("#/hangman/challenge");
  const link = await makeLink(friend, word);
  await friend.close();
  return link;
}

async function openWord(page, word) {
  await openBoard(page, await linkFromFriend(page, word));
}

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  }, text);
}

/** Presses a key as an input method in Hangul mode does. In a field it is then `composing` that text. */
async function pressInHangulMode(page, code, composing) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Process", code, windowsVirtualKeyCode: 229 });
  if (composing) await session.send("Input.imeSetComposition", { text: composing, selectionStart: 1, selectionEnd: 1 });
}

test("a Korean word fills in by jamo, from any keyboard, and each full block turns into its syllable", async ({ page }) => {
  const word = page.getByTestId("word");
  await openWord(page, "꽃과 벌");
  await expect(word).toHaveText("_______ ___");
  await page.keyboard.press("Shift+KeyR");
  await pressInHangulMode(page, "KeyH");
  await page.getByTestId("key-ㅏ").click();
  await expect(word).toHaveText("ㄱㄱㅗ_과 ___");
  await expect(word).toHaveAccessibleName(/^Block 1: giyeok, giyeok, o, blank\. Block 2, 과/);
  for (const [text, message] of [["ㅝ", "ㅜ (u) and ㅓ (eo)"], ["벌".normalize("NFD"), "whole syllable"], ["ㄲ", "already tried ㄱ"]]) {
    await paste(page, text);
    await expect(page.getByTestId("status")).toContainText(message);
  }
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("advice")).toContainText("ㄲㄱ ㅂ");
  await page.reload();
  await expect(word).toHaveText("ㄱㄱㅗ_과 ㅂ__");
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 9");
  await giveUp(page);
  await expect(word).toHaveText("꽃과 벌");
});

test("a block has its vowel below and beside, and its final under both", async ({ page }) => {
  await openWord(page, "광");
  const [initial, below, beside, final] = await page.locator(".slot").evaluateAll((slots) => slots.map((slot) => slot.getBoundingClientRect().toJSON()));
  expect(below.top).toBeGreaterThan(initial.bottom);
  expect(beside.left).toBeGreaterThan(Math.max(initial.right, below.right));
  expect(final.top).toBeGreaterThan(Math.max(below.bottom, beside.bottom));
});

test("the whole word composes from the page's keys, a Latin keyboard and an input method", async ({ page }) => {
  const field = page.getByTestId("risk-word");
  await openWord(page, "토끼");
  await risk(page, "톡기");
  await expect(page.getByTestId("status")).toContainText("It is not 톡기.");
  await page.getByTestId("risk").click();
  await expect(field).toBeFocused();
  await page.keyboard.type("xhr");
  await expect(field).toHaveValue("톡");
  await page.keyboard.press("Backspace");
  for (const key of ["shift", "ㄱ"]) await page.getByTestId(`key-${key}`).click();
  await expect(field).toHaveValue("톢");
  await pressInHangulMode(page, "KeyL", "ㅣ");
  await page.getByTestId("key-enter").click();
  await expect(page.getByTestId("word")).toHaveText("토끼");
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 8");
});

test("a friend's masked word may be Korean, even from a keyboard that leaves its jamo apart", async ({ page }) => {
  await page.goto("#/hangman/two-players");
  await expect(page.getByTestId("secret")).toBeFocused();
  await page.keyboard.insertText("ㄱㅏㅂ");
  await pressInHangulMode(page, "KeyK", "ㅏ");
  await page.keyboard.insertText("ㅏㅇ");
  await page.keyboard.press("Enter");
  await risk(page, "가방");
  await expect(page.getByTestId("word")).toHaveText("가방");
});

test("Spanish has a key for Ñ, an accented key guesses its letter, and Russian goes by position", async ({ page }) => {
  const word = page.getByTestId("word");
  await openWord(page, "niño");
  await page.keyboard.press("n");
  await paste(page, "ó".normalize("NFD"));
  await expect(word).toHaveText("N _ _ O");
  await page.getByTestId("key-Ñ").click();
  await expect(word.locator("[lang=es]")).toHaveText("N _ Ñ O");

  await openWord(page, "жук");
  await expect(page.getByTestId("key-Ж")).toBeVisible();
  await page.keyboard.type(";er");
  await expect(word).toHaveText("Ж У К");
});

test("a word is said only by a voice of its language, which may come late", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { voices: ["en-US", "kok-IN"], spoken: [] });
    speechSynthesis.getVoices = () => window.voices.map((lang) => ({ lang, name: lang, localService: true }));
    speechSynthesis.speak = ({ text, lang }) => window.spoken.push(`${text} ${lang}`);
  });
  await openWord(page, "나");
  await risk(page, "나");
  await expect(page.getByTestId("replay")).toBeVisible();
  await expect(button(page, "Listen")).toBeHidden();
  await page.evaluate(() => window.voices.push("ko_KR") && speechSynthesis.dispatchEvent(new Event("voiceschanged")));
  await expect(button(page, "Listen")).toBeVisible();
  expect(await page.evaluate(() => window.spoken)).toEqual(["나 ko-KR"]);
});

test("English needs nothing of the other alphabets, and a failed download of them has a retry", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE/);
  server.setNetwork("down", /alphabets.*\.wasm$/);
  await openChallenge(page, "ox");
  await risk(page, "ox");
  await expect(page.getByTestId("replay")).toBeVisible();
  await page.goto(await linkFromFriend(page, "나"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  server.setNetwork("up");
  await button(page, "Try again").click();
  await expect(page.getByTestId("word")).toHaveText("__");
});
