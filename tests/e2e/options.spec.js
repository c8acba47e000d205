// The rules that a player can choose, the memo and devious mode.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  choose,
  enter,
  expectGuesses,
  giveUp,
  guess,
  guessLetters,
  makeLink,
  openBoard,
  openChallenge,
  PHONE,
  savedSecret,
  setOptions,
  tapKeys,
  TEN_GUESSES,
} from "./support/play.js";

test.describe("in a free game", () => {
  test.beforeEach(({ page }) => openBoard(page, "#/bulls-and-cows"));

  for (const [option, refused, message, secrets] of [
    ["3 digits", "1234", "Enter exactly 3 digits, not 4.", /^\d{3}$/],
    ["1–9", "1230", "0 is not used in this game. Use 1 to 9.", /^[1-9]{4}$/],
    ["0–9, not 0 first", "0123", "In this game a number cannot start with 0.", /^[1-9]\d{3}$/],
  ]) {
    test(`“${option}” is named on the board, and holds for the secret and for guesses`, async ({ page }) => {
      await setOptions(page, option);
      await expect(page.getByTestId("board")).toContainText(option);
      await enter(page, refused);
      await expect(page.getByTestId("status")).toHaveText(message);
      expect(await savedSecret(page, "bulls-and-cows")).toMatch(secrets);
    });
  }

  test("“No limit” goes past ten turns", async ({ page }) => {
    await setOptions(page, "No limit");
    const secret = await savedSecret(page, "bulls-and-cows");
    await guess(page, ...Array(11).fill([...secret].reverse().join("")), secret);
    await expect(page.getByTestId("status")).toContainText("Correct! Total guesses: 12");
  });

  test("options are remembered, apply from the next game, and leave dailies alone", async ({ page }) => {
    const wrong = [...(await savedSecret(page, "bulls-and-cows"))].reverse().join("");
    await guess(page, wrong);
    await setOptions(page, "3 digits");
    await guess(page, wrong);
    await page.reload();
    await giveUp(page);
    await page.keyboard.press("1");
    await expect(page.getByTestId("status")).toHaveText("Enter 3 different digits.");
    await page.goto("#/bulls-and-cows/daily");
    await expect(page.getByTestId("status")).toHaveText("Enter 4 different digits.");
  });

  test("the legend says what B means in each notation", async ({ page }) => {
    await expect(page.getByText("B bull: right place")).toBeVisible();
    await setOptions(page, "1S 2B, Out");
    await expect(page.getByText("B ball: wrong place")).toBeVisible();
    await expect(page.getByText("B bull")).toHaveCount(0);
  });

  test("a devious number dodges, but never lies", async ({ page }) => {
    await setOptions(page, "Devious mode");
    await expect(page.getByTestId("board")).toContainText("Devious mode");
    for (let turn = 0; turn < 3; turn += 1) await guess(page, await savedSecret(page, "bulls-and-cows"));
    const turns = () => page.getByTestId("turn").evaluateAll((rows) => rows.map(({ dataset }) => [dataset.guess, dataset.verdict]));
    const told = await turns();
    await giveUp(page);
    const [, secret] = /Answer: (\d{4})/.exec(await page.getByTestId("status").textContent());
    for (const [digits, verdict] of told) {
      const bulls = [...digits].filter((digit, place) => secret[place] === digit).length;
      const shared = [...digits].filter((digit) => secret.includes(digit)).length;
      expect(verdict).toBe(`${bulls}B${shared - bulls}C`);
    }
  });
});

test("a devious word never lies, and has a meaning at the end", async ({ page }) => {
  await openBoard(page, "#/hangman");
  await setOptions(page, "Devious mode");
  await expect(page.getByTestId("board")).toContainText("Devious mode");
  const told = [];
  for (const letter of "EA") {
    await guessLetters(page, letter);
    await expect(page.getByTestId("status")).toContainText(new RegExp(`no ${letter}|${letter} is in`));
    told.push(await page.getByTestId("word").textContent());
  }
  await giveUp(page);
  const word = await page.getByTestId("word").textContent();
  expect(told).toEqual([word.replace(/[^E ]/g, "_"), word.replace(/[^EA ]/g, "_")]);
  await expect(page.getByTestId("meaning")).toHaveText(/[가-힣]/);
});

test("options travel with a link, and leave the friend's own alone", async ({ page, freshPage }) => {
  await page.goto("#/bulls-and-cows/challenge");
  await button(page, "4 digits · 0–9 · 10 turns").click();
  await choose(page, "3 digits", "1–9", "No limit", "1S 2B, Out");

  const friend = await freshPage({ locale: "ko-KR" });
  await openBoard(friend, await makeLink(page, "123"));
  await expect(friend.getByText("3자리 · 1~9 · 제한 없음")).toBeVisible();
  await expect(friend.getByText("B 볼: 숫자만 맞음")).toBeVisible();
  await guess(friend, "132");
  await expect(friend.getByTestId("status")).toContainText("판정: 1S 2B, 입력한 횟수: 1");
  await guess(friend, "456");
  await expect(friend.getByTestId("status")).toContainText("판정: 아웃, 입력한 횟수: 2");
  await friend.goto("#/bulls-and-cows");
  await expect(friend.getByTestId("status")).toHaveText("서로 다른 숫자 4개를 입력하세요.");
});

test("the contradiction warning names the verdict that rules a guess out, and still allows it", async ({ page }) => {
  await openChallenge(page, "9876");
  await setOptions(page, "Contradiction warning");
  await guess(page, "0123");
  await page.keyboard.type("3456");
  await expect(page.getByText("3456 cannot be the secret: guess 1, 0123, got 0B0C.")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["0123", "3456"]);
});

test.describe("the memo", () => {
  test.use(PHONE);

  test("marks show on the keypad and on past guesses, and are saved with the game", async ({ page }) => {
    await openChallenge(page, "9876");
    await guess(page, TEN_GUESSES[0], "2310");
    await button(page, "Memo").tap();
    for (const [mark, digits] of [["No", "033"], ["Yes", "1"], ["Place 3", "2"]]) {
      await button(page, mark).tap();
      await tapKeys(page, digits);
    }
    await expect(page.getByTestId("guess")).toHaveValue("");
    await page.reload();

    for (const name of ["0, No", "1, Yes", "2, Place 3", "3"]) await expect(button(page, name)).toBeVisible();
    const marks = await page.getByTestId("turn").evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("[data-state]")].map((tile) => `${tile.textContent} ${tile.dataset.state}`)),
    );
    expect(marks).toEqual([["0 out", "1 in", "2 at"], ["2 in", "1 in", "0 out"]]);
    await tapKeys(page, [..."0456", "enter"]);
    await expectGuesses(page, ["0123", "2310", "0456"]);

    await openChallenge(page, "9876");
    await expect(page.getByTestId("key-0")).toHaveAccessibleName("0");
  });
});
