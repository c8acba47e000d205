// Fails if any file in src imports against the direction of the layers.

import { readdirSync, readFileSync } from "node:fs";
import { breaches } from "./imports.js";

const src = new URL("../src/", import.meta.url);
const files = readdirSync(src, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));

for (const file of files) {
  for (const breach of breaches(file, readFileSync(new URL(file, src), "utf8"))) {
    console.error(`src/${file}: ${breach}`);
    process.exitCode = 1;
  }
}
