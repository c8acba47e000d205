// Downloads and starts the app: the main wasm at once, and each part when the address or the app needs it.
// A debug build has no parts. docs/loading.md tells the whole story.

/* global wasm_bindgen */
{
  /** How long the downloads may go without a byte, in ms. */
  const PATIENCE = 8000;
  /** The parts to fetch with the page: each whose pattern fits the address. Only speed depends on it. */
  const PART_FOR_ADDRESS = [
    { part: "links", pattern: /^#\/([\w-]+\/daily|play)\b/ },
    { part: "runs", pattern: /^#\/(list|lists\/play)\b/ },
    { part: "rounds", pattern: /^#\/(words\/review|hangman\/two-players|stats\/game)\b/ },
    { part: "lesson", pattern: /^#\/words\/lesson\b/ },
    { part: "book", pattern: /^#\/words\b(?!\/\w)/ },
    { part: "pages", pattern: /^#\/([\w-]+\/archive|stats(?!\/game))\b/ },
    { part: "modes", pattern: /^#\/([\w-]+\/challenge|bulls-and-cows\/(two-players|duel|computer-guesses))\b/ },
    { part: "puzzles", pattern: /^#\/bulls-and-cows\/puzzles\b/ },
    { part: "matches", pattern: /^#\/(bulls-and-cows\/)?match\b/ },
    { part: "teams", pattern: /^#\/teams\b/ },
    { part: "paper", pattern: /^#\/paper\b/ },
    { part: "class", pattern: /^#\/(class|result)\b/ },
    { part: "lists", pattern: /^#\/lists\b(?!\/play)/ },
    { part: "numbers", pattern: /^#\/(bulls-and-cows(?!\/\w)|bulls-and-cows\/daily|play\/B|match)\b/ },
    { part: "letters", pattern: /^#\/(hangman(?!\/\w)|hangman\/(daily|two-players)|play\/H|list|lists\/play|words\/review)\b/ },
  ];
  const PART_META = "guesswork-part-";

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

  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));
  const showFailure = () => void document.dispatchEvent(new Event("guesswork:crashed"));
  // The glue is deferred, so by then the whole page is read. If it cannot be fetched, boot.js says so.
  const glueHasRun = new Promise((resolve) => glue.addEventListener("load", resolve));
  const main = download(String(glue.dataset.wasm)).then((bytes) => WebAssembly.compile(bytes));
  // A stall leaves the download running: if it ends after all, the app starts and takes the message away.
  // Name `Promise.all` only once here: Trunk's minifier would put it in a variable, where it loses its `this`.
  const app = watch(Promise.all([main, glueHasRun]), showFailure).then((ready) => wasm_bindgen({ module_or_path: ready[0] }));

  /** The address of each part's file. @type {Map<string, string>} */
  const files = new Map();
  for (const meta of document.querySelectorAll(`meta[name^=${PART_META}]`)) {
    files.set(String(meta.getAttribute("name")).slice(PART_META.length), String(meta.getAttribute("content")));
  }

  const tried = new Set();
  /** @type {Map<string, Promise<unknown>>} */
  const linked = new Map();
  /** @type {(part: string) => Promise<unknown>} */
  const fetchAndLink = async (part) => {
    const request = new AbortController();
    // A wrong answer, such as a maintenance page, may be in the HTTP cache.
    const cache = tried.has(part) ? "reload" : "default";
    tried.add(part);
    const bytes = download(String(files.get(part)), { cache, signal: request.signal });
    const module = await WebAssembly.compile(await watch(bytes, () => request.abort()));
    return WebAssembly.instantiate(module, { __wasm_split: await app });
  };

  /** Links a part once, unless that fails. @type {(part: string) => Promise<boolean>} */
  const linkPart = (part) => {
    const linking = linked.get(part) ?? fetchAndLink(part);
    linked.set(part, linking);
    return linking.then(
      () => true,
      () => {
        linked.delete(part);
        return false;
      },
    );
  };

  // wasm_split_helpers imports a loader for each part, and gives it a callback by its place in the table.
  window.partLoaders = {};
  for (const part of files.keys()) {
    window.partLoaders[`__wasm_split_load_${part}`] = async (callback, data) => {
      const isLinked = await linkPart(part);
      /** @type {WebAssembly.Table} */ ((await app).__indirect_function_table).get(callback)(data, isLinked);
    };
  }

  /** The letter that names a challenge's game: its token's second byte, unscrambled as docs/formats.md tells. @param {string} token */
  const gameLetter = (token) => {
    const seed = BigInt(`0x${token.slice(-8)}`);
    /** @type {(state: bigint) => bigint} */
    const step = (state) => BigInt.asUintN(64, state * BigInt("6364136223846793005") + seed * BigInt(2) + BigInt(1));
    const state = step(step(seed * BigInt("0x9e3779b97f4a7c17") + BigInt(1)));
    const bits = Number(BigInt.asUintN(32, ((state >> BigInt(18)) ^ state) >> BigInt(27)));
    const turn = Number(state >> BigInt(59));
    const byte = atob(token.slice(0, 4).replaceAll("-", "+").replaceAll("_", "/")).charCodeAt(1);
    return String.fromCharCode((byte ^ ((bits >>> turn) | (bits << (32 - turn)))) & 255);
  };

  const fetchAhead = () => {
    const token = /^#\/play\/([\w-]{4,}[\da-f]{8})/.exec(location.hash)?.[1];
    const address = token ? `#/play/${gameLetter(token)}` : location.hash;
    for (const { part, pattern } of PART_FOR_ADDRESS) {
      // The app asks for the part again, and reports a failure then.
      if (pattern.test(address) && files.has(part)) linkPart(part);
    }
  };
  fetchAhead();
  // A screen and its board then come side by side, and a tap on the plain selector need not wait for the app.
  addEventListener("hashchange", fetchAhead);
}
