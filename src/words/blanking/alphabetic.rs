//! Finds a word and its regular forms in a text in Latin, Cyrillic or Greek letters.

use std::ops::Range;

use guesswork::engine::hangman::{Alphabet, Language, Word};

use super::is_among;

const INFLECTIONS: [&str; 4] = ["S", "ES", "ED", "ING"];
const DERIVATIONS: [&str; 5] = ["ER", "ERS", "EST", "LY", "FUL"];
/// With less before an ending, too many other words would look like forms.
const SHORTEST_STEM: usize = 3;
/// Russian and Ukrainian textbooks put it on the stressed vowel.
const STRESS: char = '\u{301}';

/// Where `text` has `word`, in bytes and in order.
pub fn stretches(text: &str, word: &Word) -> Vec<Range<usize>> {
    let wanted = spellings(word.as_str(), word.alphabet());
    let written = spellings(text, word.alphabet());
    let is_match = |(written, wanted): (&Spelling, &Spelling)| match word.language() {
        Language::English => is_english_form(&written.letters, &wanted.letters),
        language => has_same_stem(&written.letters, &wanted.letters, language),
    };
    let mut found = Vec::new();
    let mut rest = &written[..];
    while let Some(stretch) = rest.get(..wanted.len()) {
        let (Some(first), Some(last)) = (stretch.first(), stretch.last()) else { break };
        if stretch.iter().zip(&wanted).all(is_match) {
            found.push(first.start..last.end);
            rest = &rest[wanted.len()..];
        } else {
            rest = &rest[1..];
        }
    }
    found
}

/// A run of an alphabet's letters in a text, in capitals and without accents.
struct Spelling {
    letters: String,
    start: usize,
    end: usize,
}

fn spellings(text: &str, alphabet: Alphabet) -> Vec<Spelling> {
    let mut found: Vec<Spelling> = Vec::new();
    for (start, character) in text.char_indices() {
        let mut letters: String = alphabet.keys_of(character).map(char::from).collect();
        if matches!(character, 'ß' | 'ẞ') {
            letters = letters.repeat(2);
        }
        if letters.is_empty() && character != STRESS {
            continue;
        }
        let end = start + character.len_utf8();
        match found.last_mut() {
            Some(last) if last.end == start => {
                last.letters += &letters;
                last.end = end;
            }
            _ => found.push(Spelling { letters, start, end }),
        }
    }
    found
}

/// Whether the two are one stem, bare or with an ending of `language`.
fn has_same_stem(written: &str, wanted: &str, language: Language) -> bool {
    let is_ending = |end: &str| end.is_empty() || is_among(end, endings(language));
    // Where a meaning may be in the same letters, a shorter stem would blank `family` for `familia`.
    let may_lose_ending =
        matches!(language, Language::Italian | Language::Russian | Language::Ukrainian | Language::Greek);
    let mut stem_ends = wanted.char_indices().map(|(end, _)| end).chain([wanted.len()]).skip(SHORTEST_STEM);
    written == wanted
        || stem_ends.any(|end| {
            let (stem, lost) = wanted.split_at(end);
            (lost.is_empty() || may_lose_ending && is_ending(lost))
                && written.strip_prefix(stem).is_some_and(is_ending)
        })
}

/// The commonest endings of nouns, adjectives and verbs. Model-labelled.
fn endings(language: Language) -> &'static str {
    match language {
        Language::Spanish | Language::Portuguese => "S ES",
        Language::French => "S X E ES",
        Language::German => "E N S EN ER ES",
        Language::Italian => "O I",
        Language::Russian | Language::Ukrainian => {
            "А Е И І Ї Й О У Ы Ь Ю Я АЯ ЕТ ИЙ ИТ ІВ ОВ ОЕ ОЙ ОМ ОЮ ТИ ТЬ ЫЕ ЫЙ ЮТ АМИ"
        }
        Language::Greek => "Α Ε Η Ι Ο Ω ΑΣ ΕΙ ΕΣ ΗΣ ΙΑ ΟΙ ΟΣ ΟΥ ΩΝ ΟΥΣ",
        Language::English | Language::Korean | Language::Other => "",
    }
}

fn is_english_form(written: &str, wanted: &str) -> bool {
    written == wanted
        || INFLECTIONS
            .iter()
            .any(|ending| is_form(written, wanted, ending) || is_form(wanted, written, ending))
        || DERIVATIONS.iter().any(|ending| is_form(written, wanted, ending))
}

/// Whether `form` is `base` with `ending`, by the usual rules of spelling.
fn is_form(form: &str, base: &str, ending: &str) -> bool {
    let Some(stem) = form.strip_suffix(ending) else { return false };
    // `as`, `bed` and `thing` are no forms of `a`, `be` and `the`.
    if base.len() < 3 || base == "THE" {
        return stem == base && matches!(base, "BE" | "DO" | "GO");
    }
    let (start, last) = base.split_at(base.len() - 1);
    match stem.strip_prefix(start) {
        // make, making
        Some("") => last == "E",
        // baby, babies
        Some("I") if last == "Y" => true,
        // leaf, leaves
        Some("V") if last == "F" => true,
        // cat, cats; run, running
        Some(end) => end == last || end == last.repeat(2),
        // knife, knives
        None => base.ends_with("FE") && stem.strip_suffix('V') == base.strip_suffix("FE"),
    }
}
