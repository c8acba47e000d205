//! Letters laid out in the shape of a word, with its gaps and marks.

use guesswork::engine::hangman::{Language, Word};
use yew::prelude::*;

use super::writing::{Place, places};
use crate::words::spelling::Compared;

/// A line holds this many tiles at full size, and at most so many.
const FEWEST_PER_LINE: usize = 8;
const MOST_PER_LINE: usize = 14;
/// A syllable needs a larger tile to be read.
const MOST_SYLLABLES_PER_LINE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub symbol: char,
    /// For the style sheet.
    state: &'static str,
}

const BLANK: Tile = Tile { symbol: '_', state: "blank" };
const GAP: Tile = Tile { symbol: '/', state: "gap" };

/// What has been typed so far, and a blank for each letter of `word` that is still to come.
pub fn typed_tiles(word: &Word, typed: &[char]) -> Vec<Tile> {
    in_shape_of(word, typed.iter().map(|&symbol| Tile { symbol, state: "found" }))
}

/// Letters that have been checked. Those that do not fit have the state `misfit`.
pub fn marked_tiles(word: &Word, letters: &[Compared], misfit: &'static str) -> Vec<Tile> {
    let tile = |&Compared { letter, fits }: &Compared| Tile {
        symbol: letter,
        state: if fits { "found" } else { misfit },
    };
    in_shape_of(word, letters.iter().map(tile))
}

/// Letters beyond the word's length follow at its end.
fn in_shape_of(word: &Word, mut letters: impl Iterator<Item = Tile>) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for Place { shown, is_letter } in places(word) {
        tiles.push(match shown {
            _ if is_letter => letters.next().unwrap_or(BLANK),
            ' ' => GAP,
            symbol => Tile { symbol, state: "mark" },
        });
    }
    tiles.extend(letters);
    tiles
}

pub struct Row<'a> {
    pub language: Language,
    pub tiles: Vec<Tile>,
    /// What a screen reader says.
    pub label: &'a str,
    pub test_id: Option<&'static str>,
    pub is_won: bool,
}

/// Its text reads as the Hangman board's does, or in Hangul as it is written. A phrase wraps between its words.
pub fn row(Row { language, tiles, label, test_id, is_won }: Row) -> Html {
    let is_korean = language == Language::Korean;
    let mut space = "";
    let mut words = Vec::new();
    let mut longest = 0;
    for word in tiles.split_inclusive(|&tile| tile == GAP) {
        let mut drawn = Vec::new();
        for tile in word {
            let symbol = if is_korean && *tile == GAP { ' ' } else { tile.symbol };
            drawn.push(html! { <>{ space }<i data-state={tile.state}>{ symbol }</i></> });
            if !is_korean {
                space = " ";
            }
        }
        words.push(html! { <span>{ for drawn }</span> });
        longest = longest.max(word.len());
    }
    let per_line = if is_korean {
        tiles.len().min(MOST_SYLLABLES_PER_LINE)
    } else {
        longest.max(tiles.len().clamp(FEWEST_PER_LINE, MOST_PER_LINE))
    };
    html! {
        <div class="word" data-testid={test_id} role="img" tabindex="-1" aria-label={label.to_owned()} data-won={is_won.then_some("")}>
            <span lang={language.tag()} style={format!("--cells:{per_line}")}>{ for words }</span>
        </div>
    }
}
