//! Sheets to print, on A4 in black and white.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::platform::page;
use crate::widgets::button;

/// The choices, which are not printed, above the pages.
pub fn desk(t: Lang, choices: Html, pages: Html) -> Html {
    let print = button("button primary", t.print(), Callback::from(|()| page::print()));
    html! {
        <div class="page desk">
            <section class="card">{ choices }{ print }</section>
            { pages }
        </div>
    }
}

/// What a page is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Sheet,
    AnswerKey,
}

/// A page for each of `bodies`, with the title, its number and a pupil's lines for a name. The first has `corner` too.
pub fn pages(t: Lang, part: Part, title: &Html, corner: Html, bodies: Vec<Html>) -> Html {
    let test_id = match part {
        Part::Sheet => "sheet",
        Part::AnswerKey => "answer-key",
    };
    let count = bodies.len();
    let page = |(body, number): (Html, usize)| {
        html! {
            <article class="paper" data-testid={test_id}>
                <header>
                    <div>
                        <h2>
                            { title.clone() }
                            if part == Part::AnswerKey {
                                { " · " }{ t.answer_key() }
                            }
                        </h2>
                        <p class="blanks">
                            if part == Part::Sheet {
                                <span>{ t.class_and_number() }</span>
                                <span>{ t.column_name() }</span>
                            }
                            <small>{ t.page_of(number, count) }</small>
                        </p>
                    </div>
                    if number == 1 {
                        { corner.clone() }
                    }
                </header>
                { body }
            </article>
        }
    };
    bodies.into_iter().zip(1..).map(page).collect()
}
