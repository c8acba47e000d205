// The computer guesses the player's secret, and plays duels.

import { holdReplies, secretsAfter, SLOW_POSITION, turnsOf, verdict } from "./support/coach.js";
import { expect, test } from "./support/fixtures.js";
import { button, enter, expectGuesses, openBoard, TEN_GUESSES } from "./support/play.js";

const GUESSING = "#/bulls-and-cows/computer-guesses";

async function computersGuess(page) {
  return (await page.getByText(/^Is it \d+\?/).textContent()).match(/\d+/)[0];
}

async function give(page, [bulls, , cows]) {
  const before = await page.getByTestId("turn").count();
  await page.getByRole("button", { name: new RegExp(`^${bulls} bulls?, ${cows} cows?`) }).click();
  await expect(page.getByTestId("turn")).toHaveCount(before + 1);
}

async function playOnPaper(page, history) {
  for (const [guessed, given] of turnsOf(history)) {
    await button(page, "Other guess").click();
    await enter(page, guessed);
    await expect(page.getByTestId("status")).toContainText(`What did ${guessed} get?`);
    await give(page, given);
  }
}

test("the computer finds a secret within seven guesses, across a reload", async ({ page }) => {
  await openBoard(page, GUESSING);
  const turns = [];
  while (turns.at(-1)?.[1] !== "4B0C") {
    const guessed = await computersGuess(page);
    await expect(page.getByTestId("status")).toContainText(`${secretsAfter(turns).length.toLocaleString("en")} secret`);
    turns.push([guessed, verdict("9284", guessed)]);
    await give(page, turns.at(-1)[1]);
    if (turns.length === 2) await page.reload();
    expect(turns.length).toBeLessThanOrEqual(7);
  }
  await expect(page.getByTestId("status")).toHaveText(`Found in ${turns.length} guesses!`);
  await page.keyboard.press("1");
  await expectGuesses(page, []);
});

test("a contradiction can be undone, or traced to its verdict by revealing the secret", async ({ page }) => {
  await openBoard(page, GUESSING);
  await playOnPaper(page, "0123:0B0C 4567:0B0C");
  await expect(page.getByTestId("status")).toContainText("No secret fits");
  await button(page, "Undo").click();
  await expectGuesses(page, ["0123"]);
  await playOnPaper(page, "4567:0B1C");
  await enter(page, "4489");
  await expect(page.getByTestId("status")).toContainText("4 is repeated");
  await page.getByTestId("secret").clear();
  await enter(page, "4589");
  await expect(page.getByTestId("status")).toHaveText("Guess 2, 4567, should have been 2B0C.");
  await expect(page.getByTestId("replay")).toContainText("Your secret: 4589");
  await button(page, "Retype").press("Enter");
  await expect(page.getByTestId("secret")).toBeFocused();
  await enter(page, "4589");
  await button(page, "Correct it and go on").click();
  await expect(page.getByTestId("turn").last()).toHaveAttribute("data-verdict", "2B0C");
  await expect(page.getByTestId("status")).toContainText("Is it");
});

test("an estimate is offered as one, and takes no verdict until it is chosen", async ({ page }) => {
  const releaseReply = await holdReplies(page);
  await openBoard(page, GUESSING);
  await playOnPaper(page, SLOW_POSITION);
  await expect(async () => {
    await releaseReply();
    await expect(page.getByTestId("status")).toContainText("Estimate", { timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(button(page, "0 bulls, 0 cows")).toBeHidden();
  await page.getByRole("button", { name: "Go with" }).click();
  await give(page, "0B1C");
});

const turnsIn = (page, name) => page.getByRole("list", { name, exact: true }).getByTestId("turn");
const read = (rows) => rows.evaluateAll((all) => all.map(({ dataset }) => [dataset.guess, dataset.verdict]));

async function startDuel(page, strength, secret) {
  await page.goto("#/bulls-and-cows/duel");
  await page.getByRole("radio", { name: strength }).check();
  await page.getByTestId("secret").click();
  await enter(page, secret);
  await expect(page.getByText(`10 turns · ${strength}`)).toBeVisible();
}

const STRENGTHS = {
  Easy: (earlier, guessed) => expect(secretsAfter(earlier.slice(-3))).toContain(guessed),
  Normal: (earlier, guessed) => expect(secretsAfter(earlier)).toContain(guessed),
  Perfect: (earlier) => expect(earlier.length).toBeLessThan(7),
};

for (const [strength, checkMove] of Object.entries(STRENGTHS)) {
  test(`a duel at the ${strength} strength is fair, and ends with the right winner`, async ({ page }) => {
    await startDuel(page, strength, "9284");
    for (const [turn, guessed] of TEN_GUESSES.entries()) {
      await enter(page, guessed);
      await expect(turnsIn(page, "Computer")).toHaveCount(turn + 1);
      if (await page.getByTestId("replay").isVisible()) break;
      if (turn === 1) await page.reload();
      await expect(page.getByTestId("guess")).toBeVisible();
    }
    const [mine, its] = [await read(turnsIn(page, "You")), await read(turnsIn(page, "Computer"))];
    expect(mine).toHaveLength(its.length);
    const [itsSecret] = (await page.getByText("Had to find").first().textContent()).match(/\d{4}/);
    for (const [guessed, given] of mine) expect(given).toBe(verdict(itsSecret, guessed));
    for (const [turn, [guessed, given]] of its.entries()) {
      expect(given).toBe(verdict("9284", guessed));
      checkMove(its.slice(0, turn), guessed);
    }
    const [iWon, itWon] = [mine, its].map((turns) => turns.at(-1)[1] === "4B0C");
    await expect(page.getByTestId("status")).toContainText(iWon === itWon ? "A draw" : iWon ? "You win" : "Computer wins");
  });
}

test("a guess made while the computer thinks is shown as waiting, and a further one is refused", async ({ page }) => {
  const releaseReply = await holdReplies(page);
  await startDuel(page, "Normal", "9284");
  for (const guessed of TEN_GUESSES.slice(0, 2)) await enter(page, guessed);
  await expect(page.getByTestId("status")).toContainText("4567 will be played once the computer has moved.");
  await enter(page, TEN_GUESSES[2]);
  await expect(page.getByTestId("status")).toContainText("That guess was not taken");
  await expect(page.locator(".turn[data-state=waiting]")).toHaveText("4567");
  await expect(turnsIn(page, "You")).toHaveCount(1);
  for (const moves of [1, 2]) {
    await releaseReply();
    await expect(turnsIn(page, "Computer")).toHaveCount(moves);
  }
  await expect(page.getByTestId("status")).toContainText("Your turn.");
  expect((await read(turnsIn(page, "You"))).map(([guessed]) => guessed)).toEqual(["0123", "4567"]);
});

test("the computer's strength is remembered", async ({ page }) => {
  await page.goto("#/bulls-and-cows/duel");
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
});

test("a duel goes on after its worker has failed", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
  server.setNetwork("down", /coach_worker/);
  await startDuel(page, "Normal", "9284");
  await enter(page, "0123");
  await expect(page.getByRole("alert")).toContainText("could not start");
  server.setNetwork("up");
  await button(page, "Try again").click();
  await expect(turnsIn(page, "Computer")).toHaveCount(1);
});
