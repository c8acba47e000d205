//! The fourth stage: a role for each column, and each word and meaning in its own.

mod align;
mod choose;
mod mend;
mod profile;

use profile::Columns;

use super::proposal::{Doubt, Refusal};
use super::rows::{Form, Sheet};
use super::text::column_names;
use crate::player::list_table::{Role, Row, RowKind, Table};

/// The most columns in a proposed table. Unused ones give way, from the right.
const MAX_COLUMNS: usize = 16;

pub fn assign(sheet: &mut Sheet, doubts: &mut Vec<Doubt>) -> Result<Vec<Role>, Refusal> {
    let mut roles = match sheet.form {
        Form::Exported => {
            sheet.rows[0].cells.iter().map(|name| column_names::role(name).unwrap_or(Role::Unused)).collect()
        }
        Form::Typed => {
            align::pack_typed(sheet);
            vec![Role::Word, Role::Meaning]
        }
        Form::Columns => {
            align::even_out_tabs(sheet);
            if let Some(header) = Columns::of(sheet).unknown_header(sheet) {
                sheet.rows[header].kind = RowKind::Header;
                doubts.push(Doubt::Header);
            }
            sheet.rearrange(align::unstacked(sheet, &Columns::of(sheet)))?;
            choose::roles(&Columns::of(sheet), doubts)
        }
    };
    let width = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    roles.resize(roles.len().max(width), Role::Unused);
    // A typed line among bare words needs a place for its meaning. It goes again if it stays empty.
    roles.extend(
        [Role::Word, Role::Meaning].into_iter().filter(|role| !roles.contains(role)).collect::<Vec<_>>(),
    );
    mend::rows(sheet, &roles);
    Ok(roles)
}

/// The rows, all as wide as each other, without the columns that hold nothing.
pub fn into_table(mut rows: Vec<Row>, roles: &[Role]) -> Table {
    let mut is_filled = vec![false; roles.len()];
    for row in &rows {
        row.cells.iter().zip(&mut is_filled).for_each(|(cell, is_filled)| *is_filled |= !cell.is_empty());
    }
    let mut kept: Vec<_> =
        (0..roles.len()).filter(|&column| is_filled[column] || roles[column] == Role::Word).collect();
    kept.sort_by_key(|&column| roles[column] == Role::Unused);
    kept.truncate(MAX_COLUMNS);
    kept.sort_unstable();
    for row in &mut rows {
        row.cells = kept
            .iter()
            .map(|&column| row.cells.get_mut(column).map(std::mem::take).unwrap_or_default())
            .collect();
    }
    Table { roles: kept.iter().map(|&column| roles[column]).collect(), rows }
}
