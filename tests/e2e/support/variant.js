// Makes a second build for the tests of updating, in a moment and with no compiler.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** An empty custom section called "next", which a wasm file may end with. */
const WASM_TAIL = Buffer.from("\0\x05\x04next");

/** @param {Buffer} content */
const integrity = (content) => createHash("sha256").update(content).digest("base64");

/** Changes the build's id, and each name that stands for a file's content. @param {string} text */
const renamed = (text) => text.replace(/\b[0-9a-f]{16}\b/g, (name) => [...name].reverse().join(""));

/**
 * Copies `site` to `folder` as a build that shares no code with it: every wasm file has other bytes, and
 * every file that is named for its content has another name.
 * @param {string} site
 * @param {string} folder
 */
export function copyAsNextBuild(site, folder) {
  /** @param {string} path @param {string | Buffer} content */
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  let serviceWorker = renamed(readFileSync(join(site, "sw.js"), "utf8"));
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" });
  for (const path of paths.filter((entry) => statSync(join(site, entry)).isFile())) {
    const content = readFileSync(join(site, path));
    const changed = path.endsWith(".wasm") ? Buffer.concat([content, WASM_TAIL]) : content;
    serviceWorker = serviceWorker.replaceAll(integrity(content), integrity(changed));
    write(renamed(path), changed);
  }
  write("index.html", renamed(readFileSync(join(site, "index.html"), "utf8")));
  write("sw.js", serviceWorker);
  return folder;
}
