//! What a puzzle's status says: why an answer was refused, or how the puzzle was counted.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{Code, Score};
use guesswork::solver::puzzle::Puzzle;
use yew::prelude::*;

use super::attempt::FirstAnswer;
use super::state::{Refusal, State};
use super::walkthrough::Walkthrough;
use crate::games::bulls_cows::{Marked, sentence};
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::Tone;
use crate::widgets::hooks::Preferences;

pub fn status_lines(
    preferences: &Preferences,
    state: &State,
    puzzle: &Puzzle,
    walkthrough: &Walkthrough,
) -> Vec<Html> {
    let t = preferences.lang;
    let notation = preferences.settings.notation;
    let verdict = state.attempt.verdict();
    if state.attempt.finished {
        return solved_lines(t, puzzle, verdict);
    }
    let rules = puzzle.rules();
    let refusal_line = |text: &str| Tone::Refusal.drawn_line(state.entered, text, sentence(rules, text));
    let line = match state.refusal {
        Some(Refusal::Malformed(error)) => refusal_line(&t.code_error(rules, error)),
        Some(Refusal::Wrong(answer)) => refusal_line(&why_wrong(t, notation, puzzle, answer)),
        None if walkthrough.is_supposing() => Tone::Prompt.line(t.only_supposed()),
        None if verdict == Some(FirstAnswer::Missed) => Tone::Prompt.line(t.finish_anyway()),
        None => Tone::Prompt.line(t.puzzle_task()),
    };
    vec![line]
}

fn solved_lines(t: Lang, puzzle: &Puzzle, verdict: Option<FirstAnswer>) -> Vec<Html> {
    let solved = t.puzzle_solved(Marked(puzzle.secret()));
    let mut lines = vec![Tone::Ended(Outcome::Won).drawn_line(0, &solved, sentence(puzzle.rules(), &solved))];
    match verdict {
        Some(FirstAnswer::Missed) => lines.push(Tone::Prompt.line(t.counted_missed())),
        Some(FirstAnswer::Helped) => lines.push(Tone::Prompt.line(t.counted_helped())),
        Some(FirstAnswer::Solved) | None => {}
    }
    lines
}

/// Names a row that `answer` does not fit, and the verdict that the row would have if it were the secret.
fn why_wrong(t: Lang, notation: Notation, puzzle: &Puzzle, answer: Code) -> String {
    // Only the secret fits every row, so a wrong answer always has one.
    let row = puzzle.contradicted_by(answer).unwrap_or(0);
    let turn = puzzle.turns()[row];
    let would_get = t.verdict(Score::of(answer, turn.guess), notation);
    let got = t.verdict(turn.score, notation);
    t.answer_contradicts(Marked(answer), row + 1, Marked(turn.guess), &would_get, &got)
}
