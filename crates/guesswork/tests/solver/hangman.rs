//! The Hangman coach.

use std::collections::BTreeMap;

use guesswork::engine::hangman::{Game, Letter, Word};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::hangman::{Board, PackError, advise};

pub fn pack(words: &str) -> Vec<Word> {
    words.split(',').map(|word| word.parse().unwrap()).collect()
}

pub fn letters(text: &str) -> Vec<Letter> {
    text.chars().map(|letter| letter.try_into().unwrap()).collect()
}

pub fn board(word: &str, tried: &str) -> Board {
    let mut game = Game::new(word.parse().unwrap());
    letters(tried).into_iter().for_each(|letter| _ = game.guess(letter).unwrap());
    Board::of(&game)
}

fn random_pack(size: usize, length: usize, alphabet: &[u8], entropy: &mut Seeded) -> Vec<Word> {
    let mut word = || (0..length).map(|_| char::from(*entropy.pick(alphabet).unwrap())).collect::<String>();
    let mut words: Vec<String> = (0..size).map(|_| word()).collect();
    words.sort();
    words.dedup();
    pack(&words.join(","))
}

/// The definition of the misses of `letter`, with no bounds.
fn exhaustive(words: &[&Word], letter: Letter, untried: &[Letter]) -> u32 {
    let untried: Vec<Letter> = untried.iter().copied().filter(|&other| other != letter).collect();
    let mut parts = BTreeMap::<u64, Vec<&Word>>::new();
    words.iter().for_each(|word| parts.entry(word.places(letter)).or_default().push(word));
    let least =
        |part: &Vec<&Word>| untried.iter().map(|&next| exhaustive(part, next, &untried)).min().unwrap();
    parts.get(&0).map_or(0, Vec::len) as u32
        + parts.values().filter(|part| part.len() > 1).map(least).sum::<u32>()
}

#[test]
fn small_packs_agree_with_exhaustive_search() {
    let (mut entropy, alphabet, mut surprises) = (Seeded::new(7), letters("ABCDEFG"), 0);
    for _ in 0..60 {
        let pack = random_pack(25, 3, b"ABCDEFG", &mut entropy);
        let misses = |letter| exhaustive(&pack.iter().collect::<Vec<_>>(), letter, &alphabet);
        let least = alphabet.iter().map(|&letter| misses(letter)).min().unwrap();
        let advice = advise(&pack, &board("ABC", "")).unwrap();
        assert_eq!((advice.misses, misses(advice.letter)), (Some(least), least), "{pack:?}");

        let with = |letter| pack.iter().filter(|word| word.places(letter) != 0).count() as u32;
        surprises += usize::from(alphabet.iter().any(|&letter| with(letter) > advice.with_letter));
    }
    assert!(surprises > 0, "the commonest letter should not always be the best");
}

#[test]
fn only_words_that_look_the_same_fit() {
    let pack = pack("eyes,EYES,eves,else,ewer,ages,e-ex,eyesore");
    let advice = advise(&pack, &board("eyes", "er")).unwrap();
    assert_eq!(advice.words, self::pack("eyes,eves"));
    assert_eq!((char::from(advice.letter), advice.with_letter, advice.misses), ('S', 2, Some(1)));
}

#[test]
fn an_accent_tells_words_apart() {
    let advice = advise(&pack("rosé,rose"), &board("rose", "ros")).unwrap();
    assert_eq!((advice.words.len(), char::from(advice.letter), advice.misses), (2, 'E', Some(0)));
}

#[test]
fn a_search_that_would_be_slow_gives_the_commonest_letter_and_says_so() {
    let pack = random_pack(5000, 5, b"ABCDEFGHIJKLMNOPQRSTUVWXYZZ", &mut Seeded::new(8));
    let advice = advise(&pack, &board("ABCDE", "")).unwrap();
    assert_eq!((char::from(advice.letter), advice.misses), ('Z', None));
}

#[test]
fn a_word_that_was_risked_in_vain_no_longer_fits() {
    let pack = pack("cat,cot,cut");
    let mut game = Game::new(pack[0].clone());
    game.risk(&pack[1]).unwrap();
    assert_eq!(advise(&pack, &Board::of(&game)).unwrap().words, self::pack("cat,cut"));
}

#[test]
fn a_word_from_outside_the_pack_is_not_guessed_at() {
    let pack = pack("cat,cot");
    assert_eq!(advise(&pack, &board("dog", "d")), Err(PackError::OutsidePack));
    assert_eq!(advise(&[], &board("dog", "")), Err(PackError::OutsidePack));
}

#[test]
fn a_finished_word_gets_no_advice() {
    let pack = pack("cat,cot");
    assert_eq!(advise(&pack, &board("cat", "cat")), Err(PackError::Over));
}

#[test]
fn the_coach_knows_every_key_of_a_larger_alphabet() {
    let pack = ["ru:юг", "ru:яд", "ru:ял", "uk:як", "ox"].map(|tagged| Word::from_tagged(tagged).unwrap());
    let advice = advise(&pack, &Board::of(&Game::new(pack[0].clone()))).unwrap();
    assert_eq!((advice.words.len(), char::from(advice.letter), advice.misses), (3, 'Я', Some(2)));
}

#[test]
fn only_blocks_of_the_same_shape_fit() {
    let pack = ["ko:나무", "ko:가수", "ko:모자", "ko:사자", "ko:닭"]
        .map(|tagged| Word::from_tagged(tagged).unwrap());
    let advice = advise(&pack, &Board::of(&Game::new(pack[0].clone()))).unwrap();
    assert_eq!(advice.words, pack[..2]);
}
