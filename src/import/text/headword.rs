//! Frees a word from what a word book prints around it.

use std::borrow::Cow;

use super::numbering::is_symbol;
use super::{inside, is_among, is_foreign, is_latin, is_word};
use crate::engine::hangman::Word;

/// The most bytes in a word with all that is printed around it.
const LONGEST: usize = 8 * Word::MAX_LENGTH;
const PARTS_OF_SPEECH: &str = "n v a ad adj adv prep pron conj int interj vi vt aux phr art det noun verb \
    adjective adverb preposition pronoun conjunction interjection phrase idiom \
    명 동 형 부 전 대 접 감 명사 동사 형용사 부사 전치사 대명사 접속사 감탄사 조동사 숙어 구";

/// The word to guess and what belongs in front of its meaning, if `text` holds a playable word.
pub fn parts(text: &str) -> Option<(String, String)> {
    if text.len() > LONGEST {
        return None;
    }
    let text = without_alternatives(&without_slots(text));
    let (word, notation) = split_notation(&text);
    // Stars mark the important words.
    let word = word.trim_end_matches(|c| c == ' ' || is_symbol(c));
    is_word(word).then(|| (word.to_owned(), notation.to_owned()))
}

pub fn is_playable(text: &str) -> bool {
    is_word(text) || (text.contains(is_latin) && parts(text).is_some())
}

/// `keep on + 동명사` is `keep on`.
pub fn without_slots(text: &str) -> Cow<'_, str> {
    let Some((word, mut rest)) = text.split_once('+').filter(|(word, _)| is_word(word)) else {
        return text.into();
    };
    loop {
        let slot = rest.trim_start();
        let slot = slot.strip_prefix("to ").unwrap_or(slot);
        let (name, after) = slot.split_at(slot.find([' ', ':', '+']).unwrap_or(slot.len()));
        let after = after.strip_prefix(" 원형").unwrap_or(after);
        match after.trim_start().strip_prefix('+') {
            _ if !name.contains(char::is_alphabetic) => return text.into(),
            Some(next) => rest = next,
            None => return [word.trim_end(), after].concat().into(),
        }
    }
}

/// `take a bus[train] home` is `take a bus home`.
fn without_alternatives(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, (other, after))) =
        text.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    {
        let is_in_phrase = before.ends_with(is_latin) || (is_word(after) && !is_part_of_speech(after));
        if !is_in_phrase || !other.is_ascii() || is_part_of_speech(other) {
            break;
        }
        kept.push_str(before.trim_end());
        text = after;
    }
    kept + text
}

/// Parts `apple [ǽpl] (n.)` into the word and what a dictionary writes after it.
pub fn split_notation(text: &str) -> (&str, &str) {
    if text.len() > LONGEST {
        return (text, "");
    }
    let mut starts = text.match_indices(['[', '(', ' ']).map(|(start, _)| start).filter(|&start| start > 0);
    let start = starts.find(|&start| {
        let rest = text[start..].trim_start();
        let is_marked = rest.starts_with('(') || (rest.ends_with('.') && rest.len() <= "prep.".len());
        let is_remark = inside(rest, "()").is_some_and(|remark| remark.contains(is_foreign));
        rest.starts_with('[')
            || is_remark
            || inside(rest, "//").is_some()
            || (is_marked && is_part_of_speech(rest))
    });
    start.map_or((text, ""), |start| (&text[..start], text[start..].trim_start()))
}

/// `n.`, `(명)` or `adj./adv.`
pub fn is_part_of_speech(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(|part| is_among(part, PARTS_OF_SPEECH))
}

/// `[ǽpl]`, `/pen/` or `美 [ˈlædər]`, but not `[ǽpl] 사과`.
pub fn is_pronunciation(text: &str) -> bool {
    let is_phonetic = |c| matches!(c, 'ɐ'..='˿' | 'æ' | 'ǽ' | 'ð' | 'θ' | 'ŋ');
    let is_label = |c| "美英미영국식 ".contains(c);
    inside(text.trim_start_matches(is_label), "[]//").is_some()
        || (text.contains(is_phonetic) && !text.contains(|c| is_foreign(c) && !is_label(c)))
}
