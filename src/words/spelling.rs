//! Checking a word that has been spelt whole.

use guesswork::engine::hangman::hangul::Syllable;
use guesswork::engine::hangman::{Entry, Language, Letter, Word};

use super::senses::share_a_sense;

/// The capital of `ß`.
pub const SHARP_S: char = 'ẞ';

/// The right answer, in capitals. Spaces and marks are left out, and `é` is `E`. Hangul is in syllables.
///
/// `ß` stays, though S reveals it in Hangman: `reisen` is not `reißen`.
pub fn letters_of(word: &Word) -> String {
    if word.language() == Language::Korean {
        return word.spelling();
    }
    let letter = |(shown, key): (char, Option<Letter>)| {
        if shown == SHARP_S { Some(shown) } else { key.map(char::from) }
    };
    word.cells().filter_map(letter).collect()
}

/// Whether `spelt`, an answer from the spelling board, is right.
pub fn spells(spelt: &str, word: &Word) -> bool {
    spelt == letters_of(word)
}

/// Whether `spelt` is another of `words` that the prompt for `wanted` fits just as well.
pub fn fits_too<'a>(spelt: &str, wanted: &Entry, words: impl IntoIterator<Item = &'a Entry>) -> bool {
    let is_spelt = |word: &Word| word.language() == wanted.word.language() && spells(spelt, word);
    let mut others = words.into_iter().filter(|other| is_spelt(&other.word));
    others.any(|other| {
        share_a_sense(&other.meaning, &wanted.meaning)
            || (!other.clue.is_empty() && other.clue == wanted.clue)
    })
}

/// Whether another of `words` has the same sense and as many letters as `wanted`.
pub fn has_a_twin<'a>(wanted: &Entry, mut words: impl Iterator<Item = &'a Entry>) -> bool {
    let word = &wanted.word;
    let length = |word: &Word| word.as_str().chars().count();
    let looks_alike = |other: &Word| {
        other.language() == word.language() && length(other) == length(word) && !other.is_spelt_like(word)
    };
    words.any(|other| looks_alike(&other.word) && share_a_sense(&other.meaning, &wanted.meaning))
}

/// Each letter of what was spelt, and each of the right spelling.
pub struct Comparison {
    pub spelt: Vec<Compared>,
    pub right: Vec<Compared>,
}

pub struct Compared {
    pub letter: char,
    /// Whether it is in the two spellings' longest common subsequence.
    pub fits: bool,
}

/// One letter left out marks one letter, and not all that follow.
pub fn compare(spelt: &str, right: &str) -> Comparison {
    let unmatched = |text: &str| -> Vec<Compared> {
        text.chars().map(|letter| Compared { letter, fits: false }).collect()
    };
    let mut spelt = unmatched(spelt);
    let mut right = unmatched(right);
    // `shared[i][j]` is how many letters `spelt[i..]` and `right[j..]` have in the same order.
    let mut shared = vec![vec![0_usize; right.len() + 1]; spelt.len() + 1];
    for i in (0..spelt.len()).rev() {
        for j in (0..right.len()).rev() {
            shared[i][j] = if spelt[i].letter == right[j].letter {
                shared[i + 1][j + 1] + 1
            } else {
                shared[i + 1][j].max(shared[i][j + 1])
            };
        }
    }
    let mut i = 0;
    let mut j = 0;
    while i < spelt.len() && j < right.len() {
        if spelt[i].letter == right[j].letter {
            spelt[i].fits = true;
            right[j].fits = true;
            i += 1;
            j += 1;
        } else if shared[i + 1][j] >= shared[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    Comparison { spelt, right }
}

/// `word` with every other letter of each of its parts missing, from the second: `a_p_e`, `고_이`.
///
/// A Korean word of one syllable would have no gap, so it keeps only its initial.
pub fn with_gaps(word: &Word) -> String {
    if let Some(only) = word.as_str().parse().ok().and_then(Syllable::of) {
        return only.initial.into();
    }
    let mut place = 0;
    let show = |written: char| {
        place = if word.alphabet().keys_of(written).next().is_some() { place + 1 } else { 0 };
        if place > 0 && place % 2 == 0 { '_' } else { written }
    };
    word.as_str().chars().map(show).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(tagged: &str) -> Word {
        Word::from_tagged(tagged).unwrap()
    }

    #[test]
    fn a_word_is_spelt_on_the_keys_of_its_own_alphabet() {
        for (tagged, letters) in [
            ("piñata", "PINATA"),
            ("es:¿piñata?", "PIÑATA"),
            ("fr:cœur", "COEUR"),
            ("de:Größe", "GROẞE"),
            ("ru:ёж", "ЁЖ"),
            ("ko:토끼 인형", "토끼인형"),
        ] {
            assert_eq!(letters_of(&word(tagged)), letters);
        }
    }

    #[test]
    fn gaps_take_whole_characters() {
        for (tagged, shown) in
            [("ice cream", "i_e c_e_m"), ("ru:кошка", "к_ш_а"), ("ko:고양이", "고_이"), ("ko:꽃", "ㄲ")]
        {
            assert_eq!(with_gaps(&word(tagged)), shown);
        }
    }
}
