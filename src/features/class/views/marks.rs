//! The two tables of marks: pupils by words, and pupils by homework.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::page::Page;
use crate::features::class::model::{Attempt, Gradebook, Name, Pupil, Row, TermRow, WordTally, missed_sign};
use crate::features::homework::{Mark, Mode, WordResult};
use crate::i18n::{Lang, language_of};
use crate::names::isolated;
use crate::widgets::button;
use crate::widgets::hooks::{set_to, use_batches, use_lang};

/// How many pupils are shown at first and added at a time, and how many are drawn in one task.
const PAGE: usize = 200;
const BATCH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    Words { week: usize },
    Weeks,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub columns: Columns,
}

/// What a table has besides its rows.
struct Frame {
    label: &'static str,
    pupils: usize,
    total_heading: &'static str,
    headings: Vec<Html>,
    key: Html,
}

#[function_component]
pub fn Marks(Props { book, columns }: &Props) -> Html {
    let t = use_lang();
    let frame = match *columns {
        Columns::Words { week } => homework_frame(t, book, week),
        Columns::Weeks => term_frame(t, book),
    };
    let limit = use_state(|| PAGE);
    let wanted = frame.pupils.min(*limit);
    let drawn = use_batches(0, wanted, BATCH).min(wanted);
    let batch = |start: usize| {
        html! { <Rows key={start} book={book.clone()} columns={*columns} pupils={start..drawn.min(start + BATCH)} /> }
    };
    // The fewer there are, the narrower a screen can be and still have level headings.
    let crowding = match frame.headings.len() {
        0..=3 => "few",
        4..=12 => "some",
        _ => "many",
    };
    html! {
        <>
            <div class="marks" tabindex="0" role="group" aria-label={frame.label} data-columns={crowding}
                style={format!("--columns:{}", frame.headings.len())}>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ t.column_name() }</th>
                            <th scope="col">{ frame.total_heading }</th>
                            { for frame.headings.into_iter().map(|heading| html! { <th scope="col">{ heading }</th> }) }
                        </tr>
                    </thead>
                    { for (0..drawn).step_by(BATCH).map(batch) }
                </table>
            </div>
            if frame.pupils > wanted {
                { button("button", &t.more_lists(frame.pupils - wanted), set_to(&limit, *limit + PAGE)) }
            }
            <p class="marks-key fine-print">{ frame.key }</p>
        </>
    }
}

fn homework_frame(t: Lang, book: &Gradebook, week: usize) -> Frame {
    let table = book.table(week);
    let heading = |tally: &WordTally| {
        let word = &tally.entry.word;
        html! { <span class="heading" lang={word.language().tag()}>{ word.as_str() }</span> }
    };
    let key = [
        Cell::new("known", "○", t.known_word()),
        Cell::new("effort", "△", t.word_found_with_effort()),
        Cell::new("missed", "×", t.list_missed()),
        Cell::new("later", "↻", t.key_found_later()),
    ];
    Frame {
        label: t.homework_tab(),
        pupils: table.rows.len(),
        total_heading: t.known_word(),
        headings: table.words.iter().map(heading).collect(),
        key: key.into_iter().map(Cell::explained).collect(),
    }
}

fn term_frame(t: Lang, book: &Gradebook) -> Frame {
    let heading = |week: usize| {
        let route = Page::Homework(book.weeks[week].assignment.id).route(book.class.id);
        let title = t.week_title(book, week);
        html! { <a class="heading" href={route.to_string()} lang={language_of(&title)}>{ &title }</a> }
    };
    Frame {
        label: t.term_tab(),
        pupils: book.term().len(),
        total_heading: t.column_done(),
        headings: (0..book.weeks.len()).map(heading).collect(),
        key: html! { <>{ Cell::of_week(t, None).explained() }<span>{ t.term_explained() }</span></> },
    }
}

#[derive(PartialEq, Properties)]
struct RowsProps {
    book: Rc<Gradebook>,
    columns: Columns,
    pupils: Range<usize>,
}

#[function_component]
fn Rows(RowsProps { book, columns, pupils }: &RowsProps) -> Html {
    let t = use_lang();
    let rows: Html = match *columns {
        Columns::Words { week } => {
            let table = book.table(week);
            table.rows[pupils.clone()].iter().map(|row| result_row(t, book, row, &table.words)).collect()
        }
        Columns::Weeks => book.term()[pupils.clone()].iter().map(|row| term_row(t, book, row)).collect(),
    };
    html! { <tbody>{ rows }</tbody> }
}

fn result_row(t: Lang, book: &Gradebook, &Row { pupil, attempt }: &Row, words: &[WordTally]) -> Html {
    let cell = |word: &WordTally| match attempt.words[word.place] {
        Some(result) => Cell::of_word(t, result, attempt.mode).view(),
        None => html! { <td /> },
    };
    html! {
        <tr data-testid="result-row" data-name={pupil.given_name().to_string()} data-found={attempt.found().to_string()}>
            { name_cell(t, book, &pupil.name, Some(pupil)) }
            <td>{ t.score_of(attempt) }</td>
            { for words.iter().map(cell) }
        </tr>
    }
}

fn term_row(t: Lang, book: &Gradebook, row: &TermRow) -> Html {
    let weeks = book.weeks.len();
    let given_name = row.pupil.map_or_else(|| row.name.clone(), Pupil::given_name);
    html! {
        <tr data-testid="term-row" data-name={given_name.to_string()} data-done={row.done().to_string()}>
            { name_cell(t, book, row.name, row.pupil) }
            <td>{ format!("{}/{weeks}", row.done()) }</td>
            { for (0..weeks).map(|week| Cell::of_week(t, row.result(week)).view()) }
        </tr>
    }
}

/// With no `pupil` it is a line of the roll, which has no page.
fn name_cell(t: Lang, book: &Gradebook, name: &Name, pupil: Option<&Pupil>) -> Html {
    let text = isolated(&name.to_string());
    let href = pupil.map(|pupil| Page::Pupil(pupil.id()).route(book.class.id).to_string());
    html! {
        <th scope="row">
            <a {href} lang={language_of(&text)}>{ &text }</a>
            if let Some(remark) = pupil.and_then(|pupil| t.remark_on(book, pupil)) {
                <small>{ remark }</small>
            }
        </th>
    }
}

/// A mark, as a colour, a shape or number, and words.
pub struct Cell {
    pub mark: &'static str,
    pub sign: String,
    pub label: String,
}

impl Cell {
    fn new(mark: &'static str, sign: &str, label: &str) -> Self {
        Self { mark, sign: sign.to_owned(), label: label.to_owned() }
    }

    fn of_word(t: Lang, result: WordResult, mode: Mode) -> Self {
        match result.mark(mode) {
            Mark::Known => Self::new("known", "○", t.known_word()),
            Mark::FoundWithEffort => Self::new("effort", "△", &t.effort_taken(result)),
            Mark::Missed => {
                let mark = if result.found_later { "later" } else { "missed" };
                Self::new(mark, &missed_sign(result), &t.how_missed(result))
            }
        }
    }

    pub fn of_week(t: Lang, attempt: Option<&Attempt>) -> Self {
        let Some(attempt) = attempt else { return Self::new("absent", "–", t.not_handed_in()) };
        let known = attempt.count(Mark::Known);
        let mark = match 100 * known / attempt.played().max(1) {
            80.. => "known",
            50.. => "effort",
            _ => "missed",
        };
        let label = t.week_in_words(known, attempt.count(Mark::FoundWithEffort), attempt.count(Mark::Missed));
        Self { mark, sign: known.to_string(), label }
    }

    fn view(self) -> Html {
        html! { <td data-mark={self.mark} title={self.label.clone()} aria-label={self.label}>{ self.sign }</td> }
    }

    fn explained(self) -> Html {
        html! { <span><b data-mark={self.mark}>{ self.sign }</b>{ self.label }</span> }
    }
}
