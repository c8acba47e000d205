//! A list on paper: to study, as a test, or with letters missing; each with its answer key.

use std::ops::Range;
use std::rc::Rc;

use guesswork::engine::hangman::{Entry, Language};
use guesswork_list_worker::qr::QrCode;
use yew::prelude::*;

use super::layout::{Part, desk, pages};
use super::paging::{self, letters_width, row_height, text_width};
use super::questions::{AskedBy, Question, questions};
use crate::features::lists::shared_list::SharedList;
use crate::i18n::{Lang, language_of};
use crate::platform::location;
use crate::platform::random::Crypto;
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_lang};
use crate::widgets::{button, choices, qr_code, switch, user_text};

/// A denser code would take too much of the page to be read from paper.
const MOST_MODULES: i32 = 110;
/// The width of a cell in ems, in a row of two and in a row of three.
const HALF: f32 = 19.0;
const THIRD: f32 = 12.5;
const KEY_COLUMNS: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Study,
    Test,
    MissingLetters,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Study, Self::Test, Self::MissingLetters];

    fn name(self, t: Lang) -> &'static str {
        match self {
            Self::Study => t.study_sheet(),
            Self::Test => t.test_sheet(),
            Self::MissingLetters => t.gaps_sheet(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ListSheet(Props { list }: &Props) -> Html {
    let t = use_lang();
    let kind = use_state(|| Kind::Study);
    let wants_key = use_state(|| true);
    let shuffles = use_state(|| 0_usize);
    let code = use_memo((), |()| printable_code(list).or_else(|| printable_code(&list.without_clues())));
    let entries = &list.list.entries;
    let language = entries.first().map(|entry| entry.word.language()).unwrap_or_default();
    let questions = use_memo((*kind, *shuffles), |(kind, _)| match kind {
        Kind::Study => Vec::new(),
        Kind::Test => questions(entries, AskedBy::Meaning, &mut Crypto),
        Kind::MissingLetters => questions(entries, AskedBy::MeaningAndLetters, &mut Crypto),
    });

    let has_answers = *kind != Kind::Study;
    let on_kind = kind.setter().to_callback();
    let controls = html! {
        <>
            { choices(t.which_sheet(), &Kind::ALL, &|kind| kind.name(t).into(), *kind, &on_kind) }
            if has_answers {
                { switch(t.answer_key(), t.key_explained(), *wants_key, &wants_key.setter().to_callback()) }
                { button("button", t.other_order(), set_to(&shuffles, *shuffles + 1)) }
            }
        </>
    };

    let name = t.list_title(&list.list.name);
    let title =
        html! { <><span lang={language_of(&name)}>{ user_text(&name) }</span>{ " · " }{ kind.name(t) }</> };
    // The code opens the list, so it is only on the sheet that shows the words anyway.
    let (corner, reserved) = match &*code {
        Some(code) if !has_answers => (qr_code(t, code, Some("qr")), paging::QR_CODE),
        _ => (Html::default(), 0.0),
    };
    let rows: Vec<Row> = match *kind {
        Kind::Study => entries.iter().map(study_row).collect(),
        Kind::Test => questions.iter().map(|question| test_row(question, language)).collect(),
        Kind::MissingLetters => {
            questions.iter().map(|question| missing_letters_row(question, language)).collect()
        }
    };
    let paper = html! {
        <>
            { pages(t, Part::Sheet, &title, corner, tables(t, &rows, reserved)) }
            if has_answers && *wants_key {
                { pages(t, Part::AnswerKey, &title, Html::default(), answer_lists(&questions, language)) }
            }
        </>
    };
    desk(t, controls, paper)
}

/// The QR code of the list's link, unless it is too dense.
fn printable_code(list: &SharedList) -> Option<QrCode> {
    let link = location::absolute(&Route::SharedList(list.to_token()?).to_string());
    QrCode::new(&link).filter(|code| code.size <= MOST_MODULES)
}

/// What stands between a row's number and its line to write on.
struct Row {
    cells: Html,
    height: f32,
}

fn study_row(entry: &Entry) -> Row {
    let word = entry.word.as_str();
    let prompt = if entry.meaning.is_empty() { &entry.clue } else { &entry.meaning };
    Row {
        cells: html! { <><td lang={entry.word.language().tag()}><b>{ word }</b></td><td>{ prompt_view(prompt) }</td></> },
        height: row_height(text_width(word).max(text_width(prompt)), THIRD),
    }
}

fn test_row(Question { prompt, letters, .. }: &Question, language: Language) -> Row {
    Row {
        cells: html! { <td>{ prompt_view(prompt) }{ " " }{ letters_view(letters, language) }</td> },
        height: row_height(text_width(prompt) + letters_width(letters), HALF),
    }
}

fn missing_letters_row(Question { prompt, letters, .. }: &Question, language: Language) -> Row {
    Row {
        cells: html! { <><td>{ letters_view(letters, language) }</td><td>{ prompt_view(prompt) }</td></> },
        height: row_height(letters_width(letters).max(text_width(prompt)), THIRD),
    }
}

fn prompt_view(prompt: &str) -> Html {
    html! { <span lang={language_of(prompt)}>{ user_text(prompt) }</span> }
}

fn letters_view(letters: &str, language: Language) -> Html {
    html! { <span class="gaps" lang={language.tag()}>{ letters }</span> }
}

/// A table for each page.
fn tables(t: Lang, rows: &[Row], reserved: f32) -> Vec<Html> {
    let row = |place: usize| {
        html! {
            <tr>
                <th scope="row">{ place + 1 }</th>
                { rows[place].cells.clone() }
                <td class="line"><span class="screen-reader-only">{ t.blank() }</span></td>
            </tr>
        }
    };
    let heights: Vec<f32> = rows.iter().map(|row| row.height).collect();
    let table = |places: Range<usize>| html! { <table><tbody>{ for places.map(row) }</tbody></table> };
    paging::pages(&heights, reserved).into_iter().map(table).collect()
}

/// A list for each page of the key.
fn answer_lists(questions: &[Question], language: Language) -> Vec<Html> {
    let height = |question: &Question| row_height(text_width(&question.answer), THIRD) / KEY_COLUMNS;
    let heights: Vec<f32> = questions.iter().map(height).collect();
    let list = |places: Range<usize>| {
        let start = (places.start + 1).to_string();
        let items = questions[places].iter().map(|question| html! { <li>{ &question.answer }</li> });
        html! { <ol class="answers" lang={language.tag()} {start}>{ for items }</ol> }
    };
    paging::pages(&heights, 0.0).into_iter().map(list).collect()
}
