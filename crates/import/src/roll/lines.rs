//! The pupils in a row that no header explains.
//!
//! A row's pupil is its first name, with the number nearest to it. The rest of the row is dropped, unless it goes
//! on with another number and name in the same way.

use std::mem::discriminant;

use super::header::is_heading;
use super::tokens::{Extent, Token, tokens};
use crate::proposal::Separator;
use crate::table::Row;
use crate::text::{is_cased, is_caseless};

/// A row's tokens, cell by cell.
pub type Line = Vec<Vec<Token>>;

/// Someone whom a row lists, before the whole table is considered.
#[derive(Clone, Default)]
pub struct Listed {
    pub number: Option<u32>,
    pub name: String,
    pub has_left: bool,
    /// The number came after the name with no heading, so it may be an age or a mark.
    pub is_number_guessed: bool,
    /// They follow another in a row with no heading, so they may be a parent after an age.
    pub is_further: bool,
}

/// Whichever separator most lines have. A tab counts double, since no text holds one.
pub fn separator(opening: &str) -> Separator {
    let lines_with = |mark: char| opening.lines().filter(move |line| line.contains(mark));
    let tabs = opening.lines().filter(|line| line.trim().contains('\t')).count();
    let has_only_names = lines_with(',').all(is_surname_first) && opening.trim().contains('\n');
    let commas = if has_only_names { 0 } else { lines_with(',').count() };
    // The later wins a tie, as in `Kim, Mina; Lee, Jun`.
    let counts = [
        (commas, Separator::Comma),
        (lines_with(';').count(), Separator::Semicolon),
        (lines_with('|').count(), Separator::Bar),
        (2 * tabs, Separator::Tab),
    ];
    match counts.into_iter().max_by_key(|&(lines, _)| lines) {
        Some((lines, separator)) if lines > 0 => separator,
        _ => Separator::Typed,
    }
}

/// As in `Kim, Mina`, where the comma parts no cells.
fn is_surname_first(line: &str) -> bool {
    let Some((before, after)) = line.split_once(", ") else { return false };
    let is_header = is_heading(before) || is_heading(after);
    before.ends_with(is_cased)
        && after.starts_with(is_cased)
        && !after.contains(',')
        && !line.contains(is_caseless)
        && !is_header
}

pub fn line_of(row: &Row) -> Line {
    let extent = if row.cells.len() > 1 { Extent::Field } else { Extent::Line };
    row.cells.iter().map(|cell| tokens(cell, extent)).collect()
}

/// A line that is the whole roll is a list, such as `Mina, Jun, Min` or `1 2 3`, unless it is one row of a table.
pub fn items_of_list(line: &Line) -> Vec<Line> {
    let cells: Line = line.iter().filter(|cell| !cell.is_empty()).cloned().collect();
    let all = cells.concat();
    let is_bare = |token: &Token| token.is_name() || *token == Token::Left;
    if all.iter().all(Token::is_number) || (cells.len() == 1 && all.iter().all(is_bare)) {
        let items = all.chunk_by(|_, next| *next == Token::Left);
        return items.map(|item| vec![item.to_vec()]).collect();
    }
    let is_lone_number = |cell: &Vec<Token>| matches!(cell[..], [Token::Number(_)]);
    let is_other_column =
        |cell: &Vec<Token>| matches!(cell[0], Token::Sex | Token::Detail) && !cell.iter().any(Token::is_name);
    if cells.iter().take(2).any(is_lone_number) || cells.iter().any(is_other_column) {
        vec![cells]
    } else {
        cells.into_iter().map(|cell| vec![cell]).collect()
    }
}

pub fn pupils_in(line: &Line) -> Vec<Listed> {
    let tokens = line.concat();
    let cell_of: Vec<usize> = line.iter().enumerate().flat_map(|(cell, own)| vec![cell; own.len()]).collect();
    let Some(first) = tokens.iter().position(Token::is_name) else {
        return Vec::from_iter(lone_number(&tokens));
    };
    let Some(first_number) = tokens[..first].iter().rposition(Token::is_number) else {
        return pupils_before_numbers(&tokens[first..], &cell_of[first..]);
    };

    // The next pupil must be laid out like the last, or a house's number and its street would be one.
    let distance = first - first_number;
    let shares_cell = |name: usize| cell_of[name - distance] == cell_of[name];
    let mut names = vec![first];
    let mut last = first;
    for place in first + 1..tokens.len() {
        let number = place - distance;
        if number > last
            && tokens[place].is_name()
            && tokens[number].is_number()
            && shares_cell(place) == shares_cell(first)
            && (counts_on(&tokens[last - distance], &tokens[number]) && number == last + 1
                || is_followed_alike(&tokens[last + 1..number], &tokens[place + 1..]))
        {
            names.push(place);
            last = place;
        }
    }
    let ends = names.iter().skip(1).copied().chain([tokens.len()]);
    let pupil = |(&place, end): (&usize, usize)| Listed {
        number: tokens[place - distance].number(),
        is_further: place != first,
        ..named(&tokens[place..end])
    };
    names.iter().zip(ends).map(pupil).collect()
}

/// The pupil whose name is the first of these tokens.
fn named(tokens: &[Token]) -> Listed {
    let name = tokens[0].name().unwrap_or_default().to_owned();
    Listed { name, has_left: tokens.contains(&Token::Left), ..Listed::default() }
}

/// A roll may be numbers only, but a title's or a footer's number is no pupil's.
fn lone_number(tokens: &[Token]) -> Option<Listed> {
    if tokens.iter().any(|token| matches!(token, Token::Place(_))) {
        return None;
    }
    let from_first = tokens.iter().skip_while(|token| !token.is_number());
    let number = from_first.map_while(Token::number).last()?;
    Some(Listed { number: Some(number), ..Listed::default() })
}

/// `Mina | 11`, or `Mina | 11 | Jun | 12`. A number after a name is the pupil's only if it comes next and ends its cell.
fn pupils_before_numbers(tokens: &[Token], cell_of: &[usize]) -> Vec<Listed> {
    let is_pair = |pair: &[Token]| matches!(pair, [Token::Name(_), Token::Number(_)]);
    if tokens.chunks(2).all(is_pair) {
        let pupil =
            |pair: &[Token]| Listed { number: pair[1].number(), is_number_guessed: true, ..named(pair) };
        return tokens.chunks(2).map(pupil).collect();
    }
    let number = match (1..tokens.len()).find(|&place| tokens[place] != Token::Sex) {
        Some(next) if cell_of.get(next + 1) != Some(&cell_of[next]) => tokens[next].number(),
        _ => None,
    };
    vec![Listed { number, is_number_guessed: true, ..named(tokens) }]
}

fn counts_on(one: &Token, next: &Token) -> bool {
    one.number().map(|number| number + 1) == next.number()
}

/// Whether a name is followed by the same kinds of columns as the last one, and then by a number or by nothing.
fn is_followed_alike(after_last: &[Token], after_this: &[Token]) -> bool {
    let is_column = |token: &&Token| **token != Token::Left;
    let end = after_last.iter().rposition(|token| !token.is_number()).map_or(0, |place| place + 1);
    let mut columns = after_this.iter().filter(is_column);
    let mut wanted = after_last[..end].iter().filter(is_column);
    wanted.all(|kind| columns.next().map(discriminant) == Some(discriminant(kind)))
        && columns.next().is_none_or(Token::is_number)
}
