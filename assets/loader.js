// Downloads and starts the app: the main wasm at once, and each part when the address or the app needs it.
// A debug build has no parts. docs/loading.md tells the whole story.

/* global wasm_bindgen */
{
  /** How long the downloads may go without a byte, in ms. */
  const PATIENCE = 8000;

  /**
   * What the release hook has written of the parts.
   * @typedef {object} Parts
   * @property {string[]} files Their addresses. A file is named for the parts that need it: `./gradebook-school.HASH.wasm`.
   * @property {Record<string, string[]>} byAddress The parts that a route needs, by how its address starts.
   */
  const description = document.querySelector("meta[name=guesswork-parts]")?.getAttribute("content");
  /** @type {Parts} */
  const { files, byAddress } = description ? JSON.parse(description) : { files: [], byAddress: {} };
  /** @type {(file: string) => string[]} */
  const partsOf = (file) => file.slice(2).split(".")[0].split("-");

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
    if (response.status === 404) document.dispatchEvent(new Event("guesswork:file-missing"));
    if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
    const counter = new TransformStream({
      transform: (bytes, next) => {
        noteProgress();
        next.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  };

  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));
  const showFailure = () => void document.dispatchEvent(new Event("guesswork:crashed"));
  // The glue is deferred, so by then the whole page is read. If it cannot be fetched, boot.js says so.
  const glueHasRun = new Promise((resolve) => glue.addEventListener("load", resolve));
  const main = download(String(glue.dataset.wasm)).then((bytes) => WebAssembly.compile(bytes));
  // A stall leaves the download running: if it ends after all, the app starts and takes the message away.
  // Name `Promise.all` only once here: Trunk's minifier would put it in a variable, where it loses its `this`.
  const app = watch(Promise.all([main, glueHasRun]), showFailure).then((ready) => wasm_bindgen({ module_or_path: ready[0] }));

  const tried = new Set();
  /** @type {Map<string, Promise<boolean>>} */
  const linked = new Map();
  /** @type {(file: string) => Promise<unknown>} */
  const fetchAndLink = async (file) => {
    const request = new AbortController();
    // A wrong answer, such as a maintenance page, may be in the HTTP cache.
    const cache = tried.has(file) ? "reload" : "default";
    tried.add(file);
    const bytes = download(file, { cache, signal: request.signal });
    const module = await WebAssembly.compile(await watch(bytes, () => request.abort()));
    return WebAssembly.instantiate(module, { __wasm_split: await app });
  };

  /** Links a file once, unless that fails. @type {(file: string) => Promise<boolean>} */
  const linkFile = (file) => {
    const forget = () => {
      linked.delete(file);
      return false;
    };
    const linking = linked.get(file) ?? fetchAndLink(file).then(() => true, forget);
    linked.set(file, linking);
    return linking;
  };

  /** Its files come side by side, and may link in any order. @type {(part: string) => Promise<boolean>} */
  const linkPart = async (part) => {
    let isWhole = true;
    // All must end before a failure is told, or a retry would join a download that has stalled.
    for (const linking of files.filter((file) => partsOf(file).includes(part)).map(linkFile)) {
      if (!(await linking)) isWhole = false;
    }
    return isWhole;
  };

  // wasm_split_helpers imports a loader for each part, and gives it a callback by its place in the table.
  window.partLoaders = {};
  for (const part of new Set(files.flatMap(partsOf))) {
    window.partLoaders[`__wasm_split_load_${part}`] = async (callback, data) => {
      const isLinked = await linkPart(part);
      /** @type {WebAssembly.Table} */ ((await app).__indirect_function_table).get(callback)(data, isLinked);
    };
  }

  const fetchAhead = () => {
    const starts = Object.keys(byAddress).filter((start) => (location.hash || "#/").startsWith(start));
    const [longest] = starts.sort((one, other) => other.length - one.length);
    // The app asks for each part again, and reports a failure then.
    for (const part of byAddress[longest] ?? []) linkPart(part);
  };
  fetchAhead();
  // A screen and its board then come side by side, and a tap on the plain selector need not wait for the app.
  addEventListener("hashchange", fetchAhead);
}
