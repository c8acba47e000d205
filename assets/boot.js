// What has to happen before, or without, the wasm: the language of the first paint, the message when
// the app cannot run, and loading the rest. `browser/page.rs` sends the `guesswork:` events.
{
  const LANGUAGES = ["en", "ko"];
  const LANGUAGE_KEY = "guesswork:language";
  /** How long a visitor who makes no guess waits before the site is stored for offline use. */
  const IDLE_MILLIS = 4000;
  const root = document.documentElement;
  let started = false;

  /** @type {(name: string) => string | null | undefined} */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");

  /** @type {(id: string, shown: boolean) => void} */
  const show = (id, shown) => void document.getElementById(id)?.toggleAttribute("hidden", !shown);

  /**
   * Storage throws where it is blocked; the app says so itself.
   * @type {<T>(use: () => T) => T | null}
   */
  const withStorage = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  const wanted = [withStorage(() => localStorage.getItem(LANGUAGE_KEY)), ...navigator.languages];
  root.lang = wanted.map((tag) => tag?.split("-")[0] ?? "").find((tag) => LANGUAGES.includes(tag)) ?? "en";

  // A tap on the plain selector only changes the address, which the app reads when it starts.
  const followAddress = () => {
    const elsewhere = /^#\/./.test(location.hash);
    show("plain-selector", !elsewhere);
    show("plain-waiting", elsewhere);
  };
  followAddress();
  addEventListener("hashchange", followAddress);
  document.getElementById("plain-language")?.addEventListener("click", () => {
    root.lang = LANGUAGES[(LANGUAGES.indexOf(root.lang) + 1) % LANGUAGES.length];
    withStorage(() => localStorage.setItem(LANGUAGE_KEY, root.lang));
  });

  /** @param {boolean} crashed */
  const setCrashed = (crashed) => {
    show("app", !crashed);
    show("crash", crashed);
  };
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  document.addEventListener("guesswork:crashed", () => setCrashed(true));
  document.addEventListener("guesswork:starting", () => {
    started = true;
    setCrashed(false);
  });
  /** @param {unknown} error */
  const onError = (error) => {
    // Once the app runs, other errors are an extension's or an in-app browser's, and do it no harm.
    if (!started || error instanceof WebAssembly.RuntimeError) setCrashed(true);
  };
  addEventListener("error", (event) => onError(event.error), { capture: true });
  addEventListener("unhandledrejection", (event) => onError(event.reason));

  const loadEverything = async () => {
    try {
      await (await import(`${meta("guesswork-files")}whole_app.js`)).default();
    } catch {
      // The first download still runs, so Back leads to a working screen.
      setCrashed(true);
      addEventListener("hashchange", () => setCrashed(false), { once: true });
      awaitNeed();
    }
  };
  const awaitNeed = () => document.addEventListener("guesswork:needs-everything", loadEverything, { once: true });
  awaitNeed();

  const storeForOffline = () => {
    const script = meta("guesswork-service-worker");
    // Private windows may refuse, and the game then simply needs the network.
    if (script) withStorage(() => navigator.serviceWorker.register(script).catch(() => {}));
  };
  document.addEventListener("guesswork:playing", storeForOffline, { once: true });
  document.addEventListener("guesswork:starting", () => setTimeout(storeForOffline, IDLE_MILLIS), { once: true });
}
