//! Reads the files in `assets/words/`, and writes what the page needs to know of them without fetching them.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;

use guesswork::engine::daily;
use guesswork::engine::hangman::{Language, Word};

use crate::misses::Rater;
use crate::{Failure, write_output};

const CLASSIC: &str = "words/classic.tsv";
/// From the meaning to the example: what a first guess does not need.
const GLOSS_COLUMNS: Range<usize> = 3..7;
/// A word's cost is written as one of this many letters from `a`. A pack's thirds fall between two.
const COSTS: usize = 24;

/// The graded words of one language.
pub struct Words {
    /// In order of file and line.
    rows: Vec<Row>,
    pub rater: Rater,
}

struct Row {
    word: Word,
    example: String,
    /// Its file's path on the site.
    file: String,
    topic: String,
}

impl Words {
    /// `folder` is within `assets/`.
    pub fn read(folder: &str, language: Language) -> Result<Self, Failure> {
        println!("cargo::rerun-if-changed=assets/{folder}");
        let mut rows = Vec::new();
        for entry in fs::read_dir(format!("assets/{folder}"))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && name.ends_with(".tsv") {
                rows.extend(read_file(&format!("{folder}/{name}"), language)?);
            }
        }
        rows.sort_by(|one, other| one.file.cmp(&other.file));
        let dictionary: Vec<&Word> = rows.iter().map(|row| &row.word).collect();
        let sentences: String = rows.iter().map(|row| row.example.as_str()).collect();
        let rater = Rater::new(language.alphabet(), &dictionary, &sentences);
        Ok(Self { rows, rater })
    }

    /// A line for each file: its path on the site, and its words' costs.
    fn costs_by_file(&self) -> String {
        let all: Vec<&Row> = self.rows.iter().collect();
        let mut files: BTreeMap<&str, String> = BTreeMap::new();
        for (row, cost) in all.iter().zip(costs(&all, &self.rater)) {
            files.entry(&row.file).or_default().push(cost);
        }
        files.iter().map(|(file, costs)| format!("{file}\t{costs}\n")).collect()
    }
}

fn read_file(file: &str, language: Language) -> Result<Vec<Row>, Failure> {
    let text = fs::read_to_string(format!("assets/{file}"))?;
    let header: Vec<&str> = text.lines().next().unwrap_or_default().split('\t').collect();
    let mut rows = Vec::new();
    for (line, number) in text.lines().zip(1..).skip(1) {
        let cell = |column: &str| {
            let mut cells = header.iter().zip(line.split('\t'));
            cells.find(|&(&name, _)| name == column).map_or("", |(_, cell)| cell)
        };
        let word = Word::new(cell("word"), language)
            .map_err(|error| format!("assets/{file}, line {number}: {error}"))?;
        rows.push(Row {
            word,
            example: cell("example").into(),
            file: file.into(),
            topic: cell("topic").into(),
        });
    }
    Ok(rows)
}

pub fn write(english: &Words, korean: &Words) -> Result<(), Failure> {
    let classic: Vec<&Row> = english.rows.iter().filter(|row| row.file == CLASSIC).collect();
    write_output("classic.tsv", &trimmed_classic()?)?;
    write_output("classic-costs.txt", &String::from_iter(costs(&classic, &english.rater)))?;
    write_output("graded-costs.tsv", &(english.costs_by_file() + &korean.costs_by_file()))?;
    write_output("daily-topics.tsv", &daily_topics(&english.rows))
}

fn trimmed_classic() -> Result<String, Failure> {
    let mut trimmed = String::new();
    for (row, line) in fs::read_to_string(format!("assets/{CLASSIC}"))?.lines().enumerate() {
        let mut cells: Vec<&str> = line.split('\t').collect();
        let is_header = row == 0;
        if !is_header && let Some(gloss_cells) = cells.get_mut(GLOSS_COLUMNS) {
            gloss_cells.fill("");
        }
        trimmed += &cells.join("\t");
        trimmed += "\n";
    }
    Ok(trimmed)
}

/// A letter for each row, from `a` for the easiest.
fn costs(pack: &[&Row], rater: &Rater) -> Vec<char> {
    let words: Vec<&Word> = pack.iter().map(|row| &row.word).collect();
    rater.ranks(&words).into_iter().map(|rank| char::from(b'a' + (rank * COSTS / pack.len()) as u8)).collect()
}

/// A line for each topic: its id, and the daily words that have it.
fn daily_topics(rows: &[Row]) -> String {
    let mut topics: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for word in daily::pool() {
        if let Some(row) = rows.iter().find(|row| row.word == word) {
            topics.entry(&row.topic).or_default().push(row.word.as_str());
        }
    }
    topics.iter().map(|(topic, words)| format!("{topic}\t{}\n", words.join(" "))).collect()
}
