// The release build in Firefox: a whole game of each kind, and both workers.

import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ENTER, startFirefox } from "./support/firefox.js";
import { challengeRoute } from "./support/formats.js";
import { SAMPLES } from "./support/lists.js";
import { startServer } from "./support/server.js";

const test = base.extend({
  firefox: async ({}, use) => {
    const firefox = await startFirefox();
    await use(firefox);
    await firefox.quit();
  },
  site: async ({}, use) => {
    const server = await startServer();
    await use(server.url);
    await server.close();
  },
});

test("Firefox plays both games, gives a hint, keeps the results and reads a list", async ({ firefox, site }) => {
  test.slow();
  const text = (id) => expect.poll(() => firefox.text(id), id);

  await test.step("Bulls and Cows, with a hint", async () => {
    await firefox.open(site + challengeRoute("4567"));
    await firefox.find("guess");
    await firefox.type(`0123${ENTER}`);
    await text("status").toContain("Result: 0B0C, guesses: 1");
    await firefox.reload();
    for (let step = 0; step < 3; step += 1) await firefox.click("hint");
    await text("advice").toMatch(/360 secrets.*Best guess.*4\.02 guesses/);
    for (const key of [..."4567", "enter"]) await firefox.click(`key-${key}`);
    await text("status").toContain("Correct! Total guesses: 2");
    await firefox.type("0");
    await firefox.find("selector");
  });

  await test.step("Hangman", async () => {
    await firefox.open(site + challengeRoute("tiger"));
    await firefox.click("key-T");
    await firefox.type("zig");
    await text("word").toBe("T I G _ _");
    await text("chances").toBe("Chances left: 8");
    await firefox.type("er");
    await text("meaning").toBe("호랑이");
  });

  await test.step("the statistics and a CP949 list", async () => {
    await firefox.open(`${site}#/stats`);
    await text("won").toBe("2");
    await firefox.open(`${site}#/lists`);
    await firefox.fill("list-file", join(SAMPLES, "excel-cp949.csv"));
    await text("list-row").toBe("apple사과");
  });
});
