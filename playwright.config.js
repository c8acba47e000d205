// End-to-end tests: `./dev test e2e` builds the site and runs them.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Patient, because a busy machine is no fault of the page. Speed is measured in bench/.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Storing the whole site would be most of a test's work, so only the tests of that allow it.
  use: { launchOptions: launchOptions(), locale: "en-US", screenshot: "only-on-failure", serviceWorkers: "block" },
});
