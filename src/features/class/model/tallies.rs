//! How each word went: in one homework, for one pupil, and for the class over the term.

use std::cmp::Reverse;
use std::slice;

use guesswork::engine::hangman::Entry;

use super::gradebook::{Gradebook, Pupil, Table, is_same_word};
use crate::features::homework::{Mark, Mode, WordResult};
use crate::sorting::sort_by_key;

/// The most words that are called a homework's hardest, and that are offered for teaching again.
const HARDEST: usize = 10;
const TO_TEACH_AGAIN: usize = 20;

/// A word, and how many pupils' first attempts got each mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordTally<'a> {
    pub entry: &'a Entry,
    /// Its week, and its place in that week's entries and in each attempt's words. Over a term, the latest.
    pub week: usize,
    pub place: usize,
    pub known: usize,
    pub with_effort: usize,
    pub missed: usize,
    misses: usize,
}

impl WordTally<'_> {
    pub fn is_hard(&self) -> bool {
        self.missed + self.with_effort > 0
    }

    fn count(&mut self, word: WordResult, mode: Mode) {
        match word.mark(mode) {
            Mark::Known => self.known += 1,
            Mark::FoundWithEffort => self.with_effort += 1,
            Mark::Missed => self.missed += 1,
        }
        self.misses += usize::from(word.misses);
    }
}

impl<'a> Table<'a> {
    /// Up to ten words that someone did not know.
    pub fn hardest(&self) -> &[WordTally<'a>] {
        &self.words[..self.words.iter().take(HARDEST).take_while(|word| word.is_hard()).count()]
    }
}

impl Gradebook {
    /// Every word of a week, the hardest first.
    pub(super) fn words_of(&self, week: usize) -> Vec<WordTally<'_>> {
        let tally = |word| self.tally(slice::from_ref(word), &self.pupils);
        hardest_first(self.uncounted(week).iter().map(tally).collect())
    }

    /// The words that a pupil did not know when they last met them, the hardest first.
    pub fn hard_words(&self, pupil: &Pupil) -> Vec<WordTally<'_>> {
        self.hard_over_term(slice::from_ref(pupil))
    }

    /// Up to twenty words of the whole term, the hardest first. Their entries make a new list.
    pub fn to_teach_again(&self) -> Vec<WordTally<'_>> {
        let mut words = self.hard_over_term(&self.pupils);
        words.truncate(TO_TEACH_AGAIN);
        words
    }

    fn hard_over_term(&self, pupils: &[Pupil]) -> Vec<WordTally<'_>> {
        let mut words: Vec<WordTally> = (0..self.weeks.len()).flat_map(|week| self.uncounted(week)).collect();
        sort_by_key(&mut words, |word| (word.entry.word.identity(), Reverse(word.week)));
        let each_word = words.chunk_by(|one, other| is_same_word(one.entry, other.entry));
        hardest_first(each_word.map(|times| self.tally(times, pupils)).filter(WordTally::is_hard).collect())
    }

    fn uncounted(&self, week: usize) -> Vec<WordTally<'_>> {
        let word =
            |(place, entry)| WordTally { entry, week, place, known: 0, with_effort: 0, missed: 0, misses: 0 };
        self.weeks[week].assignment.entries.iter().enumerate().map(word).collect()
    }

    /// `times` has each time that one word was set, the latest first. A pupil counts by the latest that they played.
    fn tally<'a>(&self, times: &[WordTally<'a>], pupils: &[Pupil]) -> WordTally<'a> {
        let mut tally = times[0].clone();
        if let Some(explained) = times.iter().find(|time| !time.entry.meaning.is_empty()) {
            tally.entry = explained.entry;
        }
        for pupil in pupils {
            for time in times {
                if let Some(attempt) = &pupil.results[time.week]
                    && let Some(word) = attempt.words[time.place]
                {
                    tally.count(word, attempt.mode);
                    break;
                }
            }
        }
        tally
    }
}

/// How the table and the workbook show a word that was missed, with the tries in all if they are known.
pub fn missed_sign(word: WordResult) -> String {
    let sign = if word.found_later { "↻" } else { "×" };
    if word.retries > 0 { format!("{sign}{}", usize::from(word.retries) + 1) } else { sign.to_owned() }
}

fn hardest_first(mut words: Vec<WordTally<'_>>) -> Vec<WordTally<'_>> {
    sort_by_key(&mut words, |word| Reverse((word.missed, word.with_effort, word.misses)));
    words
}
