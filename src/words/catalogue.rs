//! What the build has worked out about the words. It is a part of its own, so the first game does not wait for it.

use std::sync::OnceLock;

use guesswork::engine::hangman::Word;

use super::category_file::{self, Category};
use super::pack::GradedWord;
use super::pack_file::{self, FileSet};
use crate::parts::lazy_fn;

lazy_fn!(pub async fn load_catalogue() -> fn() -> &'static Catalogue = catalogue, in catalogue);

struct CategoryText {
    id: &'static str,
    text: &'static str,
}

const CATEGORIES: &[CategoryText] = include!(concat!(env!("OUT_DIR"), "/categories.rs"));
const GRADED_COSTS: &str = include_str!(concat!(env!("OUT_DIR"), "/graded-costs.tsv"));
const DAILY_TOPICS: &str = include_str!(concat!(env!("OUT_DIR"), "/daily-topics.tsv"));

pub struct Catalogue {
    /// In order of id, and each with its easiest words first.
    pub categories: Vec<Category>,
    /// For each file of graded words, a letter for each row, from `a` for the easiest.
    graded_costs: Vec<&'static str>,
    daily_topics: Vec<DailyWord>,
}

struct DailyWord {
    word: &'static str,
    topic: &'static str,
}

impl Catalogue {
    /// `None` if its file has been removed since a player chose it.
    pub fn category(&self, id: &str) -> Option<&Category> {
        self.categories.iter().find(|category| category.id == id)
    }

    pub fn cost(&self, word: &GradedWord) -> Option<u8> {
        let file = word.file.trailing_zeros() as usize;
        self.graded_costs.get(file)?.as_bytes().get(word.row).copied()
    }

    pub fn daily_topic(&self, word: &Word) -> Option<&'static str> {
        Some(self.daily_topics.iter().find(|daily| daily.word == word.as_str())?.topic)
    }
}

/// Outside tests only `load_catalogue` may name it, or the categories would be in the first download.
pub fn catalogue() -> &'static Catalogue {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    CATALOGUE.get_or_init(|| Catalogue {
        categories: CATEGORIES
            .iter()
            .filter_map(|file| category_file::read(file.id, file.text).ok())
            .collect(),
        graded_costs: graded_costs(),
        daily_topics: daily_topics(),
    })
}

fn graded_costs() -> Vec<&'static str> {
    let costs_of =
        |path: &str| GRADED_COSTS.lines().find_map(|line| line.strip_prefix(path)?.strip_prefix('\t'));
    let files = pack_file::paths(FileSet::MAX);
    files.map(|(_, path)| costs_of(&path).unwrap_or_default()).collect()
}

fn daily_topics() -> Vec<DailyWord> {
    let mut all = Vec::new();
    for (topic, words) in DAILY_TOPICS.lines().filter_map(|line| line.split_once('\t')) {
        all.extend(words.split(' ').map(|word| DailyWord { word, topic }));
    }
    all
}
