//! Each step up costs more misses, for players that the build did not use. `--nocapture` prints the figures.

use std::collections::BTreeSet;

use guesswork::engine::hangman::{Entry, Game, Language, Letter, Word};

use super::packs::{all_words, korean_words, words_of_both_languages};
use crate::words::catalogue::catalogue;
use crate::words::difficulty::Difficulty;
use crate::words::pack::{GradedWord, KOREAN_SHELVES, Pack, SHELVES, TOPICS};
use crate::words::selection::Selection;

/// The letters by how often they occur in English text.
const ETAOIN: &str = "ETAOINSHRDLCUMWFGYPBVKJXQZ";
/// The Hangul keys in roughly that order. Model-labelled.
const HANGUL: &str = "ㅇㅏㄴㄱㅣㄹㅡㅓㅗㅅㄷㅈㅜㅁㅎㅂㅕㅐㅔㅊㅌㅍㅛㅑㅠㅋ";
/// A fork's category may be too small for its averages to say anything.
const ENOUGH_WORDS: usize = 60;

/// The misses that a word costs a player, who is also given its whole pack.
type Player = fn(&Word, &[&Entry]) -> usize;

fn letters(word: &Word) -> impl Iterator<Item = Letter> {
    let order = if word.language() == Language::Korean { HANGUL } else { ETAOIN };
    order.chars().map(|letter| word.alphabet().key(letter).unwrap())
}

fn by_frequency(word: &Word, _: &[&Entry]) -> usize {
    let mut game = Game::new(word.clone());
    for letter in letters(word) {
        let _ = game.guess(letter);
    }
    game.misses()
}

/// Tries the letter that fills the most blanks, summed over the words that still fit.
fn knowing_the_pack(word: &Word, pack: &[&Entry]) -> usize {
    let mut game = Game::new(word.clone());
    let mut fitting: Vec<&Word> = pack.iter().map(|entry| &entry.word).collect();
    // It spares `could_be` most of the pack.
    fitting.retain(|other| other.as_str().chars().count() == word.as_str().chars().count());
    while game.outcome().is_none() {
        fitting.retain(|word| game.could_be(word));
        let blanks =
            |&letter: &Letter| fitting.iter().map(|word| word.places(letter).count_ones()).sum::<u32>();
        let best = word.alphabet().keys().filter(|letter| !game.tried().contains(letter)).max_by_key(blanks);
        game.guess(best.unwrap()).unwrap();
    }
    game.misses()
}

fn entries(pack: Pack, difficulty: Option<Difficulty>, words: &[GradedWord]) -> Vec<&Entry> {
    Selection { pack, difficulty }.entries(words, Some(catalogue()))
}

fn categories() -> impl Iterator<Item = Pack> {
    catalogue().categories.iter().map(|category| Pack::Category(&category.id))
}

/// The mean misses over `packs`, at each difficulty.
fn means(player: Player, packs: &[Pack], words: &[GradedWord]) -> [f64; 3] {
    Difficulty::ALL.map(|difficulty| {
        let mut misses = Vec::new();
        for &pack in packs {
            let whole = entries(pack, None, words);
            misses.extend(
                entries(pack, Some(difficulty), words).iter().map(|entry| player(&entry.word, &whole)),
            );
        }
        misses.iter().sum::<usize>() as f64 / misses.len() as f64
    })
}

fn assert_each_step_costs_more(name: &str, packs: &[Pack], words: &[GradedWord]) {
    let figures = [by_frequency as Player, knowing_the_pack].map(|player| means(player, packs, words));
    println!("{name}: {figures:.2?}");
    for [easy, normal, hard] in figures {
        assert!(easy < normal && normal < hard, "{name}: {figures:.2?}");
    }
}

#[test]
fn each_step_up_costs_more_misses_in_the_classic_pack() {
    assert_each_step_costs_more("classic", &[Pack::Classic], &all_words());
}

#[test]
fn each_step_up_costs_more_misses_in_the_categories() {
    let large: Vec<Pack> =
        categories().filter(|&pack| entries(pack, None, &[]).len() >= ENOUGH_WORDS).collect();
    assert_each_step_costs_more("categories", &large, &[]);
}

#[test]
fn each_step_up_costs_more_misses_in_the_graded_words_and_at_each_level() {
    let words = all_words();
    assert_each_step_costs_more("graded", &[Pack::EVERYTHING], &words);
    for shelf in SHELVES {
        assert_each_step_costs_more(shelf, &[Pack::Graded { shelf: Some(shelf), topic: None }], &words);
    }
}

#[test]
fn each_step_up_costs_more_misses_in_the_korean_words_and_at_each_level() {
    let words = korean_words();
    for shelf in KOREAN_SHELVES {
        assert_each_step_costs_more(shelf, &[Pack::Graded { shelf: Some(shelf), topic: None }], &words);
    }
}

#[test]
fn the_difficulties_share_out_any_pack_and_none_is_empty() {
    let words = words_of_both_languages();
    let mut packs = vec![Pack::Classic];
    packs.extend(categories());
    for shelf in SHELVES.into_iter().chain(KOREAN_SHELVES) {
        packs.extend(TOPICS.map(|topic| Pack::Graded { shelf: Some(shelf), topic: Some(topic) }));
    }
    for pack in packs {
        let thirds = Difficulty::ALL.map(|difficulty| entries(pack, Some(difficulty), &words));
        assert!(thirds.iter().all(|third| !third.is_empty()), "{pack:?}");
        let together: BTreeSet<&str> = thirds.concat().iter().map(|entry| entry.word.as_str()).collect();
        assert_eq!(together.len(), entries(pack, None, &words).len(), "{pack:?}");
    }
}

#[test]
fn a_pack_of_ten_words_or_of_one_has_every_difficulty() {
    let thirds = |words| Difficulty::ALL.map(|difficulty| difficulty.third_of(words));
    assert_eq!(thirds(10), [0..3, 3..6, 6..10]);
    assert_eq!(thirds(2), [0..1, 0..1, 1..2]);
    assert_eq!(thirds(1), [0..1, 0..1, 0..1]);
}
