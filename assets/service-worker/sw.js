// Keeps one build for offline use, and steps aside for a newer one.
//
// Code, styles and data are named for their content, so a page can only ask for those of its own
// build. What is left to decide is which page to open, and when an old build may be forgotten.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin. No URL holds a space.
const CACHE_PREFIX = `guesswork ${HOME} `;
const CACHE = CACHE_PREFIX + BUILD.id;
/** In a replaced build's cache: the ids of the pages that were open when it was replaced. */
const USERS = `${HOME}.users`;
const NAMED_FOR_CONTENT = /^[^/]+\.[0-9a-f]{16}[./]/;
/** The Korean pack, and the reader of word lists. */
const BRINGS_OTHER_ALPHABETS = /\/words\/ko\/|\/list_worker_bg/;
/** The address at which a redirect is followed. Elsewhere the stored build opens, with the player's data. */
const WAY_OUT = `${HOME}?moved`;
/** A debug build of this page, or anything from `trunk serve`, which adds a script that names this path. */
const UNDER_DEVELOPMENT = /guesswork-files|\.well-known\/trunk/;

/** How long the network may take to answer, to deliver a new build, and in the background, in ms. */
const PATIENCE = { answer: 1500, newBuild: 3000, background: 20_000 };

/** Where the latest visit found that the site has gone, if it has. @type {Promise<string | undefined>} */
let newHome = Promise.resolve(undefined);

worker.addEventListener("install", (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(markReplacedBuilds).then(storeFilesUsedEarly));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/[?#].*/, "");

  if (request.mode === "navigate") {
    if (path === "" || path === "index.html") event.respondWith(openPage(event));
  } else if (NAMED_FOR_CONTENT.test(path)) {
    event.respondWith(openFile(event, path));
  } else if (path in BUILD.files) {
    event.respondWith(openIconOrManifest(request, path));
  }
});

// updates.js asks as each page opens. Firefox cannot be told first: it has no client until the page runs.
worker.addEventListener("message", (event) => {
  if (event.data === "Take over") worker.skipWaiting();
  event.waitUntil(newHome.then((address) => event.source?.postMessage({ newHome: address })));
});

/** Stores this build, or fails: the server may have moved on to another build. */
async function storeBuild() {
  /** @param {Response} answer */
  const isThisBuild = async (answer) => buildOf(await expectOk(answer).clone().text()) === BUILD.id;
  // A first visitor has the page already, and need not download it again.
  let page = await fetchPage("no-cache");
  if (!(await isThisBuild(page))) page = await fetchPage();
  if (!(await isThisBuild(page))) throw new Error("The server has another build.");
  const wanted = [...Object.entries(BUILD.files), ...(await filesUsedBefore())];
  // Whoever has old saves cannot start without it, and may next be offline.
  if (await replacesOtherFormat(await page.clone().text())) {
    wanted.push(...Object.entries(BUILD.onFirstUse).filter(([path]) => path.startsWith("upgrade.")));
  }
  const files = await Promise.all(
    [...new Map(wanted)].map(async ([path, integrity]) => {
      const reusable = NAMED_FOR_CONTENT.test(path);
      const kept = reusable ? await findStored(path) : undefined;
      return { path, response: kept ?? (await fetch(path, { integrity, cache: reusable ? "default" : "reload" })) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  // Last, so that a cache with the page in it is whole.
  await cache.put(HOME, page);
}

/** The files for first use that an earlier build has stored, so that what worked offline goes on working. */
async function filesUsedBefore() {
  /** @type {(address: string) => string} */
  const fileName = (address) => address.slice(address.lastIndexOf("/") + 1).replace(/\.[0-9a-f]{16}\./, ".");
  const stored = new Set();
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) stored.add(fileName(request.url));
  }
  return Object.entries(BUILD.onFirstUse).filter(([path]) => stored.has(fileName(path)));
}

/** Whether a build that is stored writes its saves in another format than `html`'s. @param {string} html */
async function replacesOtherFormat(html) {
  for (const name of await ourCaches()) {
    // updates.js takes the page out of such a build.
    const page = await findStored(HOME, name);
    if (name !== CACHE && (!page || formatOf(await page.text()) !== formatOf(html))) return true;
  }
  return false;
}

/** A first use can come before this worker has taken over. The file is then in the HTTP cache. */
async function storeFilesUsedEarly() {
  for (const [path, integrity] of Object.entries(BUILD.onFirstUse)) {
    const response = await fetch(path, { integrity, cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    if (response?.ok) await storeUsed(path, response);
  }
}

/** A file that is named for its content. @param {FetchEvent} event @param {string} path */
async function openFile(event, path) {
  // Any cache will do, which keeps the open pages of a replaced build working.
  const stored = await findStored(path);
  if (stored) return stored;
  if (!(path in BUILD.onFirstUse)) return fetch(event.request);

  const response = await fetch(path, { integrity: BUILD.onFirstUse[path] });
  event.waitUntil(storeUsed(path, response.clone()));
  return response;
}

/** The server's page if it can start soon, or else the stored one. @param {FetchEvent} event */
async function openPage(event) {
  const stored = await findStored(HOME, CACHE);
  const arriving = fetchPage().then(async (page) => ({ page, html: await page.clone().text() }));
  const following = arriving.then(({ page, html }) => (page.ok ? followServer(html, Boolean(stored)) : undefined));
  newHome = within(PATIENCE.background, arriving).then((answer) => answer && newHomeIn(answer.page));
  // An event that never ends would keep the next service worker waiting.
  event.waitUntil(within(PATIENCE.background, following));
  if (!stored) return fetch(event.request, { cache: "reload" });

  const isLeaving = event.request.url.startsWith(WAY_OUT);
  const fresh = await within(isLeaving ? PATIENCE.background : PATIENCE.answer, arriving);
  if (!fresh) return stored;
  if (isLeaving && isRedirect(fresh.page)) return fresh.page;
  if (!fresh.page.ok) return stored;
  const build = buildOf(fresh.html);
  const canStart = !build || build === BUILD.id || (await within(PATIENCE.newBuild, preload(fresh.html)));
  return canStart ? fresh.page : stored;
}

/** These keep their names from build to build. @param {Request} request @param {string} path */
async function openIconOrManifest(request, path) {
  const fresh = await within(PATIENCE.answer, fetch(request, { cache: "no-cache" }));
  return fresh?.ok ? fresh : ((await findStored(path, CACHE)) ?? fetch(request));
}

/**
 * Catches up with what the server holds.
 * @param {string} html The server's page.
 * @param {boolean} isStored Whether this build is still stored: a neighbouring site can delete it.
 */
async function followServer(html, isStored) {
  const build = buildOf(html);
  if (!build) {
    // Any other page, such as a host's notice of maintenance, may be gone by the next visit.
    if (!UNDER_DEVELOPMENT.test(html)) return;
    await worker.registration.unregister();
    await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  } else if (build !== BUILD.id) {
    // Chromium can hold a worker's own update back for 30 s, and waiting for it would keep the next one out.
    worker.registration.update().catch(() => {});
  } else {
    if (!isStored) await storeBuild();
    // Only now, or a rollback could lose the cache that it is about to use again.
    await deleteUnusedBuilds();
  }
}

/** Brings the main wasm and its glue into the HTTP cache. The page can wait for a part. @param {string} html */
function preload(html) {
  const paths = html.match(/guesswork\.[0-9a-f]{16}\.\w+/g);
  return Promise.all([...new Set(paths)].map(async (path) => expectOk(await fetch(path, { redirect: "error" })).blob()));
}

async function markReplacedBuilds() {
  const open = JSON.stringify(await openPages());
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    // A deployment can be rolled back, which brings a replaced build into use again.
    if (name === CACHE) await cache.delete(USERS);
    else if (!(await cache.match(USERS))) await cache.put(USERS, new Response(open));
  }
}

async function deleteUnusedBuilds() {
  // The build that is on its way in may be one of the marked ones.
  if (worker.registration.installing || worker.registration.waiting) return;
  const open = await openPages();
  for (const cacheName of await ourCaches()) {
    /** @type {string[] | undefined} */
    const users = await (await caches.match(USERS, { cacheName }))?.json();
    if (users && !users.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}

async function openPages() {
  return (await worker.clients.matchAll({ includeUncontrolled: true })).map((client) => client.id);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * A stored file, from one cache or from any. Caches that fail hold nothing, so that the network serves the site.
 * @param {string} path
 * @param {string} [cacheName]
 */
async function findStored(path, cacheName) {
  try {
    return await caches.match(path, { cacheName, ignoreVary: true });
  } catch {
    return undefined;
  }
}

/** @param {string} path @param {Response} response */
async function store(path, response) {
  const cache = await caches.open(CACHE);
  await cache.put(path, response);
}

/** Stores a file on its first use, with the keyboards that its words may need. @param {string} path @param {Response} response */
async function storeUsed(path, response) {
  await store(path, response);
  const alphabets = Object.keys(BUILD.onFirstUse).find((other) => other.startsWith("alphabets."));
  if (!alphabets || !BRINGS_OTHER_ALPHABETS.test(path) || (await findStored(alphabets, CACHE))) return;
  // If it fails, the board that needs it asks again.
  const part = await fetch(alphabets, { integrity: BUILD.onFirstUse[alphabets] }).catch(() => undefined);
  if (part) await store(alphabets, part);
}

/** GitHub Pages lets the HTTP cache keep a page for ten minutes, so go past it. @param {RequestCache} cache */
function fetchPage(cache = "reload") {
  return fetch(HOME, { cache, redirect: "manual" });
}

/** Where the site has gone, by the answer for its page: empty if nobody knows. @param {Response} page */
function newHomeIn(page) {
  if (isRedirect(page)) return WAY_OUT;
  return page.status === 404 ? "" : undefined;
}

/** A script cannot see where one leads. @param {Response} response */
function isRedirect(response) {
  return response.type === "opaqueredirect";
}

/** @param {Response} response */
function expectOk(response) {
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
  return response;
}

/** @param {string} html */
function buildOf(html) {
  return /<meta name="guesswork-build" content="(\w+)">/.exec(html)?.[1];
}

/** @param {string} html */
function formatOf(html) {
  return /<meta name="guesswork-saves" content="(\d+)">/.exec(html)?.[1];
}

/**
 * The result of `work`, or nothing if it fails or takes longer than `milliseconds`.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
function within(milliseconds, work) {
  return Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}
