// Downloads and starts the app: the main wasm at once, and each part when the address or the app needs it.
// A debug build has no parts. docs/loading.md tells the whole story.

/* global wasm_bindgen */
{
  /** How long the downloads may go without a byte, in ms. */
  const PATIENCE = 8000;
  /** The part to fetch with the page: the first whose pattern fits the address. Only speed depends on it. */
  const PART_FOR_ADDRESS = [
    { part: "links", pattern: /^#\/((bulls-and-cows|hangman)\/daily|play|list|lists\/play)\b/ },
    { part: "pages", pattern: /^#\/((bulls-and-cows|hangman)\/archive|stats|words)\b/ },
    { part: "modes", pattern: /^#\/(bulls-and-cows|hangman)\/\w/ },
    { part: "lists", pattern: /^#\/lists\b/ },
  ];
  const PART_META = "guesswork-part-";

  // Named twice, `Promise.all` is put in a variable by Trunk's minifier, and loses its `this`.
  /** @type {(promises: Promise<any>[]) => Promise<any[]>} */
  const all = (promises) => Promise.all(promises);

  /** For each download under way, what starts its wait again. @type {Set<() => void>} */
  const waits = new Set();
  // A download that is queued behind a moving one has not stalled.
  const noteProgress = () => waits.forEach((restart) => restart());

  /** Calls `onStall` if no bytes come while `work` is pending. @type {<T>(work: Promise<T>, onStall: () => void) => Promise<T>} */
  const watch = (work, onStall) => {
    let timer = setTimeout(onStall, PATIENCE);
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(onStall, PATIENCE);
    };
    waits.add(restart);
    return work.finally(() => {
      clearTimeout(timer);
      waits.delete(restart);
    });
  };

  /** @type {(address: string, options?: RequestInit) => Promise<ArrayBuffer>} */
  const download = async (address, options) => {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
    const counter = new TransformStream({
      transform: (bytes, next) => {
        noteProgress();
        next.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  };

  /** Remembers what `make` gives for each file, unless it fails. @type {<T>(make: (file: string) => Promise<T>) => typeof make} */
  const oncePerFile = (make) => {
    const made = new Map();
    return (file) => {
      if (!made.has(file)) {
        made.set(file, make(file));
        made.get(file).catch(() => made.delete(file));
      }
      return made.get(file);
    };
  };

  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));
  const showFailure = () => void document.dispatchEvent(new Event("guesswork:crashed"));
  // The glue is deferred, so it has run by then.
  const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const main = download(String(glue.dataset.wasm)).then((bytes) => WebAssembly.compile(bytes));
  // A stall leaves the download running: if it ends after all, the app starts and takes the message away.
  const app = watch(all([main, pageIsRead]), showFailure).then((ready) => wasm_bindgen({ module_or_path: ready[0] }));

  const tried = new Set();
  const compileFile = oncePerFile(async (file) => {
    const request = new AbortController();
    // A wrong answer, such as a maintenance page, may be in the HTTP cache.
    const cache = tried.has(file) ? "reload" : "default";
    tried.add(file);
    return WebAssembly.compile(await watch(download(file, { cache, signal: request.signal }), () => request.abort()));
  });
  // A second instance would reset the file's static data.
  const linkFile = oncePerFile(async (file) => WebAssembly.instantiate(await compileFile(file), { __wasm_split: await app }));

  /** @type {(part: string) => string[]} */
  const filesOf = (part) => document.querySelector(`meta[name=${PART_META}${part}]`)?.getAttribute("content")?.match(/\S+/g) ?? [];
  /** @type {(part: string) => Promise<unknown>} */
  const compilePart = (part) => all(filesOf(part).map(compileFile));
  /** @type {(part: string) => Promise<void>} */
  const linkPart = async (part) => {
    await compilePart(part);
    for (const file of filesOf(part)) await linkFile(file);
  };

  // wasm_split_helpers imports a loader for each part, and gives it a callback by its place in the table.
  window.partLoaders = {};
  for (const meta of document.querySelectorAll(`meta[name^=${PART_META}]`)) {
    const part = String(meta.getAttribute("name")).slice(PART_META.length);
    window.partLoaders[`__wasm_split_load_${part}`] = async (callback, data) => {
      const isLinked = await linkPart(part).then(() => true, () => false);
      /** @type {WebAssembly.Table} */ ((await app).__indirect_function_table).get(callback)(data, isLinked);
    };
  }

  const fetchAhead = () => {
    const needed = PART_FOR_ADDRESS.find((entry) => entry.pattern.test(location.hash));
    // The app asks for the part again, and reports a failure then.
    if (needed) compilePart(needed.part).catch(() => {});
  };
  fetchAhead();
  // Until the app starts, a tap on the plain selector only changes the address.
  addEventListener("hashchange", fetchAhead);
  document.addEventListener("guesswork:starting", () => removeEventListener("hashchange", fetchAhead));
}
