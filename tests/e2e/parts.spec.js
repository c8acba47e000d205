// The parts of the app that load on first use: when they are fetched, and what happens when they cannot be.

import { expect, test } from "./support/fixtures.js";
import { pasteList } from "./support/lists.js";
import { buildOf } from "./support/offline.js";
import { button, expectGuesses, guess, openBoard, openChallenge, visit } from "./support/play.js";
import { RECORDS, ROUTES, storeRecords } from "./support/routes.js";
import { SITE } from "./support/server.js";
import { waitOutStall } from "./support/stall.js";
import { copyAsNextBuild } from "./support/variant.js";

const MAIN = /guesswork\.\w+\.wasm$/;
const SCHOOL = /^school\./;
/** The class screen's own file, and those that it shares with the list editor. */
const GRADEBOOK = /^gradebook\./;
const SHARED = /gradebook-(\w+-)*school\./;

const retry = (page) => button(page, "Try again");
const expectClassScreen = (page) => expect(page.getByTestId("results-text")).toBeVisible();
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
  await page.getByRole("link", { name: "Teacher’s tools" }).click();
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(SCHOOL));
  server.sendMore();
  await expect(page.getByTestId("list-text")).toBeVisible();
});

test("a part is fetched once, and its arrival does not swallow what is typed in a game", async ({ page, server }) => {
  server.setNetwork("held", GRADEBOOK);
  await openChallenge(page, "9876");
  for (const route of ["#/class", "#/result/0"]) {
    await visit(page, route);
    await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(GRADEBOOK));
    await page.goBack();
  }
  await page.getByTestId("guess").pressSequentially("01");
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().includes("/gradebook."));
  server.sendMore();
  await arrived;
  await guess(page, "23");
  await expectGuesses(page, ["0123"]);
  await visit(page, "#/class");
  await expectClassScreen(page);
  expect(server.requests.filter((path) => GRADEBOOK.test(path))).toHaveLength(1);
});

test("a part that fails in any way gets a message and a retry, and the game goes on", async ({ page, server, errors }) => {
  errors.allow(/Failed to load resource/);
  await page.clock.install();
  server.setNetwork("down", GRADEBOOK);
  await page.goto("#/class");
  await expect(retry(page)).toBeVisible();

  const guesses = { down: "0123", maintenance: "1234", stalled: "2345", held: "3456" };
  await openChallenge(page, "9876");
  for (const [network, code] of Object.entries(guesses)) {
    server.setNetwork(network, GRADEBOOK);
    await visit(page, "#/class");
    await waitOutStall(page, retry(page));
    await expect(page.locator("#crash"), network).toBeHidden();
    await page.goBack();
    await guess(page, code);
  }
  server.setNetwork("maintenance", GRADEBOOK);
  await visit(page, "#/class");
  await expect(retry(page)).toBeVisible();
  server.setNetwork("up");
  await retry(page).click();
  await expectClassScreen(page);
});

test("a failed file that parts share fails each of them, and a retry fetches only what failed", async ({ page, server, errors }) => {
  errors.allow(/Failed to load resource/);
  server.setNetwork("down", SHARED);
  await page.goto("#/class");
  await expect(retry(page)).toBeVisible();
  await page.goto("?another#/lists");
  await expect(retry(page)).toBeVisible();

  server.setNetwork("up");
  const failed = new Set(server.requests.filter((path) => SHARED.test(path)));
  const askedBefore = server.requests.length;
  await retry(page).click();
  await expect(page.getByTestId("list-text")).toBeVisible();
  await visit(page, "#/class");
  await expectClassScreen(page);
  const askedAgain = server.requests.slice(askedBefore).filter((path) => SHARED.test(path) || SCHOOL.test(path));
  expect(askedAgain.sort()).toEqual([...failed].sort());
});

/** For each kind of file that loads on first use: where a tab waits, and what then needs the file. */
const FIRST_USES = {
  "a part": {
    route: "#/hangman",
    use: (page) => page.goto("#/class"),
    result: (page) => page.getByTestId("results-text"),
  },
  "a word pack": {
    route: "#/words/lesson",
    use: (page) => button(page, "Elementary school").click(),
    result: (page) => page.getByRole("heading", { name: "Today’s lesson" }),
  },
  "a worker": {
    route: "#/lists",
    use: (page) => pasteList(page, "ox 황소"),
    result: (page) => page.getByTestId("list-row"),
  },
};

for (const [file, { route, use, result }] of Object.entries(FIRST_USES)) {
  test(`${file} that a deployment has removed reloads the page into the new build`, async ({ page, server, errors }, info) => {
    errors.allow(/404/);
    await page.goto(route, { waitUntil: "networkidle" });
    const oldBuild = await buildOf(page);
    server.deploy(copyAsNextBuild(SITE, info.outputPath("next")));
    await Promise.all([page.waitForEvent("load"), use(page)]);
    await expect(result(page).first()).toBeVisible();
    expect(await buildOf(page)).not.toBe(oldBuild);
  });
}

test("a part that is lost reloads the page only once, and a site that is gone is told of", async ({ page, server, errors }) => {
  errors.allow(/404/);
  await openBoard(page, "#/hangman");
  let loads = 0;
  page.on("load", () => (loads += 1));
  server.setNetwork("missing", GRADEBOOK);
  await Promise.all([page.waitForEvent("load"), page.goto("#/class")]);
  await Promise.all([page.waitForResponse(server.url), retry(page).click()]);

  server.setNetwork("missing");
  await retry(page).click();
  await expect(page.getByText("has moved")).toBeVisible();
  server.setNetwork("up");
  await retry(page).click();
  await expectClassScreen(page);
  expect(loads).toBe(1);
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
      if (address.includes("/gradebook.")) response.clone().body.pipeTo(counter);
      return response;
    };
  });
  const received = () => page.evaluate(() => window.received);

  server.setNetwork("held", GRADEBOOK);
  await visit(page, "#/class");
  await expect.poll(received).toBeGreaterThan(0);
  for (let step = 0; step < 4; step += 1) {
    await page.clock.fastForward(5000);
    const before = await received();
    server.sendMore(2000);
    await expect.poll(received).toBeGreaterThan(before);
  }
  await page.clock.resume();
  server.sendMore();
  await expectClassScreen(page);
  expect(server.requests.filter((path) => GRADEBOOK.test(path))).toHaveLength(1);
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
