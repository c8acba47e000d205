//! The doubts that only the finished table can raise.

use std::collections::BTreeSet;

use guesswork::engine::hangman::Entry;

use crate::entries::{Extract, Fate, Reason};
use crate::language::is_only_one_english;
use crate::proposal::{Choices, Doubt, Proposal, Separator};
use crate::table::{Row, RowKind};
use crate::text::{count_words, is_cased, is_definition, most, scripts_differ};

pub fn add(proposal: &mut Proposal, read: &Extract, choices: &Choices) {
    let body = Vec::from_iter(proposal.table.rows.iter().skip_while(|row| !row.is_data()));
    let data = Vec::from_iter(body.iter().copied().filter(|row| row.is_data()));
    let entries = &read.entries;

    // Sentences that were skipped as examples may have been wanted.
    let has_examples = body.iter().any(|row| row.kind == RowKind::Title && row.first().contains(is_cased));
    let is_layout_guessed = proposal.found.rearranged && is_in_one_script(entries, &data);
    let is_side_guessed = !choices.swap && choices.language.is_none() && are_definitions(entries);
    let doubts_roles = is_mostly_bad(read) || has_examples || is_layout_guessed || is_side_guessed;

    // `cat dog cow pig` is one phrase, or four words.
    let is_run_on = most(&data, |row| row.lone().is_some_and(|text| count_words(text) > 3));
    let is_guessed = choices.separator.is_none() && proposal.found.separator == Some(Separator::Typed);
    let doubts_separator = is_guessed && (is_run_on || may_hide_meanings(entries));

    if doubts_roles && !proposal.doubts.contains(&Doubt::Roles) {
        proposal.doubts.push(Doubt::Roles);
    }
    if doubts_separator {
        proposal.doubts.push(Doubt::Separator);
    }
}

pub fn is_mostly_bad(read: &Extract) -> bool {
    let is_bad = |fate: &&Fate| matches!(fate, Fate::LeftOut(Reason::NoWord | Reason::Word(_)));
    read.fates.iter().filter(is_bad).count() > read.entries.len()
}

/// In one script alone, a grid of words may have been a table, and paired lines may have been words.
fn is_in_one_script(entries: &[Entry], data: &[&Row]) -> bool {
    let lines: BTreeSet<u32> = data.iter().map(|row| row.line).collect();
    lines.len() > 2 && !entries.iter().any(|entry| scripts_differ(entry.word.as_str(), &entry.meaning))
}

/// In `사과 - a round red fruit`, the English can be played, but was likely meant as the meaning.
fn are_definitions(entries: &[Entry]) -> bool {
    most(entries, |entry| count_words(&entry.meaning) == 1 && is_definition(entry.word.as_str()))
}

/// Whether a list with no meanings may have them among its words.
fn may_hide_meanings(entries: &[Entry]) -> bool {
    let is_bare = entries.iter().all(|entry| entry.meaning.is_empty());
    let words = Vec::from_iter(entries.iter().map(|entry| entry.word.as_str()));
    is_bare && (may_alternate(&words) || may_be_pairs(&words))
}

/// Whether each phrase may be a word and its meaning, as `perro dog` is.
fn may_be_pairs(phrases: &[&str]) -> bool {
    let (firsts, rests): (Vec<&str>, Vec<&str>) =
        phrases.iter().filter_map(|phrase| phrase.split_once(' ')).unzip();
    firsts.len() > 1 && firsts.len() == phrases.len() && is_only_one_english(&firsts, &rests)
}

/// Whether every second word may be the meaning of the one before it.
fn may_alternate(words: &[&str]) -> bool {
    let (pairs, _) = words.as_chunks::<2>();
    if pairs.len() < 2 {
        return false;
    }
    let (firsts, seconds): (Vec<&str>, Vec<&str>) =
        pairs.iter().map(|&[first, second]| (first, second)).unzip();
    let is_longer = |(first, second): (&&str, &&str)| count_words(second) > count_words(first);
    firsts.iter().zip(&seconds).all(is_longer) || is_only_one_english(&firsts, &seconds)
}
