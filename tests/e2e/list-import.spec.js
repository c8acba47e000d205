// Reading a list from a file or pasted text, in the real worker.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { expectEntries, longList, pasteList, pickFile, readTable, SAMPLES } from "./support/lists.js";
import { button } from "./support/play.js";

const EXPECTED = readTable("tests/fixtures/lists/expected.tsv");
const MEGABYTES_5 = 5 * 1024 * 1024;

test.describe("on the Korean page", () => {
  test.use({ locale: "ko-KR" });

  async function expectFile(page, name, entries) {
    await test.step(name, async () => {
      await page.getByTestId("list-file").setInputFiles(join(SAMPLES, name));
      await expectEntries(page, entries);
      await expect(page.getByTestId("list-problem")).toHaveCount(0);
      await page.getByTestId("list-text").clear();
      await expectEntries(page, []);
    });
  }

  test("every sample file gives the same ten entries", async ({ page }) => {
    await page.goto("#/lists");
    const names = readdirSync(SAMPLES).filter((name) => /.\.\w+$/.test(name) && name !== "problems.txt");
    expect(names).toHaveLength(12);
    for (const name of names) await expectFile(page, name, EXPECTED);
  });

  test("each further kind of file is read with no choice made", async ({ page }) => {
    await page.goto("#/lists");
    const names = readdirSync(join(SAMPLES, "more-kinds")).filter((name) => !name.endsWith(".expected.tsv"));
    expect(names).toHaveLength(10);
    for (const name of names) {
      const expected = readTable(`tests/fixtures/lists/more-kinds/${name.replace(/\w+$/, "expected.tsv")}`);
      await expectFile(page, `more-kinds/${name}`, expected);
    }
  });
});

test("each line that is left out is shown with its reason, and a title and a header are mentioned", async ({ page }) => {
  await page.goto("#/lists");
  await page.getByTestId("list-file").setInputFiles(join(SAMPLES, "problems.txt"));
  await expectEntries(page, [["café", "카페"], ["apple", "사과"], ["zebra", ""], ["plus", "=1+1"], ["bold", "<b>굵은</b>"]]);
  await expect(page.getByTestId("list-problem")).toHaveText([
    /mp3.*Line 2: A digit \(3\) cannot be guessed/,
    /뜻만 있음.*Line 3: .*(no word|not in the letters)/,
    /Apple.*Line 5: .*same word as line 4/,
  ]);
  await expect(page.getByTestId("list-row").last()).toContainText("<b>굵은</b>");

  await pasteList(page, "우리 반 영어 단어\nword\tmeaning\napple\t사과");
  await expectEntries(page, [["apple", "사과"]]);
  await expect(page.getByText(/was taken as/)).toHaveText([/Line 1.*title/, /Line 2.*header/]);
});

test("pasted text is previewed, and the preview follows fast typing", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto("#/lists");
  await page.getByTestId("list-text").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(join(SAMPLES, "typed.txt"), "utf8"));
  await page.keyboard.press("ControlOrMeta+V");
  await expectEntries(page, EXPECTED);
  await page.keyboard.type("\nwatermelon 수박");
  await expectEntries(page, [...EXPECTED, ["watermelon", "수박"]]);
});

test("a file can be dropped", async ({ page }) => {
  await page.goto("#/lists");
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "Unit 3.xlsx"));
    return transfer;
  }, [...readFileSync(join(SAMPLES, "workbook.xlsx"))]);
  await page.getByTestId("list-text").dispatchEvent("drop", { dataTransfer });
  await expectEntries(page, EXPECTED);
  await expect(page.getByLabel("Name")).toHaveValue("Unit 3");
});

test("5,000 entries are read, and one more is refused", async ({ page }) => {
  await page.goto("#/lists");
  await pickFile(page, "most.txt", longList(5000));
  await expect(page.getByRole("heading", { name: "5,000 words" })).toBeVisible();
  await expect(page.getByTestId("list-row")).toHaveCount(200);
  await pickFile(page, "more.txt", longList(5001));
  await expect(page.getByRole("alert")).toContainText("at most 5,000 entries");
  await expect(page.getByTestId("list-name")).toHaveValue("most");
});

test("a file that cannot be read says what to do, and what was typed stays", async ({ page }) => {
  const workbook = readFileSync(join(SAMPLES, "workbook.xlsx"));
  const files = [
    ["huge.csv", Buffer.alloc(MEGABYTES_5 + 1, "a\n"), "larger than 5 MB"],
    ["handout.pdf", "%PDF-1.7\n", "PDFs cannot be read"],
    ["photo.csv", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "Pictures cannot be read"],
    ["cut.xlsx", workbook.subarray(0, 2000), "damaged or cut short"],
    ["styles.xlsx", readFileSync(join(SAMPLES, "../many-styles.xlsx")), "Unpacked, this workbook is too large"],
    ["chinese.txt", "苹果\n香蕉\n老虎", "This script cannot be played"],
    ["page.html", "<!doctype html><html><body>apple</body></html>", "Save the list as CSV, TXT or XLSX"],
    ["empty.txt", "", "No word was found"],
  ];
  await pasteList(page, "apple 사과");
  for (const [name, content, message] of files) {
    await pickFile(page, name, content);
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByTestId("list-text"), name).toHaveValue("apple 사과");
  }
});

test("a small file that would fill the memory is too large, and the next one is read", async ({ page }) => {
  await page.goto("#/lists");
  // One cell of a megabyte, which the sheet repeats a thousand times.
  await page.getByTestId("list-file").setInputFiles(join(SAMPLES, "too-large", "repeated-cell.ods"));
  await expect(page.getByRole("alert")).toContainText("too large");
  await page.getByTestId("list-file").setInputFiles(join(SAMPLES, "workbook.xlsx"));
  await expectEntries(page, EXPECTED);
});

test("a reader that fails to load says so, and works on a retry", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
  server.setNetwork("down", /list_worker.*wasm/);
  await pasteList(page, "apple 사과");
  await expect(page.getByRole("alert")).toContainText("The list reader could not start");
  server.setNetwork("up");
  await button(page, "Try again").click();
  await expectEntries(page, [["apple", "사과"]]);
});
