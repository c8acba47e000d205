//! How a run finds its words again in a list that has been edited.

use guesswork::engine::hangman::{Entry, Word, hangul};
use serde::{Deserialize, Serialize};

/// What a run remembers of an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunWord {
    pub word: Word,
    /// The meaning's [`fingerprint`]. The meaning itself would make a long list's run too large to save.
    pub meaning: u16,
}

impl RunWord {
    pub fn all(entries: &[Entry]) -> Vec<Self> {
        entries
            .iter()
            .map(|entry| Self { word: entry.word.clone(), meaning: fingerprint(&entry.meaning) })
            .collect()
    }

    /// One slip is a typo. So are several, in up to half of a word that has a meaning to go by.
    fn is_typo_of(&self, other: &Self) -> bool {
        let typed = keystrokes(&self.word);
        let meant = keystrokes(&other.word);
        let allowed = if self.meaning == 0 { 1 } else { meant.len() / 2 };
        self.word.language() == other.word.language()
            && self.meaning == other.meaning
            && slips(typed, meant) <= allowed
    }
}

/// A small number for a text, which is 0 for an empty one. Saved runs depend on it.
pub fn fingerprint(text: &str) -> u16 {
    text.bytes().fold(0, |sum: u16, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// In Hangul a slip is one key, and not a whole syllable: 사자 is no typo of 사과.
fn keystrokes(word: &Word) -> Vec<char> {
    hangul::keystrokes(&word.capitals()).collect()
}

/// The length of the stretch in which two spellings differ. Two letters that changed places count as one.
fn slips(mut one: Vec<char>, mut other: Vec<char>) -> usize {
    // Drops the start that they share, and then, from the other side, the end.
    for _ in 0..2 {
        let shared = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
        one = one[shared..].iter().rev().copied().collect();
        other = other[shared..].iter().rev().copied().collect();
    }
    let is_swap = one.len() == 2 && one.iter().eq(other.iter().rev());
    if is_swap { 1 } else { one.len().max(other.len()) }
}

/// Where each of the first `played` words of `old` is in `new`, unless it has been removed.
pub fn places_after_edit(old: &[RunWord], played: usize, new: &[RunWord]) -> Vec<Option<usize>> {
    let mut places = vec![None; played];
    let mut taken = vec![false; new.len()];
    let mut pair = |is_match: &dyn Fn(&RunWord, &RunWord) -> bool| {
        for (was, place) in old.iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            *place = (0..new.len()).find(|&place| !taken[place] && is_match(was, &new[place]));
            if let Some(place) = *place {
                taken[place] = true;
            }
        }
    };
    let is_known = |now: &RunWord| old.iter().any(|was| was.word == now.word);
    pair(&|was, now| was == now);
    pair(&|was, now| was.word == now.word && !old.contains(now));
    // With no word left, "cat, bat" to "can, ban" is next week's list, not two typos.
    if new.iter().any(is_known) {
        pair(&|was, now| was.is_typo_of(now) && !is_known(now));
    }
    places
}
