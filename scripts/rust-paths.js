// Finds the paths that a Rust file names, and the module that each leads to.

/**
 * @typedef {object} Mention
 * @property {string[]} path As it is written, such as `["super", "Code"]`.
 * @property {string} [binds] The name that it brings into scope, if it is in a `use`.
 *
 * @typedef {Map<string, { file: string, mentions: Mention[] }>} Modules By name, such as `ui::parts`.
 */

/** Comments, raw strings, strings and characters: a name in one of them imports nothing. */
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'/gu;

/** @param {Record<string, string>} sources By their paths under `src`. @returns {Modules} */
export function readModules(sources) {
  /** @type {Modules} */
  const modules = new Map();
  for (const [file, source] of Object.entries(sources)) {
    const name = file.replace(/(\/mod)?\.rs$/, "").replaceAll("/", "::");
    // Unit tests end their file, and are one module further down.
    const [code, tests] = source.replace(NOT_CODE, " ").split(/\bmod tests \{/);
    modules.set(name, { file, mentions: mentions(code) });
    if (tests) modules.set(`${name}::tests`, { file, mentions: mentions(tests) });
  }
  return modules;
}

/**
 * The module that defines what `path` names, through any re-export but a glob.
 * A path that leads out of the crate stays at `from`.
 * @param {Modules} modules @param {string[]} from @param {string[]} path @returns {string[]}
 */
export function definer(modules, from, [first, ...rest]) {
  if (!first) return from;
  if (first === "crate") return definer(modules, [], rest);
  if (first === "self") return definer(modules, from, rest);
  if (first === "super") return definer(modules, from.slice(0, -1), rest);
  if (modules.has([...from, first].join("::"))) return definer(modules, [...from, first], rest);
  const imported = modules.get(from.join("::"))?.mentions.find(({ binds, path }) => binds === first && path[0] !== first);
  return imported ? definer(modules, from, [...imported.path, ...rest]) : from;
}

/** Every path in the code, with groups such as `a::{b, c::d}` spelt out. @param {string} code */
function mentions(code) {
  /** @type {string[]} */
  const tokens = code.replace(/\buse\s+::/g, "use ").match(/\w+|::|\S/g) ?? [];
  /** @type {Mention[]} */
  const found = [];
  let at = 0;

  /** @param {string[]} prefix @param {boolean} isImport */
  const readPath = (prefix, isImport) => {
    const token = tokens[at++];
    const path = token === "self" && prefix.length > 0 ? prefix : [...prefix, token];
    if (token === "{" && prefix.length > 0) {
      while (at < tokens.length && tokens[at] !== "}") {
        if (tokens[at] === ",") at += 1;
        else readPath(prefix, isImport);
      }
      at += 1;
    } else if (/\w/.test(token) && tokens[at] === "::") {
      at += 1;
      readPath(path, isImport);
    } else if (isImport) {
      if (tokens[at] === "as") at += 2;
      found.push({ path, binds: tokens[at - 2] === "as" ? tokens[at - 1] : path.at(-1) });
    } else if (path.length > 1) {
      found.push({ path });
    }
  };
  while (at < tokens.length) readPath([], tokens[at - 1] === "use" || tokens[at - 2] === "extern");
  return found;
}
