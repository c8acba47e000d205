//! Finds the word and the meaning in a line that has no columns, such as `T-shirt - 티셔츠`.

use std::ops::Range;

use guesswork::engine::hangman::Script;

use super::headword::{are_forms, is_part_of_speech, is_playable, split_notation, without_slots};
use super::numbering::Numbering;
use super::romanisation::{self, Bracketed};
use super::{
    GAP, inside, is_among, is_cased, is_caseless, is_definition, is_word, script_of, script_of_letter,
};
use crate::language::english;

/// What parts a word from its meaning wherever it stands. A longer mark comes before its own start.
const MARKS: [&str; 14] =
    [" - ", " -- ", " – ", " — ", " ― ", "->", "=>", "→", "::", ":", "：", "=", "|", ";"];
/// What does so only when the scripts do not.
const WEAK_MARKS: [&str; 4] = [GAP, "–", "—", " / "];
/// What may be left at the border between English and Korean.
const FILLERS: [char; 8] = [' ', ',', '/', '`', '-', '–', '—', '―'];
const DOTS: [char; 8] = [' ', '.', '．', '·', '‧', '・', '…', '⋯'];
/// Three dots may be part of a phrase, as in `not only ... but also`, unless the other language follows.
pub const ELLIPSIS: usize = 3;
/// These tie English to a Korean meaning, as in `went go의 과거`.
const PARTICLES: &str = "의 을 를 와 과 에 로 에게 보다";

/// The word and the meaning, if the line has two parts, as `bucket (명)` has not. The word may be unplayable.
pub fn split(text: &str) -> Option<(String, String)> {
    let text = &*without_slots(text);
    // The Korean in `bucket (명) : 양동이` is not yet the meaning.
    let mark = first_mark(text).filter(|mark| {
        let (word, _) = split_notation(text[..mark.start].trim_end());
        !word.contains(is_caseless)
    });
    let (head, notation) = split_notation(text);
    if mark.is_none() && is_word(head) && !head.contains(GAP) && is_part_of_speech(notation) {
        return None;
    }
    if is_word(head) && are_forms(head, notation) {
        return None;
    }
    if let Some(parts) = around_brackets(text) {
        return Some(parts);
    }
    let (word, meaning) = if starts_with_meaning(text) {
        meaning_first(text).or_else(|| at_first_mark(text)).or_else(|| in_order(text))?
    } else if let Some(mark) = mark {
        (&text[..mark.start], &text[mark.end..])
    } else if let Some(foreign) = text.find(is_caseless) {
        word_first(text, foreign)
    } else if let Some(word) = text.strip_suffix(" -") {
        (word, "")
    } else {
        in_order(text)?
    };
    let unwrapped = |part: &str| inside(part.trim(), "()（）[]\"\"“”").unwrap_or(part.trim()).to_owned();
    Some((unwrapped(word), unwrapped(meaning)))
}

pub fn is_usual_mark(text: &str) -> bool {
    mark_at(text, 0).is_some_and(|mark| mark.end == text.len())
}

/// Whether the line is a playable word and its meaning.
pub fn holds_pair(text: &str) -> bool {
    split(text).is_some_and(|(word, _)| is_playable(&word))
}

/// `text` without the dots that lead the eye from it to its meaning: `apple .....`
pub fn without_dots(text: &str, fewest: usize) -> &str {
    let trimmed = text.trim_end_matches(DOTS);
    if count_dots(&text[trimmed.len()..]) >= fewest { trimmed } else { text }
}

fn count_dots(run: &str) -> usize {
    run.matches(|dot| dot != ' ').map(|dot| if "…⋯".contains(dot) { ELLIPSIS } else { 1 }).sum()
}

/// The parts of `apple (a red fruit)` or `one 1`, told from `look (at)` and `Apollo 11` by the lines around.
pub fn split_gloss(text: &str) -> Option<(String, String)> {
    let bracketed = text.find('(').and_then(|open| Some((&text[..open], inside(&text[open..], "()")?)));
    let figure = text
        .rsplit_once(' ')
        .filter(|(_, last)| last.starts_with(char::is_numeric) && !text.contains(is_caseless));
    // The `s` of `book(s)` is no meaning.
    let bracketed = bracketed.filter(|(_, meaning)| meaning.len() > 2 || !is_word(meaning));
    let (word, meaning) = bracketed.or(figure)?;
    Some((word.trim_end().to_owned(), meaning.to_owned()))
}

/// Cuts `apple 사과, banana 바나나` or `사과 apple 바나나 banana` into its entries.
pub fn entries(text: &str) -> Vec<&str> {
    let mut entries = Vec::new();
    let mut start = 0;
    let is_meaning_first = starts_with_meaning(text);
    for (space, _) in text.match_indices(' ') {
        let Some(entry) = text.get(start..space).filter(|entry| entry.len() < 1000) else { continue };
        let entry = entry.trim_end_matches([',', ';']);
        let last = entry.rsplit(' ').next().unwrap_or(entry);
        let rest = text[space..].trim_start_matches([' ', '/']);
        let next = Numbering::LOOSEST.strip(rest);
        let is_next = if is_meaning_first {
            is_plain(last)
                && text.ends_with(is_cased)
                && next.split(' ').next().is_some_and(starts_with_meaning)
        } else {
            last.contains(is_caseless) && starts_entry(next)
        };
        if is_next && entry.rfind('(') <= entry.rfind(')') {
            entries.push(entry);
            start = text.len() - rest.len();
        }
    }
    entries.push(&text[start..]);
    entries
}

/// Whether it starts with a short English phrase and then Korean. A sentence is an example instead.
fn starts_entry(text: &str) -> bool {
    let Some((english, _)) = text.split_once(is_caseless) else { return false };
    let is_sign = |c: char| !c.is_alphanumeric() && c != '.';
    let word = english.trim_end_matches(char::is_numeric).trim_end_matches(is_sign);
    // `be동사` is part of a meaning.
    (word != english || word.contains(' ')) && word.splitn(3, ' ').all(is_plain)
}

/// Whether it is an English word, and not `TV`, `A` or `n.` inside a Korean meaning.
fn is_plain(word: &str) -> bool {
    word.contains(char::is_lowercase) && word.chars().all(|c| is_cased(c) || "-'’".contains(c))
}

/// `사과 apple` or `go의 과거 went`
pub fn starts_with_meaning(text: &str) -> bool {
    let Some(foreign) = text.find(is_caseless) else { return false };
    let (head, rest) = text.split_at(foreign);
    // As in `T셔츠 T-shirt`.
    let is_initial = head.chars().all(|c| c.is_ascii_uppercase()) && text.ends_with(is_cased);
    let has_particle = rest.split_once(' ').is_some_and(|(korean, _)| is_among(korean, PARTICLES));
    !head.contains(is_cased) || is_initial || (has_particle && head.chars().all(is_cased))
}

/// Where the first mark outside brackets is.
fn first_mark(text: &str) -> Option<Range<usize>> {
    let mut depth = 0_usize;
    for (start, character) in text.char_indices() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0
            && !character.is_alphanumeric()
            && let Some(mark) = mark_at(text, start)
        {
            return Some(mark);
        }
    }
    None
}

fn mark_at(text: &str, start: usize) -> Option<Range<usize>> {
    let (before, rest) = text.split_at(start);
    let after_dots = text.len() - rest.trim_start_matches(DOTS).len();
    if count_dots(&text[start..after_dots]) > ELLIPSIS {
        return Some(start..after_dots);
    }
    let end = start + MARKS.iter().find(|mark| rest.starts_with(**mark))?.len();
    let is_before_digit = text[end..].starts_with(char::is_numeric);
    let is_time = rest.starts_with(':') && is_before_digit && before.ends_with(char::is_numeric);
    // The sign in `plus =1+1` is the meaning's own.
    let is_formula = rest.starts_with('=') && is_before_digit && before.ends_with(' ');
    // Greek asks its questions with a semicolon.
    let is_question =
        rest.starts_with("; ") && before.ends_with(|c| script_of_letter(c) == Some(Script::Greek));
    if is_time || is_question {
        None
    } else if is_formula {
        Some(start..start)
    } else {
        Some(start..end)
    }
}

/// `went go의 과거` is cut where the Korean starts, less what is tied to it.
fn word_first(text: &str, foreign: usize) -> (&str, &str) {
    let (before, glued) = text[..foreign].rsplit_once(' ').unwrap_or(("", &text[..foreign]));
    let korean = text[foreign..].split(|c| !is_caseless(c)).next().unwrap_or_default();
    let is_tied = glued.chars().all(|c| c.is_ascii_uppercase())
        || (glued.ends_with(is_cased) && is_among(korean, PARTICLES));
    let cut = if !before.is_empty() && (is_tied || !glued.starts_with(is_cased)) {
        // The first sense's number in `light 1. 빛 2. 가벼운`.
        let senses = [" 1.", " 1)", " (1)", " ①"];
        senses.iter().find_map(|sense| before.trim_end().strip_suffix(sense)).unwrap_or(before).len()
    } else {
        let end = glued.trim_end_matches(|c| !is_cased(c)).len();
        foreign - glued[end..].trim_start_matches(|c: char| c.is_numeric() || ".!?".contains(c)).len()
    };
    let open = text[..cut].rfind(['(', '<', '[']).filter(|&open| !text[open..cut].contains([')', '>', ']']));
    let (word, meaning) = text.split_at(open.unwrap_or(cut));
    // Both sides of `-ful -이 가득한` keep their hyphens.
    let is_filler = |c| FILLERS.contains(&c) && !word.starts_with('-');
    (without_dots(word.trim_end_matches(is_filler), ELLIPSIS), meaning.trim_start_matches(is_filler))
}

fn meaning_first(text: &str) -> Option<(&str, &str)> {
    let tail = text.rsplit(is_caseless).next()?;
    let korean = &text[..text.len() - tail.len()];
    let offset = korean.len();
    let before_word = &tail[..tail.find(is_cased)?];
    let mark = first_mark(before_word).unwrap_or_else(|| {
        let cut = before_word.rfind(' ').or(before_word.rfind('(')).unwrap_or(before_word.len());
        cut..cut
    });
    let word = &text[offset + mark.end..];
    let meaning = text[..offset + mark.start].trim_end_matches(FILLERS);
    Some((word, without_dots(meaning, ELLIPSIS)))
}

/// The word and the meaning in `사다리 [sadari] -> ladder`, whose brackets hold a sound, or in
/// `사과(apple): a red fruit`, whose brackets hold the word.
fn around_brackets(text: &str) -> Option<(String, String)> {
    let Bracketed { head, latin, rest } = romanisation::bracketed(text)?;
    let mark = first_mark(&rest[..rest.find(is_cased)?])?;
    let last = rest[mark.end..].trim();
    if head.contains(is_cased) || last.contains(is_caseless) || is_part_of_speech(latin) {
        return None;
    }
    // `바나나` does sound like `banana`.
    let is_loan = english::knows(latin) && is_definition(last);
    if romanisation::is_sound_of(head, latin) && !is_loan {
        Some((last.to_owned(), head.to_owned()))
    } else {
        Some((latin.to_owned(), format!("{head} ({last})")))
    }
}

fn at_first_mark(text: &str) -> Option<(&str, &str)> {
    let mark = first_mark(text)?;
    Some((&text[..mark.start], &text[mark.end..]))
}

/// The parts of a line whose sides are both cased or both caseless, and have no usual mark between them.
fn in_order(text: &str) -> Option<(&str, &str)> {
    at_change_of_script(text).or_else(|| WEAK_MARKS.iter().find_map(|mark| text.split_once(mark)))
}

/// `собака dog` or `사과(苹果)`
fn at_change_of_script(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().find_map(script_of_letter)?;
    let is_other = |c| script_of_letter(c).is_some_and(|it| it != first && it.is_cased() == first.is_cased());
    let starts_word = |&(at, _): &(usize, &str)| !text[..at].ends_with(char::is_alphabetic);
    let (start, _) = text.match_indices(is_other).find(starts_word)?;
    let (before, after) = text.split_at(text[..start].trim_end_matches(['(', '[', '¿', '¡']).len());
    if script_of(after) == Some(first) { None } else { Some((before.trim_end_matches(FILLERS), after)) }
}
