//! One pupil: their weeks, their hard words, and the devices that their row is made of.

use yew::prelude::*;

use super::changes::Change;
use super::class_view::Context;
use super::hard_words::hard_words;
use super::marks::Cell;
use super::page::Page;
use super::sheets::{OpenSheet, line};
use crate::features::class::model::{Pupil, Sender};
use crate::i18n::{Lang, language_of};
use crate::names::isolated;
use crate::widgets::button;

pub fn pupil_page(context: &Context, pupil: &Pupil) -> Html {
    let Context { t, book, .. } = *context;
    let name = t.pupil_title(pupil);
    let list_name = format!("{} {}", t.own_hard_words(), pupil.name);
    html! {
        <>
            <div class="class-bar">
                <h3><span lang={language_of(&name)}>{ &name }</span><small>{ t.pupil_subtitle(book, pupil) }</small></h3>
                if context.is_saved && book.pupils.len() > 1 {
                    { button("button", t.join_with(), context.opens(OpenSheet::Join(pupil.id()))) }
                }
            </div>
            <div class="findings">
                { for hard_words(t, t.own_hard_words(), &book.hard_words(pupil), &list_name, Lang::own_trouble) }
                if context.is_saved && pupil.senders.len() > 1 {
                    <div class="finding">
                        <h4>{ t.sent_from(pupil.senders.len()) }</h4>
                        <ul class="rows">{ for pupil.senders.iter().map(|sender| sender_row(context, pupil, sender)) }</ul>
                    </div>
                }
            </div>
            <div class="pupil-weeks">{ for (0..book.weeks.len()).rev().map(|week| week_row(context, pupil, week)) }</div>
        </>
    }
}

fn week_row(context: &Context, pupil: &Pupil, week: usize) -> Html {
    let Context { t, book, .. } = *context;
    let assignment = &book.weeks[week].assignment;
    let attempt = pupil.results[week].as_ref();
    let Cell { mark, label, .. } = Cell::of_week(t, attempt);
    let score = attempt.map_or("–".to_owned(), |attempt| t.score_of(attempt));
    let when = attempt.map(|attempt| t.moment_of(attempt.finished)).unwrap_or_default();
    html! {
        <a class="row" href={context.route(Page::Homework(assignment.id)).to_string()}>
            <span>{ line(&t.week_title(book, week), &label) }</span>
            <span><b data-mark={mark}>{ score }</b><small>{ when }</small></span>
        </a>
    }
}

/// What one device has handed in, to judge by whether it is a namesake's.
fn sender_row(context: &Context, pupil: &Pupil, sender: &Sender) -> Html {
    /// The latest few say enough.
    const SHOWN: usize = 3;

    let Context { t, book, .. } = *context;
    let own = pupil.attempts.iter().rev().filter(|attempt| attempt.sender == sender.id).take(SHOWN);
    let notes = own.map(|attempt| {
        format!(
            "{} {} ({})",
            t.week_title(book, attempt.week),
            t.score_of(attempt),
            t.moment_of(attempt.finished)
        )
    });
    html! {
        <li class="row" key={sender.id.0}>
            <span>{ line(&isolated(&sender.name), &Vec::from_iter(notes).join(", ")) }</span>
            { button("chip", t.split_off(), context.makes(Change::SplitOff(sender.id))) }
        </li>
    }
}
