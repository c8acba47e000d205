// Setting a puzzle for someone else, and sharing a result.

import { expect, test } from "./support/fixtures.js";
import { challengeRoute } from "./support/formats.js";
import { CLASSIC } from "./support/pack.js";
import {
  button,
  expectTotals,
  giveUp,
  guess,
  guessLetters,
  makeLink,
  openBoard,
  openChallenge,
  PHONE,
  tapKeys,
  win,
} from "./support/play.js";
import { learnWords, secretInPlay } from "./support/saved.js";

test("a number is set by touch, and its link opens on a board elsewhere", async ({ freshPage, page, server }) => {
  const setter = await freshPage(PHONE);
  await setter.goto("#/bulls-and-cows/challenge");
  await tapKeys(setter, [..."0911", "enter"]);
  await expect(setter.getByTestId("status")).toContainText("1 is repeated");
  await tapKeys(setter, [..."0917", "enter"]);
  await expect(button(setter, "Copy link")).toBeInViewport({ ratio: 1 });
  const link = await setter.getByTestId("link").inputValue();
  expect(link.startsWith(server.url)).toBe(true);
  expect(link.split("#")[1]).not.toContain("0917");
  await tapKeys(setter, ["backspace"]);
  await expect(setter.getByTestId("link"), "a link for another secret").toHaveCount(0);

  await openBoard(page, link);
  await win(page, "0917");
});

test("a phrase keeps its spaces and marks, and its clue stays text", async ({ page, freshPage }) => {
  const clue = '<b>차가운</b> & "sweet" 🍦';
  await page.goto("#/hangman/challenge");
  await page.getByLabel("Clue (optional)").fill(clue);
  const link = await makeLink(page, "  Mom's ice-cream ");
  expect(link).not.toMatch(/cream|sweet/i);

  const friend = await freshPage();
  await openBoard(friend, link);
  await expect(friend.getByText(clue)).toBeVisible();
  await guessLetters(friend, "m");
  await expect(friend.getByTestId("word")).toHaveText("M _ M ' _ / _ _ _ - _ _ _ _ M");
  await win(friend, "osicera");
});

test("a word with its setter's clue gets no meaning from the packs, which may be of another sense", async ({ page }) => {
  await learnWords(page);
  await openChallenge(page, "tiger");
  await win(page, "tiger");
  await expect(page.getByTestId("meaning")).toHaveText("호랑이");
  await openChallenge(page, "tiger", { clue: "A golfer" });
  await win(page, "tiger");
  await expect(page.getByTestId("board")).toContainText("A golfer");
  await expect(page.getByTestId("meaning")).toHaveCount(0);
});

test("a word that cannot be played is refused with the cause, and stays for correction", async ({ page }) => {
  await page.goto("#/hangman/challenge");
  for (const [word, message] of [["", "at least one letter"], ["苹果", "a script that cannot be played"], ["사과pie", "“p” cannot be guessed"], ["R2D2", "A digit (2)"], ["?!", "at least one letter"]]) {
    await page.getByTestId("secret").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("status")).toContainText(message);
    await expect(page.getByTestId("secret")).toHaveValue(word);
  }
  await expect(page.getByTestId("link")).toHaveCount(0);
});

test("a link that is changed, or from a newer version, gets a message", async ({ page }) => {
  await page.goto(challengeRoute("9876").replace(/(?<=play\/...)./, (found) => (found === "A" ? "B" : "A")));
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await page.goto(challengeRoute("9876", { version: 2 }));
  await expect(page.getByRole("alert")).toContainText("A newer version made this link");
});

test.describe("sharing", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test("a result goes to the clipboard with no spoiler, and its link opens the same puzzle", async ({ page, freshPage }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    const friend = await freshPage();
    for (const [secret, play, result] of [
      ["1234", () => guess(page, "0124", "1234"), ["Guesswork · Bulls and Cows", "Won · 2 guesses", "🟢🔶🔶▫️", "🟢🟢🟢🟢"]],
      ["eyes", () => guessLetters(page, "ezys"), ["Guesswork · Hangman", "Won · 1 miss", "🟢❌🟢🟢"]],
    ]) {
      await openChallenge(page, secret);
      await play();
      await button(page, "Share result").click();
      await expect(page.getByText("Copied")).toBeVisible();
      const lines = (await clipboard(page)).split("\n");
      expect(lines.slice(0, -1)).toEqual(result);
      await openBoard(friend, lines.at(-1));
      await win(friend, secret);
    }
  });

  test("a free Hangman game's link does not give away the clue that its sender had to ask for", async ({ page, freshPage }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await openBoard(page, "#/hangman");
    const word = await secretInPlay(page, "hangman");
    await win(page, word);
    await button(page, "Share result").click();
    await expect(page.getByText("Copied")).toBeVisible();
    const friend = await freshPage();
    await openBoard(friend, (await clipboard(page)).split("\n").at(-1));
    await expect(friend.getByTestId("board")).not.toContainText(CLASSIC.get(word));
  });

  test("the link of one's own result shows that game, and is not counted again", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await openBoard(page, "#/bulls-and-cows");
    await win(page, await secretInPlay(page, "bulls-and-cows"));
    await button(page, "Share result").click();
    await expect(page.getByText("Copied")).toBeVisible();
    await expectTotals(page, 1, 1);
    await openBoard(page, (await clipboard(page)).split("\n").at(-1));
    await expect(page.getByTestId("board")).toContainText("not counted again");
    await expect(page.getByTestId("status")).toContainText("Correct! Total guesses: 1");
    await expectTotals(page, 1, 1);
  });

  test("a result goes to the share sheet where there is one, and a daily's link names its date", async ({ page, server }) => {
    await page.clock.setFixedTime(new Date(2026, 2, 10, 12));
    await openBoard(page, "#/hangman/daily");
    const shared = await page.evaluateHandle(() => {
      const texts = [];
      navigator.share = async ({ text }) => void texts.push(text);
      return texts;
    });
    await giveUp(page);
    await button(page, "Share result").click();
    await expect.poll(() => shared.jsonValue()).toEqual([expect.stringContaining(`\n${server.url}#/hangman/daily/2026-03-10`)]);
    await expect(page.getByText("Copied")).toHaveCount(0);
  });

  test("a challenge's link can be copied", async ({ page }) => {
    await page.goto("#/hangman/challenge");
    const link = await makeLink(page, "apple");
    await button(page, "Copy link").click();
    await expect(page.getByText("Copied")).toBeVisible();
    expect(await clipboard(page)).toBe(link);
  });
});
