// Saved lists keep their identity through edits, backups and links, and can be found, copied and brought back.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answerYes, exportText } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { chooseForList, miss, nextWord, openListMenu, section, shareList } from "./support/lists.js";
import { button, guessLetters, PHONE, visit, win } from "./support/play.js";
import { listsIn, listsInDatabase, seedLists } from "./support/saved.js";
import { ROOT } from "./support/server.js";
import { rigStorage, setFaults, storageIdle, stored } from "./support/storage.js";

const ID = "0badcafe";
const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8").trimEnd();
const rows = (page) => page.getByTestId("saved-list");
const names = (page) => rows(page).locator("b");

/** A list as it was at one time. Its entries are like `cat=고양이 dog`. */
function version(edited, entries, name = "Week 1", id = ID) {
  const pairs = entries.split(" ").map((entry) => entry.split("="));
  return { id, edited, name, entries: pairs.map(([word, meaning = ""]) => ({ word, meaning })) };
}

/** Unit 1 to Unit `count`, each changed later than the one before. Only Unit 2 has a tiger. */
function units(count) {
  const unit = (number) => version(number, number === 2 ? "tiger=호랑이" : "cat=고양이", `Unit ${number}`, String(number).padStart(8, "0"));
  return Array.from({ length: count }, (_, place) => unit(place + 1));
}

async function openWith(page, lists, route = "#/lists") {
  await seedLists(page, lists);
  await page.goto(route);
}

async function exportedLists(page) {
  await visit(page, "#/stats");
  return listsIn(await exportText(page));
}

test("a run goes on after an edit, and its board shows no old typo", async ({ page }) => {
  const play = `#/lists/play/${ID}`;
  await openWith(page, [version(1, "aple=사과 fox=여우 tiger=호렁이 lemmon=레몬")], play);
  await win(page, "aple");
  await nextWord(page);
  await miss(page, "fox");
  await nextWord(page);
  await guessLetters(page, "t");

  await openWith(page, [version(2, "lemmon=레몬 fox=여우 tiger=호랑이 apple=사과")], play);
  await expect(page.getByText("Word 3 of 4")).toBeVisible();
  await expect(page.getByTestId("word")).toHaveText("T _ _ _ _");
  await guessLetters(page, "iger");
  await expect(page.getByTestId("meaning")).toHaveText("호랑이");
  await nextWord(page);
  await miss(page, "lemmon");

  await openWith(page, [version(3, "lemon=레몬 fox=여우 tiger=호랑이 apple=사과")], play);
  await expect(page.getByTestId("word")).toHaveText("_ _ _ _ _");
  await win(page, "lemon");
  await nextWord(page);
  await expect(section(page, "Missed").getByRole("listitem")).toHaveText(["fox 여우"]);
  await expect(section(page, "Known").getByRole("listitem")).toHaveText(["lemon 레몬", "tiger 호랑이", "apple 사과"]);

  await openWith(page, [version(4, "owl hen")], play);
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
});

test("a corrected link continues the run of a released link, whose old tab stays open", async ({ page, context }) => {
  await page.goto(fixture("v1/links.txt").split("\n").at(-1));
  await win(page, "ice cream");
  await nextWord(page);
  await guessLetters(page, "c");

  const corrected = await context.newPage();
  await corrected.goto(fixture("v2/list-link.txt"));
  await expect(corrected.getByText("Word 2 of 2")).toBeVisible();
  await expect(corrected.getByTestId("word")).toHaveText("C _ _ _");
  await expect(corrected.getByTestId("meaning")).toHaveText("카페");
});

test("a saved list and its link share one run", async ({ page }) => {
  await openWith(page, [version(1, "cat dog")], `#/lists/play/${ID}`);
  await win(page, "cat");
  await nextWord(page);
  await page.goto("#/lists");
  await chooseForList(rows(page), "Edit");
  await page.goto(await shareList(page));
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
});

test("an edit that the database refuses is still the list, is later under a wrong clock, and leaves no twin", async ({ page, context }) => {
  const future = 9_000_000_000_000;
  await rigStorage(context);
  await openWith(page, [version(future, "cat dog")]);
  await chooseForList(rows(page), "Edit");
  await page.getByTestId("list-name").fill("Week 2");
  await setFaults(page, "abort");
  await page.getByTestId("list-save").click();
  await expect(names(page)).toHaveText(["Week 2"]);
  await page.goto(`#/lists/play/${ID}`);
  await page.reload();
  await expect(page.getByText("Word 1 of 2 · Week 2")).toBeVisible();

  await setFaults(page);
  const edited = version(future + 1, "cat dog", "Week 2");
  expect(await exportedLists(page)).toEqual([edited]);
  await storageIdle(page);
  expect(await listsInDatabase(page)).toEqual([edited]);
});

test("a deletion is undone by keyboard, with the list's id, time and run", async ({ page }) => {
  const list = version(5, "cat dog");
  await openWith(page, [list], `#/lists/play/${ID}`);
  await win(page, "cat");
  await nextWord(page);
  await page.goto("#/lists");
  await openListMenu(rows(page));
  await button(page, "Delete").press("Enter");
  await page.getByTestId("confirm").press("Enter");
  await expect(rows(page)).toHaveCount(0);
  await expect(page.getByText("Deleted: Week 1")).toBeVisible();
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(rows(page).getByRole("link", { name: "Play" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
  expect(await exportedLists(page)).toEqual([list]);
});

test("a deleted list takes its run and its class game along", async ({ page }) => {
  await rigStorage(page.context());
  await openWith(page, [version(5, "cat dog")], `#/teams/${ID}`);
  await page.getByTestId("start").click();
  await visit(page, `#/lists/play/${ID}`);
  await win(page, "cat");
  await nextWord(page);
  await visit(page, "#/");
  const waysToTheList = page.locator(`a[href*="${ID}"]`);
  await expect(waysToTheList).toHaveCount(1);

  await visit(page, "#/lists");
  await chooseForList(rows(page), "Delete");
  await answerYes(page);
  await expect(page.getByText("Deleted: Week 1")).toBeVisible();
  await visit(page, "#/");
  await expect(page.getByTestId("selector")).toBeVisible();
  await expect(waysToTheList).toHaveCount(0);
  expect(Object.keys((await stored(page)).local).filter((key) => key.includes(ID))).toEqual([]);
});

test("a double tap makes one copy, with a name and an id of its own", async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  await openWith(page, [version(1, "cat dog")]);
  await openListMenu(rows(page));
  await button(rows(page), "Duplicate").dblclick({ delay: 60 });
  await expect(page.getByText("Saved a copy: Week 1 (2)")).toBeVisible();
  await page.reload();
  await expect(names(page)).toHaveText(["Week 1", "Week 1 (2)"]);
  await expect(page.getByRole("searchbox")).toBeHidden();
});

test("a copy, a deletion or an undo that fails says so in its row, and changes nothing", async ({ page, context }) => {
  await rigStorage(context);
  await openWith(page, [version(1, "cat")]);
  const alert = section(page, "Saved lists").getByRole("listitem").getByRole("alert");
  await setFaults(page, "write", "abort");
  await chooseForList(rows(page), "Duplicate");
  await expect(alert).toContainText("could not be saved");
  await chooseForList(rows(page), "Delete");
  await answerYes(page);
  await expect(alert).toContainText("could not be deleted");
  await expect(names(page)).toHaveText(["Week 1"]);

  await setFaults(page);
  await chooseForList(rows(page), "Delete");
  await answerYes(page);
  await setFaults(page, "write", "abort");
  await button(page, "Undo").click();
  await expect(alert).toContainText("could not be saved");
  await expect(rows(page)).toHaveCount(0);
  await setFaults(page);
  await button(page, "Undo").click();
  await expect(names(page)).toHaveText(["Week 1"]);
});

test("300 lists come twenty at a time, in natural order or by latest change, and can be searched", async ({ page }) => {
  await openWith(page, units(300));
  const first = (count) => Array.from({ length: count }, (_, place) => `Unit ${place + 1}`);
  await expect(names(page)).toHaveText(first(20));
  await button(page, "Show more (280 left)").click();
  await expect(names(page)).toHaveText(first(40));
  await expect(rows(page).nth(20).getByRole("link", { name: "Play" })).toBeFocused();
  await page.getByRole("radio", { name: "Latest" }).check();
  await expect(names(page)).toHaveText(first(300).reverse().slice(0, 20));

  for (const [query, found] of [["unit 25", 11], ["zebra", 0], ["TIGER", 1], ["호랑", 1]]) {
    await page.getByRole("searchbox").fill(query);
    await expect(rows(page)).toHaveCount(found);
    await expect(page.getByText("No list has")).toBeVisible({ visible: found === 0 });
  }
  await expect(rows(page)).toContainText("tiger 호랑이");
});
