//! What the board opens later, and a first guess does not need.

use guesswork::engine::hangman::{Language, Word};
use yew::prelude::*;

use super::alphabet_ui::AlphabetUi;
use super::example::{self, Example};
use super::help::help;
use super::options::Options;
use super::risk::{self, RiskField};
use super::speak_button::SpeakButton;
use super::state::WordRefusal;
use crate::games::ending::Afterwards;
use crate::games::round::{HangmanRound, Round};
use crate::i18n::Lang;
use crate::widgets::{Placement, Tone, lazy_view, styled};

lazy_view!(pub static EXTRAS: Extra = view, in play);

#[derive(Clone)]
pub enum Extra {
    Help { t: Lang, alphabet: &'static dyn AlphabetUi, with_words: bool },
    Options { with_words: bool, with_picture: bool, with_keys: bool },
    RiskField(risk::Props),
    RefusedWord { t: Lang, refusal: WordRefusal, language: Language },
    WrongWord { t: Lang, risked: Word, secret: Word },
    Afterwards(HangmanRound),
    Example(example::Props),
    Listen { word: Word, at_once: bool },
}

impl Extra {
    pub fn show(self) -> Html {
        let placement = match self {
            Self::Example(_) | Self::Listen { .. } | Self::RefusedWord { .. } | Self::WrongWord { .. } => {
                Placement::Quiet
            }
            _ => Placement::Inline,
        };
        EXTRAS.show(placement, self)
    }
}

fn view(extra: Extra) -> Html {
    match extra {
        Extra::Help { t, alphabet, with_words } => help(t, alphabet, with_words),
        Extra::Options { with_words, with_picture, with_keys } => {
            html! { <Options {with_words} {with_picture} {with_keys} /> }
        }
        Extra::RiskField(props) => styled!["hangman/risk"; html! { <RiskField ..props /> }],
        Extra::RefusedWord { t, refusal, language } => Tone::Refusal.line(&t.word_refusal(refusal, language)),
        Extra::WrongWord { t, risked, secret } => Tone::Miss.line(&t.wrong_word(&risked, &secret)),
        Extra::Example(props) => html! { <Example ..props /> },
        Extra::Listen { word, at_once } => html! { <SpeakButton {word} {at_once} /> },
        Extra::Afterwards(round) => html! { <Afterwards round={Round::Hangman(round)} /> },
    }
}
