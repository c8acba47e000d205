//! Gives the columns their roles: by their names, or else by what they hold.

use super::profile::Kind::{self, Empty, Foreign, Notation, Numbers, Phrases, Prose, Sections, Words};
use super::profile::{CASED, Column};
use crate::proposal::Doubt;
use crate::table::Role::{self, Clue, Meaning, Section, Unused, Word};

type Test<'a> = &'a dyn Fn(&Column) -> bool;

pub fn roles(columns: &[Column], doubts: &mut Vec<Doubt>) -> Vec<Role> {
    let mut chooser = Chooser { columns, roles: vec![Unused; columns.len()] };
    if let Some(word) = chooser.choose_word() {
        chooser.choose_section(word);
        let meaning = chooser.choose_meaning(word);
        if let Some(meaning) = meaning {
            chooser.choose_more_meanings(meaning);
        }
        chooser.choose_clue();
        if !chooser.is_sure(word, meaning) {
            doubts.push(Doubt::Roles);
        }
    }
    chooser.roles
}

/// Whether it has no known name, and is of one of these kinds.
fn holds(column: &Column, kinds: &[Kind]) -> bool {
    column.named.is_none() && kinds.contains(&column.kind)
}

fn is_main(column: &Column, kinds: &[Kind]) -> bool {
    holds(column, kinds) && !column.is_aside && !column.is_sparse
}

struct Chooser<'a> {
    columns: &'a [Column],
    roles: Vec<Role>,
}

impl<'a> Chooser<'a> {
    /// Gives a role to the free column that passes the earliest of the tests.
    fn give(&mut self, role: Role, tests: &[Test<'_>]) -> Option<&'a Column> {
        let is_free = |it: &&Column| self.roles[it.place] == Unused;
        let chosen = tests.iter().find_map(|test| self.columns.iter().filter(is_free).find(|it| test(it)))?;
        self.roles[chosen.place] = role;
        Some(chosen)
    }

    fn count(&self, test: impl Fn(&Column) -> bool) -> usize {
        self.columns.iter().filter(|it| test(it)).count()
    }

    fn choose_word(&mut self) -> Option<&'a Column> {
        let columns = self.columns;
        let foreign_columns = self.count(|it| it.kind == Foreign);
        // In `take care of, 돌보다, tend` the shorter English is a synonym.
        let is_idiom = |it: &Column| {
            is_main(it, &[Phrases])
                && columns.get(it.place + 1).is_some_and(|next| next.kind == Foreign)
                && !columns[..it.place].iter().any(|left| is_main(left, CASED))
        };
        let tests: &[Test<'_>] = &[
            // Under `단어, 영어` the first is the Korean.
            &|it| it.named == Some(Word) && CASED.contains(&it.kind),
            &|it| it.named == Some(Word),
            &is_idiom,
            &|it| is_main(it, &[Words]),
            &|it| is_main(it, &[Phrases]),
            &|it| is_main(it, &[Prose]),
            &|it| holds(it, &[Words]) && !it.is_sparse,
            &|it| holds(it, CASED),
            &|it| is_main(it, &[Foreign]) && foreign_columns > 1,
            &|it| !matches!(it.kind, Empty | Numbers),
        ];
        self.give(Word, tests)
    }

    fn choose_section(&mut self, word: &Column) {
        let filled_columns = self.count(|it| it.kind != Empty);
        let foreign_columns = self.count(|it| it.kind == Foreign);
        // `first grade, 1학년` has no other meaning.
        let is_numbered = |it: &Column| holds(it, &[Sections]) && filled_columns > 2;
        // A column of Korean to the left of the words is their meanings, unless there is another.
        let can_group = |it: &Column| match it.kind {
            Foreign => foreign_columns > 1,
            kind => !matches!(kind, Notation | Empty),
        };
        let is_topic =
            |it: &Column| it.named.is_none() && it.has_runs && it.place < word.place && can_group(it);
        self.give(Section, &[&|it| it.named == Some(Section), &is_numbered, &is_topic]);
    }

    fn choose_meaning(&mut self, word: &Column) -> Option<&'a Column> {
        let columns = self.columns;
        // The `해석` after an example translates that.
        let is_translation = |it: &Column| {
            columns[..it.place].last().is_some_and(|left| left.kind == Prose && left.named == Some(Unused))
        };
        let tests: &[Test<'_>] = &[
            &|it| it.named == Some(Meaning) && !is_translation(it) && it.kind == Foreign,
            &|it| it.named == Some(Meaning) && !is_translation(it),
            &|it| it.named == Some(Meaning),
            &|it| is_main(it, &[Foreign]),
            &|it| holds(it, &[Foreign]),
            &|it| it.named == Some(Word) && it.kind == Foreign,
            &|it| is_main(it, &[Phrases, Prose]),
            &|it| it.place > word.place && is_main(it, &[Words]),
            &|it| it.place > word.place && is_main(it, &[Sections, Numbers]),
            &|it| it.place > word.place && holds(it, &[Words, Phrases, Prose, Sections, Numbers]),
        ];
        self.give(Meaning, tests)
    }

    /// `light, 빛, 가벼운` or `뜻 1, 뜻 2`: more Korean right after the meaning, perhaps with its part of speech.
    fn choose_more_meanings(&mut self, meaning: &Column) {
        let columns = self.columns;
        // A few cells that stand apart from the table are notes in its margin.
        let is_note = |it: &Column| it.is_sparse && columns[it.place - 1].kind == Empty;
        let is_more = |it: &&Column| {
            it.kind == Foreign && (it.named == Some(Meaning) || !(it.has_name || it.is_aside || is_note(it)))
        };
        let after = &self.columns[meaning.place + 1..];
        for more in after.iter().filter(|it| !matches!(it.kind, Notation | Empty)).take_while(is_more) {
            self.give(Meaning, &[&|it| it.place == more.place]);
        }
    }

    fn choose_clue(&mut self) {
        // An English definition beside a Korean meaning serves as a clue.
        let is_definition = |it: &Column| it.named == Some(Meaning) && CASED.contains(&it.kind);
        let is_nameless = |it: &Column| !it.has_name && !it.is_aside && matches!(it.kind, Phrases | Prose);
        self.give(Clue, &[&|it| it.named == Some(Clue), &is_definition, &is_nameless]);
    }

    /// With no names to go by, only one column of words beside one in another script is beyond doubt.
    fn is_sure(&self, word: &Column, meaning: Option<&Column>) -> bool {
        let rivals = |kinds: &[Kind]| self.count(|it| holds(it, kinds) && !it.is_aside);
        let is_word_sure =
            word.named == Some(Word) || rivals(&[Words, Phrases]) == 1 || rivals(&[Words]) == 1;
        let is_meaning_sure = meaning.is_none_or(|it| it.named == Some(Meaning)) || rivals(&[Foreign]) < 2;
        is_word_sure && is_meaning_sure
    }
}
