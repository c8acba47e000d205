// The Bulls and Cows coach: hints, the warning, the review and skill.

import { askHint, holdReplies, openPosition, secretsAfter, SLOW_POSITION, turnsOf, unfoldReview, verdict } from "./support/coach.js";
import { expect, test } from "./support/fixtures.js";
import { readTable, section } from "./support/lists.js";
import { expireHttpCache, firstVisit } from "./support/offline.js";
import { button, expectGuesses, giveUp, guess, openBoard, openChallenge, setOptions, TEN_GUESSES, win } from "./support/play.js";

const POSITIONS = readTable("crates/guesswork/tests/fixtures/positions.tsv").slice(1);

async function expectFigures(element, figures) {
  for (const [name, value] of Object.entries(figures)) {
    if (value === null) await expect(element).not.toHaveAttribute(`data-${name}`);
    else await expect(element).toHaveAttribute(`data-${name}`, value);
  }
}

async function openReview(page) {
  await page.getByTestId("review-open").click();
  return page.getByTestId("review-turn");
}

test("a hint gives the count, then a fact, then the best guess, and the game counts as helped", async ({ page }) => {
  await openChallenge(page, "4567");
  await expectFigures(await askHint(page), { left: "5040", total: "26274" });
  await guess(page, "0123");
  await expect(page.getByTestId("advice")).toBeHidden();

  const advice = await askHint(page, 1);
  await expect(advice).toContainText("360 secrets still possible");
  await expectFigures(advice, { left: "360", guess: null, total: null });
  await askHint(page, 1);
  await expect(advice).toContainText(/Guess 1 shows that [0-3] is not in the secret/);
  await expectFigures(advice, { guess: null, total: null });
  await askHint(page, 2);
  await expectFigures(advice, { left: "360", guess: /^\d{4}$/, total: "1446" });
  await expect(advice).toContainText("wins in 4.02 guesses on average");

  await page.reload();
  await win(page, "4567");
  await page.goto("#/stats");
  await expect(page.getByText("Won · 2 guesses · helped")).toBeVisible();
});

test("the hint and the review agree with a sample of the solved positions", async ({ page }) => {
  test.slow();
  const sample = POSITIONS.filter((_, place) => place % 24 === 0 || place >= POSITIONS.length - 2);
  for (const [history, left, bestTotal, bestGuess, otherGuess, otherTotal] of sample) {
    await test.step(history, async () => {
      const secret = await openPosition(page, history);
      await expectFigures(await askHint(page), { left, total: bestTotal });
      const played = otherGuess || bestGuess;
      await guess(page, played);
      if (played !== secret) await win(page, secret);
      const turn = (await openReview(page)).nth(turnsOf(history).length);
      await expectFigures(turn, { left, total: otherTotal || bestTotal, "best-total": bestTotal });
    });
  }
});

test("the same verdicts give the same hint, whatever the secret", async ({ page }) => {
  const hints = new Set();
  for (const secret of ["0245", "9813"]) {
    await openChallenge(page, secret);
    await guess(page, "0123");
    const advice = await askHint(page);
    await expectFigures(advice, { left: "720", total: /\d/ });
    hints.add(await advice.textContent());
  }
  expect(hints.size).toBe(1);
});

test("on the last turn the hint can win, and the review charges nothing for it", async ({ page }) => {
  // With turns to spare, the best guess here is one that cannot be the secret.
  const history = Array(9).fill("0123:3B0C").join(" ");
  await openPosition(page, history);
  const advice = await askHint(page);
  await expect(advice).toContainText("This is the last turn");
  const advised = await advice.getAttribute("data-guess");
  expect(secretsAfter(turnsOf(history))).toContain(advised);
  await guess(page, advised);
  const turns = await openReview(page);
  await unfoldReview(page);
  await expect(turns.nth(9)).toContainText("★★★ Best");
  await expect(page.getByRole("row").last().getByRole("cell").nth(3)).toHaveText(/^0(\.00)?$/);
});

test("an estimate is marked as one and has no total, in the hint and in the review", async ({ page }) => {
  const releaseReply = await holdReplies(page);
  const releaseUntil = (sign) =>
    expect(async () => {
      await page.evaluate("heldReplies.shift()?.()");
      await expect(sign).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
  const secret = await openPosition(page, SLOW_POSITION);
  const advice = await askHint(page);
  await expect(advice).toContainText("Thinking");
  await releaseReply();
  await expect(advice).toContainText(/Best so far.*Estimate/);
  await expectFigures(advice, { left: "960", guess: /^\d{4}$/, total: null });
  await releaseUntil(page.getByText("Best guess"));
  await expectFigures(advice, { total: "4136" });
  await expect(advice).not.toContainText("Estimate");

  await win(page, secret);
  await page.reload();
  const turns = await openReview(page);
  await releaseReply();
  await expect(page.getByText("Estimate: still searching")).toBeVisible();
  await expectFigures(turns.filter({ hasText: "Thinking" }).first(), { left: /\d/, total: null, "best-total": null });
  await releaseUntil(page.getByText("You found the secret in 4 guesses"));
  await expectFigures(turns.last(), { "best-total": "4136" });
  await expect(turns.filter({ hasText: "Thinking" })).toHaveCount(0);
});

test("closing the hint, or guessing, stops a search, and its late replies are ignored", async ({ page }) => {
  const releaseReply = await holdReplies(page);
  await openPosition(page, SLOW_POSITION);
  for (const stop of [() => button(page, "Stop and close the hint").click(), () => guess(page, "4567")]) {
    await askHint(page);
    await expect.poll(() => page.evaluate("heldReplies.length")).toBeGreaterThan(0);
    expect(page.workers()).toHaveLength(1);
    await stop();
    await expect.poll(() => page.workers().length).toBe(0);
    await releaseReply();
    await page.evaluate("heldReplies.length = 0");
    await expect(page.getByTestId("advice")).toBeHidden();
  }
});

for (const file of ["/worker.js", "coach_worker.js", "coach_worker_bg.wasm"]) {
  test(`without ${file} the hint says so, and works on a retry`, async ({ page, server, errors }) => {
    errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
    server.setNetwork("down", new RegExp(`${file}$`));
    await openPosition(page, "0123:3B0C");
    const advice = await askHint(page);
    await expect(advice).toContainText("The coach could not start");
    server.setNetwork("up");
    await button(page, "Try again").click();
    await expectFigures(advice, { total: "73" });
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the hint and the review work offline after one visit", async ({ page, server }) => {
    await firstVisit(page);
    server.setNetwork("down");
    await expireHttpCache(page);
    await page.reload();
    await expectFigures(await askHint(page), { total: "1446" });
    await giveUp(page);
    await page.reload();
    await expectFigures(await openReview(page), { total: "26274" });
  });
});

test("the warning is optional, names the verdict, and never blocks the guess", async ({ page }) => {
  const warning = page.getByText("cannot be the secret");
  await openChallenge(page, "1234");
  await guess(page, "5678", "1209");
  await page.keyboard.type("3412");
  await expect(warning).toBeHidden();
  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Contradiction warning" }).check();
  await button(page, "Close").click();
  await expect(warning).toHaveText("3412 cannot be the secret: guess 2, 1209, got 2B0C.");
  await page.keyboard.press("Enter");
  await expectGuesses(page, ["5678", "1209", "3412"]);
  await page.getByTestId("guess").fill("1234");
  await expect(warning).toBeHidden();
});

test("a review counts the secrets, its sentence adds up, and the statistics show the skill", async ({ page }) => {
  const [secret, guesses] = ["4567", ["0123", "0123", "4589", "4567"]];
  await openChallenge(page, secret);
  await guess(page, ...guesses);
  const rows = await openReview(page);
  await expect(page.getByText("You found the secret in 4 guesses.")).toBeVisible();
  await expect(page.getByText("Guess 2, 0123, was the same as guess 1, so it told nothing new.")).toBeVisible();
  await expect(rows.nth(1)).toContainText("☆☆☆ No help");
  await unfoldReview(page);
  const turns = guesses.map((guessed) => [guessed, verdict(secret, guessed)]);
  const left = (played) => secretsAfter(turns.slice(0, played)).length;
  await expect(page.getByRole("row")).toContainText(guesses.slice(0, 3).map((_, turn) => `${left(turn)} → ${left(turn + 1)}`));
  await expectFigures(rows.nth(1), { total: String(1446 + 360), "best-total": "1446" });

  const sentence = await page.getByText(/averages 5.21 guesses; your choices cost .* good luck saved/).textContent();
  const [par, cost, luck] = sentence.match(/\d+\.\d+/g).map(Number);
  expect(par + cost - luck).toBeCloseTo(guesses.length, 5);
  const score = Math.round((100 * par) / (par + cost));
  await expect(page.getByText(`${score} out of 100`)).toBeVisible();
  await page.goto("#/stats");
  await expect(section(page, "Skill over time")).toContainText(`Luck taken out${(par + cost).toFixed(2)}`);

  await openChallenge(page, secret);
  await askHint(page, 1);
  await win(page, secret);
  await openChallenge(page, secret);
  await win(page, secret);
  await page.goto("#/stats");
  await expect(section(page, "Skill over time")).toContainText(/has reviewed 2 games\..* left out\. That is 1 game so far\./);
});

test("a turn opens into its secrets and its split, and prices a guess that counts for nothing", async ({ page }) => {
  await openChallenge(page, "1234");
  await guess(page, "1230", "5678", "5634", "1234");
  const rows = await openReview(page);
  await expect(page.locator(".review-games ol").last().getByRole("listitem").last()).toContainText("1234");
  await rows.nth(1).click();
  await expect(rows.nth(1)).toContainText("24 secrets were possible");
  await expect(page.getByTestId("turn-secret")).toHaveCount(0);

  const turn = rows.nth(2);
  await turn.click();
  await expect(turn.getByTestId("turn-secret")).toHaveText(secretsAfter(turnsOf("1230:3B0C 5678:0B0C")));
  await expect(turn).toContainText(/The coach’s \d{4} is better/);
  await expect(turn.getByRole("row").filter({ hasText: "This verdict came." })).toContainText("2B0C");

  await turn.getByLabel("Try another guess").click();
  await page.keyboard.type("1101\n");
  await expect(turn).toContainText("1 is repeated. Use different digits.");
  await page.keyboard.type("1230\n");
  await expect(turn).toContainText("1230 could get only one verdict");
  expect(page.workers()).toHaveLength(1);
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("replay").getByRole("alert")).toBeEmpty();
  await expectGuesses(page, ["1230", "5678", "5634", "1234"]);
});

test.describe("a review is true of", () => {
  const review = (page) => page.getByRole("dialog", { name: "Review" });

  test("a lost game, and its figures add up to ten guesses", async ({ page }) => {
    await openChallenge(page, "9876");
    await guess(page, ...TEN_GUESSES);
    await openReview(page);
    await expect(review(page)).toContainText("Your turns ran out with 1 secret still possible.");
    const sum = await review(page).getByText("Perfect play averages").textContent();
    const [par, cost, luck, stillNeeded] = sum.match(/\d+\.\d+/g).map(Number);
    expect(par + cost + (sum.includes("good luck") ? -luck : luck) - stillNeeded, sum).toBeCloseTo(10, 5);
  });

  test("a game that was given up", async ({ page }) => {
    await openPosition(page, "0123:0B0C");
    await giveUp(page);
    await openReview(page);
    await expect(review(page)).toContainText("You gave up after 1 guess, with 360 secrets still possible.");
  });

  test("a devious game, in which nothing is luck", async ({ page }) => {
    await openBoard(page, "#/bulls-and-cows");
    await setOptions(page, "Devious mode");
    await guess(page, "0123");
    await giveUp(page);
    await openReview(page);
    await expect(review(page)).toContainText("the computer’s dodging");
    await expect(review(page)).not.toContainText(/luck/i);
  });
});
