// Sound is off and vibration on, until the player chooses otherwise.

import { expect, test } from "./support/fixtures.js";
import { guess, guessLetters, openChallenge, setOptions } from "./support/play.js";

/** Runs in the page: counts notes and vibrations in place of making them. */
function stubFeedback() {
  window.made = { notes: 0, vibrations: 0 };
  OscillatorNode.prototype.start = () => void (window.made.notes += 1);
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => (window.made.vibrations += 1) > 0;
}

const expectMade = (page, made) => expect.poll(() => page.evaluate(() => window.made)).toEqual(made);

test("a move vibrates in silence, and sounds with no vibration once both are switched", async ({ page }) => {
  await page.addInitScript(stubFeedback);
  await openChallenge(page, "1234");
  await guess(page, "0124");
  await expectMade(page, { notes: 0, vibrations: 1 });

  await setOptions(page, "Sound", "Vibration");
  await page.reload();
  await guess(page, "0124");
  // One for each lamp, and none for the verdict that was only loaded.
  await expectMade(page, { notes: 3, vibrations: 0 });
  await openChallenge(page, "ox");
  await guessLetters(page, "o");
  await expectMade(page, { notes: 5, vibrations: 0 });
});

test("a browser with no sound and no vibration plays on, and is offered no vibration", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext && delete Navigator.prototype.vibrate);
  await openChallenge(page, "1234");
  await setOptions(page, "Sound");
  await guess(page, "0124");
  await page.getByRole("button", { name: "Options" }).click();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
});
