// How `./dev` finds and installs tools, tried against stand-ins for the programs that it calls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

/**
 * Runs `commands` after the scripts, in a shell whose PATH starts with the folder's `bin`, and returns its output.
 * @param {Record<string, string>} programs Shell scripts, by their path in a new folder, which is `$HOME`.
 * @param {string} commands
 */
function runWith(programs, commands) {
  const home = mkdtempSync(join(tmpdir(), "guesswork-"));
  try {
    for (const [path, body] of Object.entries(programs)) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), `#!/bin/sh\n${body.replaceAll("~", home)}\n`, { mode: 0o755 });
    }
    const script = `set -euo pipefail; . scripts/tools.sh; . scripts/browsers.sh; need_rust() { :; }; ${commands}`;
    const env = { HOME: home, PATH: `${home}/bin:/usr/bin:/bin` };
    return execFileSync("bash", ["-c", script], { env, encoding: "utf8", stdio: "pipe" }).replaceAll(home, "~").trim();
  } finally {
    rmSync(home, { recursive: true });
  }
}

const INSTALLING = {
  "bin/wasm-bindgen": "echo wasm-bindgen 0.0.1",
  "bin/cargo": "echo compiled",
  "ready-made/wasm-bindgen": 'echo "wasm-bindgen $WASM_BINDGEN_VERSION"',
  "ready-made/wasm-bindgen-test-runner": "",
};

test("wasm-bindgen is not compiled where it can be downloaded", () => {
  const curl = 'for url; do :; done; name=$(basename "$url" .tar.gz); cd ~ && mv ready-made "$name" && tar -czf - "$name"';
  const commands = "export WASM_BINDGEN_VERSION; need_wasm_bindgen; command -v wasm-bindgen";
  assert.equal(runWith({ ...INSTALLING, "bin/curl": curl }, commands), "~/.cache/guesswork/bin/wasm-bindgen");
});

test("wasm-bindgen is compiled where the download fails", () => {
  assert.equal(runWith({ ...INSTALLING, "bin/curl": "exit 6" }, "need_wasm_bindgen"), "compiled");
});

const FIND_FIREFOX = 'SNAPS=~/snap GUESSWORK_FIREFOX=firefox; need_firefox; echo "$GUESSWORK_FIREFOX" "${GUESSWORK_GECKODRIVER:-}"';

test("Ubuntu's wrapper gives way to the snap's own Firefox and driver", () => {
  const programs = { "bin/firefox": 'exec ~/snap/bin/firefox "$@"', "snap/firefox/current/usr/lib/firefox/firefox": "" };
  assert.equal(runWith(programs, FIND_FIREFOX), "~/snap/firefox/current/usr/lib/firefox/firefox ~/snap/bin/firefox.geckodriver");
});

test("any other Firefox is used as it is", () => {
  assert.equal(runWith({ "bin/firefox": "" }, FIND_FIREFOX), "~/bin/firefox");
});
