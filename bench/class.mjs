// The time to read 1,000 results of 30 words from a chat of 5 MB, and the longest that the page is busy meanwhile.

import { resultRoute } from "../tests/e2e/support/formats.js";
import { packWords } from "../tests/e2e/support/lists.js";
import { HEADINGS, measure, onDisk, paste } from "./support/first-row.js";
import { printTable, withSite } from "./support/harness.js";

const WORDS = packWords("B1").slice(0, 30).map(({ word }) => word);
const TALK = "[학부모] [오후 3:12] 선생님, 오늘 준비물이 무엇인가요?\n".repeat(62);
const CHAT = Array.from({ length: 1000 }, (_, run) => `${TALK}https://example.org/${resultRoute(run, WORDS)}\n`).join("");
const FILE = onDisk("chat.txt", CHAT);
const WAYS = {
  "a file": (page) => page.getByTestId("results-file").setInputFiles(FILE),
  "pasted text": (page) => paste(page.getByTestId("results-text"), CHAT),
};

const rows = [HEADINGS];
await withSite(async ({ browser, newPage }) => {
  async function open() {
    const page = await newPage({ permissions: ["clipboard-write"] });
    await page.goto("#/class");
    await page.getByTestId("results-text").waitFor();
    return page;
  }
  for (const [name, give] of Object.entries(WAYS)) rows.push([name, ...(await measure(browser, open, give, "result-row"))]);
});
printTable(`Milliseconds to read 1,000 results in ${(Buffer.byteLength(CHAT) / 1e6).toFixed(1)} MB (limit: 2,000)`, rows);
