// What the page tells browsers and chat apps: its policy, its manifest and its preview.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "./support/fixtures.js";
import { openBoard } from "./support/play.js";
import { ROOT, startServer } from "./support/server.js";

async function imageSize(request, address) {
  const { width, height } = PNG.sync.read(await (await request.get(address)).body());
  return `${width}x${height}`;
}

test("the content security policy stops stray scripts, and requests to another origin", async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  const other = await startServer();
  try {
    await openBoard(page, "#/hangman");
    const violated = await page.evaluateHandle((address) => {
      const directives = [];
      addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
      fetch(address, { mode: "no-cors" }).catch(() => {});
      return directives;
    }, other.url);
    await expect.poll(() => violated.jsonValue()).toEqual(["script-src-elem", "connect-src"]);
    await expect(page).toHaveTitle("Hangman · Guesswork");
    expect(other.sent.size).toBe(0);
  } finally {
    await other.close();
  }
});

test("the manifest is valid, stays under the sub-path, and has the icons that it names", async ({ page, request, server }) => {
  await page.goto("");
  const session = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: server.url, scope: server.url });
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) expect(await imageSize(request, src)).toBe(sizes);
});

test("the installed app is named in the page's language, and is one app in both", async ({ page, server }) => {
  await openBoard(page, "#/hangman");
  const session = await page.context().newCDPSession(page);
  for (const [name, otherLanguage] of [["Guesswork", "한국어"], ["맞혀봐", "English"]]) {
    await expect(page.locator("meta[name=apple-mobile-web-app-title]")).toHaveAttribute("content", name);
    const { data, manifest } = await session.send("Page.getAppManifest");
    expect(JSON.parse(data)).toMatchObject({ name, short_name: name });
    expect(manifest.id).toBe(server.url);
    await page.getByRole("button", { name: otherLanguage }).click();
  }
});

test("a chat app, which runs no script, finds a title, a description and an image", async ({ freshPage, request }) => {
  const page = await freshPage({ javaScriptEnabled: false });
  await page.goto("");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("Guesswork");
  expect(await tag("description")).toContain("숫자야구");
  // A build that knows its public address names the image by it.
  expect(await tag("image")).toMatch(/\/icons\/preview\.png$/);
  expect(await imageSize(request, "icons/preview.png")).toBe("1200x630");
});

test("a sign with alternative text is also given without, for browsers that would drop it", () => {
  const folder = join(ROOT, "styles");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css"));
  const css = files.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  // One inside `@supports` is indented further.
  const signs = [...css.matchAll(/^(.*)\n( {2}content: .*) \/ "";$/gm)];
  expect(signs.length).toBeGreaterThan(0);
  for (const [, lineBefore, sign] of signs) expect(lineBefore).toBe(`${sign};`);
});
