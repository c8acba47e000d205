// On every screen, in both themes and languages, axe-core finds nothing and words are in their marked language.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/play.js";
import { ROUTES } from "./support/routes.js";
import { inBothLanguages, tours } from "./support/tours.js";

const EVERYTHING = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** No tag turns on a rule that axe calls experimental. */
const EXPERIMENTAL = { "label-content-name-mismatch": { enabled: true } };

/** A theme changes only colours, so the dark one needs only the rules about colour. */
async function violations(page, theme) {
  await page.emulateMedia({ colorScheme: theme });
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], rules: EXPERIMENTAL });
  if (theme === "light") axe.withTags(EVERYTHING);
  else axe.withRules(["color-contrast", "link-in-text-block"]);
  const found = await axe.analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Runs in the page: English words that a screen reader would say with a Korean voice. */
function unmarkedEnglish() {
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isEnglish = /[A-Za-z]{3}/.test(data.replace(/CSV|TSV|TXT|XLSX|ODS|PDF|QWERTY/g, ""));
    if (isEnglish && !parentElement.closest("textarea") && parentElement.closest("[lang]").lang !== "en") found.push(data);
  }
  return found;
}

/** Runs in the page: the controls that are less than 44 px high. A label is the target of its input. */
function lowTargets() {
  const controls = [...document.querySelectorAll("#app :is(a, button, input, select, summary, textarea)")];
  return controls
    .filter((control) => control.checkVisibility())
    .map((control) => control.closest("label") ?? control)
    .map((target) => [target, target.getBoundingClientRect().height])
    .filter(([, height]) => height < 43.5)
    .map(([target, height]) => `${target.ariaLabel || target.textContent || target.outerHTML}: ${Math.round(height)} px`);
}

test.use({ ...PHONE, reducedMotion: "reduce", actionTimeout: 15_000 });

for (const { name, walk } of tours) {
  test(`axe finds nothing in ${name}`, async ({ page }) => {
    test.slow();
    const look = (stop) =>
      inBothLanguages(page, async (language) => {
        for (const theme of ["dark", "light"]) {
          expect.soft(await violations(page, theme), `${stop}, ${language}, ${theme}`).toEqual([]);
        }
        if (language === "ko") expect.soft(await page.evaluate(unmarkedEnglish), `${stop}: no lang="en"`).toEqual([]);
      });
    await walk({ page, look, press: (control) => control.click() });
  });
}

test("axe finds nothing before the wasm arrives, or when it cannot", async ({ page, server, errors }) => {
  errors.allow(/ERR_EMPTY_RESPONSE|Failed to fetch/);
  for (const [network, sign] of [["stalled", "Crack the secret number"], ["down", "The game could not run"]]) {
    server.setNetwork(network, /\.wasm$/);
    await page.goto(`?${network}`, { waitUntil: "commit" });
    await expect(page.getByText(sign)).toBeVisible();
    for (const theme of ["dark", "light"]) expect(await violations(page, theme), `${sign}, ${theme}`).toEqual([]);
  }
});

test("with nothing played, at 320 px, axe finds nothing and every target is 44 px high", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  const noRecordNeeded = /^#\/($|stats$|lists$|hangman(\/archive)?$|bulls-and-cows(\/duel|\/computer-guesses)?$)/;
  const screens = [...ROUTES.filter(({ address }) => noRecordNeeded.test(address)), { address: "#/words", sign: "text=are collected here" }];
  for (const [index, { address, sign }] of screens.entries()) {
    await page.goto(`?${index}${address}`);
    await expect(page.locator(sign).first()).toBeVisible();
    expect.soft(await violations(page, "light"), address).toEqual([]);
    expect.soft(await page.evaluate(lowTargets), address).toEqual([]);
  }
});
