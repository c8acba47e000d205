//! The questions of a printed test: shuffled, with nothing that gives a word away, and each with one answer.

use std::collections::BTreeMap;

use guesswork::engine::Entropy;
use guesswork::engine::hangman::{Entry, Word};

use super::gaps::{Gaps, Spelling};
use super::pronunciation::without_pronunciation;
use crate::words::blanking::blanked;
use crate::words::senses::glosses;
use crate::words::shuffle::shuffle;

/// What a word is asked by.
#[derive(Clone, Copy, PartialEq)]
pub enum AskedBy {
    Meaning,
    MeaningAndLetters,
}

#[derive(Debug, PartialEq)]
pub struct Question {
    /// The meaning, or else the clue. It may be empty.
    pub prompt: String,
    /// Some of the word's letters, such as `a_p_e` or `고ㅇ이`. It is empty if the prompt is enough.
    pub letters: String,
    /// The word. Where no gap can tell it from others of the list, they follow it: `bag / big`.
    pub answer: String,
}

pub fn questions(entries: &[Entry], asked_by: AskedBy, entropy: &mut impl Entropy) -> Vec<Question> {
    let prompts: Vec<String> = entries.iter().map(prompt).collect();
    let spellings: Vec<Spelling> = entries.iter().map(|entry| Spelling::of(&entry.word)).collect();
    let mut words_by_gloss: BTreeMap<&str, Vec<&Spelling>> = BTreeMap::new();
    for (spelling, prompt) in spellings.iter().zip(&prompts) {
        for gloss in glosses(prompt) {
            words_by_gloss.entry(gloss).or_default().push(spelling);
        }
    }

    let mut questions = Vec::new();
    for place in other_order(entries.len(), entropy) {
        let spelling = &spellings[place];
        let word = spelling.word;
        let prompt = &prompts[place];
        // The other words of the list that the prompt fits too.
        let mut rivals: Vec<&Spelling> = Vec::new();
        for gloss in glosses(prompt) {
            rivals.extend(&words_by_gloss[gloss]);
        }
        let says_nothing = rivals.is_empty();
        if says_nothing {
            rivals.extend(&spellings);
        }
        rivals.retain(|rival| rival.word != word);

        let gaps = if asked_by == AskedBy::MeaningAndLetters || says_nothing {
            Gaps::at_every_other_letter(spelling)
        } else if rivals.is_empty() {
            questions.push(Question {
                prompt: prompt.clone(),
                letters: String::new(),
                answer: word.to_string(),
            });
            continue;
        } else {
            Gaps::after_the_initials(spelling)
        };
        let gaps = gaps.told_apart(&rivals);
        let answer = answer(word, &gaps, &rivals);
        questions.push(Question { prompt: prompt.clone(), letters: gaps.printed(), answer });
    }
    questions
}

fn prompt(entry: &Entry) -> String {
    for text in [&entry.meaning, &entry.clue] {
        let prompt = blanked(&without_pronunciation(text), &entry.word);
        if prompt.contains(char::is_alphanumeric) {
            return prompt;
        }
    }
    String::new()
}

/// A random order, but never the list's own, which is the study sheet's.
fn other_order(length: usize, entropy: &mut impl Entropy) -> Vec<usize> {
    let mut places = Vec::from_iter(0..length);
    shuffle(&mut places, entropy);
    if places.is_sorted() {
        places.reverse();
    }
    places
}

fn answer(word: &Word, gaps: &Gaps, rivals: &[&Spelling]) -> String {
    let mut right = vec![word.as_str()];
    for rival in rivals {
        if gaps.fit(rival) && !right.contains(&rival.word.as_str()) {
            right.push(rival.word.as_str());
        }
    }
    right.join(" / ")
}
