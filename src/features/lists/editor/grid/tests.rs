//! Pages, and the cursor's way through them.

use guesswork_import::table::Table;
use guesswork_import::{extract, table_of};

use super::layout::{Arrow, Columns, Exit, Layout, Position, Spot};
use crate::test_rounds::entry;

/// Different words, each with a meaning.
fn table(rows: usize) -> Table {
    let word = |number: usize| -> String {
        format!("{number:04}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
    };
    table_of(&Vec::from_iter((0..rows).map(|number| entry(&word(number), "뜻", ""))))
}

fn spoil(table: &mut Table, row: usize) {
    table.rows[row].cells[0] = "mp3".into();
}

fn layout(table: &Table, position: Position) -> Layout {
    Layout::new(table, &extract(table, &[]), Columns::Used, position)
}

fn editing(row: usize, cell: usize) -> Position {
    Position { cursor: Spot { row, cell }, editing: true, ..Position::default() }
}

#[test]
fn the_first_page_also_shows_the_problems_of_later_ones() {
    let mut table = table(450);
    spoil(&mut table, 420);
    let first = layout(&table, Position::default());
    assert_eq!(first.page_count, 3);
    assert_eq!(first.rows, Vec::from_iter((0..200).chain([420])));
}

#[test]
fn a_row_that_is_put_right_stays_among_the_problems_while_it_is_edited() {
    let mut table = table(5);
    spoil(&mut table, 3);
    assert_eq!(layout(&table, Position { only_problems: true, ..Position::default() }).rows, [3]);
    assert_eq!(layout(&table, Position { only_problems: true, ..editing(1, 1) }).rows, [1, 3]);
}

#[test]
fn with_no_problem_left_every_row_is_back() {
    assert_eq!(layout(&table(3), Position { only_problems: true, ..Position::default() }).rows, [0, 1, 2]);
}

#[test]
fn the_words_come_first_after_a_swap_too() {
    let mut table = table(2);
    table.swap_sides();
    assert_eq!(layout(&table, Position::default()).columns, [1, 0]);
}

#[test]
fn arrows_stop_at_the_edges() {
    let layout = layout(&table(2), Position::default());
    let first_word = Spot { row: 0, cell: 0 };
    let last_button = Spot { row: 1, cell: 2 };
    assert_eq!(layout.after_arrow(first_word, Arrow::Up).cursor, first_word);
    assert_eq!(layout.after_arrow(first_word, Arrow::Left).cursor, first_word);
    assert_eq!(layout.after_arrow(first_word, Arrow::Down).cursor, Spot { row: 1, cell: 0 });
    assert_eq!(layout.after_arrow(last_button, Arrow::Down).cursor, last_button);
    assert_eq!(layout.after_arrow(last_button, Arrow::Right).cursor, last_button);
}

#[test]
fn tab_edits_the_next_cell_and_then_rests_on_the_rows_button() {
    let table = table(1);
    let at_meaning = layout(&table, editing(0, 0)).after_editing(Exit::ToNext);
    assert_eq!(at_meaning.cursor.cell, 1);
    assert!(at_meaning.editing);
    let at_button = layout(&table, at_meaning).after_editing(Exit::ToNext);
    assert_eq!(at_button.cursor.cell, 2);
    assert!(!at_button.editing);
}

#[test]
fn a_cursor_whose_row_has_gone_returns_to_the_top_and_stops_editing() {
    let position = layout(&table(2), editing(7, 1)).position;
    assert_eq!(position.cursor, Spot { row: 0, cell: 0 });
    assert!(!position.editing);
}

#[test]
fn a_new_row_is_edited_on_the_last_page() {
    let table = table(201);
    let position = layout(&table, layout(&table, Position::default()).after_adding(&table, 200)).position;
    assert_eq!(position.page, 1);
    assert!(position.editing);
}
