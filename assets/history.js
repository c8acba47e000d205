// Back closes an open sheet, and Back or Forward returns to the same place on a screen, for the same player.
{
  /** How long a screen may take to grow to its old height, in ms. */
  const PATIENCE = 5000;
  /**
   * An entry for a sheet shares the id of the one before it, and the choices that its screen keeps there.
   * @typedef {{ id: number, forSheet?: boolean, claimant?: string }} Entry
   */
  /** @type {Map<number, number>} */
  const scrolls = new Map();

  const root = document.documentElement;

  /** Reads the entry, and adds `fields` to it. @type {(fields?: Partial<Entry>) => Entry} */
  const enter = (fields) => {
    if (fields || !history.state?.id) history.replaceState({ id: Math.random(), ...history.state, ...fields }, "");
    root.dataset.claimant = history.state.claimant ?? "";
    return history.state;
  };
  let current = enter();

  document.addEventListener("guesswork:claimed", () => {
    const { claimant } = root.dataset;
    if (claimant === history.state?.claimant) return;
    // A browser that tells of a new entry late has yet to give it an id.
    history.replaceState({ ...history.state, claimant }, "");
    current = { ...current, claimant };
  });
  /** The address of the app's own link that was last pressed. It leads on for the same player. */
  let followed = "";
  addEventListener("click", ({ target }) => {
    followed = (target instanceof Element && target.closest("#app a")?.getAttribute("href")) || "";
  });

  // A sheet that is closed in another way leaves its entry for the next. Removing it would take
  // `history.back()`, which is slow, and undoes any link that is followed meanwhile.
  document.addEventListener("guesswork:sheet", () => {
    if (current.forSheet) return;
    current = { ...current, ...history.state, forSheet: true };
    history.pushState(current, "");
  });

  /** @type {number | undefined} Where the screen must be scrolled to, until it is. */
  let wanted;
  const settle = () => {
    growth.disconnect();
    wanted = undefined;
  };
  document.addEventListener("guesswork:scrolled", settle);
  const growth = new ResizeObserver(() => {
    if (wanted !== undefined) scrollTo(0, wanted);
    if (scrollY >= (wanted ?? 0) - 1) settle();
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const left = current;
    const isReturn = Boolean(history.state?.id);
    const isSamePlayer = isReturn ? history.state.id === left.id : followed === location.hash;
    followed = "";
    current = enter(isSamePlayer ? { claimant: left.claimant } : undefined);
    if (current.id === left.id) {
      /** @type {HTMLDialogElement | null} */
      const sheet = document.querySelector("dialog.sheet");
      if (sheet) sheet.close();
      else if (left.forSheet && !current.forSheet) history.back();
      return;
    }
    scrolls.set(left.id, wanted ?? scrollY);
    root.toggleAttribute("data-returned", isReturn);
    wanted = scrolls.get(current.id) ?? 0;
    // The old screen is still there, and must not be taken for the new one.
    addEventListener("hashchange", () => setTimeout(() => growth.observe(document.body)), { once: true });
    growth.disconnect();
    clearTimeout(timer);
    timer = setTimeout(settle, PATIENCE);
  });
}
