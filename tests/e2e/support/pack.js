// The classic pack, as its source file has it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const [, ...lines] = readFileSync(join(ROOT, "assets/words/classic.tsv"), "utf8").trim().split(/\r?\n/);

/** The clue of each word. */
export const CLASSIC = new Map(lines.map((line) => line.split("\t")).map(([word, , , , clue]) => [word, clue]));
