// A match for a group, passed round as links.

import { erase } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { giveName, NEW_MATCH, playMatchGame, resultLink } from "./support/matches.js";
import { button, expectTotals, guess } from "./support/play.js";

const PLACES = [1, 2, 3, 4, 5];

async function expectStandings(page, rows) {
  const shown = () => page.getByTestId("standing").evaluateAll((all) => all.map(({ dataset }) => [dataset.name, Number(dataset.guesses)]));
  await expect.poll(shown).toEqual(rows);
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
  await button(page, "Start a match").dblclick();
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
