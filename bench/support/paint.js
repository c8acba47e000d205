// Times what a player waits for, by the page's own clock.

/** @typedef {import("@playwright/test").Page} Page */

/** Milliseconds from pressing `key` to the next paint. @param {Page} page @param {string} key */
export async function timeKey(page, key) {
  const timing = await page.evaluateHandle(() => ({
    /** @type {Promise<number>} */
    painted: new Promise((resolve) => {
      // A message posted in a frame callback arrives once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      /** @param {Event} event */
      const onKey = (event) => {
        port1.onmessage = () => resolve(performance.now() - event.timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
      };
      addEventListener("keydown", onKey, { capture: true, once: true });
    }),
  }));
  await page.keyboard.press(key);
  return timing.evaluate(({ painted }) => painted);
}

/**
 * Milliseconds from the start of loading `route` to the first frame that has the test id.
 * @param {Page} page @param {string} route @param {string} testId
 */
export async function timeLoad(page, route, testId) {
  // A new query makes it a load, and not a change of route.
  await page.goto(`?${Date.now()}${route}`, { waitUntil: "commit" });
  const shown = await page.waitForFunction((id) => document.querySelector(`[data-testid=${id}]`) && performance.now(), testId);
  return Number(await shown.jsonValue());
}
