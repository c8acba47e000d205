// Starts the machine's own Firefox and WebKitGTK, each behind its WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { openSession } from "./webdriver.js";

/** @typedef {(browser: Awaited<ReturnType<typeof openSession>>) => Promise<void>} Use */

/** Runs `use` in a headless Firefox: the one that GUESSWORK_FIREFOX names, or else geckodriver's choice. @param {Use} use */
export function withFirefox(use) {
  const options = { binary: process.env.GUESSWORK_FIREFOX, args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
  const driver = [process.env.GUESSWORK_GECKODRIVER || "geckodriver", "--websocket-port=0"];
  return withDriver(driver, {}, { "moz:firefoxOptions": options }, use);
}

/** Runs `use` in WebKitGTK, which has no headless mode, on an X server of its own. @param {Use} use */
export function withWebKit(use) {
  return withProgram(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], {}, async (output) => {
    const [display] = await once(output, "data");
    const environment = { DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", LANGUAGE: "en", LC_ALL: "C.UTF-8" };
    await withDriver(["WebKitWebDriver"], environment, {}, use);
  });
}

/** @param {string[]} command @param {object} environment @param {object} capabilities @param {Use} use */
async function withDriver(command, environment, capabilities, use) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  await withProgram([...command, `--port=${port}`], environment, async () => {
    await expect(() => fetch(`${address}/status`), `${command[0]} listens`).toPass({ timeout: 30_000 });
    const browser = await openSession(address, capabilities);
    await use(browser).finally(browser.quit);
  });
}

/**
 * Keeps a program running while `use` does.
 * @param {string[]} command
 * @param {object} environment
 * @param {(output: import("node:stream").Readable) => Promise<void>} use
 */
async function withProgram([name, ...options], environment, use) {
  const program = spawn(name, options, { env: { ...process.env, ...environment }, stdio: ["ignore", "pipe", "ignore"] });
  await once(program, "spawn").catch((cause) => {
    throw new Error(`Cannot start ${name}. ./dev test e2e installs it.`, { cause });
  });
  await use(program.stdout.resume()).finally(() => program.kill());
}

/** WebKit's driver cannot pick a port itself. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}
