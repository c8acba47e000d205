/** What the post-build hook writes at the top of the service worker. */
declare const BUILD: {
  /** A hash of the whole site, which the page carries too. */
  id: string;
  /** The integrity value of each file but the page, by its path. */
  files: Record<string, string>;
};
