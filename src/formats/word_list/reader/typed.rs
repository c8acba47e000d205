//! Finds the word and the meaning in a line that has no columns, such as `T-shirt - 티셔츠`.

use super::leaders;
use super::numbering::is_mark;
use super::text::{GAP, inside, is_among, is_foreign, is_latin, is_word, split_notation};

/// What parts a word from its meaning wherever it stands. A longer mark comes before its own start.
const MARKS: [&str; 14] =
    [" - ", " -- ", " – ", " — ", " ― ", "->", "=>", "→", "::", ":", "：", "=", "|", ";"];
/// What does so only when there is no Korean to go by.
const WEAK_MARKS: [&str; 4] = [GAP, "–", "—", " / "];
/// What may be left at the border between English and Korean.
const FILLERS: [char; 7] = [' ', ',', '/', '-', '–', '—', '―'];
/// These tie English to a Korean meaning, as in `went go의 과거`.
const PARTICLES: &str = "의 을 를 와 과 에 로 에게 보다";

/// The word and the meaning, if the line has two parts. The word may be empty or unplayable.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let foreign = text.find(is_foreign);
    let (word, meaning) = match (first_mark(text), foreign) {
        _ if starts_with_meaning(text) => meaning_first(text)?,
        (Some((start, end)), _) if foreign.is_none_or(|foreign| start < foreign) => {
            (&text[..start], &text[end..])
        }
        (_, Some(foreign)) => word_first(text, foreign),
        _ => WEAK_MARKS
            .iter()
            .find_map(|mark| text.split_once(mark))
            .or(text.strip_suffix(" -").zip(Some("")))?,
    };
    Some((unwrapped(word), unwrapped(meaning)))
}

/// Whether the line is a playable word and its meaning.
pub fn holds_pair(text: &str) -> bool {
    split(text).is_some_and(|(word, _)| is_word(split_notation(word).0))
}

/// The parts of `apple (a red fruit)`, which is told from `look (at)` only by the lines around it.
pub fn split_bracketed(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = text.split_at(text.find('(')?);
    Some((word, inside(rest, '(', ')')?))
}

/// Cuts `apple 사과, banana 바나나` into its entries.
pub fn pieces(text: &str) -> Vec<&str> {
    let is_meaning_first = starts_with_meaning(text);
    let tokens: Vec<&str> = text.split_inclusive(' ').collect();
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut previous, mut in_brackets) = ("", false);
    for (index, token) in tokens.iter().enumerate() {
        let starts_entry = if is_meaning_first {
            is_plain(previous) && token.contains(is_foreign) && text.ends_with(is_latin)
        } else {
            previous.contains(is_foreign) && starts_pair(&tokens[index..])
        };
        if starts_entry && !in_brackets {
            pieces.push(text[start..end].trim_end_matches([' ', ',', ';', '/']));
            start = end;
        }
        end += token.len();
        in_brackets = !token.contains(')') && (in_brackets || token.contains('('));
        if !token.trim_matches([' ', '/']).is_empty() {
            previous = token;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Whether the tokens start with a short English phrase and then Korean. A sentence is an example instead.
fn starts_pair(tokens: &[&str]) -> bool {
    let mut tokens = tokens.iter().map(|token| token.trim()).take(10).peekable();
    tokens.next_if(|token| is_mark(token));
    let mut words = 0;
    for token in tokens {
        if token.contains(is_foreign) {
            return words > 0
                || token.split_once([':', '=', '-', '(']).is_some_and(|(word, _)| is_plain(word));
        } else if is_plain(token) && words < 3 {
            words += 1;
        } else if words == 0 || token.contains(char::is_alphanumeric) {
            return false;
        }
    }
    false
}

/// Whether it is an English word, and not `TV`, `A` or `n.` inside a Korean meaning.
fn is_plain(token: &str) -> bool {
    let token = token.trim_end_matches([' ', ':', ',', ';']);
    token.contains(char::is_lowercase) && token.chars().all(|c| is_latin(c) || "-'’".contains(c))
}

fn starts_with_meaning(text: &str) -> bool {
    let Some(foreign) = text.find(is_foreign) else { return false };
    let head = &text[..foreign];
    // As in `T셔츠 T-shirt`.
    let is_initial = head.chars().all(|c| c.is_ascii_uppercase()) && text.ends_with(is_latin);
    !head.contains(is_latin) || is_initial
}

/// The first mark outside brackets, as its start and end.
fn first_mark(text: &str) -> Option<(usize, usize)> {
    let mut depth = 0_usize;
    text.char_indices().find_map(|(start, character)| {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > 0 || character.is_alphanumeric() {
            return None;
        }
        if let Some(length) = leaders::length(&text[start..]) {
            return Some((start, start + length));
        }
        let end = start + MARKS.iter().find(|mark| text[start..].starts_with(**mark))?.len();
        let before_digit = text[end..].starts_with(char::is_numeric);
        match character {
            ':' if before_digit && text[..start].ends_with(char::is_numeric) => None,
            // The sign in `plus =1+1` is the meaning's own.
            '=' if before_digit && text[..start].ends_with(' ') => Some((start, start)),
            _ => Some((start, end)),
        }
    })
}

fn word_first(text: &str, foreign: usize) -> (&str, &str) {
    let head = &text[..foreign];
    let token = head.rfind(' ').map_or(0, |space| space + 1);
    let glued = &head[token..];
    let korean = text[foreign..].split(|c| !is_foreign(c)).next().unwrap_or_default();
    let is_tied = glued.chars().all(|c| c.is_ascii_uppercase())
        || (glued.ends_with(is_latin) && is_among(korean, PARTICLES));
    let mut cut = if token > 0 && (is_tied || !glued.starts_with(is_latin)) {
        // The first sense's number in `light 1. 빛 2. 가벼운`.
        let last = head[..token].trim_end().rsplit_once(' ');
        let sense = last.filter(|(_, last)| {
            is_mark(last) && last.parse::<u32>().is_err() && last.contains(char::is_numeric)
        });
        sense.map_or(token, |(before, _)| before.len())
    } else {
        let end = glued.trim_end_matches(|c| !is_latin(c)).len();
        foreign - glued[end..].trim_start_matches(|c: char| c.is_numeric() || ".!?".contains(c)).len()
    };
    if let Some(open) = text[..cut].rfind(['(', '<']).filter(|&open| !text[open..cut].contains(')')) {
        cut = open;
    }
    let (word, meaning) = text.split_at(cut);
    // Both sides of `-ful -이 가득한` keep their hyphens.
    if word.starts_with('-') {
        (word, meaning)
    } else {
        (leaders::trim_end(word.trim_end_matches(FILLERS)), meaning.trim_start_matches(FILLERS))
    }
}

fn meaning_first(text: &str) -> Option<(&str, &str)> {
    let tail = text.rsplit(is_foreign).next()?;
    let offset = text.len() - tail.len();
    let before_word = &tail[..tail.find(is_latin)?];
    let (end, start) = first_mark(before_word).unwrap_or_else(|| {
        let cut = before_word.rfind(' ').or(before_word.rfind('(')).unwrap_or(before_word.len());
        (cut, cut)
    });
    Some((&text[offset + start..], leaders::trim_end(text[..offset + end].trim_end_matches(FILLERS))))
}

fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let pairs = [('(', ')'), ('（', '）'), ('[', ']'), ('"', '"'), ('“', '”')];
    pairs.into_iter().find_map(|(open, close)| inside(text, open, close)).unwrap_or(text)
}
