// All that a browser keeps for the site: reading it, putting it back, and seeing what a board makes of it.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{ localStorage: Record<string, string>, records: Record<string, string> }} Profile
 */

/** Opens an empty page of the site's origin, where storage can be used without the app. @param {Page} page */
async function leaveApp(page) {
  // With no icon, the browser would ask the server for one and log an error.
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.goto("empty");
}

/** The page's service worker must be blocked. @param {Page} page @returns {Promise<Profile>} */
export async function readProfile(page) {
  await leaveApp(page);
  return page.evaluate(async () => {
    /** @param {IDBRequest} request */
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    /** @type {IDBDatabase} */
    const database = await result(indexedDB.open("guesswork"));
    const store = database.transaction("records").objectStore("records");
    /** @type {string[][]} */
    const [keys, lines] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return {
      localStorage: Object.fromEntries(Object.entries(localStorage).sort()),
      records: Object.fromEntries(keys.map((key, place) => [key, lines[place]])),
    };
  });
}

/** Gives a new browser a profile, in version 1 of the database. @param {Page} page @param {Profile} profile */
export async function restoreProfile(page, profile) {
  await leaveApp(page);
  await page.evaluate(async (saved) => {
    for (const [key, line] of Object.entries(saved.localStorage)) localStorage.setItem(key, line);
    const opening = indexedDB.open("guesswork", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records");
      for (const [key, line] of Object.entries(saved.records)) store.put(line, key);
    };
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    opening.result.close();
  }, profile);
}

/** What the open board shows, in terms that depend on neither the language nor the wording. @param {Page} page */
export function readBoard(page) {
  return page.getByTestId("board").evaluate((board) => {
    /** @param {string} id @returns {HTMLElement[]} */
    const all = (id) => Array.from(board.querySelectorAll(`[data-testid="${id}"]`));
    /** @param {HTMLElement} row */
    const turn = ({ dataset }) => [dataset.guess, ...(dataset.verdict?.match(/\d[A-Z]/g) ?? [])].join(" ");
    const ended = all("replay").length > 0;
    const [word] = all("word");
    if (!word) return { ended, turns: all("turn").map(turn).join(", ") };
    return { ended, word: word.textContent, chances: Number(all("chances")[0].textContent?.match(/\d+/)) };
  });
}
