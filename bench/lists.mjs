// The time to preview a list of 5,000 entries, and the longest that the page is busy meanwhile.

import { longList } from "../tests/e2e/support/lists.js";
import { HEADINGS, measure, onDisk, paste } from "./support/first-row.js";
import { printTable, withSite } from "./support/harness.js";

const LIST = longList(5000);
const FILE = onDisk("list.txt", LIST);
const WAYS = {
  "a file": (page) => page.getByTestId("list-file").setInputFiles(FILE),
  "pasted text": (page) => paste(page.getByTestId("list-text"), LIST),
};

const rows = [HEADINGS];
await withSite(async ({ browser, newPage }) => {
  async function open() {
    const page = await newPage({ permissions: ["clipboard-write"] });
    await page.goto("#/lists");
    await page.getByTestId("list-text").waitFor();
    return page;
  }
  for (const [name, give] of Object.entries(WAYS)) rows.push([name, ...(await measure(browser, open, give, "list-row"))]);
});
printTable("Milliseconds to preview 5,000 entries, with the worker's start (aim: under 1,000)", rows);
