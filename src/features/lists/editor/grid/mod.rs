//! The list as a table in which any cell can be edited. Arrow keys move, and Enter edits.

mod cell_input;
mod controls;
mod head;
mod layout;
mod row;
#[cfg(test)]
mod tests;

pub use layout::Columns;

use std::collections::BTreeSet;
use std::rc::Rc;

use guesswork_import::Extract;
use guesswork_import::table::Table;
use yew::prelude::*;

use self::cell_input::CellInput;
use self::controls::Controls;
use self::head::head;
use self::layout::{Layout, Position};
use self::row::{Rows, language_of_cell};
use super::state::TableEdit;
use crate::i18n::Lang;
use crate::platform::{focus, page};
use crate::widgets::hooks::{set_to, use_batches, use_lang, use_layout_effect};
use crate::widgets::{Icon, button, icon_button, toggle_button};

/// How many rows of a long list are added in one task.
const BATCH: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<Table>,
    pub extract: Rc<Extract>,
    /// The texts to mark as having come from the packs.
    pub suggested: Rc<BTreeSet<String>>,
    pub columns: Columns,
    pub on_edit: Callback<TableEdit>,
    pub can_undo: bool,
    pub on_undo: Callback<()>,
}

#[function_component]
pub fn Grid(Props { table, extract, suggested, columns, on_edit, can_undo, on_undo }: &Props) -> Html {
    let t = use_lang();
    let position = use_state(Position::default);
    let controls = Rc::new(Controls {
        table: table.clone(),
        extract: extract.clone(),
        layout: Layout::new(table, extract, *columns, *position),
        position: position.setter(),
        on_edit: on_edit.clone(),
    });
    let layout = &controls.layout;
    let rows_drawn = use_rows_drawn(layout);
    use_focus_on_cursor(layout.position);
    use_scroll_to_problem(layout);

    let on_part = controls.callback(Controls::part);
    let rows = Rows { t, table, extract, suggested, layout, on_part, field: cell_field(t, &controls) };
    html! {
        <>
            <div class="grid" style={format!("--columns:{}", layout.columns.len())}>
                <table aria-label={t.table_of_words()} onclick={controls.callback(Controls::click)}
                    onkeydown={controls.callback(Controls::key)}>
                    { head(t, table, &layout.columns, *columns, on_edit) }
                    { for layout.rows.iter().take(rows_drawn).map(|&row| rows.view(row)) }
                </table>
            </div>
            <div class="actions grid-tools">
                { button("chip", t.add_row(), controls.callback(Controls::add_row)) }
                if *can_undo {
                    { button("chip", t.undo(), on_undo.clone()) }
                }
                if layout.has_problems {
                    { problem_filter(t, layout, &position) }
                }
                if layout.page_count > 1 {
                    { pager(t, layout, &position) }
                }
            </div>
        </>
    }
}

/// The field of the cell that is being edited, if one is.
fn cell_field(t: Lang, controls: &Rc<Controls>) -> Option<Html> {
    let Controls { table, layout, .. } = &**controls;
    let Position { cursor, editing, .. } = layout.position;
    if !editing {
        return None;
    }
    let row = &table.rows[cursor.row];
    let column = layout.columns[cursor.cell];
    let label = format!("{}, {}", t.role_name(table.roles[column]), t.line(row.line));
    let on_leave = controls.callback(Controls::leave_cell);
    let text = row.cells[column].clone();
    let lang = language_of_cell(table, column, &text);
    Some(html! { <CellInput key={cursor.name()} {text} {label} {lang} {on_leave} /> })
}

fn problem_filter(t: Lang, layout: &Layout, position: &UseStateHandle<Position>) -> Html {
    let is_on = layout.position.only_problems;
    let on_toggle = set_to(position, Position { page: 0, only_problems: !is_on, ..layout.position });
    toggle_button("chip", t.only_left_out().into(), t.only_left_out().into(), is_on, on_toggle)
}

/// It goes round from the last page to the first.
fn pager(t: Lang, layout: &Layout, position: &UseStateHandle<Position>) -> Html {
    let page = layout.position.page;
    let last = layout.page_count - 1;
    let previous = if page == 0 { last } else { page - 1 };
    let next = if page == last { 0 } else { page + 1 };
    let turn_to = |page| set_to(position, Position { page, ..layout.position });
    html! {
        <span class="pager">
            { icon_button(Icon::Back, t.previous_page(), turn_to(previous)) }
            <span aria-live="polite">{ format!("{} / {}", page + 1, layout.page_count) }</span>
            { icon_button(Icon::Forward, t.next_page(), turn_to(next)) }
        </span>
    }
}

/// A page of a long list is drawn in batches, unless a cell is being edited, whose field must be there at once.
#[hook]
fn use_rows_drawn(layout: &Layout) -> usize {
    let Position { page, only_problems, editing, .. } = layout.position;
    let drawn_so_far = use_batches((page, only_problems), layout.rows.len(), BATCH);
    if layout.page_count > 1 && !editing { drawn_so_far } else { layout.rows.len() }
}

/// A cell's field takes the focus by itself.
#[hook]
fn use_focus_on_cursor(position: Position) {
    use_layout_effect(position.focus_moves, move || {
        if position.focus_moves > 0 && !position.editing {
            focus::move_to(&format!("[data-spot='{}']", position.cursor.name()));
        }
    });
}

/// Scrolls the table, and not the page, to its first problem or else to its top.
#[hook]
fn use_scroll_to_problem(layout: &Layout) {
    let Position { page, editing, focus_moves, .. } = layout.position;
    // Once the teacher has moved in the table, a problem that comes or goes does not scroll it: only a new page does.
    let has_problems_or_moved = layout.has_problems || focus_moves > 0;
    use_layout_effect((page, has_problems_or_moved), move || {
        if !editing && let Some(grid) = page::find(".grid") {
            let problem = page::find("[data-testid=list-problem]");
            // Two rows' height above it keeps it clear of the table's head.
            grid.set_scroll_top(problem.map_or(0, |row| row.offset_top() - 2 * row.offset_height()));
        }
    });
}
