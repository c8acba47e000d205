//! Finds a Korean word in a text: a noun before its particle, and a verb or an adjective with its ending.

use std::ops::Range;

use guesswork::engine::hangman::Word;
use guesswork::engine::hangman::hangul::{Syllable, syllable};

use super::is_among;

// These lists are model-labelled.
const PARTICLES: &str = "이 가 은 는 을 를 의 에 도 만 과 와 로 으로 랑 이랑 하고 에서 에게 한테 까지 부터 처럼 보다 \
    에는 에도 에서는 이다 이에요 예요 입니다";
/// They end like a verb.
const NOUNS_IN_DA: &str = "바다 소다 판다 사이다 캐나다 베란다";
/// Their 시 becomes 세 before 요.
const HONORIFICS: &str = "계시다 드시다 잡수시다 주무시다";
/// What a verb's endings are made of, and what they close with.
const ENDING_SYLLABLES: &str = "게겠고기까는니다더데려로만면서세셨습시아았어었와요우워웠으지";
const CLOSING_SYLLABLES: &str = "게고기까는니다데로만면서요지";
/// They start like a stem with an ending.
const LOOKALIKES: &str = "가게 가로 가지 나는 무게 사기 서로 세로 아기 자기";

/// Where `text` has `word`, in bytes and in order.
pub fn stretches(text: &str, word: &Word) -> Vec<Range<usize>> {
    let wanted = word.as_str().trim_matches(is_no_syllable);
    let stems = stems(wanted);
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        if found.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let (before, from_here) = text.split_at(start);
        let rest = if before.ends_with(is_syllable) {
            after_part_of_a_word(from_here, wanted)
        } else {
            after_word(from_here, wanted)
                .or_else(|| stems.iter().find_map(|stem| after_verb(from_here, stem)))
        };
        if let Some(rest) = rest {
            found.push(start..text.len() - rest.len());
        }
    }
    found
}

/// A single syllable is part of many other words, so it counts only as a word of its own.
fn after_part_of_a_word<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    if is_one_syllable(wanted) { None } else { after(text, wanted) }
}

fn after_word<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let rest = after(text, wanted)?;
    let (ending, _) = split_ending(rest);
    let stands_alone = ending.is_empty() || is_among(ending, PARTICLES);
    if stands_alone || !is_one_syllable(wanted) { Some(rest) } else { None }
}

/// What follows `stem` and its ending. 가 is a stem in 가요, and not in 가게 or 가을.
fn after_verb<'a>(text: &'a str, stem: &str) -> Option<&'a str> {
    let (ending, rest) = split_ending(after(text, stem)?);
    let is_lookalike = LOOKALIKES.split(' ').any(|other| text.starts_with(other));
    let is_form = is_verb_ending(ending) && !is_lookalike;
    if is_form || !is_one_syllable(stem) { Some(rest) } else { None }
}

/// What follows `phrase` at the start of `text`, which may leave out its spaces and marks.
fn after<'a>(mut text: &'a str, phrase: &str) -> Option<&'a str> {
    for written in phrase.chars() {
        text = if is_syllable(written) {
            text.strip_prefix(written)?
        } else {
            text.trim_start_matches(is_no_syllable)
        };
    }
    Some(text)
}

/// The syllables at the start of `text`, and the rest.
fn split_ending(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_no_syllable).unwrap_or(text.len()))
}

fn is_verb_ending(ending: &str) -> bool {
    ending.ends_with(|last| CLOSING_SYLLABLES.contains(last))
        && ending.chars().all(|written| ENDING_SYLLABLES.contains(written))
}

/// Each way that a verb or an adjective may start: 마시, 마셔, 마셨, 마신 and so on. Another word has none.
fn stems(wanted: &str) -> Vec<String> {
    let mut stems = Vec::new();
    let Some(stem) = wanted.strip_suffix('다') else { return stems };
    let Some((start, last)) = split_last(stem) else { return stems };
    if is_among(wanted, NOUNS_IN_DA) {
        return stems;
    }
    stems.push(stem.to_owned());
    if last.final_consonant.is_some() {
        stems.extend("아어으은을음".chars().map(|link| format!("{stem}{link}")));
    }
    if is_among(wanted, HONORIFICS) {
        stems.push(format!("{start}세"));
    }
    let mut add = |start: &str, vowel: char, finals: &[Option<char>]| {
        for &final_consonant in finals {
            stems.extend(syllable(last.initial, vowel, final_consonant).map(|end| format!("{start}{end}")));
        }
    };
    let with_or_without_past = [None, Some('ㅆ')];
    match last.final_consonant {
        None | Some('ㄹ' | 'ㅎ') => add(start, last.vowel, &[None, Some('ㄴ'), Some('ㄹ'), Some('ㅂ')]),
        Some('ㅂ' | 'ㅅ') => add(start, last.vowel, &[None]),
        Some('ㄷ') => add(start, last.vowel, &[Some('ㄹ')]),
        Some(_) => {}
    }
    for vowel in contracted_vowels(last) {
        add(start, vowel, &with_or_without_past);
        // 모르다 becomes 몰라.
        if stem.ends_with('르')
            && let Some((start, before)) = split_last(start)
            && let Some(closed) = syllable(before.initial, before.vowel, Some('ㄹ'))
        {
            add(&format!("{start}{closed}"), vowel, &with_or_without_past);
        }
    }
    stems
}

/// What the vowel of a stem's last syllable may become when -아 or -어 merges with it.
fn contracted_vowels(last: Syllable) -> Vec<char> {
    match (last.vowel, last.final_consonant) {
        ('ㅏ', None) if last.initial == 'ㅎ' => vec!['ㅐ'],
        ('ㅗ', None) => vec!['ㅘ'],
        ('ㅜ', None) => vec!['ㅝ'],
        ('ㅚ', None) => vec!['ㅙ'],
        ('ㅣ', None) => vec!['ㅕ'],
        ('ㅡ', None) => vec!['ㅏ', 'ㅓ'],
        (vowel, None) => vec![vowel],
        ('ㅏ' | 'ㅓ', Some('ㅎ')) => vec!['ㅐ'],
        ('ㅑ', Some('ㅎ')) => vec!['ㅒ'],
        _ => Vec::new(),
    }
}

fn split_last(text: &str) -> Option<(&str, Syllable)> {
    let mut characters = text.chars();
    let last = Syllable::of(characters.next_back()?)?;
    Some((characters.as_str(), last))
}

fn is_one_syllable(text: &str) -> bool {
    text.chars().count() == 1
}

fn is_syllable(written: char) -> bool {
    ('가'..='힣').contains(&written)
}

fn is_no_syllable(written: char) -> bool {
    !is_syllable(written)
}
