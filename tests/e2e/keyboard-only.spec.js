// Every flow works with a keyboard alone, and the focus is always somewhere that can be seen.

import { expect, test } from "./support/fixtures.js";
import { button } from "./support/play.js";
import { tours } from "./support/tours.js";

const MOST_TABS = 80;

/** Runs in the page: whether `target` or its radio group has the focus, and what is wrong with the focus. */
function inspectFocus(target) {
  const focused = document.activeElement;
  const arrived = focused === target || (target.type === "radio" && focused.name === target.name);
  // Tab passes through the browser's own controls, and headings take the focus only to be read out.
  if (focused === document.body || focused.tabIndex < 0) return { arrived };
  const isOutlined = (element) => element && getComputedStyle(element).outlineStyle !== "none";
  const drawn = getComputedStyle(focused).opacity === "0" ? focused.closest("label") : focused;
  const { top, bottom } = focused.getBoundingClientRect();
  const isSeen = isOutlined(drawn) && bottom > 0 && top < innerHeight;
  return { arrived, unseen: isSeen ? undefined : focused.outerHTML };
}

async function tabTo(control) {
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
    const { arrived, unseen } = await control.evaluate(inspectFocus);
    if (unseen && tabs > 0) expect.soft(unseen, "a focus that cannot be seen").toBeUndefined();
    if (arrived) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}.`);
}

async function expectFocusKept(page, after) {
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  await expect.configure({ soft: true, timeout: 5000 }).poll(focused, `the focus after ${after}`).not.toBe("BODY");
}

async function press(control) {
  const page = control.page();
  await tabTo(control);
  const type = await control.evaluate((element) => element.type);
  if (type === "radio") {
    await expect(async () => {
      await page.keyboard.press("ArrowRight");
      expect(await control.isChecked()).toBe(true);
    }).toPass({ intervals: [0], timeout: 15_000 });
  } else if (type !== "text" && type !== "textarea") {
    await page.keyboard.press(type === "checkbox" ? "Space" : "Enter");
  }
  await expectFocusKept(page, control);
}

for (const { name, walk } of tours) {
  test(`a keyboard is enough for ${name}`, async ({ page }) => {
    test.slow();
    // A page that has just loaded rightly leaves the focus at its top.
    const look = async (stop) => void (stop === "the selector" || (await expectFocusKept(page, stop)));
    await walk({ page, press, look });
    await expectFocusKept(page, "the last step");
  });
}

test("the language switch keeps the focus", async ({ page }) => {
  for (const route of ["#/", "#/hangman"]) {
    await page.goto(route);
    await page.locator("#plain-selector").waitFor({ state: "detached" });
    await press(button(page, "한국어"));
    await expect(button(page, "English")).toBeFocused();
    await press(button(page, "English"));
  }
});

test("a sheet gives the focus back to the button that opened it", async ({ page }) => {
  await page.goto("#/bulls-and-cows");
  for (const name of ["Help", "Options", "Give up"]) {
    await press(button(page, name));
    await expect(page.getByRole("dialog").getByRole("heading")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button(page, name)).toBeFocused();
  }
});

test("the file pickers open from the keyboard", async ({ page }) => {
  for (const [route, id] of [["#/lists", "list-file"], ["#/stats", "import"]]) {
    await page.goto(route);
    const opened = page.waitForEvent("filechooser");
    await press(page.getByTestId(id));
    expect(await (await opened).element().getAttribute("data-testid")).toBe(id);
  }
});
