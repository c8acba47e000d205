//! What a tap or a key in the table does.

use std::rc::Rc;

use guesswork_import::table::{RowKind, Table};
use guesswork_import::{Extract, Fate};
use web_sys::Element;
use yew::prelude::*;

use super::cell_input::Edited;
use super::layout::{Arrow, Layout, Position, Spot};
use crate::features::lists::editor::state::TableEdit;

pub struct Controls {
    pub table: Rc<Table>,
    pub extract: Rc<Extract>,
    pub layout: Layout,
    pub position: UseStateSetter<Position>,
    pub on_edit: Callback<TableEdit>,
}

impl Controls {
    /// One of the methods below, as a callback.
    pub fn callback<E: 'static>(self: &Rc<Self>, method: fn(&Self, E)) -> Callback<E> {
        let controls = self.clone();
        Callback::from(move |event| method(&controls, event))
    }

    pub fn click(&self, event: MouseEvent) {
        let Some(spot) = spot_of(&event) else { return };
        if self.layout.is_row_button(spot) {
            let is_used = self.table.rows[spot.row].kind == RowKind::Data;
            let kind = if is_used { RowKind::Removed } else { RowKind::Data };
            self.on_edit.emit(TableEdit::SetRowKind { row: spot.row, kind });
        }
        self.position.set(self.layout.after_click(spot));
    }

    pub fn key(&self, event: KeyboardEvent) {
        let Some(spot) = spot_of(&event) else { return };
        let arrow = match event.key().as_str() {
            "ArrowUp" => Arrow::Up,
            "ArrowDown" => Arrow::Down,
            "ArrowLeft" => Arrow::Left,
            "ArrowRight" => Arrow::Right,
            _ => return,
        };
        event.prevent_default();
        self.position.set(self.layout.after_arrow(spot, arrow));
    }

    pub fn leave_cell(&self, Edited { text, exit }: Edited) {
        let Spot { row, cell } = self.layout.position.cursor;
        let column = self.layout.columns[cell];
        let was = self.table.rows[row].cells[column].clone();
        if text != was {
            self.on_edit.emit(TableEdit::SetCell { row, column, was, text });
        }
        self.position.set(self.layout.after_editing(exit));
    }

    /// Its button goes, so the focus moves to the row's word.
    pub fn part(&self, row: usize) {
        self.on_edit.emit(TableEdit::Part(row));
        self.position.set(self.layout.moved_to(Spot { row, cell: 0 }));
    }

    /// After the last row that is taken, so that it joins that section. An empty row there is used again.
    pub fn add_row(&self, (): ()) {
        let row = match self.last_taken_row() {
            Some(last) if self.table.rows[last].is_blank() => last,
            Some(last) => {
                let below = self.table.rows[last + 1..].iter();
                self.insert_row(last + 1 + below.take_while(|row| row.kind == RowKind::Wrapped).count())
            }
            None => self.insert_row(self.table.rows.len()),
        };
        self.position.set(self.layout.after_adding(&self.table, row));
    }

    fn insert_row(&self, row: usize) -> usize {
        self.on_edit.emit(TableEdit::InsertRow(row));
        row
    }

    fn last_taken_row(&self) -> Option<usize> {
        let rows = &self.table.rows;
        (0..rows.len()).rfind(|&row| match self.extract.fates[row] {
            Fate::NotTaken => false,
            Fate::Skipped => rows[row].kind == RowKind::Data,
            _ => true,
        })
    }
}

/// The cell or button that an event came from.
fn spot_of(event: &Event) -> Option<Spot> {
    let target: Element = event.target_dyn_into()?;
    let button = target.closest("[data-spot]").ok().flatten()?;
    Spot::from_name(&button.get_attribute("data-spot")?)
}
