//! Finds the script of a text, by which the two sides of a list are told apart.

use guesswork::engine::hangman::Script;

/// A letter that no alphabet has a key for, such as Serbian's `ђ`, still has the script of its neighbours.
pub fn script_of_letter(character: char) -> Option<Script> {
    let script = match character {
        // Unicode counts Ukrainian's apostrophe as a letter.
        'ʼ' => return None,
        '\0'..='\u{36f}' | 'Ḁ'..='ỿ' | 'Ａ'..='ｚ' => Script::Latin,
        '\u{370}'..='\u{3ff}' => Script::Greek,
        '\u{400}'..='\u{52f}' => Script::Cyrillic,
        '가'..='힣' => return Some(Script::Hangul),
        '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ' => Script::Hangul,
        _ => Script::Unplayable,
    };
    character.is_alphabetic().then_some(script)
}

/// What most of `text` is written in. Brackets count only if there is nothing outside them.
pub fn script_of(text: &str) -> Option<Script> {
    let outside = text.split([')', ']']).filter_map(|piece| piece.split(['(', '[']).next());
    script_of_letters(outside.flat_map(str::chars)).or_else(|| script_of_letters(text.chars()))
}

fn script_of_letters(letters: impl Iterator<Item = char>) -> Option<Script> {
    // A syllable says as much as three letters do.
    let weighted = |script: Script| std::iter::repeat_n(script, if script.is_cased() { 1 } else { 3 });
    commonest_script(letters.filter_map(script_of_letter).flat_map(weighted))
}

/// What most of the texts are written in.
pub fn script_of_most(texts: &[&str]) -> Option<Script> {
    commonest_script(texts.iter().filter_map(|text| script_of(text)))
}

/// The earlier in [`Script::ALL`] wins a tie.
pub fn commonest_script(scripts: impl Iterator<Item = Script>) -> Option<Script> {
    let mut counts = [0_usize; Script::ALL.len()];
    for script in scripts {
        counts[script as usize] += 1;
    }
    let found = Script::ALL.into_iter().filter(|&script| counts[script as usize] > 0);
    found.rev().max_by_key(|&script| counts[script as usize])
}

/// Whether it is a Latin, Cyrillic or Greek letter.
pub fn is_cased(character: char) -> bool {
    script_of_letter(character).is_some_and(Script::is_cased)
}

/// Whether it is any other letter, such as Hangul or Chinese.
pub fn is_caseless(character: char) -> bool {
    script_of_letter(character).is_some_and(|script| !script.is_cased())
}

/// Whether both have letters, and in different scripts.
pub fn scripts_differ(one: &str, other: &str) -> bool {
    script_of(one).zip(script_of(other)).is_some_and(|(one, other)| one != other)
}
