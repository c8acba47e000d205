//! `solver::hangman`.

use guesswork::engine::hangman::{Game, Letter, Word};
use guesswork::solver::hangman::{Board, LetterAdvice, LetterReview, PackError, advise, review};

const _: fn(&Game) -> Board = Board::of;
const _: fn(&[Word], &Board) -> Result<LetterAdvice, PackError> = advise;
const _: fn(&[Word], &Word, &[Letter]) -> Result<Vec<LetterReview>, PackError> = review;

const _: [PackError; 2] = [PackError::OutsidePack, PackError::Over];
const _: fn(Letter) -> PackError = PackError::Repeated;

const _: fn(LetterAdvice) -> (Vec<Word>, Letter, u32, Option<u32>) =
    |LetterAdvice { words, letter, with_letter, misses, .. }| (words, letter, with_letter, misses);
const _: fn(LetterReview) -> ([Letter; 2], bool, [u32; 3], Option<u32>) = |review| {
    let LetterReview { letter, hit, left, left_after, with_letter, best_letter, extra_misses, .. } = review;
    ([letter, best_letter], hit, [left, left_after, with_letter], extra_misses)
};

#[test]
fn the_coach_advises_a_letter_and_finds_no_fault_with_it() {
    let pack = ["cat", "cow", "fish"].map(|word| word.parse::<Word>().unwrap());
    let advice = advise(&pack, &Board::of(&Game::new(pack[1].clone()))).unwrap();
    assert_eq!(advice.words, pack[..2]);
    assert_eq!(review(&pack, &pack[1], &[advice.letter]).unwrap()[0].extra_misses, Some(0));
}
