//! Gives the columns their roles: by their names, or else by what they hold.

use super::profile::{Column, Columns, Kind};
use crate::import::proposal::Doubt;
use crate::player::list_table::Role;

pub fn roles(columns: &Columns, doubts: &mut Vec<Doubt>) -> Vec<Role> {
    let mut roles = vec![Role::Unused; columns.0.len()];
    let Some(word) = word(columns) else { return roles };
    roles[word] = Role::Word;
    give(&mut roles, Role::Section, sections(columns, word));
    if let Some(meaning) = give(&mut roles, Role::Meaning, meanings(columns, word)) {
        further_meanings(columns, meaning).for_each(|column| _ = give(&mut roles, Role::Meaning, [column]));
    }
    give(&mut roles, Role::Clue, clues(columns));

    // With no names to go by, only one column of English beside one of Korean is beyond doubt.
    let unnamed = |kinds: &[Kind]| {
        columns.all(|it| it.named.is_none() && !it.is_aside && kinds.contains(&it.kind)).len()
    };
    let is_named =
        |role| roles.iter().zip(&columns.0).all(|(&own, it)| own != role || it.named == Some(role));
    let is_word_sure =
        is_named(Role::Word) || unnamed(&[Kind::Words, Kind::Phrases]) == 1 || unnamed(&[Kind::Words]) == 1;
    doubts.extend(
        (!is_word_sure || (!is_named(Role::Meaning) && unnamed(&[Kind::Foreign]) > 1))
            .then_some(Doubt::Roles),
    );
    roles
}

/// Gives `role` to the first of the `choices` that has none.
fn give(roles: &mut [Role], role: Role, choices: impl IntoIterator<Item = usize>) -> Option<usize> {
    let column = choices.into_iter().find(|&column| roles[column] == Role::Unused)?;
    roles[column] = role;
    Some(column)
}

fn named(columns: &Columns, role: Role) -> Vec<usize> {
    columns.all(|it| it.named == Some(role))
}

/// The columns of these kinds whose names say nothing, kind by kind.
fn unnamed(columns: &Columns, kinds: &[Kind], is_aside: bool) -> Vec<usize> {
    let of_kind = |&kind: &Kind| {
        columns.all(|it| it.kind == kind && (it.is_aside || it.is_sparse) == is_aside && it.named.is_none())
    };
    kinds.iter().flat_map(of_kind).collect()
}

const ENGLISH: [Kind; 3] = [Kind::Words, Kind::Phrases, Kind::Prose];

fn word(columns: &Columns) -> Option<usize> {
    let english = unnamed(columns, &ENGLISH, false);
    // In `take care of, 돌보다, tend` the shorter English is a synonym.
    let precedes_korean =
        |&column: &usize| columns.0.get(column + 1).is_some_and(|next| next.kind == Kind::Foreign);
    let idioms = english
        .iter()
        .copied()
        .min()
        .filter(|&column| columns.0[column].kind == Kind::Phrases)
        .filter(precedes_korean);
    let mut asides = unnamed(columns, &ENGLISH, true);
    asides.sort_by_key(|&column| std::cmp::Reverse(columns.0[column].filled));
    let mut called = named(columns, Role::Word);
    // Under `단어, 영어` the first is the Korean.
    called.sort_by_key(|&column| !ENGLISH.contains(&columns.0[column].kind));
    let any = columns.all(|it| !matches!(it.kind, Kind::Empty | Kind::Numbers));
    called.into_iter().chain(idioms).chain(english).chain(asides).chain(any).next()
}

fn sections(columns: &Columns, word: usize) -> Vec<usize> {
    let can_group =
        |it: &Column| it.named.is_none() && it.has_runs && !matches!(it.kind, Kind::Notation | Kind::Empty);
    // A column of Korean to the left of the words is their meanings, unless there is another.
    let has_other_korean = columns.all(|it| it.kind == Kind::Foreign).len() > 1;
    let mut grouped = columns.all(|it| can_group(it) && (it.kind != Kind::Foreign || has_other_korean));
    grouped.retain(|&column| column < word);
    let numbered =
        columns.all(|it| it.kind == Kind::Sections && matches!(it.named, None | Some(Role::Section)));
    // `first grade, 1학년` has no other meaning.
    let is_spare = columns.all(|it| it.kind != Kind::Empty).len() > 2;
    [named(columns, Role::Section), numbered.into_iter().filter(|_| is_spare).collect(), grouped].concat()
}

fn meanings(columns: &Columns, word: usize) -> Vec<usize> {
    let mut called = named(columns, Role::Meaning);
    // Korean comes first, and the `해석` after an example comes last.
    let follows_example = |column: usize| {
        column > 0
            && columns.0[column - 1].kind == Kind::Prose
            && columns.0[column - 1].named == Some(Role::Unused)
    };
    called.sort_by_key(|&column| (follows_example(column), columns.0[column].kind != Kind::Foreign));
    let korean = [false, true].map(|is_aside| unnamed(columns, &[Kind::Foreign], is_aside)).concat();
    let misnamed = columns.all(|it| it.kind == Kind::Foreign && matches!(it.named, Some(Role::Word)));
    let definitions = unnamed(columns, &[Kind::Phrases, Kind::Prose], false);
    let kinds = [Kind::Words, Kind::Phrases, Kind::Prose, Kind::Sections, Kind::Numbers];
    let mut others = [false, true].map(|is_aside| unnamed(columns, &kinds, is_aside)).concat();
    others.retain(|&column| column > word);
    [called, korean, misnamed, definitions, others].concat()
}

/// `light, 빛, 가벼운` or `뜻 1, 뜻 2`: more Korean right after the meaning, perhaps with its part of speech.
fn further_meanings(columns: &Columns, first: usize) -> impl Iterator<Item = usize> {
    let is_more = |it: &Column| {
        it.kind == Kind::Foreign && (it.named == Some(Role::Meaning) || (!it.has_name && !it.is_aside))
    };
    let after = (first + 1..columns.0.len())
        .filter(|&column| !matches!(columns.0[column].kind, Kind::Notation | Kind::Empty));
    after.take_while(move |&column| is_more(&columns.0[column]))
}

/// An English definition beside a Korean meaning serves as a clue.
fn clues(columns: &Columns) -> Vec<usize> {
    let definitions = columns.all(|it| it.named == Some(Role::Meaning) && ENGLISH.contains(&it.kind));
    let nameless =
        columns.all(|it| !it.has_name && !it.is_aside && matches!(it.kind, Kind::Phrases | Kind::Prose));
    [named(columns, Role::Clue), definitions, nameless].concat()
}
