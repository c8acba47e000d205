// The coach under other rules than the default: each preset from the first guess to the review, and its book.

import { askHint, unfoldReview } from "./support/coach.js";
import { expect, test } from "./support/fixtures.js";
import { firstVisit, reloadOffline } from "./support/offline.js";
import { button, guess, openBoard } from "./support/play.js";

/** A preset with no `total` is beyond proof at its first guess. */
const PRESETS = [
  { name: "Standard", secrets: "5040", total: "26274" },
  { name: "Three digits", secrets: "720", total: "3575" },
  { name: "Five digits", secrets: "30240" },
  { name: "Colours", secrets: "1296", total: "5625", pegs: 4 },
  { name: "Hard colours", secrets: "32768", pegs: 5 },
];

const BOOKS = /books\//;

/** Runs in the page. */
function scrollsSideways(sheet) {
  const scrollers = [sheet, ...sheet.querySelectorAll("*")].filter((it) => getComputedStyle(it).overflowX === "auto");
  return scrollers.some((it) => it.scrollWidth > it.clientWidth);
}

async function choosePreset(page, name) {
  await button(page, "Options").click();
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog:modal")).toHaveCount(0);
}

/** The hint's third step, once the coach has settled on a guess. */
async function settledAdvice(page) {
  const advice = await askHint(page);
  await expect(advice).toContainText(/Best (guess|found)/);
  return advice;
}

async function playAdviceToTheEnd(page, firstAdvice) {
  let advice = firstAdvice;
  for (;;) {
    const guessed = await advice.getAttribute("data-guess");
    await guess(page, guessed);
    const verdict = await page.getByTestId("turn").last().getAttribute("data-verdict");
    if (verdict === `${guessed.length}B0C`) return;
    advice = await settledAdvice(page);
  }
}

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const { name, secrets, total, pegs = 0 } of PRESETS) {
    test(`${name} plays from the first guess to a review that finds no fault with the advice`, async ({ page }) => {
      const books = [];
      page.context().on("request", (request) => BOOKS.test(request.url()) && books.push(request.url()));
      await openBoard(page, "#/bulls-and-cows");
      await choosePreset(page, name);

      const advice = await settledAdvice(page);
      await expect(advice).toHaveAttribute("data-left", secrets);
      expect(await advice.getAttribute("data-total")).toBe(total ?? null);
      await expect(advice.getByText("Estimate")).toHaveCount(total ? 0 : 1);
      await expect(advice.locator(".peg")).toHaveCount(pegs);
      await playAdviceToTheEnd(page, advice);

      const guesses = await page.getByTestId("turn").count();
      await page.getByTestId("review-open").click();
      const review = page.getByRole("dialog", { name: "Review" });
      const turns = page.getByTestId("review-turn");
      await expect(review).toContainText("100 out of 100");
      await expect(turns.filter({ hasText: "★★★" })).toHaveCount(guesses);
      expect(await turns.first().getAttribute("data-best-total")).toBe(total ?? null);
      await expect(review.getByText("≈ marks an estimate")).toHaveCount(total ? 0 : 1);
      await expect(turns.first().locator("summary .peg")).toHaveCount(pegs);
      await expect(review.locator(".review-games ol")).toHaveCount(2);

      await turns.first().click();
      await expect(turns.first().getByRole("row").filter({ hasText: "This verdict came." })).toBeVisible();
      await unfoldReview(page);
      expect(await review.evaluate(scrollsSideways)).toBe(false);
      expect(new Set(books).size).toBe(["Standard", "Three digits"].includes(name) ? 0 : 1);
    });
  }
});

test("without its book the hint is still exact where a proof is in reach", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
  server.setNetwork("down", BOOKS);
  await openBoard(page, "#/bulls-and-cows/colours");
  await expect(await askHint(page)).toHaveAttribute("data-total", "5625");
});

test("without its book the hint says so in a larger game, and works on a retry", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
  server.setNetwork("down", BOOKS);
  await openBoard(page, "#/bulls-and-cows");
  await choosePreset(page, "Hard colours");
  const advice = await askHint(page);
  await expect(advice).toContainText("The coach could not start");
  server.setNetwork("up");
  await button(page, "Try again").click();
  await expect(advice).toContainText("Best found");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a book is stored on its first use, and then works offline", async ({ page, server }) => {
    const storedBooks = () =>
      page.evaluate(async () => {
        const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return stored.flat().filter(({ url }) => url.includes("/books/")).length;
      });
    await firstVisit(page);
    expect(await storedBooks()).toBe(0);
    await openBoard(page, "#/bulls-and-cows");
    await choosePreset(page, "Hard colours");
    await settledAdvice(page);
    await expect.poll(storedBooks).toBe(1);
    await reloadOffline(page, server);
    await settledAdvice(page);
  });
});
