//! Which letters of a word are left out on paper. Of a Hangul syllable, the initial consonant (초성) stays.

use guesswork::engine::hangman::hangul::Syllable;
use guesswork::engine::hangman::{Language, Word};

/// A word, ready to be compared with every other of a long list.
pub struct Spelling<'a> {
    pub word: &'a Word,
    capitals: Vec<char>,
}

impl<'a> Spelling<'a> {
    pub fn of(word: &'a Word) -> Self {
        Self { word, capitals: word.capitals().chars().collect() }
    }

    fn is_letter(&self, place: usize) -> bool {
        self.word.alphabet().keys_of(self.capitals[place]).next().is_some()
    }

    fn letter_places(&self) -> impl Iterator<Item = usize> {
        (0..self.capitals.len()).filter(|&place| self.is_letter(place))
    }
}

/// A word with some of its characters left out.
pub struct Gaps<'a> {
    spelling: &'a Spelling<'a>,
    places: Vec<usize>,
}

impl<'a> Gaps<'a> {
    /// From the second letter of each part: `a_p_e`, and `고ㅇ이`.
    pub fn at_every_other_letter(spelling: &'a Spelling) -> Self {
        let mut places = Vec::new();
        for place in spelling.letter_places() {
            let follows_a_shown_letter =
                place > 0 && spelling.is_letter(place - 1) && !places.contains(&(place - 1));
            if follows_a_shown_letter {
                places.push(place);
            }
        }
        Self { spelling, places }
    }

    /// `a____`, and `ㄱㅇㅇ`.
    pub fn after_the_initials(spelling: &'a Spelling) -> Self {
        let shown_whole = if spelling.word.language() == Language::Korean { 0 } else { 1 };
        Self { spelling, places: spelling.letter_places().skip(shown_whole).collect() }
    }

    /// With a letter filled in for each rival that fits. At least one gap is left.
    pub fn told_apart(mut self, rivals: &[&Spelling]) -> Self {
        let spelling = self.spelling;
        for rival in rivals {
            if self.fit(rival)
                && let Some(filled) =
                    self.places.iter().position(|&place| rival.capitals[place] != spelling.capitals[place])
            {
                self.places.remove(filled);
            }
        }
        if !self.places.is_empty() {
            return self;
        }
        let with_one_gap = spelling.letter_places().map(|place| Self { spelling, places: vec![place] });
        let rivals_left = |gaps: &Self| rivals.iter().filter(|rival| gaps.fit(rival)).count();
        with_one_gap.min_by_key(rivals_left).unwrap_or(self)
    }

    /// Whether `rival` would be a right answer too.
    pub fn fit(&self, rival: &Spelling) -> bool {
        let own = &self.spelling.capitals;
        let looks_alike = |place: usize| {
            self.printed_at(place, own[place]) == self.printed_at(place, rival.capitals[place])
        };
        own.len() == rival.capitals.len() && (0..own.len()).all(looks_alike)
    }

    pub fn printed(&self) -> String {
        let written = self.spelling.word.as_str().chars();
        written.enumerate().map(|(place, written)| self.printed_at(place, written)).collect()
    }

    fn printed_at(&self, place: usize, written: char) -> char {
        if !self.places.contains(&place) {
            return written;
        }
        Syllable::of(written).map_or('_', |syllable| syllable.initial)
    }
}
