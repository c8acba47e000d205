// At 375×667 all that a player needs is in view, and the page does not scroll.

import { expect, test } from "./support/fixtures.js";
import { guess, guessLetters, openChallenge, PHONE, TEN_GUESSES } from "./support/play.js";

async function expectInView(page, ...locators) {
  for (const locator of locators) {
    await expect(locator.first()).toBeVisible();
    for (const each of await locator.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  }
  const size = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  expect(size).toEqual([375, 667]);
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test("turn 10 and the end of Bulls and Cows fit", async ({ page }) => {
      const [status, latest] = [page.getByTestId("status"), page.getByTestId("turn").last()];
      await openChallenge(page, "9876");
      await guess(page, ...TEN_GUESSES.slice(0, 9));
      await expectInView(page, latest, status, page.getByTestId("guess"), page.getByTestId(/^key-/));
      await guess(page, TEN_GUESSES[9]);
      await expectInView(page, latest, status, page.getByTestId("replay"));
    });

    for (const secret of ["congratulations", "a piece of cake for my grandmother"]) {
      test(`“${secret}” fits, before and after a loss`, async ({ page }) => {
        const board = ["word", "chances", "status"].map((id) => page.getByTestId(id));
        await openChallenge(page, secret, { clue: "Something that people say when it has all gone well" });
        await guessLetters(page, "a");
        await expectInView(page, ...board, page.getByTestId(/^key-/));
        await guessLetters(page, [..."bdefhjkmpqvwxzsul"].filter((letter) => !secret.includes(letter)).slice(0, 9).join(""));
        await expectInView(page, ...board, page.getByTestId("replay"), page.getByRole("img", { name: /9/ }));
      });
    }
  });
}
