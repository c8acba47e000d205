// A control ignores a tap that was aimed at its predecessor. Two taps on one key stay two presses.

import { expect, test } from "./support/fixtures.js";
import { pasteList, playList } from "./support/lists.js";
import { COMPUTER_GUESSES, contradictAndReveal, denyGuess, DUEL, setSecret } from "./support/modes.js";
import { button, giveUp, guessLetters, openBoard, openChallenge, PHONE, win } from "./support/play.js";
import { seedHistory } from "./support/saved.js";

test.use(PHONE);
test.beforeEach(({ page }) => page.clock.install());

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [hand, gap, press] of [
  ["a finger", 80, (page, point) => page.touchscreen.tap(...point)],
  ["a mouse", 250, (page, point) => page.mouse.click(...point)],
]) {
  async function tapAt(page, point) {
    const tap = await page.evaluateHandle(() => ({ heard: new Promise((resolve) => addEventListener("click", resolve, true)) }));
    await press(page, point);
    await tap.evaluate(({ heard }) => heard);
  }

  /**
   * Taps `control` twice, and then `successor` at once, in case the layout has not put it under the finger.
   * The page's clock moves only by the gap, so the taps are as close on a busy machine as on any.
   */
  async function doubleTap(control, successor) {
    const [page, point] = [control.page(), await middleOf(control)];
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await tapAt(page, point);
    await successor?.waitFor();
    await page.clock.runFor(gap);
    await tapAt(page, point);
    if (successor) await tapAt(page, await middleOf(successor));
    await page.clock.resume();
  }

  test.describe(`two taps of ${hand}, ${gap} ms apart,`, () => {
    test("on Erase everything erase nothing, and leave the question open", async ({ page }) => {
      await seedHistory(page, [{ id: "h1", secret: "ox", moves: [..."OX"], ended: new Date("2026-01-02") }]);
      await expect(page.getByTestId("played")).toHaveText("1");
      await doubleTap(page.getByTestId("erase"), page.getByTestId("confirm"));
      await button(page, "Cancel").click();
      await page.reload();
      await expect(page.getByTestId("played")).toHaveText("1");
    });

    test("on New game type no digit", async ({ page }) => {
      await openBoard(page, "#/bulls-and-cows");
      await giveUp(page);
      await expect(page.getByTestId("review-open")).toBeVisible();
      await doubleTap(page.getByTestId("again"), page.getByTestId("key-2"));
      await page.getByTestId("key-7").click();
      await expect(page.getByTestId("guess")).toHaveValue("7");
    });

    test("on Next word cost no chance", async ({ page }) => {
      await playList(page, "ox 황소\ncat 고양이");
      await win(page, "ox");
      await expect(page.getByTestId("replay").locator(".waiting")).toHaveCount(0);
      await doubleTap(page.getByTestId("again"), page.getByTestId("key-Q"));
      await expect(page.getByTestId("status")).toHaveText("Pick a letter.");
      await expect(page.getByTestId("word")).toHaveText("_ _ _");
    });

    test("on the key that ends a game leave its end on show", async ({ page }) => {
      await openChallenge(page, "up");
      const address = page.url();
      await guessLetters(page, "u");
      await doubleTap(page.getByTestId("key-P"), page.getByTestId("again"));
      await expect(page.getByTestId("word")).toHaveText("U P");
      expect(await page.evaluate(() => location.href)).toBe(address);
    });

    test("on a verdict give the computer one verdict", async ({ page }) => {
      await openBoard(page, COMPUTER_GUESSES);
      const verdict = button(page, "0 bulls, 1 cow");
      await doubleTap(verdict, page.locator(".board:has([data-testid=turn])").locator(verdict));
      await expect(page.getByTestId("turn")).toHaveCount(1);
    });

    test("on Undo take back one verdict", async ({ page }) => {
      await openBoard(page, COMPUTER_GUESSES);
      await denyGuess(page, "0123");
      await denyGuess(page, "0124");
      await doubleTap(button(page, "Undo"));
      await expect(page.getByTestId("turn")).toHaveCount(1);
    });

    test("on Undo mend the verdict that was shown to be wrong, and keep the others", async ({ page }) => {
      await contradictAndReveal(page);
      await doubleTap(button(page, "Undo"));
      await expect(page.getByTestId("status")).toContainText("Verdict 2 is now 2B0C.");
      await expect(page.getByTestId("turn")).toHaveCount(2);
    });

    test("on Enter for a duel's last secret start it with no error", async ({ page }) => {
      await page.goto(DUEL);
      await setSecret(page, "1234");
      await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
      await page.getByTestId("secret").fill("9876");
      await doubleTap(page.getByTestId("key-enter"), page.getByTestId("board").getByTestId("key-enter"));
      await expect(page.getByTestId("status")).toContainText("Player 1 to guess.");
    });

    test("on Whole word leave the focus in its field", async ({ page }) => {
      await pasteList(page, "ox 황소");
      await button(page, "Class game").press("Enter");
      await page.getByTestId("start").press("Enter");
      await doubleTap(page.getByRole("button", { name: "Whole word" }));
      await page.keyboard.type("ox");
      await expect(page.getByTestId("secret")).toHaveValue("ox");
    });

    test("on one key are two presses", async ({ page }) => {
      await openChallenge(page, "9876");
      await doubleTap(page.getByTestId("key-5"));
      await expect(page.getByTestId("guess")).toHaveValue("55");
    });
  });
}
