// What happens before, or without, the wasm. `browser/page.rs` sends the `guesswork:` events.
{
  const LANGUAGES = ["en", "ko"];
  const LANGUAGE_KEY = "guesswork:language";
  const root = document.documentElement;
  let started = false;

  /** @type {(name: string) => string | null | undefined} */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  /** @type {(event: Event, selector: string) => Element | null} */
  const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
  /** @type {(crashed: boolean) => void} */
  const setCrashed = (crashed) => void root.toggleAttribute("data-crashed", crashed);
  /** @type {<T>(use: () => T) => T | null} */
  const unlessBlocked = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  /** @type {(tags: readonly string[]) => string | undefined} */
  const firstKnown = (tags) => tags.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag));
  const browserLanguage = firstKnown(navigator.languages) ?? "en";
  root.setAttribute("data-browser-lang", browserLanguage);
  root.lang = firstKnown([unlessBlocked(() => localStorage.getItem(LANGUAGE_KEY)) ?? ""]) ?? browserLanguage;

  addEventListener("click", (event) => {
    if (within(event, "#reload")) location.reload();
    if (within(event, "#plain-language")) {
      root.lang = LANGUAGES[(LANGUAGES.indexOf(root.lang) + 1) % LANGUAGES.length];
      unlessBlocked(() => localStorage.setItem(LANGUAGE_KEY, root.lang));
    }
  });

  // A tap on the plain selector only changes the address, which the app reads when it starts.
  const followAddress = () => root.toggleAttribute("data-elsewhere", /^#\/./.test(location.hash));
  followAddress();
  addEventListener("hashchange", followAddress);

  // If the app starts under a finger, the pressed link is gone and no click comes.
  /** @type {Element | null} */
  let pressed = null;
  addEventListener("pointerdown", (event) => (pressed = within(event, ".before-app a")));
  addEventListener("pointerup", () => {
    if (pressed instanceof HTMLAnchorElement && !pressed.isConnected) location.hash = pressed.hash;
  });

  document.addEventListener("guesswork:crashed", () => setCrashed(true));
  /** @param {unknown} error */
  const onError = (error) => {
    // Once the app runs, other errors are an extension's or an in-app browser's.
    if (!started || error instanceof WebAssembly.RuntimeError) setCrashed(true);
  };
  addEventListener("error", (event) => onError(event.error), { capture: true });
  addEventListener("unhandledrejection", (event) => onError(event.reason));

  document.addEventListener("guesswork:starting", () => {
    started = true;
    setCrashed(false);
    const focused = document.activeElement?.getAttribute("href");
    if (focused) setTimeout(() => /** @type {HTMLElement?} */ (document.querySelector(`a[href="${focused}"]`))?.focus());
    // Private windows may refuse, and the game then simply needs the network.
    const script = meta("guesswork-service-worker");
    if (script) setTimeout(() => unlessBlocked(() => keepOffline(script).catch(() => {})), 1000);
  });

  /** @param {string} script */
  async function keepOffline(script) {
    // Chromium leaves a new worker waiting if a fetch wakes the old one just as it stops, until it is asked again.
    (await navigator.serviceWorker.register(script)).waiting?.postMessage("Take over");
  }

  // The service worker answers only if the site's address now leads elsewhere.
  unlessBlocked(() => {
    navigator.serviceWorker.addEventListener("message", (event) => {
      if (!event.data?.moved) return;
      root.setAttribute("data-moved", event.data.moved);
      document.dispatchEvent(new Event("guesswork:moved"));
    });
    navigator.serviceWorker.controller?.postMessage("Has the site moved?");
  });
}
