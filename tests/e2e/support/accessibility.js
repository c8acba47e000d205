// What axe-core finds on a screen, and what it does not look for.

import { AxeBuilder } from "@axe-core/playwright";

const EVERYTHING = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** No tag turns on a rule that axe calls experimental. */
const EXPERIMENTAL = { "label-content-name-mismatch": { enabled: true } };

/**
 * A theme changes only colours, so the dark one needs only the rules about colour.
 * @param {import("@playwright/test").Page} page @param {"light" | "dark"} theme
 */
export async function violations(page, theme) {
  await page.emulateMedia({ colorScheme: theme });
  // The builder would send all of axe again, twice, for each look at the same page.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"], rules: EXPERIMENTAL });
  if (theme === "light") axe.withTags(EVERYTHING);
  else axe.withRules(["color-contrast", "link-in-text-block"]);
  const found = await axe.analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Runs in the page: English words that a screen reader would say with a Korean voice. */
export function unmarkedEnglish() {
  const texts = document.createTreeWalker(document.getElementById("app") ?? document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const { data, parentElement } = /** @type {Text} */ (texts.currentNode);
    const isEnglish = /[A-Za-z]{3}/.test(data.replace(/CSV|TSV|TXT|XLSX|ODS|PDF|QWERTY/g, ""));
    const language = parentElement?.closest("[lang]")?.getAttribute("lang");
    if (isEnglish && !parentElement?.closest("textarea") && language === "ko") found.push(data);
  }
  return found;
}
