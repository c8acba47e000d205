// Times first visits on a slow phone.

import { firstVisit } from "./first-visit.js";
import { kilobytes, percentile, printTable, slowCpu, slowNetwork, withSite } from "./harness.js";

const VISITS = 3;

/** Runs in the page: when it was first painted, and how far it has shifted since. */
function paintAndShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  return { paint: performance.getEntriesByName("first-contentful-paint")[0].startTime, shift };
}

/**
 * Prints each route's bytes, its median times and its worst layout shift.
 * @param {{ name: string, address: string, sign: string }[]} routes
 * @param {string} [folder] A built site other than the one under test.
 */
export async function printSlowVisits(routes, folder) {
  const rows = [["", "fetched", "first paint", "working", "layout shift"]];
  /** @param {number[]} times */
  const median = (times) => `${Math.round(percentile(times, 50))} ms`;
  await withSite(async (site) => {
    for (const route of routes) {
      const visits = [];
      while (visits.length < VISITS) {
        const visit = await firstVisit(site, route, (page) => Promise.all([slowCpu(page), slowNetwork(page)]), folder);
        await visit.page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
        visits.push({ ...visit, ...(await visit.page.evaluate(paintAndShift)) });
        await visit.page.close();
      }
      const [paint, working] = [median(visits.map((visit) => visit.paint)), median(visits.map((visit) => visit.time))];
      const shift = Math.max(...visits.map((visit) => visit.shift));
      rows.push([route.name, kilobytes(visits[0].bytes), paint, working, shift.toFixed(4)]);
    }
  }, folder);
  printTable(`A first visit on slow 4G, with the CPU slowed four times (median of ${VISITS})`, rows);
}
