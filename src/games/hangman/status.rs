//! What the Hangman board says, and sounds, after each thing that is entered.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::Move;
use yew::prelude::*;

use super::alphabet_ui::AlphabetUi;
use super::extras::Extra;
use super::state::{Hint, Refusal, State};
use crate::games::moments::{Cue, praise_line};
use crate::games::round::{HangmanRound, Round};
use crate::i18n::Lang;
use crate::widgets::{Tone, game_over, screen_reader_line};

pub fn status_lines(t: Lang, alphabet: &dyn AlphabetUi, state: &State) -> Vec<Html> {
    let game = &state.round.game;
    if let Some(outcome) = game.outcome() {
        return ending_lines(t, &state.round, outcome);
    }
    let line = |tone: Tone, text: &str| tone.repeatable_line(state.entered, text);
    let spoken = |text: &str| screen_reader_line(state.entered, text);
    let chances = || spoken(&t.chances_line(game.chances()));
    if let Some(refusal) = state.refusal {
        return vec![refusal_line(t, alphabet, refusal, state.entered)];
    }
    match game.moves().last() {
        _ if state.risking => vec![line(Tone::Prompt, t.risk_prompt())],
        None => vec![line(Tone::Prompt, alphabet.prompt(t))],
        Some(&Move::Letter(letter)) if state.hint.is_some() => {
            let text = match alphabet.composer() {
                Some(composer) if state.hint == Some(Hint::Initials) => composer.initials_hint(t, game),
                _ => t.letter_revealed(&alphabet.mention(t, letter)),
            };
            let advice = html! { <p key={text.as_str()} data-tone="hit" data-testid="advice">{ &text }</p> };
            vec![advice, spoken(&alphabet.spelling(t, game))]
        }
        Some(&Move::Letter(letter)) if game.hits(letter) => {
            let places = game.word().count(letter);
            vec![
                line(Tone::Hit, &t.letter_hit(&alphabet.mention(t, letter), places)),
                spoken(&alphabet.spelling(t, game)),
            ]
        }
        Some(&Move::Letter(letter)) => {
            vec![line(Tone::Miss, &t.letter_missed(&alphabet.mention(t, letter))), chances()]
        }
        Some(Move::Word(risked)) => {
            let news = Extra::WrongWord { t, risked: risked.clone(), secret: game.word().clone() };
            vec![news_line(state.entered, news), chances()]
        }
    }
}

fn refusal_line(t: Lang, alphabet: &dyn AlphabetUi, refusal: Refusal, serial: usize) -> Html {
    let text = match refusal {
        Refusal::Malformed(error) => alphabet.letter_error(t, error),
        Refusal::AlreadyTried(letter) => t.already_tried(&alphabet.mention(t, letter)),
        Refusal::LastLetter => t.no_hint_for_last_letter().to_owned(),
        Refusal::Word(refusal) => {
            return news_line(serial, Extra::RefusedWord { t, refusal, language: alphabet.language() });
        }
    };
    Tone::Refusal.repeatable_line(serial, &text)
}

/// A line about a risked word, whose texts load with the field.
fn news_line(serial: usize, news: Extra) -> Html {
    html! { <key={serial}>{ news.show() }</> }
}

fn ending_lines(t: Lang, round: &HangmanRound, outcome: Outcome) -> Vec<Html> {
    let mut lines = Vec::new();
    lines.extend(praise_line(t, &Round::Hangman(round.clone())));
    if outcome == Outcome::Lost {
        lines.push(game_over(Html::default()));
    }
    lines.push(html! {
        <span class="screen-reader-only" key="answer">
            { t.the_answer() }<span lang={round.game.word().language().tag()}>{ format!(" {}", round.game.word()) }</span>
        </span>
    });
    lines
}

pub fn cue(state: &State) -> Option<Cue> {
    let game = &state.round.game;
    if let Some(outcome) = game.outcome() {
        Some(Cue::Ended(outcome))
    } else if state.refusal.is_some() {
        Some(Cue::Refusal)
    } else {
        game.moves().last().map(|made| if game.is_miss(made) { Cue::Miss } else { Cue::Hit })
    }
}
