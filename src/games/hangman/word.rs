//! The word, as far as it is known.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::{Cell, Game};
use yew::prelude::*;

use crate::i18n::Lang;

/// Its text reads `E _ E _`, with `/` between words. A phrase wraps between its words.
pub fn word(t: Lang, game: &Game) -> Html {
    let cells: Vec<Cell> = game.shown().collect();
    let places: Vec<usize> = (0..cells.len()).collect();
    let words: Vec<&[usize]> = places.split_inclusive(|&place| cells[place] == Cell::Gap).collect();
    let longest = words.iter().map(|word| word.len()).max().unwrap_or(0);
    let draw_cell = |&place: &usize| {
        let symbol = cells[place].symbol();
        let state = state_name(cells[place]);
        let space = if place == 0 { "" } else { " " };
        html! { <>{ space }<i key={format!("{symbol}{state}")} data-state={state}>{ symbol }</i></> }
    };
    let style = format!("--cells:{};--length:{}", cells_per_line(longest, cells.len()), cells.len());
    html! {
        <div class="word" data-testid="word" role="img" tabindex="-1" aria-label={t.spelling(game)}
            data-won={(game.outcome() == Some(Outcome::Won)).then_some("")}>
            <span lang={game.word().language().tag()} {style}>
                { for words.iter().map(|word| html! { <span>{ for word.iter().map(draw_cell) }</span> }) }
            </span>
        </div>
    }
}

/// A line holds the longest word, the whole of a short phrase, and two fifths of a long one.
fn cells_per_line(longest_word: usize, cells: usize) -> usize {
    const SHORT_PHRASE: usize = 12;
    longest_word.max(cells.min(SHORT_PHRASE)).max(cells * 2 / 5)
}

/// For the style sheet.
pub fn state_name(cell: Cell) -> &'static str {
    match cell {
        Cell::Gap => "gap",
        Cell::Mark(_) => "mark",
        Cell::Blank => "blank",
        Cell::Found(_) => "found",
        Cell::JustFound(_) => "new",
        Cell::Missed(_) => "missed",
    }
}
