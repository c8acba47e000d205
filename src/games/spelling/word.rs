//! The word on the spelling board: as far as it has been typed, and once it has been checked.

use guesswork::engine::hangman::{Language, Word, hangul};
use yew::prelude::*;

use super::hangul_keys::{Slip, keys_compared};
use super::tiles::{Row, marked_tiles, row, typed_tiles};
use super::writing::shown_letters;
use crate::games::hangman::alphabet_ui::AlphabetUi;
use crate::i18n::Lang;
use crate::widgets::{Placement, lazy_view};
use crate::words::spelling::{Comparison, compare, letters_of};

lazy_view!(static KEYS_COMPARED: Slip = keys_compared, in alphabets);

pub fn typed_row(t: Lang, alphabet: &dyn AlphabetUi, word: &Word, letters: &[char]) -> Html {
    let language = word.language();
    let typed = String::from_iter(letters);
    let length = shown_letters(word).len();
    let label = if language == Language::Korean {
        // Syllables that are spelt differently may sound the same.
        let keys = Vec::from_iter(hangul::keystrokes(&typed).map(|key| alphabet.key_name(t, key)));
        t.syllables_so_far(&typed, &keys.join(", "), length)
    } else {
        t.typed_so_far(&typed, length)
    };
    row(Row {
        language,
        tiles: typed_tiles(word, letters),
        label: &label,
        test_id: Some("word"),
        is_won: false,
    })
}

/// The right spelling, with its accents, and above it a wrong `answer`.
pub fn marked_rows(t: Lang, alphabet: &'static dyn AlphabetUi, word: &Word, answer: &str) -> Html {
    let language = word.language();
    let wanted = letters_of(word);
    let is_won = answer == wanted;
    let Comparison { spelt, mut right } = compare(answer, &wanted);
    for (compared, shown) in right.iter_mut().zip(shown_letters(word)) {
        compared.letter = shown;
    }
    let spelt = marked_tiles(word, &spelt, "wrong");
    let right = marked_tiles(word, &right, "missed");
    html! {
        <>
            if !is_won {
                { row(Row { language, tiles: spelt, label: &t.you_typed(answer), test_id: None, is_won }) }
            }
            { row(Row { language, tiles: right, label: word.as_str(), test_id: Some("word"), is_won }) }
            if !is_won && language == Language::Korean {
                { KEYS_COMPARED.show(Placement::Quiet, Slip { t, alphabet, spelt: answer.to_owned(), right: wanted }) }
            }
        </>
    }
}
