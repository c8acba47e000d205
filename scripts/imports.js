// The direction of imports between the crate's modules, and how to find a breach.

import { definer, readModules } from "./rust-paths.js";

/** The other layers that each may name. @type {Record<string, string[]>} */
const LAYERS = {
  engine: [],
  solver: ["engine"],
  player: ["engine", "solver"],
  formats: ["engine", "solver", "player"],
  import: ["engine", "player", "formats"],
  i18n: ["engine", "solver", "player", "formats", "import"],
  state: ["engine", "solver", "player", "formats", "import"],
  browser: ["engine"],
  inside_worker: [],
  store: ["engine", "player", "formats", "browser"],
  ui: ["engine", "solver", "player", "formats", "import", "i18n", "state", "browser", "store"],
};

/** The modules of `ui`. Each may name those after it. */
const UI_ORDER = ["app", "screens", "boards", "parts", "hooks"];

/** They join the layers together, so they may name anything. */
const ENTRY_POINTS = ["lib", "main", "bin"];

const BROWSER_CRATE = /^(yew|web_sys|js_sys|gloo\w*|wasm_bindgen\w*)$/;

/**
 * For each module, the siblings that it names, each with a file that does so.
 * @typedef {Map<string, Map<string, string>>} Graph
 */

/**
 * A sentence for each module with no place, each import that points the wrong way, and each cycle.
 * @param {Record<string, string>} sources Rust files by their paths under `src`, with `/` between the parts.
 */
export function breaches(sources) {
  const modules = readModules(sources);
  /** @type {Set<string>} */
  const found = new Set();
  /** @type {Graph} */
  const graph = new Map();
  for (const [name, { file, mentions }] of modules) {
    const from = name.split("::");
    if (ENTRY_POINTS.includes(from[0])) continue;
    if (!hasPlace(from)) {
      found.add(`${file} is in no layer: give it a place in scripts/imports.js`);
      continue;
    }
    for (const { path } of mentions) {
      const to = definer(modules, from, path);
      const siblings = siblingsHolding(from, to);
      if (!mayUseCrate(from[0], path)) {
        found.add(`${file}: ${from[0]} may not name ${path.join("::")}`);
      } else if (siblings && !pointsDown(from, to)) {
        found.add(`${file}: ${siblings[0]} may not name ${siblings[1]}`);
      } else if (siblings) {
        graph.set(siblings[0], (graph.get(siblings[0]) ?? new Map()).set(siblings[1], file));
      }
    }
  }
  return [...found, ...cycles(graph)];
}

/** @param {string[]} module */
function hasPlace([layer, part]) {
  return layer === "ui" && part ? UI_ORDER.includes(part) : layer in LAYERS;
}

/** @param {string} layer @param {string[]} path */
function mayUseCrate(layer, path) {
  if (!BROWSER_CRATE.test(path[0]) || ["ui", "browser", "inside_worker"].includes(layer)) return true;
  return layer === "store" ? path[0] !== "yew" : layer === "state" && path.includes("Reducible");
}

/** @param {string[]} from @param {string[]} to */
function pointsDown(from, to) {
  if (from[0] !== to[0]) return LAYERS[from[0]].includes(to[0]);
  return from[0] !== "ui" || !hasPlace(to) || UI_ORDER.indexOf(from[1]) <= UI_ORDER.indexOf(to[1]);
}

/**
 * The two siblings that hold two modules, unless one module holds the other.
 * @param {string[]} from @param {string[]} to
 */
function siblingsHolding(from, to) {
  const depth = from.findIndex((part, place) => part !== to[place]);
  if (depth < 0 || depth === to.length) return undefined;
  return [from, to].map((module) => module.slice(0, depth + 1).join("::"));
}

/** A sentence for each import that closes a cycle. @param {Graph} graph */
function cycles(graph) {
  /** @type {string[]} */
  const found = [];
  const explored = new Set();
  /** @param {string} module @param {string[]} trail The modules that led to it. */
  const explore = (module, trail) => {
    if (trail.includes(module)) {
      const ring = trail.slice(trail.indexOf(module));
      const steps = ring.map((from, place) => `${from} (${graph.get(from)?.get(ring[place + 1] ?? module)})`);
      found.push(`a cycle: ${[...steps, module].join(" → ")}`);
    } else if (!explored.has(module)) {
      explored.add(module);
      for (const next of graph.get(module)?.keys() ?? []) explore(next, [...trail, module]);
    }
  };
  for (const module of graph.keys()) explore(module, []);
  return found;
}
