// What 20,000 finished games cost: a guess, opening a board and opening the statistics, beside no history.
// Its one argument is the number of visits to time.

import { importBackup, TEN_GUESSES } from "../tests/e2e/support/play.js";
import { backupOf, secretInPlay } from "../tests/e2e/support/saved.js";
import { percentile, printTable, slowCpu, withSite } from "./support/harness.js";
import { timeKey, timeLoad } from "./support/paint.js";

const STORED = 20_000;
const RUNS = Number(process.argv[2] ?? 5);
const HOUR = 3_600_000;

/** The statistics review equal games only once, so the secrets vary. */
const SECRETS = Array.from({ length: 9000 }, (_, index) => String(1000 + index)).filter(
  (code) => new Set(code).size === 4 && !TEN_GUESSES.includes(code),
);

/** Both games in turn, won and lost, one an hour. */
function backup(games) {
  const round = (index) => {
    const wrong = TEN_GUESSES.slice(0, 3 + (index % 8));
    const secret = SECRETS[(index * 101) % SECRETS.length];
    const play =
      index % 2 === 0
        ? { secret, moves: wrong.length === 10 ? wrong : [...wrong, secret] }
        : { secret: "picture", moves: [...(index % 5 === 0 ? "EABDFGHJKL" : "EAIOTRSCUP")] };
    return { ...play, id: index.toString(16).padStart(16, "0"), ended: new Date(Date.now() - index * HOUR) };
  };
  return backupOf(Array.from({ length: games }, (_, index) => round(index)));
}

/** In milliseconds, or 0 if none was long. `start` is by the page's clock. */
function longestTaskSince(page, start) {
  return page.evaluate((since) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "longtask", buffered: true });
    return Math.max(0, ...observer.takeRecords().map((task) => (task.startTime > since ? task.duration : 0)));
  }, start);
}

/** One visit: a board, six guesses, a win, and the statistics. */
async function visit(page, times) {
  times.board.push(await timeLoad(page, "#/bulls-and-cows", "guess"));
  const secret = await secretInPlay(page, "bulls-and-cows");
  for (const digits of [...TEN_GUESSES.filter((guess) => guess !== secret).slice(0, 6), secret]) {
    await page.keyboard.type(digits);
    // A fast typist's pause.
    await page.waitForTimeout(100);
    times[digits === secret ? "last" : "guess"].push(await timeKey(page, "Enter"));
  }
  await page.getByTestId("replay").getByRole("button", { name: "New game" }).click();
  await page.getByTestId("guess").waitFor();
  times.stats.push(await timeLoad(page, "#/stats", "played"));
  const reviewed = await page.waitForFunction(() => document.querySelector(".trend[data-reviewing=false]") && performance.now());
  times.reviews.push(Number(await reviewed.jsonValue()));
  times.task.push(await longestTaskSince(page, times.stats.at(-1)));
}

async function measure(page, games) {
  page.setDefaultTimeout(120_000);
  await page.goto("#/stats");
  await importBackup(page, backup(games));
  await page.getByText(`Added ${games.toLocaleString("en")} games`).waitFor();
  await slowCpu(page);
  const times = { board: [], guess: [], last: [], stats: [], reviews: [], task: [] };
  for (let run = 0; run < RUNS; run += 1) await visit(page, times);
  await page.close();
  return times;
}

const histories = await withSite(async ({ newPage }) => [
  await measure(await newPage(), 0),
  await measure(await newPage(), STORED),
]);

const row = (label, name, percent) => [label, ...histories.map((times) => `${percentile(times[name], percent).toFixed(1)} ms`)];
printTable("A long history, with the CPU slowed four times (a frame is 16.7 ms)", [
  ["", "no games", `${STORED.toLocaleString("en")} games`],
  row("A guess, key to paint: median", "guess", 50),
  row("A guess, key to paint: 95th percentile", "guess", 95),
  row("The guess that ends a game: median", "last", 50),
  row("Loading a working board: median", "board", 50),
  row("Loading the statistics: median", "stats", 50),
  row("The same, until the chart's last review: median", "reviews", 50),
  row("The longest task after the totals, if 50 ms or more", "task", 100),
]);
