// The `test` that every spec uses: it serves the site, and fails on any error in any page.

import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

/**
 * @typedef {import("@playwright/test").BrowserContext} Context
 * @typedef {import("@playwright/test").BrowserContextOptions} ContextOptions
 *
 * @typedef {object} Errors
 * @property {(pattern: RegExp) => void} allow Excuses the errors that a test causes on purpose.
 * @property {(context: Context) => void} watch Adds a context that the test made by itself.
 *
 * @typedef {object} Fixtures
 * @property {import("./server.js").Server} server This test's own server, which `baseURL` points at.
 * @property {Errors} errors Console errors and uncaught exceptions, any of which fails the test.
 * @property {(options?: ContextOptions) => Promise<import("@playwright/test").Page>} freshPage
 *   Opens a page that shares no storage with the others, as on another device.
 */

/** @type {Parameters<typeof base.extend<Fixtures>>[0]} */
const fixtures = {
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.close();
  },

  baseURL: ({ server }, use) => use(server.url),

  errors: [
    async ({ context }, use) => {
      /** @type {string[]} */
      const seen = [];
      /** @type {RegExp[]} */
      const allowed = [];
      /** @param {Context} watched */
      const watch = (watched) => {
        watched.on("weberror", (event) => seen.push(String(event.error().stack || event.error())));
        watched.on("console", (message) => {
          if (message.type() === "error") seen.push(`${message.text()} (${message.location().url})`);
        });
      };
      watch(context);
      await use({ watch, allow: (pattern) => void allowed.push(pattern) });
      const unexpected = seen.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the page").toEqual([]);
    },
    { auto: true },
  ],

  freshPage: async ({ browser, errors }, use) => {
    /** @type {Context[]} */
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
};

export const test = base.extend(fixtures);
