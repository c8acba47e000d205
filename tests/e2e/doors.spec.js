// "With friends" and "Computer" lead to every way of playing, and a secret is set in one way.

import { expect, test } from "./support/fixtures.js";
import { giveName, NEW_MATCH } from "./support/matches.js";
import { COMPUTER_GUESSES, denyGuess, DUEL, setSecret, startDuel } from "./support/modes.js";
import { button, enter, expectGuesses, guess, makeLink, openBoard, PHONE, visit, win } from "./support/play.js";

test.use(PHONE);

const link = (page, name) => page.getByRole("link", { name });
const follow = (page, name) => link(page, name).first().press("Enter");

test("with games under way every way can be reached, and each that is marked leads to its game", async ({ page }) => {
  await startDuel(page);
  await guess(page, "0123");
  await visit(page, NEW_MATCH);
  await giveName(page, "Mina");
  await expect(page).toHaveURL(/#\/match\//);
  const match = page.url();
  await visit(page, "#/");
  await follow(page, "With friends under way");
  for (const name of ["Far apart", "On this phone Continue", "A group Continue", "Another match"]) {
    await expect(link(page, name)).toBeInViewport({ ratio: 0.99 });
  }
  expect(await link(page, "A group").evaluate(({ href }) => href)).toBe(match);
  await expect(link(page, "Another match")).toHaveAttribute("href", NEW_MATCH);
  await follow(page, "On this phone");
  await expectGuesses(page, ["0123"]);
  await follow(page, "Other ways to play");
  await expect(link(page, "Far apart")).toBeVisible();

  await openBoard(page, COMPUTER_GUESSES);
  await denyGuess(page, "4567");
  await visit(page, "#/");
  await follow(page, "Computer under way");
  await expect(link(page, /^Duel Each of you/)).toBeVisible();
  await follow(page, "Continue your game");
  await expectGuesses(page, ["4567"]);
});

test("a number that is set can be handed over on the phone, which asks before it ends a duel", async ({ page }) => {
  await startDuel(page);
  await guess(page, "0123");
  await visit(page, "#/bulls-and-cows/challenge");
  await makeLink(page, "4321");
  await expect(button(page, "Or pass the phone")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Or pass the phone").press("Enter");
  await page.getByTestId("confirm").press("Enter");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await expect(page.getByTestId("secret")).toHaveValue("");
  await setSecret(page, "8765");
  await guess(page, "0123", "4321");
  await expect(page.getByTestId("status")).toContainText("Player 2 wins!");

  await visit(page, "#/bulls-and-cows/friends");
  await follow(page, /^On this phone Each of you/);
  await expect(page.getByTestId("status"), "a finished duel stays until the next").toContainText("Player 2 wins!");
});

test("a word's link is there at once and follows the name, which is remembered; or the phone is passed", async ({ page }) => {
  const field = page.getByTestId("link");
  const name = page.getByTestId("player-name");
  await page.goto("#/hangman/challenge");
  const unsigned = await makeLink(page, "tiger");
  await page.getByTestId("secret").press("Enter");
  await expect(field, "a second Enter sets no second secret").toHaveValue(unsigned);
  await name.fill("a".repeat(21));
  await expect(page.getByRole("alert")).toContainText("too long");
  await expect(field).toHaveValue(unsigned);
  await name.fill("민아");
  await expect(field).not.toHaveValue(unsigned);
  await button(page, "Or pass the phone").press("Enter");
  await expect(page.getByTestId("word")).toHaveText("_ _ _ _ _");

  await visit(page, "#/hangman/challenge");
  await makeLink(page, "ox");
  await expect(name).toHaveValue("민아");
});

test("a masked secret's refusal names no digit, and a peek ends with its player's turn", async ({ page }) => {
  await page.goto(DUEL);
  await setSecret(page, "7717");
  await expect(page.getByTestId("status")).toHaveText("A digit is repeated. Use different digits.");
  await button(page, "Show the secret").tap();
  await expect(page.getByTestId("secret")).toHaveCSS("-webkit-text-security", "none");
  await enter(page, "1234");
  await expect(page.getByText("Player 2, set your secret.")).toBeVisible();
  await expect(page.getByTestId("secret")).toHaveCSS("-webkit-text-security", "disc");
});

test("the selector says when it is your turn, and the door leads to that duel", async ({ page, freshPage }) => {
  await page.goto("#/hangman/challenge");
  const friend = await freshPage();
  await openBoard(friend, await makeLink(page, "ox"));
  await win(friend, "ox");
  await friend.getByTestId("reply").press("Enter");
  await openBoard(page, await makeLink(friend, "tiger"));
  await page.setViewportSize({ width: 320, height: 320 });
  await visit(page, "#/");
  await expect(link(page, "Your turn")).toHaveAttribute("href", "#/hangman/friends");
  await follow(page, "Your turn");
  await expect(link(page, "Your turn to guess")).toBeInViewport();
  await follow(page, "Your turn to guess");
  await expect(page.getByTestId("word")).toHaveText("_ _ _ _ _");
});
