// The presets of Bulls and Cows, the pegs, and the game of colours that has its own address.

import { expect, test } from "./support/fixtures.js";
import { button, choose, choosePreset, enter, expectGuesses, giveUp, guess, openBoard, PHONE, preset, tapKeys } from "./support/play.js";
import { coloursSecret, secretInPlay } from "./support/saved.js";

const FREE = "#/bulls-and-cows";
const COLOURS = "#/bulls-and-cows/colours";

/** A code that all the presets of its length allow, and that is not `secret`. */
function other(secret) {
  return ["12345", "21345"].map((code) => code.slice(0, secret.length)).find((code) => code !== secret);
}

const digitKeys = (page) => page.getByTestId(/^key-\d/);

test("each preset is marked, has only its own keys, and is played to a win", async ({ page }) => {
  await openBoard(page, FREE);
  for (const [name, keys, prompt] of [
    ["Three digits", "1234567890", "Enter 3 different digits."],
    ["Five digits", "1234567890", "Enter 5 different digits."],
    ["Colours", "123456", "Pick 4 pegs. Colours may repeat."],
    ["Hard colours", "12345678", "Pick 5 pegs. Colours may repeat."],
    ["Standard", "1234567890", "Enter 4 different digits."],
  ]) {
    await choosePreset(page, name);
    await expect(page.getByTestId("status")).toHaveText(prompt);
    await expect(digitKeys(page)).toHaveText([...keys]);
    const secret = await secretInPlay(page, "bulls-and-cows");
    await guess(page, other(secret), secret);
    await expect(page.getByTestId("turn").last()).toHaveAttribute("data-verdict", `${secret.length}B0C`);
    await page.keyboard.press("1");
    await expect(page.getByTestId("status")).toHaveText(prompt);
  }
});

test("a preset that is chosen in mid-game waits and says so, and Colours can be played meanwhile", async ({ page }) => {
  await openBoard(page, FREE);
  const first = other(await secretInPlay(page, "bulls-and-cows"));
  await guess(page, first);
  await button(page, "Options").click();
  await preset(page, "Colours").click();
  await expect(page.locator(":modal")).toContainText("This game stays as it is");
  await page.getByRole("link", { name: "Play Colours now" }).click();
  await expect(digitKeys(page)).toHaveCount(6);

  await button(page, "Options").click();
  await preset(page, "Hard colours").click();
  await expect(page.getByTestId("board")).toContainText("Next game: 5 pegs");
  await expectGuesses(page, [first]);
});

test("the game of colours outlives a reload, is followed by another, and leaves the plain game alone", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Colours" }).click();
  await expect(digitKeys(page)).toHaveCount(6);
  const secret = await coloursSecret(page);
  const first = secret === "1122" ? "2211" : "1122";
  await guess(page, first);
  await page.reload();
  await expectGuesses(page, [first]);
  await giveUp(page);
  await expect(page.getByTestId("status").locator(".peg")).toHaveText([...secret]);
  await page.keyboard.press("1");
  await expect(page.getByTestId("status")).toHaveText("Pick 4 pegs. Colours may repeat.");
  await page.goto(FREE);
  await expect(page.getByTestId("status")).toHaveText("Enter 4 different digits.");
});

test("the field shows what is typed as pegs, and neither cuts nor filters it", async ({ page }) => {
  const field = page.getByTestId("guess");
  const shown = page.locator(".typed-pegs");
  await openBoard(page, COLOURS);
  for (const [typed, message] of [
    ["112233", "Pick exactly 4 pegs, not 6."],
    ["1172", "7 is not used in this game. Use 1 to 6."],
  ]) {
    await enter(page, typed);
    await expect(page.getByTestId("status")).toHaveText(message);
    await expect(field).toHaveValue(typed);
    await expect(shown).toHaveText(typed);
  }
  await expect(shown.locator(".peg")).toHaveText([..."112"]);
  await enter(page, "1red");
  await expect(field).toHaveValue("1red");
  await expect(shown).toHaveCount(0);
  await guess(page, other(await coloursSecret(page)));
  await expect(shown).toHaveText("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a colour is marked for several places, and a key that the game lacks marks nothing", async ({ page }) => {
    await openBoard(page, COLOURS);
    await button(page, "Memo").tap();
    for (const place of ["Place 1", "Place 3"]) {
      await button(page, place).tap();
      await tapKeys(page, "2");
    }
    await page.keyboard.press("9");
    await page.keyboard.press("Backspace");
    await expect(page.getByTestId("key-2")).toHaveAccessibleName("2, Place 1");
    await tapKeys(page, "2");
    await page.reload();
    await expect(page.getByTestId("key-2")).toHaveAccessibleName("2, Place 1, Place 3");
  });

  test("a peg is a whole number of pixels wide, or WebKit would show its neighbour's edge", async ({ page }) => {
    await openBoard(page, COLOURS);
    await expect(page.getByTestId("key-2").locator(".peg")).toHaveCSS("width", /^\d+px$/);
  });

  test("turn 12 is in view with the keys, and five pegs and their verdict fit 320 px", async ({ page }) => {
    async function expectInView(...locators) {
      for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
      const { width, height } = page.viewportSize();
      expect(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([width, height]);
    }
    const latest = page.getByTestId("turn").last();
    await openBoard(page, FREE);
    await button(page, "Options").click();
    await preset(page, "Hard colours").click();
    await choose(page, "1S 2B, Out");
    const wrong = other(await secretInPlay(page, "bulls-and-cows"));
    await guess(page, ...Array(11).fill(wrong));
    await expectInView(latest, page.locator(".turn").nth(11), page.getByTestId("guess"), page.getByTestId("key-enter"));
    await page.setViewportSize({ width: 320, height: 568 });
    await guess(page, wrong);
    await expect(page.getByTestId("status")).toContainText("Game Over");
    await expectInView(latest.locator(".peg").last(), latest.locator(".verdict b"), page.getByTestId("replay"));
  });
});

test("new rules apply at once after a hint, and the memo keeps no place that they lack", async ({ page }) => {
  await openBoard(page, FREE);
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("advice")).toHaveAttribute("data-left", "5040");
  await button(page, "Memo").click();
  await button(page, "Place 4").click();
  await choosePreset(page, "Three digits");
  await expect(page.getByTestId("status")).toHaveText("Enter 3 different digits.");
  await page.getByTestId("key-1").click();
  await expect(page.getByTestId("guess")).toHaveValue("1");
  await expect(page.getByTestId("key-1")).not.toHaveAttribute("data-state");
});
