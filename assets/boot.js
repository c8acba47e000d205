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

  const wanted = [unlessBlocked(() => localStorage.getItem(LANGUAGE_KEY)), ...navigator.languages];
  root.lang = wanted.map((tag) => tag?.split("-")[0] ?? "").find((tag) => LANGUAGES.includes(tag)) ?? "en";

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
    if (script) setTimeout(() => unlessBlocked(() => navigator.serviceWorker.register(script).catch(() => {})), 1000);
  });

  /** @type {Promise<WebAssembly.Module> | undefined} */
  let wholeApp;
  /** @type {Promise<unknown> | undefined} */
  let handOver;
  let tries = 0;
  document.addEventListener("guesswork:needs-everything", async () => {
    const [address, name] = [location.hash, `${meta("guesswork-files")}whole_app`];
    try {
      wholeApp ??= fetch(`${name}_bg.wasm`).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
      // A browser remembers a failed import, so each new try has its own address.
      const [glue, wasm] = await Promise.all([import(`${name}.js#${tries}`), wholeApp]);
      // A player who has gone back to a game is not interrupted.
      if (location.hash === address) await (handOver ??= glue.default({ module_or_path: wasm }));
    } catch {
      [wholeApp, handOver, tries] = [undefined, undefined, tries + 1];
      if (location.hash !== address) return;
      setCrashed(true);
      addEventListener("hashchange", () => setCrashed(false), { once: true });
    }
  });
}
