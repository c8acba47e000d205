// The parts of the app that load on first use: when they are fetched, and what happens when they cannot be.

import { expect, test } from "./support/fixtures.js";
import { button, expectGuesses, guess, openBoard, openChallenge, visit } from "./support/play.js";
import { RECORDS, ROUTES, storeRecords } from "./support/routes.js";
import { waitOutStall } from "./support/stall.js";

const MAIN = /guesswork\.\w+\.wasm$/;
const PAGES = /^pages\./;

const retry = (page) => button(page, "Try again");
const wasmIn = (paths) => paths.filter((path) => /^[^/]+\.wasm$/.test(path));

test("every route fetches all the code that it needs with the page", async ({ page, server }) => {
  test.slow();
  await page.goto("");
  await page.evaluate(storeRecords, RECORDS);
  // What the page has asked for when the app starts is all that it gets.
  await page.addInitScript(() => {
    const { fetch } = window;
    const isPart = (address) => /^\.\/[^/]+\.wasm$/.test(address);
    document.addEventListener("guesswork:starting", () => {
      window.fetch = (address, options) => (isPart(address) ? new Promise(() => {}) : fetch(address, options));
    });
  });
  // Only the database knows which board a recorded game needs.
  const routes = ROUTES.filter(({ address }) => !address.startsWith("#/stats/game/"));
  for (const [index, { address, sign }] of routes.entries()) {
    await page.goto(`?${index}${address}`);
    await expect(page.locator(sign).first(), address).toBeVisible();
  }
  const fetched = wasmIn(server.requests);
  expect(fetched).toEqual([...new Set(fetched)]);
});

test("a tap on the plain selector starts its part's download before the app has come", async ({ page, server }) => {
  server.setNetwork("held", MAIN);
  await page.goto("");
  await page.getByRole("link", { name: "Statistics" }).click();
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(PAGES));
  server.sendMore();
  await expect(page.getByTestId("played")).toHaveText("0");
});

test("a part is fetched once, however often it is asked for", async ({ page, server }) => {
  server.setNetwork("held", PAGES);
  await openBoard(page, "#/hangman");
  for (const route of ["#/stats", "#/hangman", "#/words", "#/stats"]) await visit(page, route);
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(PAGES));
  server.sendMore();
  await expect(page.getByTestId("played")).toHaveText("0");
  expect(server.requests.filter((path) => PAGES.test(path))).toHaveLength(1);
});

test("a part that arrives does not swallow what is typed in a game", async ({ page, server }) => {
  server.setNetwork("held", PAGES);
  await openChallenge(page, "9876");
  await visit(page, "#/stats");
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(PAGES));
  await page.goBack();
  await page.getByTestId("guess").pressSequentially("01");
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().includes("/pages."));
  server.sendMore();
  await arrived;
  await guess(page, "23");
  await expectGuesses(page, ["0123"]);
});

const FAILURES = {
  "meets no network": (server) => server.setNetwork("down", PAGES),
  "is not found": (server, page) => page.route(/\/pages\./, (route) => route.fulfill({ status: 404 })),
  "is answered with a notice of maintenance": (server) => server.setNetwork("maintenance", PAGES),
  "is never answered": (server) => server.setNetwork("stalled", PAGES),
  "stalls half sent": (server) => server.setNetwork("held", PAGES),
};

for (const [failure, cause] of Object.entries(FAILURES)) {
  test(`a part that ${failure} gets a message and a retry, and the game goes on`, async ({ page, server, errors }) => {
    errors.allow(/Failed to load resource/);
    await page.clock.install();
    await openChallenge(page, "9876");
    await guess(page, "0123");
    await cause(server, page);
    await visit(page, "#/stats");
    await waitOutStall(page, retry(page));
    await expect(page.locator("#crash")).toBeHidden();

    await page.goBack();
    await guess(page, "4567");
    await page.goForward();
    await waitOutStall(page, retry(page));
    server.setNetwork("up");
    await page.unrouteAll();
    await retry(page).click();
    await expect(page.getByTestId("played")).toHaveText("0");
  });
}

test("a part that fails with the page gets the same message, not the crash screen", async ({ page, server, errors }) => {
  errors.allow(/Failed to load resource/);
  server.setNetwork("down", PAGES);
  await page.goto("#/stats");
  await expect(retry(page)).toBeVisible();
  await expect(page.locator("#crash")).toBeHidden();
  server.setNetwork("up");
  await retry(page).click();
  await expect(page.getByTestId("played")).toHaveText("0");
});

test("a part that is slow but moving does not fail", async ({ page, server }) => {
  await page.clock.install();
  await page.goto("");
  await expect(page.locator(ROUTES[0].sign)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  // Counts the bytes that have come, on a copy of the answer.
  await page.evaluate(() => {
    const { fetch } = window;
    window.received = 0;
    window.fetch = async (address, options) => {
      const response = await fetch(address, options);
      const counter = new WritableStream({ write: (bytes) => void (window.received += bytes.length) });
      if (address.includes("/pages.")) response.clone().body.pipeTo(counter);
      return response;
    };
  });
  const received = () => page.evaluate(() => window.received);

  server.setNetwork("held", PAGES);
  await visit(page, "#/stats");
  await expect.poll(received).toBeGreaterThan(0);
  for (let step = 0; step < 4; step += 1) {
    await page.clock.fastForward(5000);
    const before = await received();
    server.sendMore(2000);
    await expect.poll(received).toBeGreaterThan(before);
  }
  await page.clock.resume();
  server.sendMore();
  await expect(page.getByTestId("played")).toHaveText("0");
  expect(server.requests.filter((path) => PAGES.test(path))).toHaveLength(1);
});

test("a screen with styles of its own is freed when it is left", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  async function nodesAfter(visits) {
    for (let done = 0; done < visits; done += 1) {
      await page.evaluate(() => (location.hash = "#/hangman/archive"));
      await page.waitForFunction(() => Boolean(document.querySelector(".calendar")));
      await page.evaluate(() => (location.hash = "#/"));
      await page.waitForFunction(() => Boolean(document.querySelector("[data-testid=selector]")));
    }
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).nodes;
  }
  await page.goto("#/");
  const before = await nodesAfter(2);
  // A calendar has about 200 nodes, and the browser may hold on to the last one or two.
  expect((await nodesAfter(10)) - before).toBeLessThan(1000);
});
