//! `Day 1`, `Unit 4` and `3단원`.

use super::{is_among, is_cased};

/// With a number after them, these start a section.
const BEFORE_NUMBER: &str = "unit lesson day week chapter ch part level grade step set list test page book section class theme topic \
    lektion kapitel einheit woche lección unidad tema semana capítulo leçon unité chapitre semaine \
    lezione unità capitolo lição unidade урок тема μάθημα ενότητα";
/// With a number before them, these do.
const AFTER_NUMBER: [&str; 10] = ["단원", "학년", "학기", "주차", "일차", "일째", "회차", "과", "강", "회"];
const TITLE_WORDS: &str = "words vocabulary vocab voca wordlist list spelling quiz test 단어 단어장 영단어 어휘 목록 시험 받아쓰기 \
    vokabeln wortschatz vocabulario vocabulaire vocabolario vocabulário слова лексика λεξιλόγιο";

/// The `Day 1`, `[Unit 3]` or `제3과` that `text` starts with, and what follows it.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let label = text.trim_start_matches(['제', ' ']);
    let numbered = label.trim_start_matches(is_cased);
    let name = &label[..label.len() - numbered.len()];
    let after_digit = numbered.trim_start_matches([' ', '.', '_', '-']).strip_prefix(char::is_numeric)?;
    let mut rest = after_digit.trim_start_matches(|c: char| c.is_numeric() || c == '-');
    if name.is_empty() {
        rest = AFTER_NUMBER.iter().find_map(|unit| rest.trim_start().strip_prefix(unit))?;
    } else if !is_among(name, BEFORE_NUMBER) {
        return None;
    }
    if rest.starts_with(char::is_alphabetic) {
        return None;
    }
    let after = rest.trim_start_matches([' ', ']', ')', '>', '】', '.', ':', '-', '–', '—']);
    Some((&text[..text.len() - rest.len()], after))
}

/// Whether it starts with the name of a section. `3학년 grade three` is an entry.
pub fn names_section(text: &str) -> bool {
    split(text).is_some_and(|(name, rest)| {
        name.starts_with(is_cased) || !rest.starts_with(char::is_lowercase) || has_title_word(rest)
    })
}

pub fn has_title_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, TITLE_WORDS))
}
