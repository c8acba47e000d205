// Drives the machine's own Firefox through geckodriver. Playwright can drive only its patched build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** WebDriver's name for the Enter key. */
export const ENTER = "\uE007";

/** The address that geckodriver says it has taken. @param {import("node:stream").Readable} output */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const address = /Listening on (\S+)/.exec(line)?.[1];
    if (address) return `http://${address}`;
  }
  throw new Error("geckodriver stopped before it listened.");
}

/** Starts a headless Firefox: the one that GUESSWORK_FIREFOX names, or the one that geckodriver finds. */
export async function startFirefox() {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  await once(driver, "spawn").catch((cause) => {
    throw new Error("Cannot start geckodriver. ./dev test e2e installs it.", { cause });
  });
  let base = `${await addressIn(driver.stdout)}/session`;
  driver.stdout.resume();

  /** @param {string} path @param {object} [body] @returns {Promise<any>} */
  async function send(path, body, method = "POST") {
    const headers = { "content-type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`Firefox: ${value.error}: ${value.message}`);
    return value;
  }

  const options = { binary: process.env.GUESSWORK_FIREFOX, args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
  const capabilities = { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: 20_000 } } };
  const session = await send("", { capabilities }).catch((error) => {
    driver.kill();
    throw error;
  });
  base += `/${session.sessionId}`;

  /** The path of the element with a test id, once there is one. @param {string} id */
  async function find(id) {
    const found = await send("/element", { using: "css selector", value: `[data-testid="${id}"]` });
    return `/element/${Object.values(found)[0]}`;
  }

  return {
    find,
    /** @param {string} url */
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    /** @param {string} id */
    click: async (id) => send(`${await find(id)}/click`, {}),
    /** @param {string} id */
    text: async (id) => send(`${await find(id)}/property/textContent`, undefined, "GET"),
    /** Presses real keys, wherever the focus is. @param {string} keys */
    type(keys) {
      const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    /** @param {string} id @param {string} text A file's path, for a file input. */
    fill: async (id, text) => send(`${await find(id)}/value`, { text }),
    quit: () => send("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
