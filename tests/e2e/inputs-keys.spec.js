// Keys and typing that break other games. Each test is named for its input.

import { expect, test } from "./support/fixtures.js";
import { button, enter, expectGuesses, guess, guessLetters, openBoard, openChallenge, PHONE, visit, win } from "./support/play.js";

test.use({ reducedMotion: "no-preference" });

/** Presses keys of layouts that Playwright lacks. `keyCode` 229 marks one that an input method has taken. */
async function pressRaw(page, ...keys) {
  const session = await page.context().newCDPSession(page);
  for (const [key, code, keyCode = 0] of keys) {
    const event = { key, code, windowsVirtualKeyCode: keyCode };
    const text = key.length === 1 && keyCode !== 229 ? key : undefined;
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", text, ...event });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  }
}

/** Sends the repeats of a key that is down. */
async function repeat(page, key) {
  for (let times = 0; times < 5; times += 1) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("the memo and the hint by keyboard alone, in Hangul mode too", async ({ page }) => {
  const field = page.getByTestId("guess");
  const withAlt = (key, code) =>
    page.locator("body").dispatchEvent("keydown", { key, code, altKey: true, bubbles: true, cancelable: true });
  await openChallenge(page, "9876");
  await page.keyboard.type("1");
  await page.keyboard.press("Alt+m");
  await page.keyboard.type("45");
  await page.keyboard.press("Backspace");
  await expect(page.getByTestId("key-4")).toHaveAccessibleName("4, No");
  await expect(page.getByTestId("key-5")).toHaveAccessibleName("5");
  await withAlt("ㅡ", "KeyM");
  await page.keyboard.type("4hm");
  await expect(field).toHaveValue("14hm");
  await withAlt("Process", "KeyH");
  await expect(page.getByTestId("advice")).toHaveAttribute("data-left", "5040");

  await openChallenge(page, "tiger");
  await expect(page.getByTestId("hint")).toHaveAttribute("aria-keyshortcuts", "Alt+H");
  await withAlt("˙", "KeyH");
  await expect(page.getByTestId("word")).toHaveText("T _ _ _ _");
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 9");
});

test("keyboard left in Hangul mode, or any non-Latin layout: guesses the key's letter", async ({ page }) => {
  await openChallenge(page, "plant");
  await pressRaw(page, ["ㅔ", "KeyP"], ["Process", "KeyL", 229], ["ф", "KeyA"], ["ν", "KeyN"]);
  await expect(page.getByTestId("word")).toHaveText("P L A N _");
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 9");
});

test("an input method's Enter ends its composition, and the next one guesses", async ({ page }) => {
  await openChallenge(page, "9876");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "１２３４", selectionStart: 4, selectionEnd: 4 });
  await pressRaw(page, ["Enter", "Enter", 229]);
  await session.send("Input.insertText", { text: "１２３４" });
  await expectGuesses(page, []);
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["1234"]);
  await expect(page.getByTestId("guess")).toHaveValue("");
});

test("French layout: guesses A, not Q, and its digits work without Shift", async ({ page }) => {
  await openChallenge(page, "aqua");
  await pressRaw(page, ["a", "KeyQ"]);
  await expect(page.getByTestId("word")).toHaveText("A _ _ A");

  await openChallenge(page, "1230");
  await pressRaw(page, ["&", "Digit1"], ["é", "Digit2"], ['"', "Digit3"], ["à", "Digit0"], ["Enter", "Enter", 13]);
  await expectGuesses(page, ["1230"]);
  await pressRaw(page, ["à", "Digit0"]);
  await expect(page.getByTestId("selector")).toBeVisible();
});

test("Ctrl+R, Cmd+L, Alt+D; Shift, F5 or an arrow alone: no guess, no message, nothing prevented", async ({ page }) => {
  for (const secret of ["world", "9876"]) {
    await openChallenge(page, secret);
    const before = await page.getByTestId("board").innerText();
    const prevented = await page.evaluateHandle(() => {
      const events = [];
      addEventListener("keydown", (event) => events.push(event), { capture: true });
      return () => events.filter((event) => event.defaultPrevented).map((event) => event.key);
    });
    for (const key of ["Control+r", "Meta+l", "Alt+d", "Control+1", "Shift", "F5", "ArrowLeft", "ArrowDown"]) {
      await page.keyboard.press(key);
    }
    expect(await prevented.evaluate((read) => read())).toEqual([]);
    expect(await page.getByTestId("board").innerText()).toBe(before);
  }
});

test("“1 2 3 4”, “1,2,3,4”, “ 1234 ” and “１２３４” are the guess 1234", async ({ page }) => {
  await openChallenge(page, "9876");
  await guess(page, "1 2 3 4", "1,2,3,4", " 1234 ", "１２３４");
  await expectGuesses(page, Array(4).fill("1234"));
});

test("2211, a1bc, 209111, 123 or nothing: the cause is named, no turn is used, the text stays", async ({ page }) => {
  await openChallenge(page, "9876");
  for (const [text, message] of [
    ["2211", "2 is repeated. Use different digits."],
    ["a1bc", "“a” is not a digit. Use digits only."],
    ["209111", "Enter exactly 4 digits, not 6."],
    ["123", "Enter exactly 4 digits, not 3."],
    ["", "Nothing is typed yet. Enter 4 digits."],
  ]) {
    await enter(page, text);
    await expect(page.getByTestId("status")).toHaveText(message);
    await expect(page.getByTestId("guess")).toHaveValue(text);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Backspace");
  }
  await guess(page, "0123");
  await expect(page.getByTestId("status")).toContainText("guesses: 1");
});

test("112 and then Backspace: the message ends with its cause", async ({ page }) => {
  for (const route of ["#/bulls-and-cows", "#/bulls-and-cows/challenge", "#/bulls-and-cows/two-players"]) {
    await visit(page, route);
    await expect(page.getByTestId("key-1")).toBeVisible();
    const refusal = page.getByTestId("status").getByText(/repeated|not 3/);
    await enter(page, "112");
    await expect(refusal, route).toBeVisible();
    await page.keyboard.press("Backspace");
    await expect(refusal, route).toBeHidden();
  }
});

test("click an on-screen key, then Enter: submits; Enter on a key reached with Tab presses it", async ({ page }) => {
  await openChallenge(page, "9876");
  for (const digit of "1234") await page.getByTestId(`key-${digit}`).click();
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["1234"]);

  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(page.getByTestId("key-1")).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("guess")).toHaveValue("1");

  // A key pressed anywhere goes to the field, and so does the Enter after it.
  await enter(page, "567");
  await expectGuesses(page, ["1234", "1567"]);
});

test("Enter twice, or held: one turn, whose verdict stays, and no answer to the replay question", async ({ page }) => {
  const status = page.getByTestId("status");
  await openChallenge(page, "1234");
  await enter(page, "0124");
  await page.keyboard.press("Enter");
  await expect(status).toContainText("Result: 1B2C, guesses: 1");
  await page.keyboard.type("5678");
  await repeat(page, "Enter");
  await expect(status).toContainText("Result: 0B0C, guesses: 2");
  await page.keyboard.type("1234");
  await repeat(page, "Enter");
  await page.keyboard.press("Enter");
  await expect(status).toContainText("Correct! Total guesses: 3");
  await expect(page.getByTestId("replay")).toBeVisible();
});

test("a key held as the game ends: the end screen stays, and repeats answer nothing", async ({ page }) => {
  await openChallenge(page, "2340");
  await page.keyboard.type("234");
  await page.keyboard.down("0");
  await page.keyboard.press("Enter");
  await repeat(page, "0");
  await expect(page.getByTestId("status")).toContainText("Correct! Total guesses: 1");
  await expect(page.getByTestId("replay")).toBeVisible();

  await openChallenge(page, "ox");
  await guessLetters(page, "o");
  await repeat(page, "x");
  await expect(page.getByTestId("replay")).toBeVisible();
  await expect(page.getByTestId("replay")).not.toContainText("Press 1");
});

test("four digits and Enter within one frame: all arrive, in order", async ({ page }) => {
  const burst = (keys) => Promise.all([...keys].flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
  await openChallenge(page, "9876");
  await burst("1234\n5678\n90");
  await expectGuesses(page, ["1234", "5678"]);
  await expect(page.getByTestId("guess")).toHaveValue("90");

  await openChallenge(page, "planet");
  await burst("plazne");
  await expect(page.getByTestId("word")).toHaveText("P L A N E _");
  await expect(page.getByTestId("chances")).toHaveText("Chances left: 8");
});

test("any key after the game has ended: the result does not change", async ({ page }) => {
  for (const secret of ["9876", "ox"]) {
    await openChallenge(page, secret);
    await win(page, secret);
    const result = () => page.getByTestId(/^(status|turn|word|chances)$/).allTextContents();
    const before = await result();
    await enter(page, "2345 abcdefghijk");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Escape");
    await page.keyboard.type("2345abcdefghijk");
    expect(await result()).toEqual(before);
  }
});

test("1 MB pasted into a field: a short message", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((unit) => navigator.clipboard.writeText(unit.repeat(1_000_000)), text);
    await page.keyboard.press("ControlOrMeta+V");
  };
  const status = page.getByTestId("status");
  await openChallenge(page, "9876");
  await paste("7");
  await page.keyboard.press("Enter");
  await expect(status).toHaveText("Enter exactly 4 digits, not 1,000,000.");

  await openChallenge(page, "apple");
  await paste("a");
  await expect(status).toHaveText("That is more than one character. Type one letter.");

  await page.goto("#/hangman/challenge");
  await page.getByTestId("secret").focus();
  await paste("a");
  await page.keyboard.press("Enter");
  await expect(status).toHaveText("It is longer than 40 characters.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two quick taps on a key: two presses, no zoom", async ({ page }) => {
    await openChallenge(page, "9876");
    const key = page.getByTestId("key-5");
    const { x, y, width, height } = await key.boundingBox();
    await Promise.all([1, 2].map(() => page.touchscreen.tap(x + width / 2, y + height / 2)));
    await expect(page.getByTestId("guess")).toHaveValue("55");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    // Safari zooms on a double tap unless it is told this.
    await expect(key).toHaveCSS("touch-action", "manipulation");
    await expect(page.getByTestId("guess")).toHaveAttribute("inputmode", "none");
  });
});

test("the help names the keyboard's shortcuts, but not on a phone", async ({ page, freshPage }) => {
  const phone = await freshPage(PHONE);
  for (const [device, count] of [[page, 2], [phone, 0]]) {
    await openBoard(device, "#/bulls-and-cows");
    await button(device, "Help").click();
    await expect(device.getByText("Alt+")).toHaveCount(2);
    await expect(device.getByText("Alt+").filter({ visible: true })).toHaveCount(count);
  }
});
