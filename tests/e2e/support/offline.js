// Steps shared by the tests of the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { pasteList } from "./lists.js";
import { guess, openChallenge } from "./play.js";

/** @typedef {import("@playwright/test").Page} Page */

const STORED_ON_FIRST_USE = /^(list_worker|books\/|words\/ko\/)/;

/** @param {Page} page @param {string} name */
function meta(page, name) {
  return page.locator(`meta[name="${name}"]`).getAttribute("content");
}

/** The id of the build that a page is running. @param {Page} page */
export function buildOf(page) {
  return meta(page, "guesswork-build");
}

/** @param {Page} page */
export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}

/** Waits until the page's build is stored, and its service worker has taken over. @param {Page} page */
export async function untilStored(page) {
  /** @param {string | null} build */
  const isStored = async (build) => {
    const registration = await navigator.serviceWorker.getRegistration();
    const cacheName = (await caches.keys()).find((name) => name.endsWith(` ${build}`));
    const isSettled = !registration?.installing && !registration?.waiting;
    const isActive = navigator.serviceWorker.controller?.state === "activated";
    return Boolean(isSettled && isActive && cacheName && (await caches.match("./", { cacheName })));
  };
  const build = await buildOf(page);
  await expect.poll(() => page.evaluate(isStored, build), { message: "the build is stored" }).toBe(true);
}

/** A first visit: one guess, after which the site stores itself. @param {Page} page */
export async function firstVisit(page) {
  await openChallenge(page, "9876");
  await guess(page, "0123");
  await untilStored(page);
}

/** Empties the HTTP cache, as ten minutes do, so that it cannot stand in for the service worker. @param {Page} page */
export async function expireHttpCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

/** Cuts the network, and reloads with nothing but the service worker's copy. @param {Page} page @param {import("./server.js").Server} server */
export async function reloadOffline(page, server) {
  server.setNetwork("down");
  await expireHttpCache(page);
  await page.reload();
}

/** Pastes a list, which needs the list worker. @param {Page} page */
export async function expectListRead(page) {
  await pasteList(page, "apple, 사과\ntiger, 호랑이");
  await expect(page.getByTestId("list-row")).toHaveCount(2);
}

/** Asks for the whole hint, which needs the coach's worker. @param {Page} page */
export async function expectAdvice(page) {
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("advice")).toHaveAttribute("data-left", /\d/);
  await page.getByTestId("hint").click();
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("advice")).toHaveAttribute("data-guess", /^\d{4}$/);
}

/** Checks that the page gets each English pack, and the coach, just as it is in the built `site`. @param {Page} page @param {string} site */
export async function expectLazyFilesOf(page, site) {
  const prefix = String(await meta(page, "guesswork-files"));
  const names = readdirSync(join(site, prefix), { recursive: true, encoding: "utf8" });
  const paths = names.filter((name) => !STORED_ON_FIRST_USE.test(name)).map((name) => prefix + name);
  const files = paths.filter((path) => statSync(join(site, path)).isFile());
  expect(files).toEqual(expect.arrayContaining([expect.stringMatching(/\.wasm$/), expect.stringMatching(/\.tsv$/)]));
  for (const path of files) {
    const integrity = `sha256-${createHash("sha256").update(readFileSync(join(site, path))).digest("base64")}`;
    const status = await page.evaluate(async (file) => (await fetch(file.path, file)).status, { path, integrity });
    expect(status, path).toBe(200);
  }
}
