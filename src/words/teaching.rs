//! The order in which graded words are taught. It is the same for everyone.

use guesswork::engine::hangman::Language;

use super::emoji;
use super::pack::{GradedWord, KOREAN_LEVELS, LEVELS, Pack, TOPICS};
use super::senses::glosses;
use crate::links::envelope::checksum;
use crate::sorting::sort_by_key;

/// Taught last of all.
const GRIM: &str = "accident arrest attack battle blood bomb breast bury crash crime cruel dead death depress destroy \
    die disease divorce drug enemy evil fat fight fool gun harm hate hell hit hunt injure injury kill poison pregnant \
    prison punch punish rob shoot slave steal strike suffer thief threat ugly victim violent war weapon wound";

/// Everyday words that should not be among the first, however easy they are to picture.
const GLOOMY: &str = "afraid angry anxious bad cry danger disappointed embarrassed emergency headache ill illness \
    knife mad pain sad scream sick stomachache toilet toothache unhappy worried wrong";

/// The topics whose nouns can mostly be pointed at.
const CONCRETE_TOPICS: [&str; 11] =
    ["animals", "food", "home", "clothes", "body", "people", "school", "town", "travel", "nature", "sports"];

/// Words are taught stage by stage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// A level up counts as much as a step from the picture towards the abstract.
    Ordinary {
        effort: usize,
    },
    Grammar,
    Grim,
}

impl Stage {
    fn of(word: &GradedWord) -> Self {
        if is_among(GRIM, word) {
            Self::Grim
        } else if word.is_grammar() {
            Self::Grammar
        } else {
            let place_in = |levels: &[&str]| levels.iter().position(|&level| level == word.level);
            let level = place_in(&LEVELS).or(place_in(&KOREAN_LEVELS)).unwrap_or(0);
            Self::Ordinary { effort: level + abstractness(word) }
        }
    }
}

fn abstractness(word: &GradedWord) -> usize {
    if is_among(GLOOMY, word) {
        3
    } else if emoji::of(word).is_some() {
        0
    } else if is_noun(word) && CONCRETE_TOPICS.contains(&word.topic) {
        1
    } else {
        2
    }
}

fn is_noun(word: &GradedWord) -> bool {
    match word.entry.word.language() {
        // The meaning of a verb or an adjective is an infinitive.
        Language::Korean => !word.entry.meaning.starts_with("to "),
        _ => word.part_of_speech == "noun",
    }
}

/// The lists are in English, so a Korean word goes by the words of its meaning.
fn is_among(list: &str, word: &GradedWord) -> bool {
    let is_listed = |english: &str| list.split(' ').any(|listed| listed == english);
    match word.entry.word.language() {
        Language::Korean => glosses(&word.entry.meaning).flat_map(|gloss| gloss.split(' ')).any(is_listed),
        _ => is_listed(word.entry.word.as_str()),
    }
}

/// The words of `pack`: easy and concrete ones first, grammar words and grim ones last, and the topics mixed.
pub fn in_order(pack: Pack, graded: &[GradedWord]) -> Vec<&GradedWord> {
    let mut staged: Vec<Staged> = graded
        .iter()
        .filter(|word| pack.holds(word))
        .map(|word| Staged { word, stage: Stage::of(word) })
        .collect();
    // The checksum stands in for a shuffle, and does not depend on which other words there are.
    sort_by_key(&mut staged, |Staged { word, stage }| {
        (*stage, checksum(word.entry.word.as_str().as_bytes()))
    });
    staged.chunk_by(|one, next| one.stage == next.stage).flat_map(with_topics_mixed).collect()
}

struct Staged<'a> {
    word: &'a GradedWord,
    stage: Stage,
}

/// Spreads each topic's words evenly over the stage, so that no day is all food.
fn with_topics_mixed<'a>(stage: &[Staged<'a>]) -> Vec<&'a GradedWord> {
    struct Placed<'a> {
        word: &'a GradedWord,
        place: usize,
    }
    let mut placed = Vec::new();
    for (head_start, topic) in TOPICS.into_iter().enumerate() {
        let words: Vec<&GradedWord> =
            stage.iter().map(|staged| staged.word).filter(|word| word.topic == topic).collect();
        for (index, &word) in words.iter().enumerate() {
            // Each topic starts at another point of its first gap, or the small ones would all meet in the middle.
            let place = (index * TOPICS.len() + head_start) * stage.len() / words.len();
            placed.push(Placed { word, place });
        }
    }
    sort_by_key(&mut placed, |placed| placed.place);
    placed.into_iter().map(|placed| placed.word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::pack::{KOREAN_SHELVES, SHELVES};
    use crate::words::tests::packs::{all_words, words_of_both_languages};

    const A_DAY: usize = 10;

    fn whole(shelf: &'static str) -> Pack {
        Pack::Graded { shelf: Some(shelf), topic: None }
    }

    #[test]
    fn every_listed_word_is_in_the_packs() {
        let all = all_words();
        for listed in GRIM.split(' ').chain(GLOOMY.split(' ')) {
            assert!(all.iter().any(|word| word.entry.word.as_str() == listed), "{listed}");
        }
    }

    #[test]
    fn every_pack_is_taught_whole_with_its_grammar_and_grim_words_last() {
        let all = words_of_both_languages();
        for shelf in SHELVES.into_iter().chain(KOREAN_SHELVES).map(Some).chain([None]) {
            for topic in TOPICS.map(Some).into_iter().chain([None]) {
                let pack = Pack::Graded { shelf, topic };
                let taught = in_order(pack, &all);
                assert_eq!(taught.len(), pack.select(&all).count(), "{pack:?}");
                assert!(
                    taught.is_sorted_by_key(|word| word.is_grammar() || is_among(GRIM, word)),
                    "{pack:?}"
                );
            }
        }
    }

    #[test]
    fn a_beginners_first_two_weeks_are_friendly_words_with_a_picture() {
        let all = words_of_both_languages();
        for shelf in ["elementary", "ko-A"] {
            for word in &in_order(whole(shelf), &all)[..14 * A_DAY] {
                assert!(emoji::of(word).is_some() && !is_among(GLOOMY, word), "{}", word.entry.word);
            }
        }
    }

    #[test]
    fn each_day_of_the_first_three_weeks_has_four_topics_or_more() {
        let all = words_of_both_languages();
        for shelf in SHELVES.into_iter().chain(["ko-A", "ko-B"]) {
            for day in in_order(whole(shelf), &all).chunks(A_DAY).take(21) {
                let topics = TOPICS.iter().filter(|&&topic| day.iter().any(|word| word.topic == topic));
                let words: Vec<&str> = day.iter().map(|word| word.entry.word.as_str()).collect();
                assert!(topics.count() >= 4, "{shelf}: {words:?}");
            }
        }
    }

    #[test]
    fn the_order_does_not_depend_on_the_order_of_the_files() {
        let all = all_words();
        let reversed: Vec<GradedWord> = all.iter().rev().cloned().collect();
        assert_eq!(in_order(Pack::EVERYTHING, &all), in_order(Pack::EVERYTHING, &reversed));
    }
}
