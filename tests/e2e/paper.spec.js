// A list on paper, and QR codes in a browser that darkens pages.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./support/fixtures.js";
import { longList, pasteList, shareList } from "./support/lists.js";
import { button } from "./support/play.js";

test("a printed test leads to no answer, and each of its pages has a heading", async ({ page }) => {
  await pasteList(page, `${longList(24)}\nriver\t[rívər] ${"아주 길게 풀어 쓴 뜻 ".repeat(12)}`);
  await button(page, "Print").click();
  await expect(page.getByTestId("qr")).toBeVisible();
  for (const name of ["Test", "Missing letters"]) {
    await page.getByRole("radio", { name }).check();
    const pages = page.getByRole("article");
    const headings = [`${name}.*Name.*Page 1 / 2`, `${name}.*Name.*Page 2 / 2`, "Answer keyPage 1 / 1"];
    await expect(pages.locator("header")).toHaveText(headings.map((heading) => new RegExp(heading)));
    await expect(page.getByTestId("qr")).toHaveCount(0);
    await expect(pages.filter({ hasText: "rívər" })).toHaveCount(0);
  }
  const printed = String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g);
  expect(printed, "no page runs over").toHaveLength(3);
});

test("a QR code stays black on white when the browser darkens the page by force", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await pasteList(page, "apple 사과");
  const link = await shareList(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  // Such a browser may drop backgrounds too.
  await page.addStyleTag({ content: "* { background: #111 !important }" });
  const { data, width, height } = PNG.sync.read(await page.getByTestId("qr").screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data).toBe(link);
});
