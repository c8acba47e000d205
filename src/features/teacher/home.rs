//! `#/lists`: the teacher's home.

use yew::prelude::*;

use super::guide::how_it_works;
use super::news::HomeworkNews;
use super::overview::{classes_card, homework_card};
use crate::features::class::model::overview;
use crate::features::lists::Lists;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_records};
use crate::widgets::{Screen, link};

/// Earlier homework is in its class's term.
const MOST_OUT: usize = 5;

#[function_component]
pub fn TeacherHome() -> Html {
    let t = use_lang();
    let stored = use_records(async |store| overview(store, MOST_OUT).await);
    let cards = match &stored {
        Stored::Waiting => None,
        // The saved lists say that the storage has failed.
        Stored::Failed(_) => Some(link("button", &Route::Class, t.class_results())),
        Stored::Ready(overview) => Some(html! {
            <>
                if !overview.out.is_empty() {
                    { homework_card(t, &overview.out) }
                }
                { classes_card(t, &overview.classes) }
                if overview.out.is_empty() {
                    { how_it_works(t) }
                }
            </>
        }),
    };
    let overview = cards.map(|cards| html! { <div class="overview">{ cards }</div> });
    html! {
        <Screen title={t.teachers_tools()}>
            <div class="page wide lists">
                if matches!(stored, Stored::Ready(_)) {
                    <HomeworkNews />
                }
                <Lists {overview} />
            </div>
        </Screen>
    }
}
