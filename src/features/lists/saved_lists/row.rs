//! One saved list, with Play, Share and a menu; or, once deleted, to bring back.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use guesswork_storage::{StorageError, Store};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::state::{Row, Standing, name_of_copy};
use crate::features::lists::editor::{Opening, Purpose};
use crate::features::lists::export::export_button;
use crate::features::lists::library;
use crate::features::lists::saved_list::SavedList;
use crate::i18n::{Lang, language_of};
use crate::names::isolated;
use crate::platform::{clock, focus};
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_lang, use_layout_effect, use_store};
use crate::widgets::{Icon, Question, alert, button, link, question, user_text};

/// For how many milliseconds after a copy a tap may be the second of a double tap.
const DOUBLE_TAP: u32 = 350;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub row: Row,
    pub lists: Rc<Vec<Rc<SavedList>>>,
    /// The double-tap guard of Copy. Every row shares it, since a copy can move another row under the finger.
    pub is_copying: Rc<Cell<bool>>,
    pub on_open: Callback<Opening>,
}

/// What came of the last button that was pressed.
#[derive(Clone)]
enum Report {
    Nothing,
    Copied(String),
    NotSaved,
    NotDeleted,
}

#[function_component]
pub fn ListRow(props: &Props) -> Html {
    let t = use_lang();
    let Row { list, standing, .. } = &props.row;
    let store = use_store();
    let is_asking = use_state(|| false);
    let is_menu_open = use_state(|| false);
    let report = use_state(|| Report::Nothing);
    let id = format!("list-{}", list.id);
    use_focus_on_change(*standing, format!("#{id} :is(a, button)"));

    let title = isolated(&t.list_title(&list.shared.list.name));
    let on_copy = on_copy(t, store.clone(), props.clone(), report.setter());
    let on_delete = on_delete(store.clone(), list.clone(), report.setter());
    let on_restore = on_restore(store, list.clone(), report.setter());
    let question_texts = Question { title: t.delete_question(), cost: &title, yes: t.delete() };
    let menu = if *is_menu_open { Some(menu(t, props, on_copy, set_to(&is_asking, true))) } else { None };
    let content = match standing {
        Standing::Saved => saved_view(t, props, menu, set_to(&is_menu_open, !*is_menu_open)),
        Standing::Deleted => gone_view(&t.list_deleted(&title), t.undo_deletion(), on_restore),
        Standing::Replaced => gone_view(&t.earlier_version(&title), t.keep_it(), on_restore),
    };
    let test_id = if *standing == Standing::Saved { Some("saved-list") } else { None };
    html! {
        <li class="saved-list" {id} data-testid={test_id}>
            { content }
            { report.view(t) }
            if *is_asking {
                { question(t, question_texts, on_delete, set_to(&is_asking, false)) }
            }
        </li>
    }
}

/// Deleting or restoring removes the button that had the focus, so the focus goes to the row's first `control`.
#[hook]
fn use_focus_on_change(standing: Standing, control: String) {
    let previous = use_ref(|| Cell::new(standing));
    use_layout_effect(standing, move || {
        if previous.get() != standing {
            previous.set(standing);
            focus::move_to(&control);
        }
    });
}

fn saved_view(t: Lang, props: &Props, menu: Option<Html>, on_toggle_menu: Callback<()>) -> Html {
    let list = &props.row.list;
    let title = t.list_title(&list.shared.list.name);
    html! {
        <div class="kept" key="kept" role="group" aria-label={isolated(&title)}>
            { heading(t, &props.row, &title) }
            { link("chip", &Route::SavedList(list.id.clone()), t.play()) }
            { button("chip", t.share(), open_for(Purpose::Share, props)) }
            <button type="button" class="icon-button" aria-label={t.list_menu()}
                aria-expanded={menu.is_some().to_string()} onclick={on_toggle_menu.reform(drop)}>
                { Icon::More.view() }
            </button>
            { menu }
        </div>
    }
}

fn menu(t: Lang, props: &Props, on_copy: Callback<()>, on_delete: Callback<()>) -> Html {
    let list = &props.row.list;
    html! {
        <div class="list-menu">
            { button("button", t.set_as_homework(), open_for(Purpose::SetHomework, props)) }
            { button("button", t.edit_list(), open_for(Purpose::Edit, props)) }
            { link("button", &Route::Teams(list.id.clone()), t.class_game()) }
            { link("button", &Route::Paper(list.id.clone()), t.print()) }
            { export_button(t, "button", &list.shared.list) }
            { button("button", t.copy_list(), on_copy) }
            { button("button quiet-danger", t.delete(), on_delete) }
        </div>
    }
}

fn open_for(purpose: Purpose, props: &Props) -> Callback<()> {
    let list = props.row.list.clone();
    props.on_open.reform(move |()| Opening { list: SavedList::clone(&list), purpose })
}

fn gone_view(text: &str, restore_text: &str, on_restore: Callback<()>) -> Html {
    html! {
        <div class="deleted" key="deleted" role="group" aria-label={text.to_owned()}>
            <span>{ text }</span>
            { button("chip", restore_text, on_restore) }
        </div>
    }
}

fn heading(t: Lang, Row { list, found, .. }: &Row, title: &str) -> Html {
    let entries = &list.shared.list.entries;
    let language = entries.first().map(|entry| entry.word.language()).unwrap_or_default();
    html! {
        <span>
            <b>{ user_text(title) }</b>{ " " }
            <small>{ format!("{} · {}", t.words(entries.len()), t.language_name(language)) }</small>
            if let Some(entry) = found {
                <small class="found">
                    <span lang={language.tag()}>{ entry.word.as_str() }</span>{ " " }
                    <span lang={language_of(&entry.meaning)}>{ user_text(&entry.meaning) }</span>
                </small>
            }
        </span>
    }
}

impl Report {
    fn view(&self, t: Lang) -> Html {
        html! {
            <div aria-live="polite">
                { match self {
                    Self::Nothing => Html::default(),
                    Self::Copied(name) => html! { <p class="copied" key={name.as_str()}>{ t.list_copied(&isolated(name)) }</p> },
                    Self::NotSaved => alert(t.list_not_saved()),
                    Self::NotDeleted => alert(t.list_not_deleted()),
                } }
            </div>
        }
    }
}

fn on_copy(t: Lang, store: Store, props: Props, report: UseStateSetter<Report>) -> Callback<()> {
    Callback::from(move |()| {
        if !props.is_copying.get() {
            props.is_copying.set(true);
            report.set(Report::Nothing);
            spawn_local(save_copy(t, store.clone(), props.clone(), report.clone()));
        }
    })
}

async fn save_copy(t: Lang, store: Store, props: Props, report: UseStateSetter<Report>) {
    let mut copy = props.row.list.shared.clone();
    let name = name_of_copy(&t.list_title(&copy.list.name), &props.lists);
    copy.list.name.clone_from(&name);
    let copy =
        SavedList::new(&library::new_id(), clock::epoch_millis(), copy).marking(&props.row.list.suggested);
    match library::save_all(&store, vec![copy]).await {
        Ok(()) => report.set(Report::Copied(name)),
        Err(_) => report.set(Report::NotSaved),
    }
    Timeout::new(DOUBLE_TAP, move || props.is_copying.set(false)).forget();
}

fn on_delete(store: Store, list: Rc<SavedList>, report: UseStateSetter<Report>) -> Callback<()> {
    Callback::from(move |()| {
        let store = store.clone();
        let list = list.clone();
        spawn_reporting(
            report.clone(),
            Report::NotDeleted,
            async move { library::delete(&store, list).await },
        );
    })
}

fn on_restore(store: Store, list: Rc<SavedList>, report: UseStateSetter<Report>) -> Callback<()> {
    Callback::from(move |()| {
        let store = store.clone();
        let list = SavedList::clone(&list);
        spawn_reporting(
            report.clone(),
            Report::NotSaved,
            async move { library::restore(&store, list).await },
        );
    })
}

/// Clears the row's report and runs `task`, which is reported only if it fails.
fn spawn_reporting(
    report: UseStateSetter<Report>,
    if_failed: Report,
    task: impl Future<Output = Result<(), StorageError>> + 'static,
) {
    report.set(Report::Nothing);
    spawn_local(async move {
        if task.await.is_err() {
            report.set(if_failed);
        }
    });
}
