//! What a duel's status says: the latest verdicts, and whose turn it is or who has won.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{Side, Standing};
use yew::prelude::*;

use super::session::DuelSession;
use super::state::State;
use crate::games::bulls_cows::{Marked, sentence};
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::{Tone, screen_reader_line};

pub fn name(t: Lang, session: &DuelSession, side: Side) -> String {
    match (session.computer, side) {
        (Some(_), Side::First) => t.you().into(),
        (Some(_), Side::Second) => t.computer().into(),
        (None, Side::First) => t.player(1),
        (None, Side::Second) => t.player(2),
    }
}

pub fn status_lines(t: Lang, notation: Notation, state: &State, session: &DuelSession) -> Vec<Html> {
    let line = |tone: Tone, text: &str| tone.repeatable_line(state.entered, text);
    let mut lines = spoken_verdicts(t, notation, session);
    let against_computer = session.computer.is_some();
    match session.duel.standing() {
        Standing::ToGuess(side) => {
            if let Some(error) = state.refusal {
                lines.push(line(Tone::Refusal, &t.code_error(session.rules(), error)));
            } else if state.too_early {
                lines.push(line(Tone::Refusal, t.guess_too_early()));
            } else if !against_computer {
                let player = name(t, session, side);
                let first_has_won = session.duel.game(Side::First).outcome() == Some(Outcome::Won);
                let last_chance = if first_has_won { t.last_chance() } else { "" };
                lines.push(line(Tone::Handover, &t.pass_the_phone(&player)));
                lines.push(line(Tone::News, &format!("{} {last_chance}", t.to_guess(&player))));
            } else if side == Side::First {
                lines.push(line(Tone::News, t.your_turn()));
            } else if let Some(guess) = state.waiting {
                let text = t.guess_waits(Marked(guess));
                lines.push(Tone::Prompt.drawn_line(state.entered, &text, sentence(session.rules(), &text)));
            } else {
                lines.push(line(Tone::Prompt, t.thinking()));
            }
        }
        Standing::Winner(Side::First) if against_computer => {
            lines.push(line(Tone::Ended(Outcome::Won), t.you_win()))
        }
        Standing::Winner(side) => {
            let outcome = if against_computer { Outcome::Lost } else { Outcome::Won };
            lines.push(line(Tone::Ended(outcome), &t.winner(&name(t, session, side))));
        }
        Standing::Draw => lines.push(line(Tone::Ended(Outcome::Lost), t.draw())),
    }
    lines
}

/// The latest verdict, for screen readers.
fn spoken_verdicts(t: Lang, notation: Notation, session: &DuelSession) -> Vec<Html> {
    let sides = match session.last_to_guess() {
        // The computer answers at once, so the player's own verdict stays beside its move.
        Side::Second if session.computer.is_some() => vec![Side::First, Side::Second],
        side => vec![side],
    };
    let mut lines = Vec::new();
    for side in sides {
        let game = session.duel.game(side);
        if let Some(turn) = game.turns().next_back() {
            let verdict = t.verdict_in_words(turn.score, notation);
            let text = format!("{} {}: {verdict}.", name(t, session, side), turn.guess);
            lines.push(screen_reader_line(game.guesses().len(), &text));
        }
    }
    lines
}
