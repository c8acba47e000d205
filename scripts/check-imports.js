// Fails if any file in src imports against the direction of the layers, or in a cycle.

import { readdirSync, readFileSync } from "node:fs";
import { breaches } from "./imports.js";

const src = new URL("../src/", import.meta.url);
const files = readdirSync(src, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));
const sources = Object.fromEntries(files.map((file) => [file, readFileSync(new URL(file, src), "utf8")]));

for (const breach of breaches(sources)) {
  console.error(breach);
  process.exitCode = 1;
}
