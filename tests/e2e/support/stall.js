// Lets a time-out pass without waiting for it.

import { expect } from "./fixtures.js";

/**
 * Moves the page's installed clock on until `sign` shows. Bytes that are still on their way start a wait
 * again, so one jump may not be enough.
 * @param {import("@playwright/test").Page} page
 * @param {import("@playwright/test").Locator} sign
 */
export async function waitOutStall(page, sign) {
  await expect.poll(() => page.clock.fastForward(10_000).then(() => sign.isVisible())).toBe(true);
}
