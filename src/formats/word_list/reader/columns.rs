//! Chooses the columns of words, meanings and clues: by their names, or else by what they hold.

use super::labels::{self, Role};
use super::profile::{Kind, Profile};
use super::row::Row;

/// Tables side by side beyond this many are reported as ignored columns.
const MAX_BLOCKS: usize = 50;

/// The columns of one list. A page may have several side by side.
pub struct Block {
    pub word: u32,
    pub meaning: Option<u32>,
    pub clue: Option<u32>,
    /// Whether the meanings are Korean, so that English among them is a word in the wrong column.
    pub is_bilingual: bool,
}

impl Block {
    pub fn has(&self, column: u32) -> bool {
        [Some(self.word), self.meaning, self.clue].contains(&Some(column))
    }
}

struct Table<'a> {
    profiles: &'a [Profile],
    header: Option<&'a Row>,
}

pub fn blocks(profiles: &[Profile], header: Option<&Row>) -> Vec<Block> {
    let table = Table { profiles, header };
    let words = table.words();
    let Some(&first) = words.first() else { return Vec::new() };
    let meanings = table.meanings(&words);
    let lies = |from: u32, to: u32| meanings.iter().any(|meaning| (from..to).contains(meaning));
    let last = words[words.len() - 1];
    let is_meaning_first = lies(0, first) && !lies(last, u32::MAX);

    // A further column of words starts a list only if it has meanings of its own.
    let mut starts = vec![first];
    for &word in words[1..].iter().take(MAX_BLOCKS) {
        let has_meanings = lies(starts[starts.len() - 1], word) && (is_meaning_first || lies(word, u32::MAX));
        if has_meanings || (meanings.is_empty() && header.is_some()) {
            starts.push(word);
        }
    }
    let block = |(index, &word): (usize, &u32)| {
        let next = starts.get(index + 1).copied().unwrap_or(u32::MAX);
        let previous = index.checked_sub(1).map_or(0, |index| starts[index]);
        let span = if is_meaning_first { previous..word } else { word..next };
        let own = || meanings.iter().copied().filter(|meaning| span.contains(meaning));
        let foreign = own().find(|&column| table.kind(column) == Some(Kind::Foreign));
        let meaning = foreign.or(own().next());
        let mut clues = table.clues().into_iter().filter(|&clue| Some(clue) != meaning && clue != word);
        let clue = clues.find(|clue| starts.len() == 1 || (word..next).contains(clue));
        Block { word, meaning, clue, is_bilingual: foreign.is_some() }
    };
    starts.iter().enumerate().map(block).collect()
}

impl Table<'_> {
    fn kind(&self, column: u32) -> Option<Kind> {
        let index = self.profiles.binary_search_by_key(&column, |profile| profile.column).ok()?;
        Some(self.profiles[index].kind)
    }

    fn named(&self, role: Role) -> Vec<u32> {
        let cells = self.header.iter().flat_map(|header| &header.cells);
        cells.filter(|cell| labels::role(&cell.text) == Some(role)).map(|cell| cell.column).collect()
    }

    /// The columns of a kind whose names say nothing.
    fn unnamed(&self, kind: Kind, is_aside: bool) -> Vec<u32> {
        let is_named = |column| self.header.is_some_and(|header| labels::role(header.at(column)).is_some());
        let found = self
            .profiles
            .iter()
            .filter(|it| it.kind == kind && it.is_aside == is_aside && !is_named(it.column));
        found.map(|profile| profile.column).collect()
    }

    fn words(&self) -> Vec<u32> {
        let all = || {
            self.profiles.iter().filter(|it| it.kind != Kind::Numbers).map(|it| it.column).take(1).collect()
        };
        first_filled([
            self.named(Role::Word),
            self.unnamed(Kind::Words, false),
            self.unnamed(Kind::Prose, false).into_iter().take(1).collect(),
            self.unnamed(Kind::Words, true),
            self.unnamed(Kind::Prose, true),
            all(),
        ])
    }

    fn meanings(&self, words: &[u32]) -> Vec<u32> {
        let free = |mut columns: Vec<u32>| {
            columns.retain(|column| words.binary_search(column).is_err());
            columns
        };
        let after_word = |mut columns: Vec<u32>| {
            columns.retain(|&column| column > words[0]);
            columns
        };
        first_filled([
            self.named(Role::Meaning),
            free(self.unnamed(Kind::Foreign, false)),
            free(self.unnamed(Kind::Foreign, true)),
            free(self.unnamed(Kind::Prose, false)),
            after_word(self.unnamed(Kind::Words, false)).into_iter().take(1).collect(),
            after_word(self.unnamed(Kind::Words, true)).into_iter().take(1).collect(),
            after_word(self.unnamed(Kind::Prose, true)),
            after_word(self.unnamed(Kind::Numbers, false)),
            after_word(self.unnamed(Kind::Numbers, true)),
        ])
    }

    /// An English definition beside a Korean meaning serves as a clue.
    fn clues(&self) -> Vec<u32> {
        let mut definitions = self.named(Role::Meaning);
        definitions.retain(|&column| matches!(self.kind(column), Some(Kind::Prose | Kind::Words)));
        let unnamed = if self.header.is_none() { self.unnamed(Kind::Prose, false) } else { Vec::new() };
        first_filled([self.named(Role::Clue), definitions, unnamed])
    }
}

fn first_filled(choices: impl IntoIterator<Item = Vec<u32>>) -> Vec<u32> {
    choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
}
