//! The fourth stage: a role for each column, and each word and meaning in its own.

mod align;
mod books;
mod choose;
mod mend;
mod profile;
mod sides;

use std::collections::BTreeSet;

use guesswork::engine::hangman::Script;

use crate::proposal::{Choices, Doubt, Refusal};
use crate::rows::Sheet;
use crate::table::{Role, Row, RowKind, Table};
use crate::text::column_names;

/// The most columns in a proposed table. Unused ones give way, from the right.
const MAX_COLUMNS: usize = 16;

pub fn assign(sheet: &mut Sheet, choices: &Choices, doubts: &mut Vec<Doubt>) -> Result<Table, Refusal> {
    let mut roles = if sheet.is_exported {
        // The language's tag is no part of the name.
        let role = |name: &str| column_names::role(name.split_once(" (").map_or(name, |(name, _)| name));
        sheet.rows[0].cells.iter().map(|name| role(name).unwrap_or(Role::Unused)).collect()
    } else if sheet.is_typed {
        align::pack_typed(sheet);
        vec![Role::Word, Role::Meaning]
    } else {
        align::even_out_tabs(sheet);
        if let Some(header) = profile::unknown_header(sheet) {
            sheet.rows[header].kind = RowKind::Header;
            doubts.push(Doubt::Header);
        }
        sheet.rearrange(align::unstacked(sheet))?;
        let columns = profile::columns(sheet);
        let roles = choose::roles(&columns, doubts);
        books::name_sections_in_full(sheet, &columns, &roles);
        roles
    };
    let widest = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    roles.resize(widest.max(roles.len()), Role::Unused);
    let mut table = Table { roles, ..Table::default() };
    let word = table.ensure_column(Role::Word);
    // A typed line among bare words needs a place for its meaning. It goes again if it stays empty.
    let meaning = table.ensure_column(Role::Meaning);
    let leading = if sheet.is_exported { None } else { sides::leading_script(sheet, word, meaning) };
    let rows = mend::rows(sheet, &table.roles, word, meaning);

    let kept = kept_columns(&rows, &table.roles, word);
    table.rows = rows.into_iter().map(|row| row.with(kept.iter().map(|&column| row.at(column)))).collect();
    table.roles = kept.iter().map(|&column| table.roles[column]).collect();

    let is_swapped = sides::should_swap(&table, leading, choices);
    if is_swapped {
        sides::swap(&mut table);
    }
    if !sheet.is_exported {
        sides::straighten(&mut table);
    }
    if is_swapped {
        sides::free_words(&mut table);
        // The header named the other side's.
        sheet.language = None;
    }
    if choices.swap {
        table.swapped_from = table.column(Role::Meaning);
    } else if leading == Some(Script::Unplayable) && sides::has_playable_script(&table) {
        doubts.push(Doubt::Script);
    }
    Ok(table)
}

/// The column of words and those that hold anything, in order and within the limit.
fn kept_columns(rows: &[Row], roles: &[Role], word: usize) -> Vec<usize> {
    let filled: BTreeSet<usize> = rows.iter().flat_map(Row::columns).chain([word]).collect();
    let mut kept = Vec::from_iter(filled);
    kept.sort_by_key(|&column| roles[column] == Role::Unused);
    kept.truncate(MAX_COLUMNS);
    kept.sort_unstable();
    kept
}
