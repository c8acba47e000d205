// Overruling the reader, mending a list where it stands, and never losing the work.

import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { chooseForList, expectEntries, longList, packWords, pasteList, pickFile, shareList } from "./support/lists.js";
import { button, openTab, win } from "./support/play.js";
import { ROOT } from "./support/server.js";

const savedLists = (page) => page.getByTestId("saved-list");

async function retype(page, cell, text) {
  await cell.click();
  await page.getByRole("table").getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

async function save(page, name) {
  await page.getByTestId("list-name").fill(name);
  await page.getByTestId("list-save").click();
  await expect(page.getByTestId("list-save")).toHaveText("Saved");
}

async function unfold(page) {
  if (await page.getByLabel("Column 1").isHidden()) await page.getByText("Not right?").click();
}

test("a workbook that is guessed wrong is corrected, mended and cut to a section, and its link plays", async ({ page, freshPage }) => {
  await page.goto("#/lists");
  await page.getByTestId("list-file").setInputFiles(join(ROOT, "tests/fixtures/misleading.xlsx"));
  await expect(page.getByTestId("list-row").first()).toHaveAttribute("data-word", "little");
  await unfold(page);
  await page.getByLabel("Column 3").selectOption("Word");
  await page.getByLabel("Column 2").selectOption("Clue");
  await expect(page.getByTestId("list-problem")).toContainText("A digit (0) cannot be guessed");
  await retype(page, button(page.getByTestId("list-problem"), "sl0w"), "slow");
  await page.getByRole("checkbox", { name: "Day 2" }).check();
  await expectEntries(page, [["slow", "느린"], ["cold", "추운"], ["dark", "어두운"]]);
  await expect(page.getByTestId("list-name")).toHaveValue("misleading Day 2");

  const pupil = await freshPage();
  await pupil.goto(await shareList(page));
  await expect(pupil.getByText("Word 1 of 3")).toBeVisible();
  await win(pupil, "slow");
  await expect(pupil.getByTestId("meaning")).toHaveText("느린");
});

test("a list is swapped, edited in Hangul with an IME, saved in its language, and swapped back", async ({ page, context }) => {
  const language = page.getByTestId("list-language");
  await pasteList(page, "cat 고양이\ndog 개");
  await expect(language).toHaveValue("en");
  await page.getByTestId("list-swap").press("Enter");
  await expectEntries(page, [["고양이", "cat"], ["개", "dog"]]);
  await expect(page.getByTestId("list-swap")).toBeFocused();

  await button(page, "Add a word").click();
  await expect(page.getByRole("table").getByRole("textbox")).toHaveAttribute("lang", "ko");
  const ime = await context.newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "소", selectionStart: 1, selectionEnd: 1 });
  await ime.send("Input.insertText", { text: "소" });
  await page.keyboard.press("Tab");
  await page.keyboard.type("cow\n");
  await save(page, "Animals");
  await expect(savedLists(page)).toHaveText([/3 words · Korean/]);

  await page.reload();
  await chooseForList(savedLists(page), "Edit");
  await expect(language).toHaveValue("ko");
  await language.selectOption("el");
  await expect(page.getByTestId("list-problem").first()).toContainText("not in the letters of the list’s language, Greek");
  await page.getByTestId("list-swap").press("Enter");
  await expectEntries(page, [["cat", "고양이"], ["dog", "개"], ["cow", "소"]]);
});

test("bare words are filled in from the pack of their language, if it has one", async ({ page }) => {
  await pasteList(page, "고양이");
  await button(page, "Fill in the meanings").click();
  await expectEntries(page, [["고양이", "cat"]]);
  await page.getByTestId("list-text").fill("pan\nred");
  await expect(button(page, "Fill in the meanings")).toBeVisible();
  await page.getByTestId("list-language").selectOption("es");
  await expect(button(page, "Fill in the meanings")).toBeHidden();
});

test("a row that was joined from two lines is marked, and one tap parts it", async ({ page }) => {
  await pasteList(page, "lend 빌려주다\nborrow 빌리다\n아이스크림\ncat 고양이");
  await button(page.getByTestId("list-row").filter({ hasText: "joined from more than one line" }), "Part them").click();
  await expectEntries(page, [["lend", "빌려주다"], ["borrow", "빌리다"], ["cat", "고양이"]]);
  await expect(page.getByTestId("list-problem")).toContainText("아이스크림");
});

test("a table is mended by keyboard alone, and the paste area follows", async ({ page }) => {
  await pasteList(page, "cat\t고양이\nmp3\t엠피\ndog\t개");
  await button(page, "cat").focus();
  for (const key of ["ArrowDown", "Enter", "ControlOrMeta+a"]) await page.keyboard.press(key);
  await page.keyboard.type("radio");
  await page.keyboard.press("Tab");
  await page.keyboard.type("!");
  for (const key of ["Escape", "ArrowDown", "ArrowRight", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("owl");
  await page.keyboard.press("Tab");
  await page.keyboard.type("bird\n");
  await expectEntries(page, [["cat", "고양이"], ["radio", "엠피"], ["owl", "bird"]]);
  await expect(page.getByTestId("list-text")).toHaveValue(/radio\t엠피.*\nowl\tbird/);
  await button(page, "Use line 3 as a word").click();
  await expect(page.getByTestId("list-row")).toHaveCount(4);
});

test("double taps open one cell, remove one row and save one list; a reload keeps a half-typed cell", async ({ page }) => {
  await pasteList(page, "cat 고양이\ndog 개\nfox 여우");
  await button(page, "Remove line 2").dblclick({ delay: 40 });
  await expectEntries(page, [["cat", "고양이"], ["fox", "여우"]]);
  await button(page, "cat").dblclick({ delay: 40 });
  await page.keyboard.press(process.platform === "darwin" ? "Meta+ArrowRight" : "End");
  await page.keyboard.type("fish");
  await page.reload();
  await expectEntries(page, [["catfish", "고양이"], ["fox", "여우"]]);
  await page.getByTestId("list-save").dblclick();
  await expect(page.getByTestId("list-save")).toHaveText("Saved");
  await page.reload();
  await expect(savedLists(page)).toHaveCount(1);
});

test("Back keeps a half-typed cell", async ({ page }) => {
  await page.goto("#/");
  await pasteList(page, "cat 고양이");
  await button(page, "cat").click();
  await page.getByRole("table").getByRole("textbox").fill("catfish");
  await page.goBack();
  await expect(page.getByTestId("selector")).toBeVisible();
  await page.goForward();
  await expectEntries(page, [["catfish", "고양이"]]);
});

test("a click on Save while a cell is being mended saves it, though the table shrinks", async ({ page }) => {
  await pasteList(page, "apple 사과\nb@ok 책\ncat 고양이");
  await button(page, "b@ok").click();
  await page.getByRole("table").getByRole("textbox").fill("book");
  await page.getByTestId("list-save").click({ delay: 100 });
  await expect(savedLists(page)).toHaveText([/3 words/]);
});

test("a renamed draft's link leaves a pupil's run of the saved list alone", async ({ page, freshPage }) => {
  await pasteList(page, "ox 황소\ncat 고양이");
  await save(page, "Week 1");
  const pupil = await freshPage();
  await pupil.goto(await shareList(page));
  await win(pupil, "ox");
  await pupil.keyboard.press("1");
  await page.getByTestId("list-text").fill("ox 황소\ndog 개\nfox 여우");
  await page.getByTestId("list-name").fill("Week 2");
  await pupil.goto(await shareList(page));
  await expect(pupil.getByText("Word 1 of 3")).toBeVisible();
});

test("a closed tab's draft is not overwritten by another tab's", async ({ page }) => {
  await pasteList(page, "cat 고양이");
  await save(page, "Cats");
  const closing = await openTab(page);
  await closing.getByTestId("list-text").fill("owl 부엉이");
  await closing.close();
  await page.getByTestId("list-text").fill("fox 여우");
  await save(page, "Foxes");
  await expectEntries(await openTab(page), [["owl", "부엉이"]]);
});

test("thousands of bad rows come a page at a time", async ({ page }) => {
  await page.goto("#/lists");
  await pickFile(page, "bad.txt", `${longList(300)}\n${longList(3000).replaceAll("wo", "w0")}`);
  await expect(page.getByRole("heading", { name: "300 words · 3,000 lines left out" })).toBeVisible();
  await expect(page.getByTestId("list-problem")).toHaveCount(20);
  await button(page, "Only those left out").click();
  await expect(page.getByTestId("list-problem")).toHaveCount(200);
  await button(page, "Next page").click();
  await expect(page.getByTestId("list-problem").first()).toContainText("Line 501");
});

test("UTF-16 with no mark says that its encoding must be picked", async ({ page }) => {
  await page.goto("#/lists");
  await pickFile(page, "a.txt", Buffer.from("apple\t사과\ntiger\t호랑이\n", "utf16le"));
  await expect(page.getByRole("alert")).toContainText("Pick its encoding");
  await page.getByLabel("Encoding").selectOption("UTF-16 LE");
  await expectEntries(page, [["apple", "사과"], ["tiger", "호랑이"]]);
});

test("each section is saved as a list, once", async ({ page }) => {
  await page.goto("#/lists");
  await pickFile(page, "Book.txt", "Day 1\ncat 고양이\ndog 개\nDay 2\nfox 여우\nowl 부엉이");
  for (let press = 0; press < 2; press += 1) {
    await button(page, "Save as 2 lists, one for each section").click();
    await expect(page.getByText("Each section is saved.")).toBeVisible();
    await expect(savedLists(page)).toHaveText([/Book Day 1/, /Book Day 2/]);
  }
});

test("a book that is saved again asks before it overwrites a meaning that was typed", async ({ page }) => {
  const book = "Day 1\ncat 고양이\ndog 개\nDay 2\nfox 여우\nowl 부엉이";
  await page.goto("#/lists");
  await pickFile(page, "Book Day 1.txt", "cat 야옹이\ndog 개");
  await page.getByTestId("list-save").press("Enter");
  await expect(savedLists(page)).toHaveCount(1);
  await pickFile(page, "Book.txt", book);
  await button(page, "Save as 2 lists, one for each section").press("Enter");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["Book Day 1"]);
  await button(page, "Keep these, save the rest").press("Enter");
  await expect(savedLists(page)).toHaveCount(2);
  await chooseForList(savedLists(page).first(), "Edit");
  await expectEntries(page, [["cat", "야옹이"], ["dog", "개"]]);
});

test("bare words get their meanings from the packs, marked until they are changed", async ({ page }) => {
  const [one, other] = packWords("B1");
  await pasteList(page, `${one.word}\n${other.word}\nzzyzx`);
  await button(page, "Fill in the meanings").click();
  await expectEntries(page, [[one.word, one.meaning], [other.word, other.meaning], ["zzyzx", ""]]);
  await expect(page.getByText("no meaning for 1 word")).toBeVisible();
  await retype(page, button(page, one.meaning), "내 뜻");
  await expect(page.getByRole("table").locator("mark")).toHaveText([one.clue, other.meaning, other.clue]);
  await save(page, "Filled");
  await page.reload();
  await chooseForList(savedLists(page), "Edit");
  await expect(page.getByRole("table").locator("mark")).toHaveText([one.clue, other.meaning, other.clue]);
});

test("Save replaces a list and can give the old one back; Save as new and Play leave it alone", async ({ page }) => {
  await pasteList(page, "cat 고양이\ndog 개");
  await save(page, "Week 1");
  await page.getByTestId("list-text").fill("cat 고양이\nfox 여우\nowl 부엉이");
  await save(page, "Week 2");
  await expect(savedLists(page)).toHaveText([/Week 2/]);
  await expect(page.getByText("This replaced “Week 1”")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Teacher’s tools" }).click();
  await button(page, "Keep it too").click();
  await expect(savedLists(page)).toHaveText([/Week 1.*2 words/, /Week 2.*3 words/]);

  await chooseForList(savedLists(page).last(), "Edit");
  await page.getByTestId("list-name").fill("Week 3");
  await button(page, "Play").click();
  await button(page.getByRole("dialog"), "Save as new").click();
  await expect(page.getByText("Word 1 of 3 · Week 3")).toBeVisible();
  await page.goto("#/lists");
  await expect(savedLists(page)).toHaveText([/Week 1/, /Week 2/, /Week 3/]);
});

test("an edit goes on after a reload, with its options, and makes no twin", async ({ page }) => {
  await pasteList(page, "cat 고양이\ndog 개");
  await page.getByRole("switch", { name: "Show meanings" }).check();
  await save(page, "Week 1");
  await retype(page, button(page, "개"), "강아지");
  await page.reload();
  await expect(page.getByRole("switch", { name: "Show meanings" })).toBeChecked();
  await expect(savedLists(page)).toHaveCount(1);
  await save(page, "Week 1");
  await expectEntries(page, [["cat", "고양이"], ["dog", "강아지"]]);
  await expect(savedLists(page)).toHaveCount(1);
});

test("typed work outlives a file, a picture, and a list saved in another tab", async ({ page }) => {
  await pasteList(page, "cat 고양이");
  await pickFile(page, "photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await expect(page.getByRole("alert")).toContainText("Pictures cannot be read");
  await expectEntries(page, [["cat", "고양이"]]);
  await pickFile(page, "other.csv", "fox,여우");
  await expectEntries(page, [["fox", "여우"]]);
  await button(page, "Bring it back").click();

  const tab = await openTab(page);
  await tab.getByTestId("list-text").fill("owl 부엉이");
  await expectEntries(tab, [["owl", "부엉이"]]);
  await save(tab, "Birds");
  await expect(savedLists(page)).toHaveCount(1);
  await page.reload();
  await expectEntries(page, [["cat", "고양이"]]);
  await expectEntries(await openTab(page), [["cat", "고양이"]]);
});

test("a draft over 1 MB outlives a reload, and the browser asks before its tab is left", async ({ page }) => {
  await page.goto("#/lists");
  await pickFile(page, "long.txt", longList(3000).replaceAll("낱말의 뜻", "뜻".repeat(120)));
  await page.getByTestId("list-name").pressSequentially("!");
  await page.getByTestId("list-name").click();
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await expect(page.getByRole("heading", { name: "3,000 words" })).toBeVisible();
  expect(asked).toEqual(["beforeunload"]);
});

test("a list whose clues do not fit in a code can be shared without them", async ({ page }) => {
  const words = packWords("B1").slice(0, 30);
  await pasteList(page, ["word\tmeaning\tclue", ...words.map(({ word, meaning, clue }) => `${word}\t${meaning}\t${clue}`)].join("\n"));
  await shareList(page);
  await expect(page.getByRole("alert")).toContainText("too long for a QR code");
  await page.getByRole("switch", { name: "Leave the clues out" }).check();
  await expect(page.getByTestId("qr")).toBeVisible();
});
