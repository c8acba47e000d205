// How the page arrives: the plain HTML selector, the first download, and then the whole app.

import { expect, test } from "./support/fixtures.js";
import { challengeRoute } from "./support/formats.js";
import { blockStorage, button, expectGuesses, expectTotals, guess, guessLetters, openBoard, openChallenge, PHONE, win } from "./support/play.js";

test.use({ serviceWorkers: "block" });

/** Opens the page with its wasm held back, and returns the function that lets the app start. */
async function openWithoutWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (request) => released.then(() => request.continue()));
  await page.goto("", { waitUntil: "commit" });
  const plain = await page.getByTestId("selector").elementHandle();
  await plain.waitForElementState("visible");
  return async () => {
    release();
    await page.waitForFunction((element) => !element.isConnected, plain);
  };
}

/** The text, address and box of everything on the selector. */
function layout(page) {
  return page.getByTestId("selector").evaluate((selector) =>
    [selector, ...selector.querySelectorAll("h1, h2, section, a, button, a p, i, b")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.innerText, element.getAttribute("href"), ...[x, y, width, height].map(Math.round)].join(" ");
    }),
  );
}

for (const locale of ["en-US", "ko-KR"]) {
  for (const [device, options] of [["phone", PHONE], ["desktop", {}]]) {
    test(`the plain selector is the app's, and nothing shifts, in ${locale} on a ${device}`, async ({ freshPage }) => {
      const page = await freshPage({ locale, ...options });
      const start = await openWithoutWasm(page);
      const plain = [await layout(page), await page.getByTestId("selector").ariaSnapshot()];
      await start();
      expect([await layout(page), await page.getByTestId("selector").ariaSnapshot()]).toEqual(plain);
      const shifts = await page.evaluate(async () => {
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map((shift) => shift.value);
      });
      expect(shifts).toEqual([]);
    });
  }
}

test("taps on the plain selector are not lost", async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  const start = await openWithoutWasm(page);
  await button(page, "한국어").tap();
  await page.getByRole("link", { name: "단어 맞추기" }).tap();
  await expect(page.getByRole("status")).toHaveText("불러오는 중…", { useInnerText: true });
  await start();
  await expect(page.getByTestId("chances")).toHaveText("현재 남은기회: 9");
});

test("a press that the app's start interrupts is not lost", async ({ page }) => {
  const start = await openWithoutWasm(page);
  await page.getByRole("link", { name: "Hangman" }).hover();
  await page.mouse.down();
  const started = start();
  await page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
  // The app may wait for the button to come up, so its start cannot be awaited first.
  await Promise.race([started, page.waitForTimeout(1000)]);
  await page.mouse.up();
  await expect(page.getByTestId("word")).toBeVisible();
});

test("a link that has the focus on the plain selector keeps it", async ({ page }) => {
  const start = await openWithoutWasm(page);
  await page.getByRole("link", { name: "Hangman" }).focus();
  await start();
  await expect(page.getByRole("link", { name: "Hangman" })).toBeFocused();
});

test("nothing but the first download is fetched until a first guess is answered", async ({ page, server }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Bulls and Cows" }).click();
  await guess(page, "0123");
  for (const route of ["#/hangman", "#/hangman/daily", challengeRoute("giraffe")]) {
    await openBoard(page, route);
    await guessLetters(page, "e");
    await expect(page.getByTestId("status")).toContainText(/no E|E is in/);
  }
  const kinds = [...server.sent.keys()].filter((path) => !/^icons\/|webmanifest$/.test(path));
  expect(kinds.map((path) => path.replace(/\.[0-9a-f]{16}/, "")).sort()).toEqual(["guesswork.js", "guesswork.wasm", "index.html"]);
});

test.describe("the hand-over to the whole app", () => {
  test("happens once, however often it is asked for", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/whole_app_bg/, (route) => released.then(() => route.continue()));
    await openBoard(page, "#/hangman");
    await page.evaluate(() => document.addEventListener("guesswork:starting", () => (window.starts = (window.starts ?? 0) + 1)));
    for (const [route, title] of [["#/stats", "Guesswork"], ["#/hangman", "Hangman"], ["#/stats", "Guesswork"]]) {
      await page.goto(route);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    }
    release();
    await expect(page.getByTestId("played")).toHaveText("0");
    expect(await page.evaluate(() => window.starts)).toBe(1);
  });

  for (const [name, prepare] of [["working", () => {}], ["blocked", blockStorage]]) {
    test(`keeps games and language, and each key counts once, with storage ${name}`, async ({ page }) => {
      await prepare(page);
      await openChallenge(page, "ox");
      await win(page, "ox");
      const route = challengeRoute("9876");
      await openBoard(page, route);
      await guess(page, "0123");
      await button(page, "한국어").click();
      await expectTotals(page, 1, 1);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("통계");
      await page.goBack();
      await guess(page, "4567");
      await expectGuesses(page, ["0123", "4567"]);
      await page.getByTestId("key-5").click();
      await expect(page.getByTestId("guess")).toHaveValue("5");
    });
  }

  test("does not swallow what is typed in a game that was opened while it loaded", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/whole_app.*\.wasm$/, (request) => released.then(() => request.continue()));
    await openChallenge(page, "9876");
    await page.goto("#/stats");
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.goBack();
    await page.getByTestId("guess").pressSequentially("01");
    const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
    release();
    await arrived;
    // Long enough for the whole app to start, if it is going to while a game is open.
    await page.waitForTimeout(1000);
    await guess(page, "23");
    await expectGuesses(page, ["0123"]);
    await expectTotals(page, 0, 0);
  });

  test("that fails says so, leaves the games playable, and can be tried again", async ({ page, server, errors }) => {
    errors.allow(/net::ERR_/);
    await openChallenge(page, "9876");
    await guess(page, "0123");
    server.setNetwork("down", /whole_app/);
    await page.goto("#/stats");
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await page.goBack();
    await guess(page, "4567");
    await page.goForward();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    server.setNetwork("up");
    await page.getByRole("button", { name: /Reload|Try again/ }).click();
    await expect(page.getByTestId("played")).toHaveText("0");
  });
});

test("a selector that has only half arrived is not painted", async ({ page }) => {
  await page.route(/\.wasm$/, () => {});
  await page.route(/\/$/, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.slice(0, html.lastIndexOf("<section")) });
  });
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByTestId("selector")).toBeAttached();
  await expect(page.getByTestId("selector")).toBeHidden();
});
