//! The fifth stage: the language of the words, by the name of their column or else by the words themselves.

pub mod english;
mod latin;
pub mod names;

use guesswork::engine::hangman::{Language, Script};

use crate::table::{Role, RowKind, Table};
use crate::text::{most, script_of_most, scripts_differ};

/// How many words are looked at.
const SAMPLE: usize = 200;

#[derive(Clone, Copy)]
pub struct Guess {
    pub language: Language,
    pub is_sure: bool,
}

impl Guess {
    fn sure(language: Language) -> Self {
        Self { language, is_sure: true }
    }
}

pub fn of_table(table: &Table) -> Guess {
    let column = table.column(Role::Word).unwrap_or(0);
    let words = table.sample(column);
    let meanings = table.column(Role::Meaning).map(|column| table.sample(column)).unwrap_or_default();
    let guess = of_words(&words, &meanings);
    let fits = |language: &Language| language.script() == guess.language.script();
    let top = || table.rows.iter().take_while(|row| !row.is_data());

    let header = top().find(|row| row.kind == RowKind::Header);
    let named = header.and_then(|header| names::of_column(header.at(column))?.language);
    if let Some(language) = named.filter(fits) {
        return Guess::sure(language);
    }
    // `Spanish food` may be the title of an English list, so a title only settles a doubt.
    let mentioned =
        top().flat_map(|row| row.filled()).flat_map(names::mentioned).filter_map(|it| it.language);
    match Vec::from_iter(mentioned.filter(fits))[..] {
        [language] if !guess.is_sure && header.is_none() => Guess::sure(language),
        _ => guess,
    }
}

fn of_words(words: &[&str], meanings: &[&str]) -> Guess {
    let words = &words[..words.len().min(SAMPLE)];
    match script_of_most(words) {
        Some(Script::Latin) => latin::guess(words, meanings),
        Some(Script::Cyrillic) => of_cyrillic(words),
        Some(Script::Greek) => Guess::sure(Language::Greek),
        Some(Script::Hangul) => Guess::sure(Language::Korean),
        Some(Script::Unplayable) | None => Guess::sure(Language::English),
    }
}

fn of_cyrillic(words: &[&str]) -> Guess {
    let count =
        |signs: &str| words.iter().filter(|it| it.to_lowercase().contains(|c| signs.contains(c))).count();
    let russian = count("ёъыэ");
    let ukrainian = count("ґєії'’ʼ");
    if ukrainian > russian {
        Guess::sure(Language::Ukrainian)
    } else {
        // About every third Ukrainian word has one of its signs.
        Guess { language: Language::Russian, is_sure: ukrainian == 0 && (russian > 0 || words.len() > 7) }
    }
}

/// Whether two runs of texts, such as the odd lines and the even, are plainly in different languages.
pub fn differ(firsts: &[&str], seconds: &[&str]) -> bool {
    if most(firsts.iter().zip(seconds), |(first, second)| scripts_differ(first, second)) {
        return true;
    }
    let first = of_words(firsts, &[]);
    let second = of_words(seconds, &[]);
    (first.is_sure && second.is_sure && first.language != second.language)
        || (firsts.len() > 3 && is_only_one_english(firsts, seconds))
}

/// Whether nearly all of one run is known as English, and at most a fifth of the other.
pub fn is_only_one_english(firsts: &[&str], seconds: &[&str]) -> bool {
    let gap = english::count_known(firsts).abs_diff(english::count_known(seconds));
    gap * 5 >= firsts.len() * 4
}
