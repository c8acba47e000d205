//! A Korean word as syllable blocks, each with a slot for each key.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::hangul::{self, Syllable, VowelPlace};
use guesswork::engine::hangman::{Block, Cell, Game, Language, Word};
use yew::prelude::*;

use super::jamo;
use crate::games::hangman::word::state_name;
use crate::i18n::Lang;

/// Its text has a whole block's syllable, and for any other block its jamo, with `_` for each that is hidden.
pub fn word(t: Lang, game: &Game) -> Html {
    html! {
        <div class="word" data-testid="word" role="img" tabindex="-1" aria-label={spelling(t, game)}
            data-won={(game.outcome() == Some(Outcome::Won)).then_some("")}>
            { phrase(game) }
        </div>
    }
}

/// A game half-way through, for the help.
pub fn example(t: Lang) -> Option<Html> {
    let mut game = Game::new(Word::new("고양이", Language::Korean).ok()?);
    for key in ['ㄱ', 'ㅗ', 'ㅇ'] {
        game.guess(game.word().alphabet().key(key)?).ok()?;
    }
    Some(
        html! { <div class="blocks-example" role="img" aria-label={spelling(t, &game)}>{ phrase(&game) }</div> },
    )
}

/// The word as a screen reader should say it: `Block 1, 고: giyeok, o. Block 2: ieung, blank, ieung.`
pub fn spelling(t: Lang, game: &Game) -> String {
    let name = |&cell: &Cell| match cell {
        Cell::Blank => t.blank().to_owned(),
        Cell::Gap => t.space().to_owned(),
        shown => jamo::name(t, shown.symbol()),
    };
    let mut sentences = Vec::new();
    let mut number = 0;
    for block in game.blocks() {
        let names = block.cells.iter().map(name).collect::<Vec<_>>().join(", ");
        if Syllable::of(block.written).is_none() {
            sentences.push(format!("{names}."));
            continue;
        }
        number += 1;
        let syllable = if is_whole(&block) { format!(", {}", block.written) } else { String::new() };
        sentences.push(format!("{}{syllable}: {names}.", t.block_number(number)));
    }
    sentences.join(" ")
}

fn phrase(game: &Game) -> Html {
    let blocks: Vec<Block> = game.blocks().collect();
    let words = blocks.split_inclusive(|block| block.written == ' ');
    html! {
        <div class="blocks" lang="ko" style={format!("--blocks:{};--length:{}", blocks_per_line(blocks.len()), blocks.len())}>
            { for words.map(|word| html! { <span>{ for word.iter().map(draw) }</span> }) }
        </div>
    }
}

/// A short word has one line, and a phrase about two, until the style sheet's smallest block makes it more.
fn blocks_per_line(blocks: usize) -> usize {
    const ONE_LINE: usize = 8;
    blocks.min(ONE_LINE).max(blocks.div_ceil(2))
}

fn is_whole(block: &Block) -> bool {
    !block.cells.contains(&Cell::Blank)
}

fn draw(block: &Block) -> Html {
    match Syllable::of(block.written) {
        None if block.written == ' ' => " ".into(),
        None => html! { <span class="punctuation">{ block.written }</span> },
        Some(_) if is_whole(block) => whole(block),
        Some(syllable) => in_slots(syllable, &block.cells),
    }
}

fn whole(block: &Block) -> Html {
    let has_state = |state: &&str| block.cells.iter().any(|&cell| state_name(cell) == *state);
    let state = ["missed", "new"].into_iter().find(has_state).unwrap_or("found");
    html! { <b key={format!("{}{state}", block.written)} class="block" data-state={state}><span>{ block.written }</span></b> }
}

fn in_slots(syllable: Syllable, cells: &[Cell]) -> Html {
    let (vowel, slots_below, slots_beside) = match syllable.vowel_place() {
        VowelPlace::Beside => ("beside", 0, 1),
        VowelPlace::Below => ("below", 1, 0),
        VowelPlace::Around => ("both", 1, 1),
    };
    let (initial, rest) = cells.split_at(hangul::slots(syllable.initial).len());
    let (below, rest) = rest.split_at(slots_below);
    let (beside, final_consonant) = rest.split_at(slots_beside);
    html! {
        <b class="block" data-vowel={vowel} data-final={syllable.final_consonant.map(|_| "")}>
            { place("initial", initial) }
            { place("below", below) }
            { place("beside", beside) }
            { place("final", final_consonant) }
        </b>
    }
}

fn place(name: &'static str, cells: &[Cell]) -> Html {
    html! {
        if !cells.is_empty() {
            <span data-place={name}>{ for cells.iter().map(|&cell| slot(cell)) }</span>
        }
    }
}

fn slot(cell: Cell) -> Html {
    html! {
        <span class="slot" data-slot={state_name(cell)}>
            <span class="screen-reader-only">{ cell.symbol() }</span>
            if cell != Cell::Blank {
                <svg viewBox="0 0 10 10" preserveAspectRatio="none"><path d={jamo::strokes(cell.symbol())} /></svg>
            }
        </span>
    }
}
