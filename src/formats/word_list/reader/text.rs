//! Small facts about a piece of text.

use unicode_normalization::UnicodeNormalization;

use crate::engine::hangman::Word;

/// Two or more spaces, as [`tidy`] leaves them. Typists line up columns this way.
pub const GAP: &str = "  ";

const PARTS_OF_SPEECH: &str = "n v a ad adj adv prep pron conj int interj vi vt aux phr art det noun verb \
    adjective adverb preposition pronoun conjunction interjection phrase idiom \
    명 동 형 부 전 대 접 감 명사 동사 형용사 부사 전치사 대명사 접속사 감탄사 조동사 숙어 구";

/// Composes Hangul and accents, drops what cannot be seen, and leaves spaces single or as a [`GAP`].
pub fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for character in text.chars() {
        if character.is_whitespace() || character == '\u{3164}' {
            if !tidied.is_empty() && !tidied.ends_with(GAP) {
                tidied.push(' ');
            }
        } else if !is_invisible(character, &tidied) {
            tidied.push(character);
        }
    }
    tidied.truncate(tidied.trim_end().len());
    let is_composed = tidied.chars().all(|c| matches!(c, '\0'..='ÿ' | '가'..='힣'));
    if is_composed { tidied } else { tidied.nfc().collect() }
}

fn is_invisible(character: char, before: &str) -> bool {
    match character {
        // It joins the parts of an emoji.
        '\u{200d}' => !before.ends_with(|c| matches!(c, '☀'..='➿' | '\u{fe0f}' | '\u{1f000}'..)),
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => true,
        _ => character.is_control(),
    }
}

/// Whether it is a letter of an alphabet other than the Latin one, Hangul above all.
pub fn is_foreign(character: char) -> bool {
    character >= '\u{400}' && !matches!(character, 'Ḁ'..='ỿ' | 'Ａ'..='ｚ') && character.is_alphabetic()
}

pub fn is_latin(character: char) -> bool {
    character.is_alphabetic() && !is_foreign(character)
}

pub fn is_word(text: &str) -> bool {
    text.len() <= 4 * Word::MAX_LENGTH && text.parse::<Word>().is_ok()
}

pub fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether `word` is in `list`, whose words are in lower case and parted by spaces.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether it is a part of speech, such as `n.` or `(명)`, or a pronunciation, such as `[ǽpl]`.
pub fn is_notation(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).peekable();
    inside(text, '[', ']').or(inside(text, '/', '/')).is_some()
        || (parts.peek().is_some() && parts.all(|part| is_among(part, PARTS_OF_SPEECH)))
}

/// Parts `apple [ǽpl] (n.)` into the word and what a dictionary writes after it.
pub fn split_notation(text: &str) -> (&str, &str) {
    let starts = text.match_indices(['[', '(', ' ']).map(|(start, _)| start).filter(|&start| start > 0);
    let start = starts.take(Word::MAX_LENGTH).find(|&start| {
        let rest = text[start..].trim_start();
        let is_marked = rest.starts_with('(') || (rest.ends_with('.') && rest.len() <= "prep.".len());
        rest.starts_with('[') || (is_notation(rest) && (is_marked || rest.starts_with('/')))
    });
    start.map_or((text, ""), |start| (&text[..start], text[start..].trim_start()))
}

/// What is between `open` and `close`, if they wrap the whole text.
pub fn inside(text: &str, open: char, close: char) -> Option<&str> {
    let inner = text.strip_prefix(open)?.strip_suffix(close)?;
    // In `(옷을) 입다 (v)` the first bracket closes early.
    let closes_early = inner.find(close).is_some_and(|end| !inner[..end].contains(open));
    (!closes_early).then_some(inner)
}
