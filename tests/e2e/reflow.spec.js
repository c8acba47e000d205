// Every screen fits a narrow phone, a phone on its side, doubled text and forced colours.

import { expect, test } from "./support/fixtures.js";
import { guess, guessLetters, openChallenge } from "./support/play.js";
import { inBothLanguages, tours } from "./support/tours.js";

const DISPLAYS = [
  { name: "320 px wide", width: 320, height: 568 },
  { name: "landscape", width: 667, height: 375 },
  { name: "200% text", width: 375, height: 667, textSize: 32 },
  { name: "forced colours", width: 375, height: 667, forcedColors: "active" },
];

async function useDisplay(page, session, { width, height, textSize = 16, forcedColors = "none" }) {
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ forcedColors });
  await session.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
  await page.waitForFunction((size) => getComputedStyle(document.documentElement).fontSize === `${size}px`, textSize);
}

/** Runs in the page: what scrolls sideways, spills out of its control, or cannot be reached. */
function layoutFaults() {
  const scope = document.querySelector(":modal") ?? document.documentElement;
  const nameOf = (element) => (element.ariaLabel || element.textContent || element.outerHTML).slice(0, 40);
  const faults = [];
  document.getAnimations().forEach((animation) => animation.finish());
  for (const element of [scope, ...scope.querySelectorAll(":not(input, select, textarea)")]) {
    const { overflowX, clipPath } = getComputedStyle(element);
    const confines = element === scope || element.matches("a, button, label, td, th") || overflowX !== "visible";
    const isShown = element.checkVisibility() && clipPath === "none" && !element.closest("[aria-hidden], svg");
    // WCAG lets a table of data scroll sideways.
    const scrollsTable = overflowX === "auto" && element.querySelector(":scope > table");
    if (confines && isShown && !scrollsTable && element.scrollWidth > element.clientWidth + 1) faults.push(`too wide: ${nameOf(element)}`);
  }
  for (const control of scope.querySelectorAll("a, button, input, select, textarea")) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`clipped: ${nameOf(control)}`);
    const touched = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (!control.contains(touched)) faults.push(`out of reach: ${nameOf(control)}`);
  }
  return faults;
}

test.use({ reducedMotion: "reduce", actionTimeout: 15_000 });

for (const { name, walk } of tours) {
  test(`nothing is cut off in ${name}`, async ({ page, context }) => {
    test.slow();
    const session = await context.newCDPSession(page);
    const look = async (stop) => {
      // The guard against double taps keeps a new screen out of reach for a moment.
      await expect(page.locator("[data-arriving]")).toHaveCount(0);
      for (const display of DISPLAYS) {
        await useDisplay(page, session, display);
        await inBothLanguages(page, async (language) => {
          expect.soft(await page.evaluate(layoutFaults), `${stop}, ${display.name}, ${language}`).toEqual([]);
        });
      }
    };
    await walk({ page, look, press: (control) => control.click() });
  });
}

test("in forced colours a hit, a miss and an untried key still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openChallenge(page, "tiger");
  await guessLetters(page, "tz");
  await expect(page.getByTestId("chances")).toContainText("8");
  const shapeOf = (key) => {
    const { borderTopWidth, fontWeight } = getComputedStyle(key);
    return `${borderTopWidth} ${fontWeight} ${getComputedStyle(key.firstElementChild).textDecorationLine}`;
  };
  const shapes = await Promise.all([..."TZA"].map((letter) => page.getByTestId(`key-${letter}`).evaluate(shapeOf)));
  expect(new Set(shapes).size, shapes.join(", ")).toBe(3);

  await openChallenge(page, "1234");
  await guess(page, "1325");
  await expect(page.getByTestId("turn").getByText("1B2C")).toBeVisible();
});
