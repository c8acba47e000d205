// The direction of imports between the crate's layers, and how to find a breach in a source file.

/** The other layers that each may name. @type {Record<string, string[]>} */
const LAYERS = {
  engine: [],
  solver: ["engine"],
  player: ["engine", "solver"],
  formats: ["engine", "solver", "player"],
  state: ["engine", "solver", "player", "formats"],
  i18n: ["engine", "solver", "player", "formats"],
  browser: ["engine"],
  ui: ["engine", "solver", "player", "formats", "state", "i18n", "browser"],
};

/** They join the layers together, so they may name anything. */
const ENTRY_POINTS = ["lib", "main", "bin"];

const BROWSER_CRATE = /^(yew|web_sys|js_sys|gloo\w*|wasm_bindgen\w*)$/;
const LAYERS_WITH_A_BROWSER = ["ui", "browser"];

/** Comments, raw strings, strings and characters: a name in one of them imports nothing. */
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'/gu;

/**
 * A sentence for each import in a Rust file that points the wrong way.
 * @param {string} file Its path under `src`, with `/` between the parts.
 * @param {string} source
 */
export function breaches(file, source) {
  const module = file.replace(/(\/mod)?\.rs$/, "").split("/");
  const [layer] = module;
  if (ENTRY_POINTS.includes(layer)) return [];
  if (!(layer in LAYERS)) return [`${layer} is not a layer: give it a place in scripts/imports.js`];

  /** @param {string[]} path */
  const isAllowed = (path) => {
    if (BROWSER_CRATE.test(path[0])) {
      return LAYERS_WITH_A_BROWSER.includes(layer) || (layer === "state" && path.includes("Reducible"));
    }
    const target = layerOf(path, module.length);
    return !target || target === layer || LAYERS[layer].includes(target);
  };
  const wrong = paths(source).filter((path) => !isAllowed(path));
  return [...new Set(wrong.map((path) => `${layer} may not name ${path.join("::")}`))];
}

/**
 * The layer that a path leads into, if it goes through the top of the crate.
 * @param {string[]} path
 * @param {number} depth How many modules down the path is written.
 */
function layerOf(path, depth) {
  const climbs = path.filter((part) => part === "super").length;
  if (path[0] !== "crate" && climbs < depth) return undefined;
  const target = path.find((part) => !["crate", "self", "super"].includes(part));
  return target && target in LAYERS ? target : undefined;
}

/** Every path in the source, with groups such as `a::{b, c::d}` spelt out. @param {string} source */
function paths(source) {
  const code = source.replace(NOT_CODE, " ").replace(/\buse\s+::/g, "use ");
  /** @type {string[]} */
  const tokens = code.match(/\w+|::|\S/g) ?? [];
  /** @type {string[][]} */
  const found = [];
  let at = 0;

  /** @param {string[]} prefix */
  const readPath = (prefix) => {
    const isImported = tokens[at - 1] === "use" || tokens[at - 1] === "crate";
    const token = tokens[at++];
    const path = [...prefix, token];
    if (token === "{" && prefix.length > 0) {
      while (at < tokens.length && tokens[at] !== "}") {
        if (tokens[at] === ",") at += 1;
        else readPath(prefix);
      }
      at += 1;
    } else if (/\w/.test(token) && tokens[at] === "::") {
      at += 1;
      readPath(path);
    } else if (path.length > 1 || isImported) {
      found.push(path);
    }
  };
  while (at < tokens.length) readPath([]);
  return found;
}
