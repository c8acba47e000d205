// A first visit on a slow phone, beside an empty Yew page that is built the same way.

import { buildVariant } from "../tests/e2e/support/variant.js";
import { kilobytes, percentile, printTable, slowCpu, slowNetwork, withSite } from "./support/harness.js";

const VISITS = 5;

/** An index.html with nothing in it but the app's own settings for Cargo and wasm-opt. */
function emptyPage(html) {
  const link = html.match(/<link[^>]*data-bin="guesswork"[^>]*>/)[0].replace('data-bin="guesswork"', "");
  const metas = html.match(/<meta[^>]*(charset|viewport|guesswork-files|"og:image")[^>]*>/g).join("");
  return `<!doctype html><html><head>${metas}${link}</head><body></body></html>`;
}

/** Runs in the page: notes every layout shift, and the frame that first shows `testId`. */
function watchLoading(testId) {
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
  const observer = new MutationObserver(() => {
    if (!document.querySelector(`[data-testid="${testId}"]`)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (seen.control = performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** The medians of several first visits to `route`, and the worst layout shift. */
async function measure({ server, newPage }, route, testId) {
  const visits = [];
  while (visits.length < VISITS) {
    const page = await newPage();
    await Promise.all([slowCpu(page), slowNetwork(page), page.addInitScript(watchLoading, testId)]);
    await page.goto(route, { waitUntil: "networkidle" });
    await page.getByTestId(testId).waitFor();
    const paint = () => performance.getEntriesByName("first-contentful-paint")[0].startTime;
    visits.push({ paint: await page.evaluate(paint), ...(await page.evaluate(() => window.seen)) });
    await page.close();
  }
  const all = (figure) => visits.map((visit) => visit[figure]);
  const median = (figure) => `${Math.round(percentile(all(figure), 50))} ms`;
  const bytes = [...server.sent.values()].reduce((sum, size) => sum + size);
  return { size: kilobytes(bytes), paint: median("paint"), control: median("control"), shift: Math.max(...all("shift")) };
}

const emptySite = buildVariant("empty", emptyPage, ["--example", "empty_page"]);
const empty = await withSite((site) => measure(site, "", "ready"), emptySite);
const selector = await withSite((site) => measure(site, "", "selector"));
const board = await withSite((site) => measure(site, "#/bulls-and-cows", "key-1"));

printTable(`A first visit on slow 4G, with the CPU slowed four times (median of ${VISITS})`, [
  ["", "fetched", "first control", "layout shift"],
  // The selector is plain HTML, so it can be tapped from its first paint.
  ["Selector", selector.size, selector.paint, selector.shift.toFixed(4)],
  ["Working board", board.size, board.control, board.shift.toFixed(4)],
  ["Empty Yew page", empty.size, empty.control, empty.shift.toFixed(4)],
]);
