//! The homework that is out and the classes, each of which leads to its results.

use yew::prelude::*;

use crate::features::class::model::{ClassSummary, HomeworkOut};
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::{Icon, ShareButton, link, user_text};

pub fn homework_card(t: Lang, out: &[HomeworkOut]) -> Html {
    html! {
        <section class="card">
            <h2>{ t.homework_that_is_out() }</h2>
            <ul>{ for out.iter().map(|homework| homework_row(t, homework)) }</ul>
        </section>
    }
}

fn homework_row(t: Lang, HomeworkOut { class, assignment, handed_in }: &HomeworkOut) -> Html {
    let route = Route::class_homework(class.id, assignment.id);
    // More pupils than the roll has may hand in.
    let count = if class.roll.is_empty() || *handed_in > class.roll.len() {
        t.handed_in_by(*handed_in)
    } else {
        t.handed_in_of_roll(*handed_in, class.roll.len())
    };
    let details = format!("{} · {} · {count}", t.class_title(class), t.day_of(assignment.set));
    let token = assignment.homework(class).and_then(|homework| homework.to_token());
    html! {
        <li key={assignment.id.to_string()}>
            { row_link(&route, &assignment.heading(), &details) }
            if let Some(token) = token {
                <ShareButton class="tool" label={t.send_link_again()}
                    text={location::absolute(&Route::Homework(token).to_string())} />
            }
        </li>
    }
}

pub fn classes_card(t: Lang, classes: &[ClassSummary]) -> Html {
    let row = |ClassSummary { class, homework }: &ClassSummary| {
        let details = t.homework_count(*homework);
        html! { <li>{ row_link(&Route::class_term(class.id), &t.class_title(class), &details) }</li> }
    };
    html! {
        <section class="card">
            <div class="banner">
                <h2>{ t.my_classes() }</h2>
                { link("chip", &Route::Class, t.class_results()) }
            </div>
            if classes.is_empty() {
                <p class="fine-print">{ t.no_classes_yet() }</p>
            } else {
                <ul>{ for classes.iter().map(row) }</ul>
            }
        </section>
    }
}

fn row_link(route: &Route, title: &str, details: &str) -> Html {
    html! {
        <a class="row" href={route.to_string()}>
            <span><b>{ user_text(title) }</b><small>{ details }</small></span>
            { Icon::Forward.view() }
        </a>
    }
}
