//! One row of the table, with what became of it.

use std::collections::BTreeSet;

use guesswork::engine::hangman::Language;
use guesswork_import::table::{Role, RowKind, Table};
use guesswork_import::{Extract, Fate};
use yew::prelude::*;

use super::layout::{Layout, Spot};
use crate::i18n::Lang;
use crate::names::isolated;
use crate::widgets::{Icon, button, user_text};

/// What it takes to draw any row.
pub struct Rows<'a> {
    pub t: Lang,
    pub table: &'a Table,
    pub extract: &'a Extract,
    pub suggested: &'a BTreeSet<String>,
    pub layout: &'a Layout,
    /// Parts the row of this index.
    pub on_part: Callback<usize>,
    /// The field, if the cursor's cell is being edited.
    pub field: Option<Html>,
}

impl Rows<'_> {
    pub fn view(&self, row: usize) -> Html {
        let fate = self.extract.fates[row];
        let test_id = match fate {
            Fate::Entry { .. } => Some("list-row"),
            Fate::LeftOut(_) => Some("list-problem"),
            _ => None,
        };
        let entry = match fate {
            Fate::Entry { place, .. } => Some(&self.extract.entries[place]),
            _ => None,
        };
        let state = match self.table.rows[row].kind {
            RowKind::Data => None,
            RowKind::Removed => Some("removed"),
            _ => Some("skipped"),
        };
        let cell_count = self.layout.columns.len();
        let across = (cell_count + 1).to_string();
        html! {
            <tbody key={row} data-testid={test_id} data-state={state}
                data-word={entry.map(|entry| entry.word.to_string())}
                data-meaning={entry.map(|entry| entry.meaning.clone())}>
                <tr>
                    { for (0..cell_count).map(|cell| self.cell(Spot { row, cell })) }
                    <td key={state.unwrap_or("data")}>{ self.remove_or_use_button(Spot { row, cell: cell_count }) }</td>
                </tr>
                if let Some(remark) = self.remark(row) {
                    <tr class="remark"><td colspan={across.clone()}>{ remark }</td></tr>
                }
                if state.is_none() && self.table.is_joined(row) {
                    <tr class="remark"><td colspan={across}>{ self.joined_mark(row) }</td></tr>
                }
            </tbody>
        }
    }

    fn cell(&self, spot: Spot) -> Html {
        let column = self.layout.columns[spot.cell];
        let state = match self.table.roles[column] {
            Role::Word => Some("word"),
            Role::Unused => Some("unused"),
            _ => None,
        };
        let content = match &self.field {
            Some(field) if spot == self.layout.position.cursor => field.clone(),
            _ => self.cell_button(spot, column),
        };
        html! { <td key={column} data-state={state}>{ content }</td> }
    }

    fn cell_button(&self, spot: Spot, column: usize) -> Html {
        let row = &self.table.rows[spot.row];
        let text = &row.cells[column];
        let role = self.t.role_name(self.table.roles[column]);
        let label = if text.is_empty() { Some(self.t.empty_cell(role, row.line)) } else { None };
        let lang = if text.is_empty() { None } else { language_of_cell(self.table, column, text) };
        html! {
            <button type="button" class="cell" {lang} aria-label={label} data-spot={spot.name()}
                tabindex={self.tab_index(spot)}>
                if self.suggested.contains(text) {
                    <mark>{ user_text(text) }</mark>
                } else {
                    { user_text(text) }
                }
            </button>
        }
    }

    fn remove_or_use_button(&self, spot: Spot) -> Html {
        let row = &self.table.rows[spot.row];
        let icon = match row.kind {
            RowKind::Data => Icon::Bin,
            RowKind::Removed => Icon::Undo,
            _ => Icon::Plus,
        };
        let label =
            if row.kind == RowKind::Data { self.t.remove_line(row.line) } else { self.t.use_line(row.line) };
        html! {
            <button type="button" class="icon-button" aria-label={label} data-spot={spot.name()}
                tabindex={self.tab_index(spot)}>{ icon.view() }</button>
        }
    }

    fn joined_mark(&self, row: usize) -> Html {
        html! {
            <div class="joined">
                <span>{ self.t.joined_from_lines() }</span>
                { button("chip", self.t.part_lines(), self.on_part.reform(move |()| row)) }
            </div>
        }
    }

    /// What became of a row that is not simply an entry.
    fn remark(&self, index: usize) -> Option<String> {
        let t = self.t;
        let row = &self.table.rows[index];
        let remark = match (self.extract.fates[index], row.kind) {
            (Fate::LeftOut(reason), _) => {
                let word = self.table.column(Role::Word).map_or("", |column| &row.cells[column]);
                format!("{}: {}", t.line(row.line), t.reason(reason, word, self.table.language))
            }
            (Fate::Entry { cut: true, .. }, _) => t.was_cut(),
            (Fate::Joined { place }, _) => t.joined_to(self.extract.entries[place].word.as_str()),
            (_, RowKind::Title) => t.taken_as_title(row.line),
            (_, RowKind::Header) => t.taken_as_header(row.line),
            (_, RowKind::Heading) => t.taken_as_section(row.line),
            _ => return None,
        };
        let shows_text = self.layout.columns.iter().any(|&column| !row.cells[column].is_empty());
        if shows_text {
            return Some(remark);
        }
        // Its text is in columns that are not on show.
        let texts: Vec<&str> = row.cells.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        Some(format!("{} · {remark}", isolated(&texts.join(" "))))
    }

    /// Tab stops only at the cursor.
    fn tab_index(&self, spot: Spot) -> &'static str {
        if spot == self.layout.position.cursor { "0" } else { "-1" }
    }
}

/// The `lang` of a cell that holds `text`. Only the words' language is known; that of other cells is a guess.
pub fn language_of_cell(table: &Table, column: usize, text: &str) -> Option<&'static str> {
    let language = if table.roles[column] == Role::Word { table.language } else { Language::of(text)? };
    Some(language.tag())
}
