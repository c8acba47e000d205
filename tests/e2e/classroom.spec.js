// Homework that comes back: the teacher's tables, the term, and a hand-in's link. And the class game.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { cellsOf, chooseClass, chooseHomework, chooseInMenu, givePassword, pasteChat, saveRoll, simulatedTerm } from "./support/class.js";
import { expect, test } from "./support/fixtures.js";
import { resultRoute } from "./support/formats.js";
import { handIn } from "./support/homework.js";
import { download, pasteList, shareList } from "./support/lists.js";
import { button, expectTotals, openTab, PHONE } from "./support/play.js";
import { addPlayer } from "./support/players.js";
import { rigStorage, setFaults, stored } from "./support/storage.js";
import { expectWorkbook } from "./support/workbook.js";

const TERM = simulatedTerm();
const SIGNS = { k: "○", e: "△", m: "×", l: "↻" };

/** A chat of results from before homework was set apart, which need no password. */
const oldChat = (...runs) => runs.map((run) => `https://example.org/${resultRoute(run, ["apple", "tiger"])}`).join("\n");
const namesOf = async (page) => (await cellsOf(page)).map(([name]) => name);

test("homework goes to a pupil, comes back sealed, and gives a table, a list and a workbook", async ({ page, freshPage }) => {
  test.slow();
  await pasteList(page, "apple 사과\ntiger 호랑이\nlemon 레몬");
  await page.getByTestId("homework-set").click();
  await page.getByTestId("class-name").fill("5-3");
  await givePassword(page, TERM.password);
  const link = await page.getByTestId("link").inputValue();
  const sent = await handIn(await freshPage(PHONE), link, "7번 나도윤", { apple: 0, tiger: "missed", lemon: 4 });

  await page.goto("#/class");
  await saveRoll(page, "7 나도윤\n8 최지우");
  await expect(page.getByTestId("not-handed-in")).toHaveText("7 나도윤, 8 최지우");
  const buffer = Buffer.from(`\ufeff${sent}\r\n${sent}\r\nSora: done\r\n${sent.split("\n").at(-1).slice(0, -9)}`, "utf16le");
  await page.getByTestId("results-file").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("1 result found, 1 new.")).toBeVisible();
  await expect(page.getByText("Sora: done")).toBeVisible();
  await expect.poll(() => cellsOf(page)).toEqual([["7 나도윤", "1/3", "×", "△", "○"]]);
  await expect(page.getByTestId("result-row")).toHaveAttribute("data-found", "2");
  await expect(page.getByTestId("not-handed-in")).toHaveText("8 최지우");

  await chooseInMenu(page, "Choose a new password");
  await givePassword(page, "another long password");
  await expect(page.getByText("From now on")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Send again").click();
  await expect(page.getByTestId("link")).toHaveValue(link);
  await page.keyboard.press("Escape");

  await page.getByTestId("term-open").click();
  await expect.poll(() => cellsOf(page, "term-row")).toEqual([["7 나도윤", "1/1", "1"], ["8 최지우", "0/1", "–"]]);
  expect(String((await download(page.getByTestId("class-export"))).content)).toMatch(/^PK/);
  await button(page, "Make a list of these").click();
  await page.getByRole("link", { name: "Print" }).click();
  await expect(page.getByTestId("sheet")).toContainText(/tiger.*lemon|lemon.*tiger/s);
  await expect(page.getByTestId("sheet")).not.toContainText("apple");

  await page.goto("#/class");
  await page.getByTestId("result-row").getByRole("link").press("Enter");
  await expect(page.getByRole("heading", { level: 3 }), "only a namesake has a date").toHaveText(/7 나도윤.*1 of 1 handed in$/);
});

test("a simulated term gives the tables that its play implies, on the teacher's second device", async ({ page, freshPage }) => {
  test.slow();
  const first = await freshPage();
  await first.goto("#/class");
  await pasteChat(first, TERM.chats.slice(0, 8).join(""));
  await givePassword(first, "not the right password");
  await expect(first.getByRole("alert")).toContainText("wrong");
  await expect(first.getByRole("link", { name: "Set homework" }), "the password is the next step").toBeHidden();
  await givePassword(first, TERM.password);
  await expect(first.getByRole("heading", { level: 3 })).toContainText("8주차");

  await page.goto("#/class");
  await pasteChat(page, TERM.chats.join(""));
  await givePassword(page, TERM.password);
  await expect(page.getByRole("heading", { level: 3 })).toContainText("16주차");
  for (const { name, roll, joins, weeks, term } of TERM.classes) {
    await chooseClass(page, name);
    await saveRoll(page, roll.join("\n"));
    await expect(page.getByText("The roll is saved.")).toBeVisible();
    await expect(page.locator(".pair a")).toHaveText(joins[0]);
    await button(page, "Join them").click();
    await expect(page.getByText("Is this one pupil?")).toBeHidden();

    for (const week of [weeks[2], weeks[15]]) {
      await chooseHomework(page, week.title);
      const words = await page.locator(".marks .heading").allTextContents();
      const marks = (row) => words.map((word) => SIGNS[row.marks[week.words.indexOf(word)]]);
      expect(await cellsOf(page)).toEqual(week.rows.map((row) => [row.name, `${row.known}/${words.length}`, ...marks(row)]));
      await expect(page.getByTestId("not-handed-in")).toHaveText(week.missing.join(", "));
    }
    await page.getByTestId("term-open").click();
    const nameAndDone = (rows) => rows.map((row) => [row.querySelector("a").textContent, Number(row.dataset.done)]);
    await expect.poll(() => page.getByTestId("term-row").evaluateAll(nameAndDone)).toEqual(term.map((row) => [row.name, row.done]));
    await expectWorkbook(page, { weeks, term });
    await page.getByRole("link", { name: "Homework", exact: true }).click();
    await expect(page.getByTestId("result-row").first()).toBeVisible();
  }
});

test("a hand-in's link shows a classmate nothing, stores nothing, and opens for the password", async ({ page, context }) => {
  await rigStorage(context);
  const route = TERM.chats[0].match(/#\/result\/\S+/)[0];
  await page.goto(route);
  await expect(page.getByText("Only the teacher can open this")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(TERM.classes[0].weeks[0].words[0]);
  expect(await page.evaluate(() => window.storageRig.attempts)).toEqual([]);
  expect((await stored(page)).records).toEqual([]);

  await givePassword(page, TERM.password);
  await expect(page.getByTestId("result-row")).toHaveCount(1);
  await page.goto("#/");
  await addPlayer(page, "Mina");
  await page.goto(route);
  await button(page, "Open it as Player 1").click();
  await expect(page.getByText("1 result found, 0 new.")).toBeVisible();
});

test("an old link asks for its class, and a pupil who is deleted stays so, in every tab", async ({ page }) => {
  await page.goto(resultRoute(1, ["apple", "tiger"]));
  await page.getByTestId("class-name").fill("3-1");
  await page.getByTestId("confirm").click();
  await expect(page.getByRole("heading", { name: "3-1" })).toBeVisible();
  await pasteChat(page, oldChat(2, 3));
  await page.getByRole("link", { name: "Pupil 1" }).click();
  await button(page, "Join with…").click();
  await page.getByRole("dialog").getByText("Pupil 2").click();
  await expect(button(page, "Split off")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(button(page, "Split off")).toHaveCount(0);

  await chooseInMenu(page, "Delete this pupil");
  const other = await openTab(page);
  await chooseInMenu(other, "Delete this pupil");
  await other.getByTestId("confirm").click();
  await expect(page.getByTestId("confirm")).toBeHidden();
  await other.reload();
  await expect(other.getByTestId("term-row")).toHaveCount(2);
});

test("results that cannot be saved add up, and are saved when the database is back", async ({ page, context }) => {
  await rigStorage(context);
  await page.goto("#/class");
  await setFaults(page, "put");
  await pasteChat(page, oldChat(1));
  await pasteChat(page, oldChat(2));
  await expect(page.getByRole("alert")).toContainText("2 results could not be saved");
  await expect.poll(() => namesOf(page)).toEqual(["Pupil 1", "Pupil 2"]);
  await setFaults(page);
  await button(page, "Try again").click();
  await expect(page.getByText("2 results found, 2 new.")).toBeVisible();

  await setFaults(page, "transaction");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("not answering");
  await expect(page.getByTestId("roll-text")).toBeHidden();
  await setFaults(page);
  await button(page, "Try again").click();
  await expect.poll(() => namesOf(page)).toEqual(["Pupil 1", "Pupil 2"]);
});

test("a chat past the limit is refused", async ({ page }) => {
  await page.goto("#/class");
  await page.getByTestId("results-file").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: Buffer.alloc(21 << 20, "a") });
  await expect(page.getByRole("alert")).toContainText("over 20 MB");
});

test("four teams play to the podium by keyboard, through a reload, outside the teacher's statistics", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const scores = () => page.getByTestId("team").evaluateAll((teams) => teams.map(({ dataset }) => `${dataset.team}:${dataset.score}`).join(" "));
  const risk = async (word) => {
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("secret")).toBeFocused();
    const [tiles, sheet] = [await page.getByTestId("word").boundingBox(), await page.getByRole("dialog").boundingBox()];
    expect(sheet.y, "the word stays in view").toBeGreaterThan(tiles.y + tiles.height);
    await page.keyboard.type(`${word}\n`);
    await expect(page.getByTestId("secret")).toBeHidden();
  };
  await pasteList(page, "banana 바나나\ntiger 호랑이\nlook forward to\t기대하다");
  await button(page, "Class game").press("Enter");
  await expect(page.getByTestId("start")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("word")).toBeVisible();
  await page.keyboard.type("azq");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("anb");
  await expect.poll(scores).toBe("1:3 2:0 3:2 4:1");
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await expect(page.getByText("Word 3 of 3")).toBeVisible();
  for (const id of ["key-Z", "word"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  await page.keyboard.type("o");
  await risk("look after");
  await risk("look forward to");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("podium")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(page.getByTestId("podium")).toBeHidden();
  await page.keyboard.press("1");
  await expect(page.getByTestId("podium")).toBeVisible();
  expect(await scores()).toBe("3:14 1:7 4:1 2:-3");
  await page.getByTestId("again").press("Enter");
  await page.getByTestId("confirm").press("Enter");
  await page.getByTestId("start").press("Enter");
  await expect.poll(scores).toBe("1:0 2:0 3:0 4:0");
  await expectTotals(page, 0, 0);
});

test("a team's risk goes when another tab moves on, and a drag out of its field does not close it", async ({ page }) => {
  await pasteList(page, "ox 황소\ncat 고양이");
  await button(page, "Class game").press("Enter");
  await page.getByTestId("start").press("Enter");
  await expect(page.getByTestId("word")).toBeVisible();
  await page.keyboard.press("Enter");
  const field = page.getByTestId("secret");
  await field.fill("ox");
  await field.dragTo(page.locator("html"), { force: true, targetPosition: { x: 2, y: 2 } });
  await expect(field).toHaveValue("ox");

  const other = await openTab(page);
  await expect(other.getByTestId("word")).toBeVisible();
  await other.keyboard.press("ArrowRight");
  await expect(field).toBeHidden();
  await other.keyboard.press("1");
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
  await expect(field).toBeHidden();
});

test("a list's code is saved as a picture", async ({ page }) => {
  await pasteList(page, "apple 사과");
  const link = await shareList(page);
  const { data, width, height } = PNG.sync.read((await download(button(page, "Save as a picture"))).content);
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(link);
});
