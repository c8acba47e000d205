//! What the Bulls and Cows board says, and sounds, after each thing that is entered.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::CodeError;
use yew::prelude::*;

use super::sentence::{Marked, sentence};
use super::state::{Contradiction, State};
use crate::games::moments::{Cue, praise_line};
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::{Tone, game_over, screen_reader_line};

pub fn status_lines(t: Lang, notation: Notation, state: &State) -> Vec<Html> {
    let game = &state.round.game;
    let guesses = game.guesses().len();
    let mut lines = Vec::new();
    lines.extend(praise_line(t, &Round::BullsCows(state.round.clone())));

    // A refusal takes the verdict's place, unless it is only of a stray Enter.
    let shows_verdict = matches!(state.refusal, None | Some(CodeError::WrongLength { found: 0, .. }));
    if shows_verdict && let Some(turn) = game.turns().next_back() {
        lines.push(Tone::News.line(&t.verdict_line(&t.verdict(turn.score, notation), guesses)));
        if !turn.wins() {
            lines.push(screen_reader_line(guesses, &t.verdict_in_words(turn.score, notation)));
        }
    }

    if game.outcome() == Some(Outcome::Won) {
        lines.push(Tone::Ended(Outcome::Won).line(&t.correct_line(guesses)));
    } else if game.outcome() == Some(Outcome::Lost) {
        let answer = format!(" · {}", t.answer_is(Marked(game.secret())));
        lines.push(game_over(sentence(game.rules(), &answer)));
    } else if let Some(error) = state.refusal {
        lines.push(Tone::Refusal.repeatable_line(state.entered, &t.code_error(game.rules(), error)));
    } else if guesses == 0 {
        lines.push(Tone::Prompt.line(&t.enter_code(game.rules())));
    }
    lines
}

/// Says when a guess cannot be the secret.
pub fn warning(t: Lang, notation: Notation, state: &State) -> Html {
    let line = state.contradiction().map(|Contradiction { guess, earlier, number }| {
        let verdict = t.verdict(earlier.score, notation);
        let text = t.contradicts(Marked(guess), number, Marked(earlier.guess), &verdict);
        html! { <p key={text.as_str()}>{ sentence(state.round.game.rules(), &text) }</p> }
    });
    html! { <div class="warning" aria-live="polite">{ line }</div> }
}

pub fn cue(state: &State) -> Option<Cue> {
    let game = &state.round.game;
    if let Some(outcome) = game.outcome() {
        Some(Cue::Ended(outcome))
    } else if state.refusal.is_some() {
        Some(Cue::Refusal)
    } else {
        game.turns().next_back().map(|turn| Cue::Verdict(turn.score))
    }
}
