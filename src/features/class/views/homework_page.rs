//! One homework: who is missing, its hardest words, and pupils by words.

use yew::prelude::*;

use super::class_view::Context;
use super::hard_words::hard_words;
use super::joins::suggestion;
use super::marks::{Columns, Marks};
use super::sheets::OpenSheet;
use crate::features::class::model::Name;
use crate::i18n::{Lang, language_of};
use crate::names::isolated;
use crate::widgets::{Icon, labelled_button};

pub fn homework_page(context: &Context, week: usize) -> Html {
    let Context { t, book, .. } = *context;
    let assignment = &book.weeks[week].assignment;
    let table = book.table(week);
    let list_name = format!("{} {} {}", t.hardest_words(), assignment.title, book.class.name);
    let facts =
        [t.day_of(assignment.set), t.words(assignment.entries.len()), t.handed_in_by(table.rows.len())];
    let opens_link = context.opens(OpenSheet::Link(assignment.id));
    html! {
        <>
            <div class="class-bar">
                <h3>
                    { context.chooser(&t.week_title(book, week), OpenSheet::Weeks) }
                    <small>{ facts.join(" · ") }</small>
                </h3>
                if assignment.lock.is_some() {
                    { labelled_button("button", None, Icon::Share.view(), t.send_link_again(), opens_link) }
                }
            </div>
            <div class="findings">
                { for suggestion(context) }
                if !book.class.roll.is_empty() {
                    { missing(t, &table.missing) }
                }
                { for hard_words(t, t.hardest_words(), table.hardest(), &list_name, Lang::pupils_troubled) }
            </div>
            if table.rows.is_empty() {
                <p class="card empty">{ t.nothing_handed_in() }</p>
            } else {
                <Marks book={book.clone()} columns={Columns::Words { week }} />
            }
        </>
    }
}

fn missing(t: Lang, names: &[&Name]) -> Html {
    if names.is_empty() {
        return html! {
            <div class="finding" data-tone="done"><p class="lead" data-testid="not-handed-in">{ t.all_handed_in() }</p></div>
        };
    }
    let item = |(place, name): (usize, &&Name)| {
        let text = isolated(&name.to_string());
        let comma = if place + 1 < names.len() { "," } else { "" };
        html! { <>if place > 0 { { " " } }<span lang={language_of(&text)}>{ &text }{ comma }</span></> }
    };
    html! {
        <div class="finding">
            <h4>{ t.not_handed_in() }{ " " }<small>{ t.pupils(names.len()) }</small></h4>
            <p class="missing" data-testid="not-handed-in">{ for names.iter().enumerate().map(item) }</p>
        </div>
    }
}
