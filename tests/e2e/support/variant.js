// Builds a second site with Trunk from an edited index.html, reusing everything that Cargo has compiled.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/**
 * Makes a release build under target/, and returns its folder.
 * @param {string} name
 * @param {(html: string) => string} edit
 * @param {string[]} trunkArguments
 */
export function buildVariant(name, edit, trunkArguments = []) {
  const source = join(ROOT, "target", "variants", name);
  rmSync(source, { recursive: true, force: true });
  mkdirSync(source, { recursive: true });
  for (const folder of ["assets", "styles"]) cpSync(join(ROOT, folder), join(source, folder), { recursive: true });
  const html = edit(readFileSync(join(ROOT, "index.html"), "utf8"));
  const page = join(source, "index.html");
  writeFileSync(page, html.replaceAll('rel="rust"', 'rel="rust" href="../../../Cargo.toml"'));

  const site = join(source, "dist");
  execFileSync("trunk", ["build", "--release", "--dist", site, ...trunkArguments, page], { cwd: ROOT, stdio: "pipe" });
  return site;
}
