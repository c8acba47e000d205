// Walks through every screen, dialog and notable state, for the checks that must hold on all of them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { saveRoll, simulatedTerm } from "./class.js";
import { expect } from "./fixtures.js";
import { challengeRoute, HARD_COLOURS_LINK, homeworkRoute } from "./formats.js";
import { miss, pickFile, SAMPLES } from "./lists.js";
import { giveName, NEW_MATCH, playMatchGame, PUZZLES, solve } from "./matches.js";
import { button, enter, guess, guessLetters, importBackup, openChallenge, preset, SHOW, TEN_GUESSES, untilAppRuns, win } from "./play.js";
import { LETTER } from "./routes.js";
import { backupOf, damageFreeGame, secretInPlay, seedLessonAtSpelling } from "./saved.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("@playwright/test").Locator} Locator
 *
 * @typedef {object} Walker
 * @property {Page} page It is in English, and a stop must leave it so.
 * @property {(control: Locator) => Promise<void>} press Uses a control, or puts the caret in a field.
 * @property {(name: string) => Promise<void>} look Checks what is on show.
 */

/** The steps that tours are written in. @param {Walker} walker */
function steps({ page, press, look }) {
  /** @param {string | Locator} target A test id, or a locator. */
  const find = (target) => (typeof target === "string" ? page.getByTestId(target) : target);
  /** Stops once `sign` is on show. @param {string} name @param {string | Locator} sign */
  const stop = async (name, sign) => {
    await expect(find(sign).first()).toBeVisible();
    await look(name);
  };
  return {
    page,
    stop,
    /** @param {string | Locator} target */
    press: (target) => press(find(target)),
    /** @param {string} name */
    push: (name) => press(button(page, name).last()),
    /** @param {string} name */
    follow: (name, place = 0) => press(page.getByRole("link", { name }).nth(place)),
    /** @param {string | RegExp} words */
    text: (words) => page.getByText(words),
    /** Opens a sheet, stops, and closes it. @param {string} name @param {string | Locator} sign */
    async sheet(name, sign = page.locator(":modal")) {
      await press(button(page, name));
      await stop(name, sign);
      await press(button(page.locator(":modal"), "Close"));
    },
    /** Opens the review and its first turn, stops, and closes it. */
    async review() {
      await press(button(page, "Review"));
      await press(page.locator(":modal summary").first());
      await stop("Review", "review-turn");
      await press(button(page.locator(":modal"), "Close"));
    },
  };
}

/** @type {Record<string, (given: ReturnType<typeof steps>) => Promise<void>>} */
const TOURS = {
  async "Bulls and Cows"({ page, stop, press, push, follow, text, sheet, review }) {
    await stop("the selector", "selector");
    await follow("Bulls and Cows");
    await stop("a new game", "guess");
    await sheet("Help");
    await push("Options");
    await press(page.getByRole("switch", { name: "Contradiction warning" }));
    await stop("options", page.locator(":modal"));
    await page.keyboard.press("Escape");
    await openChallenge(page, "1234");
    await guess(page, ...TEN_GUESSES.slice(0, 9));
    await page.keyboard.type("5678");
    await push("Memo");
    await press("key-7");
    await push("Place 2");
    await press("key-2");
    await stop("the memo and a warning on the last turn", text("cannot be the secret"));
    await push("Memo");
    await press("guess");
    await enter(page, "9");
    for (let step = 0; step < 3; step += 1) await press("hint");
    await stop("a hint and a refusal", text("Best guess"));
    await push("Memo");
    await stop("the third hint and the memo", text("Best guess"));
    await push("Stop and close the hint");
    await push("Give up");
    await stop("giving up", page.locator(":modal"));
    await push("Give up");
    await page.keyboard.press("7");
    await stop("a loss, and a wrong answer", text("Press 1 to play on"));
    await review();
    await push("Close");
    await stop("the question put away", button(page, "Play again?"));
    await push("Play again?");
    await push("0 Quit");
  },

  async Colours({ page, stop, press, push, follow, text, sheet }) {
    await follow("Colours");
    await expect(page.getByTestId("key-6")).toBeVisible();
    await sheet("Help", text("counts only once"));
    await push("Options");
    await press(preset(page, "Hard colours"));
    await expect(page.getByTestId("key-8")).toBeVisible();
    await press("guess");
    await guess(page, (await secretInPlay(page, "bulls-and-cows")) === "11234" ? "11243" : "11234");
    await page.keyboard.type("578");
    await push("Memo");
    await press("key-1");
    await stop("five pegs and the memo", text("now mark colours"));
    await push("Options");
    await press(preset(page, "Colours"));
    await press(text("More rules"));
    await stop("the single rules, in mid-game", text("This game stays as it is"));
  },

  async "Hard colours against the computer"({ page, stop, press, push, follow }) {
    async function chooseHardColours() {
      await press(page.getByRole("button", { name: /^4 digits/ }));
      await press(preset(page, "Hard colours"));
      await push("Close");
    }
    await follow("Computer");
    await follow("Duel");
    await chooseHardColours();
    await press("secret");
    await enter(page, "88118");
    await expect(page.getByTestId("guess")).toBeVisible();
    await enter(page, "11223");
    await stop("a duel of five pegs", page.getByRole("list", { name: "Computer", exact: true }).getByTestId("turn"));
    await page.goto("#/bulls-and-cows/computer-guesses");
    await chooseHardColours();
    await stop("the verdicts of five places", button(page, "5 bulls, 0 cows"));
  },

  async "the coach with five pegs"({ page, stop, press, text, review }) {
    await openChallenge(page, "38816", HARD_COLOURS_LINK);
    await guess(page, "11223", "34567");
    for (let step = 0; step < 3; step += 1) await press("hint");
    await stop("a hint in pegs", text(/Best (guess|found)/));
    await press("guess");
    await guess(page, "38816");
    await review();
  },

  async "Hangman and the word book"({ page, stop, press, push, follow, text, sheet }) {
    await follow("Word book");
    await stop("an empty word book", text("are collected here"));
    await follow("Home");
    await follow("Hangman");
    await stop("a new game", "word");
    await sheet("Help");
    await press("pack-open");
    await press(page.getByRole("button", { name: "Korean", exact: true }));
    await stop("the choice of Korean words", page.getByRole("combobox").first());
    await push("By level and topic");
    await stop("the choice of words", "pack");
    await push("Done");
    await push("Options");
    await press(page.getByRole("radio", { name: "QWERTY" }));
    await press(page.getByRole("switch", { name: /learning words/ }));
    await stop("options", page.getByRole("switch"));
    await push("Close");
    await guessLetters(page, "qz");
    await push(SHOW.meaning);
    await push(SHOW.clue);
    await press("hint");
    await stop("a meaning, a clue and a hint", text(/^Here is a letter|one letter is left/));
    await press("risk");
    await expect(page.getByTestId("risk-word")).toBeFocused();
    await enter(page, "r2d2");
    await stop("a refused whole word", text("cannot be guessed"));
    await push("Back to single letters");
    await push("Give up");
    await push("Give up");
    await stop("a loss", "replay");
    await push("0 Quit");
    await follow("Word book");
    await stop("the word book", text("Today’s lesson"));
    await follow("Today’s lesson");
    await stop("a due word", text("Word 1 of 1"));
    await openChallenge(page, "extraordinarily well-known", { clue: "Famous" });
    await win(page, "extraordinarily well-known");
    await push("Share result");
    await stop("a long phrase, won", text(/Copied|is selected/));
    await push("Options");
    await press(page.getByRole("radio", { name: "Gallows" }));
    await press(button(page.locator(":modal"), "Close"));
    await openChallenge(page, "tiger");
    await guessLetters(page, "tabcdfh");
    await stop("the gallows", page.getByRole("img", { name: "6 of 9 misses" }));
  },

  async "a duel by links"({ page, stop, press, push, follow, sheet }) {
    await page.goto(`#/duel/${LETTER}`);
    await stop("a link for someone else", "guess");
    await push("That’s me");
    await stop("the last round's result", "duel-result");
    await sheet("Boards");
    await press("guess");
    await win(page, "2345");
    await stop("a duel's ending", "reply");
    await press("reply");
    await press("secret");
    await enter(page, "1234");
    await stop("a reply's link", "link");
    await page.goto("#/bulls-and-cows/friends");
    await stop("a rival", "rival");
    await follow("민아");
    await stop("a duel's page", "duel-result");
  },

  async "dailies, challenges and statistics"({ page, stop, press, push, follow, text, sheet }) {
    await follow("Daily number");
    await expect(page.getByTestId("guess")).toBeVisible();
    await guess(page, "0123");
    await push("Give up");
    await push("Give up");
    await stop("a finished daily", text("Daily streak"));
    await press("again");
    await expect(page.getByTestId("word")).toBeVisible();
    await push("Give up");
    await push("Give up");
    await stop("the end of the Hangman daily", text("Daily streak"));
    await follow("Past days");
    await push("Previous month");
    await stop("the archive", button(page, "Next month"));
    await follow("Home");
    await follow("Daily puzzle");
    await stop("the daily puzzle", "turn");
    await follow("Today’s card");
    await stop("today’s card", text("Your first game"));
    await follow("Home");
    await follow("With friends");
    await stop("the ways to play with friends", text("A group"));
    await follow("Far apart");
    await sheet("4 digits · 0–9 · 10 turns");
    await press("secret");
    await enter(page, "1234");
    await stop("a number's link", "link");
    await follow("Other ways to play");
    await follow("Home");
    await follow("With friends", 1);
    await stop("the ways to play Hangman with friends", text("Far apart"));
    await follow("Far apart");
    await stop("setting a word", "secret");
    await press("secret");
    await enter(page, "tiger");
    await stop("a word's link", "link");
    await page.goto("#/play/cut");
    await stop("a damaged link", text("cut short"));
    await follow("Home", 1);
    await follow("Statistics");
    await expect(page.getByTestId("played")).toBeVisible();
    await importBackup(page, backupOf([{ id: "won", secret: "9876", moves: ["0123", "9876"], ended: new Date("2026-02-01") }]));
    await expect(text("The coach has reviewed")).toBeVisible();
    await importBackup(page, "not a backup");
    await stop("statistics", text("Nothing was changed"));
    await sheet("Erase everything");
    await follow("Find a game by date");
    await stop("past games", text("Gave up · 1 guess"));
    await follow("Gave up · 1 guess");
    await stop("a past game", "replay");
    await damageFreeGame(page, "hangman");
    await follow("Home");
    await stop("a notice", text("A damaged save"));
    await push("Close");
  },

  async "two players and the computer"({ page, stop, press, push, follow, text, sheet }) {
    await follow("With friends");
    await follow("On this phone");
    await stop("setting a hidden secret", "secret");
    for (const code of ["1234", "5678"]) await enter(page, code);
    await guess(page, "5670", "1243", "5678");
    await stop("a duel's last chance", text("for a draw"));
    await sheet("Start over");
    await follow("Other ways to play");
    await stop("a way that is under way", text("Continue your game"));
    await follow("On this phone");
    await press("guess");
    await guess(page, "1234");
    await stop("a draw", "replay");
    await push("0 Quit");
    await follow("With friends", 1);
    await follow("On this phone");
    await press("secret");
    await enter(page, "r2d2");
    await stop("a refused word", text("cannot be guessed"));
    await page.getByTestId("secret").clear();
    await enter(page, "tiger");
    await win(page, "tiger");
    await push("1 New game");
    await page.getByTestId("secret").fill("꽃과 고양이");
    await page.keyboard.press("Enter");
    await press("hint");
    await stop("a Korean word", "advice");
    await page.keyboard.type("hckil");
    await push("0 Quit");
    await follow("Computer");
    await stop("the ways to play with the computer", text("Computer guesses"));
    await follow("Duel");
    await press(page.getByRole("radio", { name: "Perfect" }));
    await stop("choosing a strength", "secret");
    await follow("Other ways to play");
    await follow("Computer guesses");
    await stop("the computer's question", text(/^Is it/));
    await push("0 bulls, 0 cows");
    await push("Undo");
    await push("0 bulls, 0 cows");
    await push("Other guess");
    await enter(page, "4567");
    await push("0 bulls, 0 cows");
    await stop("a contradiction", text("No secret fits"));
    await enter(page, "4589");
    await stop("the wrong verdict", "replay");
    await push("1 New game");
  },

  async "the lesson"({ page, stop, press, push, follow, text }) {
    await follow("Word book");
    await follow("Today’s lesson");
    await stop("choosing the words", text("Which words"));
    await push("Elementary school");
    await stop("a new word", "new-word");
    for (const key of ["new-word-learn", "new-word-known", "new-word-learn", "new-word-learn"]) await press(page.getByTestId(key));
    await stop("a lesson's first step", "key-E");
    await follow("Home");
    await expect(page.getByRole("link", { name: "Statistics" })).toBeVisible();
    await seedLessonAtSpelling(page);
    await page.goto("#/words/lesson");
    await stop("spelling", "key-enter");
    await page.keyboard.type("elefant\n");
    await stop("a slip", "replay");
    await push("1 Next word");
    await expect(text("Once more")).toBeVisible();
    await page.keyboard.type("elephant\n");
    await push("1 Next word");
    await stop("the end of a lesson", text("Again tomorrow"));
    await follow("Word book");
    await stop("progress in the word book", text("once you have spelt it"));
    await press(page.getByRole("button", { name: "elephant" }));
    await stop("a word of the book", text("I know it"));
    await push("I know it");
  },

  async "spelling in Hangul"({ page, stop, press }) {
    const rabbit = { word: "토끼", language: "ko", meaning: "rabbit", clue: "귀가 길고 깡충깡충 뛰는 동물" };
    await seedLessonAtSpelling(page, { entry: rabbit, example: "토끼가 당근을 먹어요." });
    await page.goto("#/words/lesson");
    await press("key-ㅌ");
    await press("key-shift");
    await stop("Hangul spelling with Shift down", page.getByRole("button", { name: "Shift", pressed: true }));
    await enter(page, "hrrl");
    await stop("a slip in Hangul", page.locator(".keystrokes"));
  },

  async "puzzles and matches"({ page, stop, press, push, follow, text, sheet }) {
    await follow("Puzzles");
    await stop("a puzzle", "turn");
    await sheet("Grade", text("When only one secret"));
    await page.goto(`${PUZZLES}/5/2`);
    await expect(text("Grade 5")).toBeVisible();
    for (let step = 0; step < 7; step += 1) await press("hint");
    await stop("a case being tried", text("Suppose"));
    await press("guess");
    await enter(page, "5013");
    await stop("a wrong answer", text("does not fit"));
    await solve(page);
    await press("review-open");
    await stop("the reasoning", "step");
    await follow("Home");
    await follow("With friends");
    await follow("A group");
    await stop("a new match", "player-name");
    await push("Invite friends");
    await stop("a match's invitation", text("Copy the invitation"));
    await press("player-name");
    await giveName(page, "민아");
    await stop("a match's game", "guess");
    await push("Invite");
    await stop("inviting during a game", text("Your clock is stopped"));
    await push("Close");
    for (const place of [1, 2, 3, 4, 5]) await playMatchGame(page, place, place === 1 ? undefined : null);
    await stop("the standings", "result-text");
    await press(page.getByRole("button", { name: "See the moves" }));
    await stop("a player's moves", "turn");
    await push("Close");
    await page.goto(NEW_MATCH);
    await stop("earlier matches", text("Your matches"));
  },

  async "a pupil's homework"({ page, stop, press, push }) {
    await page.goto(homeworkRoute("4-2", [["ladder", "A ladder is a thing to climb."]], { spelling: true }));
    await stop("a homework in spelling", "key-enter");
    await enter(page, "lader");
    await press("again");
    await press("player-name");
    await giveName(page, "7 나도윤");
    await stop("a homework's summary", "result-text");
    await giveName(page, "8 김하늘");
    await stop("a changed name", "another-pupil");
    await push("Close");
    await page.goto("#/");
    await stop("homework on the selector", "open-homework");
  },

  async "a class's results"({ page, stop, press, push, follow, text }) {
    const { chats, password, classes } = simulatedTerm();
    await page.goto(String(chats[0].match(/#\/result\/\S+/)));
    await stop("a sealed hand-in", "teacher-password");
    await press("teacher-password");
    await page.keyboard.type(`${password}\n`);
    await saveRoll(page, classes[0].roll.slice(0, 3).join("\n"));
    await stop("a homework's table", text("The roll is saved."));
    await press("term-open");
    await stop("the term", "term-row");
    await press(page.getByTestId("term-row").getByRole("link").first());
    await push("Class menu");
    await push("Choose a new password");
    await push("Close");
    await stop("a pupil's page", page.locator(".pupil-weeks"));
    await follow("Homework");
  },

  async "the classroom"({ page, stop, press, push, follow, text, sheet }) {
    await follow("Teacher’s tools");
    await page.getByTestId("list-text").fill("look forward to\t기대하다");
    await press("list-share");
    await sheet("Fill the screen");
    await press("list-save");
    await push("More");
    await follow("Print");
    await press(page.getByRole("radio", { name: "Missing letters" }));
    await stop("a sheet to print", "answer-key");
    await page.goto("#/paper/puzzles");
    await stop("puzzles to print", text("Other puzzles"));
    await page.goto("#/lists");
    await push("More");
    await follow("Class game");
    await stop("before a class game", "start");
    await press("start");
    await press("key-O");
    await stop("a class game", text("Team 2’s turn"));
    await press(page.getByRole("button", { name: /End$/ }));
    await press("confirm");
    await stop("the podium", "podium");
    await press("again");
    await stop("before the scores are wiped", "confirm");
  },

  async players({ page, stop, press, push, follow, text }) {
    await press("players");
    await press("player-add");
    await giveName(page, "Player 1");
    await stop("a new player's name, refused", text("already taken"));
    await giveName(page, "Maximiliana Woodward");
    await stop("the selector with a name", text("Maximiliana"));
    await follow("Bulls and Cows");
    await stop("a board with a name", "guess");
    await page.goto(challengeRoute("tiger"));
    await stop("who is playing", "player");
    await press(page.getByTestId("player").first());
    await expect(page.getByTestId("word")).toBeVisible();
    await press("players");
    await push("More for Maximiliana Woodward");
    await stop("a player's menu", button(page, "Rename"));
    await push("Delete");
    await stop("deleting a player", "confirm");
    await press("confirm");
    await expect(page.getByTestId("player")).toHaveCount(1);
  },

  async "word lists"({ page, stop, press, push, follow, text, sheet }) {
    await follow("Teacher’s tools");
    await stop("no list yet", "list-text");
    await pickFile(page, "scan.pdf", "%PDF-1.7\n");
    await stop("a refused file", text("cannot be read"));
    await pickFile(page, "3단원.txt", readFileSync(join(SAMPLES, "problems.txt")));
    await expect(page.getByTestId("list-problem")).toHaveCount(3);
    await press("list-share");
    await stop("a preview with problems, and its code", "qr");
    await press("homework-set");
    await stop("setting homework", "teacher-password");
    await push("Get the homework’s link");
    await stop("homework that is set", text("The homework is set."));
    await page.getByTestId("list-text").fill("perro - dog\ngato - cat\ncaballo - horse");
    await stop("a language in doubt", text("Check the language of the words"));
    await page.getByTestId("list-text").fill("Day 1\napple\nriver\nDay 2\ntiger\nzzyzx");
    await push("Fill in the meanings");
    await stop("sections, and meanings from the packs", text("no meaning for 1 word"));
    await pickFile(page, "반의어.xlsx", readFileSync(join(SAMPLES, "../misleading.xlsx")));
    await stop("a draft set aside", text("Your unsaved list is kept"));
    await push("Clear");
    await press("list-text");
    await page.getByTestId("list-text").fill("apple 사과\ntiger 호랑이");
    await expect(page.getByTestId("list-row")).toHaveCount(2);
    await push("Save");
    await stop("a saved list", text("Saved lists"));
    await push("More");
    await stop("a saved list's menu", button(page, "Edit"));
    await sheet("Delete");
    await follow("Play");
    await push("Projector");
    await stop("the projector view", "word");
    await push("Projector");
    await win(page, "apple");
    await stop("a word found", "meaning");
    await push("1 Next word");
    await miss(page, "tiger");
    await press("again");
    await stop("the summary", text("1 of 2 known"));
    await push("Try the missed words again");
    await follow("Home");
    await follow("Teacher’s tools");
    await push("More");
    await push("Edit");
    await push("New list");
    await push("Delete");
    await push("Delete");
    await stop("a deleted list", text("Deleted: Untitled list"));
    await push("Undo");
    await expect(page.getByTestId("saved-list")).toHaveCount(1);
  },
};

/** Each tour's name, and the function that walks it from the selector. */
export const tours = Object.entries(TOURS).map(([name, tour]) => ({
  name,
  /** @param {Walker} walker */
  async walk(walker) {
    await walker.page.goto("");
    await untilAppRuns(walker.page);
    await tour(steps(walker));
  },
}));

/**
 * Runs `check` in Korean and then in English, even under a modal dialog.
 * @param {Page} page @param {(language: string) => Promise<void>} check
 */
export async function inBothLanguages(page, check) {
  for (const [language, name] of [["ko", "한국어"], ["en", "English"]]) {
    await page.locator("#app button", { hasText: name }).dispatchEvent("click");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await check(language);
  }
}
