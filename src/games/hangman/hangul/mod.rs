//! Hangul on the page: syllable blocks, and the two-set keyboard.

mod blocks;
mod jamo;
#[cfg(test)]
mod tests;
mod texts;

use guesswork::engine::hangman::hangul::{self, Syllable};
use guesswork::engine::hangman::{Game, Language, Letter, LetterError};
use yew::prelude::*;

use super::alphabet_ui::{AlphabetUi, Composer};
use super::layout::Layout;
use crate::i18n::Lang;
use crate::platform::keystroke::Keystroke;

pub struct Hangul;

impl AlphabetUi for Hangul {
    fn language(&self) -> Language {
        Language::Korean
    }

    fn rows(&self, _: bool) -> &'static [&'static str] {
        Layout::of(Language::Korean).rows
    }

    /// Caps Lock changes the Latin letter that a key reports, but only Shift changes a jamo.
    fn typed(&self, stroke: &Keystroke) -> Option<char> {
        let typed = Layout::of(Language::Korean).typed(stroke)?;
        Some(if stroke.shift { hangul::shifted(typed) } else { typed })
    }

    fn prompt(&self, t: Lang) -> &'static str {
        t.pick_a_jamo()
    }

    fn letter_error(&self, t: Lang, error: LetterError) -> String {
        match error {
            LetterError::Empty => t.no_jamo().to_owned(),
            LetterError::TooMany => t.many_jamo().to_owned(),
            LetterError::NotALetter(found) if Syllable::of(found).is_some() => t.whole_syllable(found),
            LetterError::NotALetter(found) => t.not_a_jamo(found),
            LetterError::Compound(found, [first, second]) => {
                t.compound_jamo(found, &self.mention(t, first), &self.mention(t, second))
            }
        }
    }

    fn help(&self, t: Lang) -> Option<Html> {
        Some(html! {
            <>
                <p>{ t.help_hangul() }</p>
                { for blocks::example(t) }
                <p>{ t.help_blocks() }</p>
                <p>{ t.help_compounds() }</p>
                <p>{ t.help_positions() }</p>
            </>
        })
    }

    fn word(&self, t: Lang, game: &Game) -> Html {
        blocks::word(t, game)
    }

    fn spelling(&self, t: Lang, game: &Game) -> String {
        blocks::spelling(t, game)
    }

    fn key_name(&self, t: Lang, key: char) -> String {
        jamo::name(t, key)
    }

    /// A Korean voice says a jamo's name by itself.
    fn mention(&self, t: Lang, letter: Letter) -> String {
        match t {
            Lang::English => format!("{letter} ({})", jamo::name(t, letter.into())),
            Lang::Korean => letter.to_string(),
        }
    }

    fn composer(&self) -> Option<&dyn Composer> {
        Some(self)
    }
}

impl Composer for Hangul {
    fn shifted(&self, key: char) -> char {
        hangul::shifted(key)
    }

    fn compose(&self, text: &str) -> String {
        hangul::compose(hangul::keystrokes(text))
    }

    fn erase(&self, text: &str) -> String {
        let mut kept = text.to_owned();
        let last = String::from_iter(kept.pop());
        let mut keystrokes: Vec<char> = hangul::keystrokes(&last).collect();
        keystrokes.pop();
        kept + &hangul::compose(keystrokes.into_iter())
    }

    fn initials_hint(&self, t: Lang, game: &Game) -> String {
        let initial = |written| Syllable::of(written).map_or(written, |syllable| syllable.initial);
        t.initials_revealed(&game.word().as_str().chars().map(initial).collect::<String>())
    }
}
