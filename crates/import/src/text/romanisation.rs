//! Tells how a word sounds, as in `사다리 (sadari)`, from what it means, as in `사과 (apple)`.

use guesswork::engine::hangman::Script;

use super::script_of;

/// The Latin letters that may stand for each of Hangul's 19 initials. ㅇ is silent, so a vowel does.
const INITIALS: [&str; 19] = [
    "gk", "gk", "n", "dt", "dt", "rln", "m", "bp", "bp", "s", "s", "aeiouwy", "jc", "jt", "c", "k", "t", "p",
    "h",
];
/// How many syllables share an initial.
const SYLLABLES_PER_INITIAL: usize = 588;

/// A text in another script, then Latin letters in brackets.
pub struct Bracketed<'a> {
    pub head: &'a str,
    pub latin: &'a str,
    pub rest: &'a str,
}

pub fn bracketed(text: &str) -> Option<Bracketed<'_>> {
    let (head, after) = text.split_once(['[', '('])?;
    let (latin, rest) = after.split_once([']', ')'])?;
    let fits = script_of(head)? != Script::Latin && script_of(latin)? == Script::Latin;
    fits.then_some(Bracketed { head: head.trim_end(), latin, rest })
}

/// Whether `latin` could be how `text` sounds. Only Hangul is checked, by its initials and its vowels.
pub fn is_sound_of(text: &str, latin: &str) -> bool {
    let latin = latin.to_lowercase();
    let syllables = text.chars().filter(|c| matches!(c, '가'..='힣'));
    let initials =
        Vec::from_iter(syllables.map(|c| INITIALS[(c as usize - '가' as usize) / SYLLABLES_PER_INITIAL]));
    let Some(first) = initials.first() else { return true };
    let mut letters = latin.chars();
    latin.starts_with(|c| first.contains(c))
        && latin.matches(|c| "aeiouŏŭ".contains(c)).count() >= initials.len()
        && initials.iter().all(|sounds| letters.any(|c| sounds.contains(c)))
}

/// `사다리 (sadari)` or `собака [sobaka]`
pub fn ends_with_sound(text: &str) -> bool {
    bracketed(text).is_some_and(|it| it.rest.is_empty() && is_sound_of(it.head, it.latin))
}
