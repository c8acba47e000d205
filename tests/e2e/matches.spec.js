// A match for a group, passed round as links.

import { erase } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { giveName, NEW_MATCH, playMatchGame, resultLink } from "./support/matches.js";
import { button, expectTotals, giveUp, guess, openTab, visit } from "./support/play.js";

const PLACES = [1, 2, 3, 4, 5];

async function expectStandings(page, rows) {
  const shown = () => page.getByTestId("standing").evaluateAll((all) => all.map(({ dataset }) => [dataset.name, Number(dataset.guesses)]));
  await expect.poll(shown).toEqual(rows);
}

async function startMatch(page, name) {
  await page.goto(NEW_MATCH);
  await giveName(page, name);
  await expect(page.getByTestId("guess")).toBeVisible();
}

function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("three browsers play one match and agree on the standings", async ({ page, freshPage }) => {
  test.slow();
  await page.goto(NEW_MATCH);
  await giveName(page, "민아");
  await expect(page.getByTestId("board")).toBeVisible();
  await expect(page.getByTestId("hint")).toBeHidden();
  const games = [];
  for (const place of PLACES) games.push(await playMatchGame(page, place));
  const [first, total] = [await resultLink(page), games.reduce((sum, { cost }) => sum + cost, 0)];
  expect((await page.getByTestId("result-text").inputValue()).replace(first, "")).not.toMatch(/\d{4}/);

  // One has the same name and is told the secrets. The other gives up, and is named like markup.
  const [second, third] = [await freshPage(), await freshPage()];
  for (const [other, name] of [[second, "민아"], [third, "<b>Jun</b>"]]) {
    await other.goto(first);
    await expectStandings(other, [["민아", total]]);
    await expect(other.getByRole("button", { name: "See the moves" })).toHaveCount(0);
    await giveName(other, name);
    for (const place of PLACES) await playMatchGame(other, place, other === second ? games[place - 1].secret : null);
  }
  const links = [await resultLink(second), await resultLink(third), first];
  for (const [index, player] of [page, second, third].entries()) {
    for (const link of [...links.slice(index), ...links]) {
      await player.goto(link);
      await expect(player.getByTestId("result-text")).toBeVisible();
    }
    await expectStandings(player, [["민아", 5], ["민아", total], ["<b>Jun</b>", 55]]);
  }
  const names = (player) => player.getByTestId("standing").locator("bdi").allTextContents();
  expect((await names(page)).toSorted()).toEqual(["<b>Jun</b>", "민아 #1", "민아 #2"]);
  expect(await names(third)).toEqual(await names(page));
  await expect(third.getByTestId("standing").nth(1).getByRole("cell").last()).toHaveText(/^\d{2,3}$/);
  await third.getByRole("button", { name: "See the moves" }).nth(1).click();
  await expect(third.getByRole("dialog").getByTestId("turn")).toHaveCount(total);
  await expectTotals(third, 5, 0);
});

test("a match outlives a reload, and is found again from the selector", async ({ page }) => {
  await page.goto(NEW_MATCH);
  await giveName(page, " ");
  await expect(page.getByRole("alert")).toContainText("Nothing is typed");
  await giveName(page, "가".repeat(21));
  await expect(page.getByRole("alert")).toContainText("too long");
  await page.getByTestId("player-name").fill("Mina");
  await button(page, "Start game 1").dblclick();
  await playMatchGame(page, 1, null);
  await guess(page, "0123");
  const link = page.url();
  await page.reload();
  await expect(page.getByTestId("turn")).toHaveCount(1);
  await page.goto("#/");
  await page.getByRole("link", { name: "With friends under way" }).click();
  await page.getByRole("link", { name: "A group Continue your game" }).click();
  await expect(page.getByTestId("turn")).toHaveCount(1);
  await page.goto(link.slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
});

test("after Erase, a match's link starts again with no name and no guess", async ({ page }) => {
  await page.goto(NEW_MATCH);
  await giveName(page, "Mina");
  await expect(page.getByTestId("guess")).toBeVisible();
  await guess(page, "0123");
  const link = page.url();
  await page.goto("#/stats");
  await erase(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto(link);
  await expect(page.getByTestId("player-name")).toHaveValue("");
  await giveName(page, "Jun");
  await expect(page.getByTestId("guess")).toBeVisible();
  await expect(page.getByTestId("turn")).toHaveCount(0);
});

test("only time with the board in view counts, and a match is over when its last game is", async ({ page }) => {
  await page.clock.install();
  const waitTenMinutes = () => page.clock.fastForward("10:00");
  await startMatch(page, "Nguyễn Thị Hương");
  const link = page.url();
  await page.clock.fastForward("01:00");

  await button(page, "Invite").click();
  await expect(page.getByRole("dialog")).toContainText(link);
  await waitTenMinutes();
  await page.keyboard.press("Escape");
  await button(page, "Options").click();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Contradiction warning" })).toHaveCount(0);
  await waitTenMinutes();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await setHidden(page, true);
  await waitTenMinutes();
  await setHidden(page, false);

  for (const elsewhere of [NEW_MATCH, "about:blank"]) {
    await page.goto(elsewhere);
    await expect(page.getByTestId("board")).toHaveCount(0);
    await waitTenMinutes();
    await page.goto(link);
    await expect(page.getByTestId("guess")).toBeVisible();
  }
  // The device sleeps with the board on its screen.
  await page.clock.fastForward("09:00:00");

  const tab = await openTab(page);
  await expect(tab.getByTestId("guess")).toBeVisible();
  await page.clock.fastForward("05:00");
  await tab.close();

  await giveUp(page);
  await waitTenMinutes();
  await page.keyboard.press("1");
  for (const place of [2, 3, 4]) await playMatchGame(page, place, null);
  await expect(page.getByText("Game 5 of 5")).toBeVisible();
  await giveUp(page);
  await visit(page, NEW_MATCH);
  await page.getByRole("link", { name: "No. 1 of 1" }).press("Enter");
  await expectStandings(page, [["Nguyễn Thị Hương", 55]]);
  // Six minutes, and what the steps themselves took.
  await expect(page.getByTestId("standing").getByRole("cell", { name: /^[67]:\d\d$/ })).toBeVisible();
});

test("inviting comes before the first game, and the match that was sent outlives a reload", async ({ page, freshPage }) => {
  await page.goto(NEW_MATCH);
  await button(page, "Invite friends").click();
  const invitation = page.locator(".invitation");
  const sent = await invitation.textContent();
  await expect(page.locator(":is(h1, h2):focus")).toHaveCount(1);
  await page.reload();
  await expect(invitation).toHaveText(sent);
  await giveName(page, "Сергей");
  await expect(page.getByText("Game 1 of 5")).toBeVisible();

  const [name] = sent.match(/\w+ Cup \d+/);
  const guest = await freshPage();
  await guest.goto(sent.match(/http\S+/)[0]);
  await expect(guest.getByRole("heading", { name })).toBeVisible();
  const teacher = "👩🏽‍🏫";
  await giveName(guest, teacher.repeat(21));
  await expect(guest.getByRole("alert")).toContainText("too long");
  await giveName(guest, teacher.repeat(20));
  await expect(guest.getByText("Game 1 of 5")).toBeVisible();
  await visit(guest, NEW_MATCH);
  await expect(guest.getByRole("link", { name })).toContainText("Game 1 of 5");
});
