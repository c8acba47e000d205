// The coach: its worker's speed and memory over seeded games, the native proofs, and each whole strategy.
// An argument is the path of another solver, to time in the same run.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { ROOT } from "../tests/e2e/support/server.js";
import { percentile, printTable, withSite } from "./support/harness.js";

const NATIVE = ["run", "--quiet", "--release", "--package", "guesswork-coach-worker", "--example", "bench_coach", "--"];

const HEADINGS = ["", "count", "median", "95th", "99th", "worst", "aim"];

/** Runs in the page: gives it a way to start a worker, and to time a request up to its last reply. */
function prepare() {
  const files = document.querySelector("meta[name=guesswork-files]").content;
  window.startCoach = async () => {
    const worker = new Worker(`${files}worker.js`, { name: "coach_worker" });
    const until = (isAwaited) =>
      new Promise((resolve, reject) => {
        const timeout = setTimeout(() => reject(new Error("The worker did not give the native coach's reply")), 30_000);
        worker.onerror = () => reject(new Error("The worker failed"));
        worker.onmessage = ({ data }) => isAwaited(data) && resolve(clearTimeout(timeout));
      });
    await until((data) => data.length === 0);
    const time = async ({ request, reply }) => {
      const start = performance.now();
      worker.postMessage(Uint8Array.from(request));
      await until((data) => data.length === reply.length && data.every((byte, at) => byte === reply[at]));
      return performance.now() - start;
    };
    return { time, stop: () => worker.terminate() };
  };
}

/** Runs in the page: gives `exchanges` to one running worker, which is started on first use. */
async function fromWarm(exchanges) {
  window.coach ??= await window.startCoach();
  const times = [];
  for (const exchange of exchanges) times.push(await window.coach.time(exchange));
  return times;
}

/** Runs in the page: one request, timed from before the start of a worker that has worked nothing out. */
async function fromCold(exchange) {
  const start = performance.now();
  const coach = await window.startCoach();
  await coach.time(exchange);
  coach.stop();
  return performance.now() - start;
}

/** Runs in the page: a new worker reviews a game, as it has before any guess is tried, and then prices each. */
async function afterReview({ review, prices }) {
  const coach = await window.startCoach();
  await coach.time(review);
  const times = [];
  for (const price of prices) times.push(await coach.time(price));
  coach.stop();
  return times;
}

async function memoryOf(worker) {
  // Called again, wasm-bindgen's start function returns the exports of the running module.
  const bytes = await worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The games that the native benchmark prints with `option`. */
function nativeGames(option) {
  const lines = execFileSync("cargo", [...NATIVE, option], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const games = nativeGames("--games");
const trials = nativeGames("--trials");
const family = nativeGames("--family");

await withSite(async ({ newPage }) => {
  const page = await newPage();
  await page.goto("");
  await page.evaluate(prepare);

  const everyHint = games.flatMap((game) => game.hints);
  const [worker, hints] = await Promise.all([page.waitForEvent("worker"), page.evaluate(fromWarm, everyHint)]);
  const [reviews, firstHints] = [[], []];
  for (const [number, game] of games.entries()) {
    firstHints.push(await page.evaluate(fromCold, game.hints[number % game.hints.length]));
    reviews.push(await page.evaluate(fromCold, game.review));
  }
  const prices = [];
  for (const game of trials) prices.push(...(await page.evaluate(afterReview, game)));
  const row = (name, times, aim) => {
    const figures = [50, 95, 99, 100].map((percent) => percentile(times, percent).toFixed(1));
    return [name, times.length, ...figures, aim];
  };
  printTable("Milliseconds until the exact answer, in Chromium", [
    HEADINGS,
    row("advice", hints, "16 at 95th, 100 at 99th"),
    row("review, with the worker's start", reviews, "300 at 95th"),
    row("tried guess", prices, "100 at 95th"),
    row("first hint, with the worker's start", firstHints, "500"),
  ]);

  const everyReview = games.map((game) => game.review);
  await page.evaluate(fromWarm, everyReview);
  const standardMemory = await memoryOf(worker);

  const rows = [];
  for (const [places, aim] of Object.entries({ 4: "100 at 95th", 5: "500 at 95th" })) {
    const played = family.filter((game) => game.places === Number(places));
    const asked = played.flatMap((game) => game.hints);
    rows.push(row(`advice, ${places} places`, await page.evaluate(fromWarm, asked), aim));
    const cold = [];
    for (const [number, game] of played.entries()) {
      cold.push(await page.evaluate(fromCold, game.hints[number % Math.min(game.hints.length, 4)]));
    }
    rows.push(row("the same, with the worker's start", cold, aim));
  }
  printTable("Milliseconds until the last answer under other rules", [HEADINGS, ...rows]);
  printTable("The worker's wasm memory", [
    ["after the standard games", standardMemory, "aim: under 32 MB"],
    ["after all the rules", await memoryOf(worker), "aim: under 64 MB"],
  ]);
});

console.log("\nThe whole game natively, on one core and with no book");
const baseline = process.argv.slice(2, 3).map((path) => resolve(path));
execFileSync("cargo", [...NATIVE, ...baseline], { cwd: ROOT, stdio: "inherit" });

console.log("\nEach whole strategy natively, on one core and with its book");
execFileSync("cargo", [...NATIVE, "--totals"], { cwd: ROOT, stdio: "inherit" });
