//! `#/result/TOKEN`: one hand-in, opened by the teacher or by anyone else in the chat.
//!
//! Until the player is known to have its key, nothing here writes to storage.

use std::rc::Rc;

use guesswork_seal::Sealed;
use guesswork_storage::{Change, Player, Store};
use yew::prelude::*;

use super::intake::{Intake, Job, Source};
use super::page::Page;
use super::screen::ClassScreen;
use crate::features::class::model::filing::Outcome;
use crate::features::class::model::{Class, Gradebook, old_results, register};
use crate::features::homework::HandIn;
use crate::features::homework::assignment::MAX_CLASS;
use crate::features::homework::hand_in_link::ReadError;
use crate::features::password::{self, Unlock};
use crate::i18n::Lang;
use crate::names::isolated;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{
    Stored, set_to, use_changes, use_lang, use_layout_effect, use_records, use_rerender, use_store,
};
use crate::widgets::{Screen, Sheet, button, link, marked_button, notice_card, text_field, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn TappedLink(Props { token }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Slots);
    let on_unlocked = use_rerender();
    let class_for_old = use_state(|| None::<String>);
    if let Some(class_for_old) = (*class_for_old).clone() {
        return html! { <Filing token={token.clone()} {class_for_old} /> };
    }
    let home = link("button", &Route::Selector, t.home());
    let content = match HandIn::from_token(token, &password::keys(&store)) {
        Ok(_) => return html! { <Filing token={token.clone()} class_for_old="" /> },
        Err(ReadError::NeedsPassword(sealed)) => locked(t, &store, sealed, on_unlocked),
        Err(ReadError::Newer) => notice_card(t.link_newer(), home),
        Err(ReadError::Damaged) => match old_results::preview(token) {
            Some(book) => {
                html! { <OldResult book={Rc::new(book)} on_class={class_for_old.setter().to_callback().reform(Some)} /> }
            }
            None => notice_card(t.link_damaged(), home),
        },
    };
    html! { <Screen title={t.class_results()}>{ content }</Screen> }
}

fn locked(t: Lang, store: &Store, sealed: Sealed, on_unlocked: Callback<()>) -> Html {
    let players = store.players();
    let has_key =
        |player: &&Player| password::keys(&store.of(player)).iter().any(|key| key.salt == sealed.salt);
    let switch = players.iter().find(has_key).map(|holder| {
        let text = t.open_as_player(&isolated(&t.player_label(holder)));
        let store = store.clone();
        let holder = holder.clone();
        button("button", &text, Callback::from(move |()| drop(store.switch_to(&holder))))
    });
    html! {
        <div class="page class narrow">
            <section class="card empty">
                <h2>{ t.only_teacher_opens() }</h2>
                <p class="fine-print">{ t.sealed_explained() }</p>
                { link("button", &Route::Selector, t.go_and_play()) }
            </section>
            <section class="card">
                <h2>{ t.are_you_teacher() }</h2>
                if players.len() > 1 {
                    <p>{ t.player_has_no_key(&isolated(&t.player_label(&store.player()))) }</p>
                }
                { for switch }
                <Unlock waiting={Rc::new(vec![sealed])} {on_unlocked} />
            </section>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FilingProps {
    token: String,
    class_for_old: String,
}

/// Files the result, and gives way to its table, so that neither Back nor a reload files it again.
/// If it cannot be stored the address stays, and a reload tries again.
#[function_component]
fn Filing(FilingProps { token, class_for_old }: &FilingProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let stays = use_state(|| false);
    let on_read = Callback::from({
        let intake = store.for_visit::<Intake>();
        let stays = stays.setter();
        move |outcome: Outcome| {
            intake.carry_report();
            match outcome.tables.last() {
                Some(table) => {
                    location::replace(&Page::Homework(table.homework).route(table.class).to_string())
                }
                None => stays.set(true),
            }
        }
    });
    let link = location::absolute(&Route::Result(token.clone()).to_string());
    let job = Job { source: Source::Text(link), class_for_old: class_for_old.clone(), on_read };
    use_layout_effect((), move || Intake::start(&store, job));
    if *stays {
        html! { <ClassScreen class={None} page={Page::Current} /> }
    } else {
        html! { <Screen title={t.class_results()}>{ waiting(t) }</Screen> }
    }
}

#[derive(PartialEq, Properties)]
struct OldResultProps {
    /// It has one week and one pupil.
    book: Rc<Gradebook>,
    on_class: Callback<String>,
}

/// A result from before homework was set apart names no class, and anyone can open it. So this asks first.
#[function_component]
fn OldResult(OldResultProps { book, on_class }: &OldResultProps) -> Html {
    let t = use_lang();
    let is_asking = use_state(|| true);
    let typed = use_state(|| None::<String>);
    let classes: Rc<Vec<Class>> = match use_records(async |store| register::classes(store).await) {
        Stored::Waiting => return waiting(t),
        Stored::Failed(_) => Rc::default(),
        Stored::Ready(classes) => classes,
    };
    let name = typed.as_ref().or(classes.first().map(|class| &class.name)).cloned().unwrap_or_default();
    let on_name = typed.setter().to_callback().reform(Some);
    let choice =
        |class: &Class| button("chip", &t.class_title(class), set_to(&typed, Some(class.name.clone())));
    let text = t.old_result_of(&t.pupil_title(&book.pupils[0]), &t.week_title(book, 0));
    html! {
        <>
            { notice_card(&text, button("button primary", t.file_old_result(), set_to(&is_asking, true))) }
            if *is_asking {
                <Sheet title={t.file_old_question()} on_close={set_to(&is_asking, false)}>
                    <p>{ &text }</p>
                    { text_field(t.name_of_class(), "class-name", &name, MAX_CLASS, &on_name) }
                    <div class="actions">{ for classes.iter().map(choice) }</div>
                    <div class="actions">
                        { button("button", t.cancel(), set_to(&is_asking, false)) }
                        { marked_button("button primary", "confirm", t.file_old_result(), on_class.reform(move |()| name.clone())) }
                    </div>
                </Sheet>
            }
        </>
    }
}
