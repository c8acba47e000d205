// Finds the machine's own Chromium, so that Playwright never has to download one.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** What Playwright needs to start the browser that GUESSWORK_CHROMIUM names, or the one on PATH. */
export function launchOptions() {
  const names = process.env.GUESSWORK_CHROMIUM ? [process.env.GUESSWORK_CHROMIUM] : NAMES;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!executablePath) {
    throw new Error(`Found no ${names.join(" or ")}. Install Chromium, or set GUESSWORK_CHROMIUM to its path.`);
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
