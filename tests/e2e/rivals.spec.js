// A duel by links, between browsers that share nothing else.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { challengeRoute } from "./support/formats.js";
import {
  blockStorage,
  button,
  choose,
  expectTotals,
  guess,
  importBackup,
  makeLink,
  openBoard,
  openTab,
  preset,
  risk,
  visit,
  win,
} from "./support/play.js";
import { addPlayer, choosePlayer } from "./support/players.js";
import { expectResult, playLink, reply, setChallenge } from "./support/rivals.js";

/** Each side's wrong guesses, and how the round ends for Mina, with her score and his. */
const ROUNDS = [
  { mina: 0, joon: 2, outcome: "won", score: [1, 0] },
  { mina: 1, joon: 1, outcome: "draw", score: [1, 0] },
  { mina: 3, joon: 0, outcome: "lost", score: [1, 1] },
  { mina: 0, joon: 1, outcome: "won", score: [2, 1] },
  { mina: 1, joon: 2, outcome: "won", score: [3, 1] },
];
const FOR_JOON = { won: "lost", lost: "won", draw: "draw" };

/** The text that a share button sends. */
async function shared(page, name) {
  const texts = await page.evaluateHandle(() => {
    const sent = [];
    navigator.share = async ({ text }) => void sent.push(text);
    return sent;
  });
  await button(page, name).click();
  await expect.poll(() => texts.jsonValue()).toHaveLength(1);
  return (await texts.jsonValue())[0];
}

const linkIn = (text) => text.split("\n").at(-1);

for (const [game, hers, his] of [["bulls-and-cows", "1234", "9876"], ["hangman", "tiger", "melon"]]) {
  test(`five rounds of ${game}, with a link resent and one opened late, give both the same score`, async ({ page: mina, freshPage }) => {
    test.slow();
    const joon = await freshPage();
    const answers = [];
    let opening = await setChallenge(mina, hers, "Mina");
    for (const [place, round] of ROUNDS.entries()) {
      await playLink(joon, opening, hers, round.joon);
      const answer = await reply(joon, his, place === 0 ? "준" : "");
      answers.push(answer);
      await openBoard(mina, answer);
      await expect(mina.getByTestId("duel-result"), "hidden until she has played").toHaveCount(0);
      await expect(mina.getByTestId("hint")).toHaveCount(0);
      await playLink(mina, answer, his, round.mina);
      await expectResult(mina, round.outcome, `You ${round.score.join(" : ")} 준`);

      opening = await reply(mina, hers);
      for (const link of [opening, answer]) expect(link.split("#")[1].length).toBeLessThan(300);
      await openBoard(joon, opening);
      await expectResult(joon, FOR_JOON[round.outcome], `You ${round.score.toReversed().join(" : ")} Mina`);
    }

    await openBoard(mina, answers[4]);
    await mina.getByTestId("reply").click();
    await expect(mina.getByTestId("link"), "her link is there to send again").toHaveValue(opening);
    await openBoard(mina, answers[2]);
    await expectResult(mina, "lost", "You 3 : 1 준");
    await expect(mina.getByTestId("reply")).toHaveCount(0);
    await expectResult(await openTab(joon, opening), "lost", "You 1 : 3 Mina");
    await mina.getByRole("link", { name: "See the duel now" }).press("Enter");
    await mina.locator("summary", { hasText: "Round 3" }).press("Enter");
    await expect(mina.locator(".past-round .attempt"), "only the unfolded round has its boards").toHaveCount(2);
    await expectTotals(mina, 5, 5);
    await expectTotals(joon, 5, 5);
  });
}

test("the selector says whose turn it is, and a backup takes the rival along", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await playLink(joon, await setChallenge(mina, "1234"), "1234", 2);
  await openBoard(mina, await reply(joon, "9876", "준"));
  await visit(mina, "#/");
  await mina.getByRole("link", { name: "Your turn" }).click();
  await mina.getByTestId("rival").click();
  await win(mina, "9876");
  await visit(joon, linkIn(await shared(mina, "Send the result")));
  await expectResult(joon, "lost", "You 0 : 1 Friend");
  await expect(button(joon, "Send the result"), "she knows it").toHaveCount(0);

  await visit(mina, "#/stats");
  const download = mina.waitForEvent("download");
  await mina.getByTestId("export").click();
  const newPhone = await freshPage();
  await newPhone.goto("#/stats");
  await importBackup(newPhone, readFileSync(await (await download).path()));
  await expect(newPhone.getByText("2 links with rivals").first()).toBeVisible();
  await visit(newPhone, "#/bulls-and-cows/friends");
  await newPhone.getByTestId("rival").click();
  await expectResult(newPhone, "won", "You 1 : 0 준");
  await playLink(newPhone, await reply(joon, "1234"), "1234", 0);

  await visit(newPhone, "#/bulls-and-cows/friends");
  await newPhone.getByTestId("rival").click();
  await button(newPhone, "Remove this duel").click();
  await newPhone.getByTestId("confirm").click();
  await expect(newPhone).toHaveURL(/friends$/);
  await expect(newPhone.getByTestId("rival")).toHaveCount(0);
});

test("a setter is never dealt their own secret, and a friend's shared result shows them that game", async ({ page: mina, freshPage }) => {
  const challenge = await setChallenge(mina, "tiger");
  await visit(mina, challenge);
  await expect(mina.getByRole("heading", { name: "You set this secret" })).toBeVisible();
  await expect(mina.getByTestId("link")).toHaveValue(challenge);

  const joon = await freshPage();
  await openBoard(joon, challenge);
  await risk(joon, "lemon");
  await risk(joon, "tiger");
  await visit(mina, linkIn(await shared(joon, "Share result")));
  await expect(mina.getByRole("main")).toContainText("Friend 1 miss");
  await expect(mina.getByRole("listitem")).toHaveText(["A wrong word", "The whole word"]);
  await expect(mina.getByTestId("board")).toHaveCount(0);
  await expectTotals(mina, 0, 0);
});

test("a word that was guessed on the setter's phone is not dealt to them by its shared result", async ({ page }) => {
  await setChallenge(page, "tiger", "Mina");
  await button(page, "Or pass the phone").press("Enter");
  await win(page, "tiger");
  await visit(page, linkIn(await shared(page, "Share result")));
  await expect(page.getByRole("main")).toContainText("Friend 0 misses");
  await expect(page.getByTestId("board")).toHaveCount(0);
});

test("a reply's link outlives a reload and goes with the first edit, and a corrected name is the one that is kept", async ({ page }) => {
  await playLink(page, challengeRoute("1234"), "1234", 0);
  await reply(page, "9876", "Jon");
  await page.getByTestId("player-name").fill("Joon");
  await page.getByTestId("player-name").blur();
  const link = await page.getByTestId("link").inputValue();
  await page.reload();
  await expect(page.getByTestId("secret")).toHaveValue("9876");
  await expect(page.getByTestId("link")).toHaveValue(link);
  await page.getByTestId("secret").press("Backspace");
  await expect(page.getByTestId("link")).toHaveCount(0);
  await page.getByRole("link", { name: "Other ways to play" }).press("Enter");
  await expect(page.getByTestId("rival")).toContainText("Waiting for their link");
});

test("a challenge's link and rules outlive a reload, and the link goes with the first edit", async ({ page }) => {
  await visit(page, "#/bulls-and-cows/challenge");
  await button(page, /^4 digits/).click();
  await choose(page, "3 digits");
  for (const [game, secret] of [["bulls-and-cows", "123"], ["hangman", "tiger"]]) {
    if (game === "hangman") await visit(page, "#/hangman/challenge");
    const link = await makeLink(page, secret);
    await page.reload();
    await expect(page.getByTestId("link")).toHaveValue(link);
    await expect(page.getByTestId("secret")).toHaveValue(secret);
    await page.getByTestId("secret").press("Enter");
    await expect(page.getByTestId("link")).toHaveValue(link);
    await expect(button(page, /^3 digits/)).toHaveCount(game === "hangman" ? 0 : 1);
    await page.getByTestId("secret").fill(secret.slice(1));
    await expect(page.getByTestId("link")).toHaveCount(0);
    await page.reload();
    await expect(page.getByTestId("secret")).toBeVisible();
    await expect(page.getByTestId("link")).toHaveCount(0);
  }
});

test("a challenge is not there to go Back to, once the phone is passed", async ({ page }) => {
  for (const secret of ["1234", "tiger"]) {
    await setChallenge(page, secret);
    await button(page, "Or pass the phone").press("Enter");
    await expect(page).toHaveURL(/two-players$/);
    await expect(page.getByTestId("link")).toHaveCount(0);
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Challenge", exact: true })).toBeVisible();
    await expect(page.getByTestId("secret")).toHaveValue("");
    await expect(page.getByTestId("link")).toHaveCount(0);
  }
});

test("a namesake has one number on the result, the reply and the rival's page, where their link waits", async ({ page: mina, freshPage }) => {
  const challenge = await setChallenge(mina, "tiger");
  for (const [secret, label] of [["melon", "Joon"], ["apple", "Joon (2)"]]) {
    const joon = await freshPage();
    await playLink(joon, challenge, "tiger", 1);
    await playLink(mina, await reply(joon, secret, "Joon"), secret, 0);
    await expectResult(mina, "won", `You 1 : 0 ${label}`);
  }
  const link = await reply(mina, "horse");
  await expect(mina.getByText("Round 2 · You 1 : 0 Joon (2)")).toBeVisible();
  await visit(mina, "#/hangman/friends");
  await mina.getByTestId("rival").filter({ hasText: "Joon (2)" }).press("Enter");
  await expect(mina.getByRole("heading", { name: "Joon (2)", exact: true })).toBeVisible();
  await button(mina, "Send your link again").press("Enter");
  await expect(mina.getByTestId("secret")).toHaveValue("horse");
  await expect(mina.getByTestId("link")).toHaveValue(link);
});

test("an answer keeps the challenge's rules, such as colours with no limit of turns", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await visit(mina, "#/bulls-and-cows/challenge");
  await button(mina, /^4 digits/).click();
  await preset(mina, "Colours").click();
  await choose(mina, "No limit");
  await openBoard(joon, await makeLink(mina, "1122"));
  await win(joon, "1122");
  await openBoard(mina, await reply(joon, "6655"));
  await guess(mina, ...["111", "222", "333"].flatMap((start) => [..."12345"].map((last) => start + last)));
  await win(mina, "6655");
  await expectResult(mina, "lost", "16 guesses");
});

test("each word of a duel has its own alphabet", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await openBoard(joon, await setChallenge(mina, "кот"));
  for (const key of "ЯКОТ") await joon.getByTestId(`key-${key}`).click();
  await openBoard(mina, await reply(joon, "γάτα"));
  for (const key of "ΓΑΤ") await mina.getByTestId(`key-${key}`).click();
  await expectResult(mina, "won", "You 1 : 0");
});

test("two players of one device duel by links, each on their own side", async ({ page }) => {
  const challenge = await setChallenge(page, "1234", "Mina");
  await visit(page, "#/");
  await addPlayer(page, "Joon");
  await visit(page, challenge);
  await choosePlayer(page, "Joon");
  await guess(page, "5678");
  await win(page, "1234");
  await visit(page, await reply(page, "9876"));
  await choosePlayer(page, "Mina");
  await win(page, "9876");
  await expectResult(page, "won", "You 1 : 0 Joon");
  await visit(page, await reply(page, "2468"));
  await choosePlayer(page, "Joon");
  await expectResult(page, "lost", "You 0 : 1 Mina");
});

test("a challenge that was won with a hint is lost once it is answered", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await openBoard(joon, await setChallenge(mina, "1234"));
  await guess(joon, "0123");
  await joon.getByTestId("hint").click();
  await expect(joon.getByTestId("advice")).toBeVisible();
  await win(joon, "1234");
  await expect(joon.getByTestId("review-open")).toBeVisible();
  await playLink(mina, await reply(joon, "9876"), "9876", 5);
  await expectResult(mina, "won", "A hint counts as a loss");
});

test("an answer in a group's chat shows a bystander nothing of the duel, and its owner can claim it in another browser", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await playLink(joon, await setChallenge(mina, "1234", "Mina"), "1234", 2);
  const answer = await reply(joon, "9876", "준");

  const bystander = await freshPage();
  await playLink(bystander, answer, "9876", 0);
  await expect(bystander.getByTestId("board")).toContainText("This link was sent to Mina.");
  await expect(bystander.getByTestId("duel-result")).toHaveCount(0);
  await playLink(joon, await reply(bystander, "1234", "서연"), "1234", 1);
  await expectResult(joon, "lost", "You 0 : 1 서연");

  const minaInChatApp = await freshPage();
  await playLink(minaInChatApp, answer, "9876", 1);
  await button(minaInChatApp, "That’s me: go on with our duel").click();
  await expectResult(minaInChatApp, "won", "You 1 : 0 준");
  await openBoard(joon, await reply(minaInChatApp, "1234"));
  await expectResult(joon, "lost", "You 0 : 1 Mina");
});

test("a browser that stores nothing can answer, and a link that is cut short gets a message", async ({ page: mina, freshPage }) => {
  const joon = await freshPage();
  await blockStorage(joon);
  await playLink(joon, await setChallenge(mina, "tiger"), "tiger", 1);
  const answer = await reply(joon, "고양이");
  await visit(mina, answer.slice(0, -9));
  await expect(mina.getByRole("alert")).toContainText("cut short");
  await openBoard(mina, answer);
  for (const key of "ㄱㅗㅇㅑㅣ") await mina.getByTestId(`key-${key}`).click();
  await expectResult(mina, "won", "고양이");
});
