//! One class: its name, menu and tabs, the page that is open, and its roll.

use std::rc::Rc;

use guesswork_storage::Store;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::changes::Change;
use super::homework_page::homework_page;
use super::joins::undo_line;
use super::page::Page;
use super::pupil_page::pupil_page;
use super::sheets::OpenSheet;
use super::term_page::term_page;
use crate::features::class::model::{Class, Gradebook};
use crate::features::class::roll_editor::RollEditor;
use crate::features::class::workbook::ExportButton;
use crate::i18n::Lang;
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{use_clear_when, use_lang, use_store};
use crate::widgets::{Icon, alert, icon_button, keyed, labelled_button, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    /// One that `book` has.
    pub page: Page,
    pub classes: Rc<[Class]>,
    /// If not, `book` has only the results that could not be stored, and nothing in it can be changed.
    pub is_saved: bool,
}

/// What every page and sheet of a class is drawn from.
pub struct Context<'a> {
    pub t: Lang,
    pub book: &'a Rc<Gradebook>,
    pub page: Page,
    pub classes: &'a [Class],
    pub is_saved: bool,
    pub on_sheet: Callback<Option<OpenSheet>>,
    pub on_change: Callback<Change>,
}

impl Context<'_> {
    pub fn opens(&self, sheet: OpenSheet) -> Callback<()> {
        self.on_sheet.reform(move |()| Some(sheet))
    }

    pub fn closes(&self) -> Callback<()> {
        self.on_sheet.reform(|()| None)
    }

    pub fn makes(&self, change: Change) -> Callback<()> {
        self.on_change.reform(move |()| change.clone())
    }

    pub fn route(&self, page: Page) -> Route {
        page.route(self.book.class.id)
    }

    /// A heading's text, as the button that opens the list of others.
    pub fn chooser(&self, text: &str, sheet: OpenSheet) -> Html {
        labelled_button("chooser", None, Icon::Forward.view(), text, self.opens(sheet))
    }
}

#[function_component]
pub fn ClassView(Props { book, page, classes, is_saved }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let opened = use_state(clock::peek_millis);
    let open_sheet = use_state(|| None::<OpenSheet>);
    let has_failed = use_state(|| false);
    let context = Context {
        t,
        book,
        page: *page,
        classes,
        is_saved: *is_saved,
        on_sheet: open_sheet.setter().to_callback(),
        on_change: changer(store, book.clone(), has_failed.setter()),
    };
    let sheet = open_sheet.and_then(|sheet| sheet.view(&context));
    use_clear_when(&open_sheet, sheet.is_none());

    html! {
        <>
            <section class="card">
                { class_bar(&context) }
                <div class="stack" role="status">
                    if *has_failed {
                        { alert(t.change_not_saved()) }
                    }
                    { for undo_line(&context, *opened) }
                </div>
                { keyed(context.route(*page).to_string(), page_view(&context).unwrap_or_else(|| no_homework(t))) }
            </section>
            if *is_saved && !matches!(page, Page::Pupil(_)) {
                <section class="card">
                    <h2>{ t.roll_heading() }</h2>
                    <RollEditor class={book.class.clone()} />
                </section>
            }
            { for sheet }
        </>
    }
}

fn changer(store: Store, book: Rc<Gradebook>, has_failed: UseStateSetter<bool>) -> Callback<Change> {
    Callback::from(move |change: Change| {
        let store = store.clone();
        let book = book.clone();
        let has_failed = has_failed.clone();
        spawn_local(async move {
            let made = change.make(&store, &book, clock::epoch_millis()).await;
            has_failed.set(matches!(made, Some(Err(_))));
        });
    })
}

fn class_bar(context: &Context) -> Html {
    let Context { t, book, page, .. } = *context;
    let is_on_homework = matches!(page, Page::Current | Page::Homework(_));
    let homework = if is_on_homework { page } else { Page::Current };
    let tab = |to: Page, text: &str, test_id: Option<&'static str>| {
        let current = if to == page { Some("page") } else { None };
        html! { <a href={context.route(to).to_string()} aria-current={current} data-testid={test_id}>{ text }</a> }
    };
    html! {
        <div class="class-bar">
            <h2>{ context.chooser(&t.class_title(&book.class), OpenSheet::Classes) }</h2>
            <nav class="tabs">
                { tab(homework, t.homework_tab(), None) }
                { tab(Page::Term, t.term_tab(), Some("term-open")) }
            </nav>
            <div class="export"><ExportButton book={book.clone()} /></div>
            if context.is_saved {
                { icon_button(Icon::More, t.class_menu(), context.opens(OpenSheet::Menu)) }
            }
        </div>
    }
}

/// `None` if a homework's table is wanted, and there is none.
fn page_view(context: &Context) -> Option<Html> {
    match context.page {
        Page::Current => None,
        Page::Homework(id) => Some(homework_page(context, context.book.week_of(id)?)),
        Page::Term => Some(term_page(context)),
        Page::Pupil(id) => Some(pupil_page(context, context.book.pupil(id)?)),
    }
}

fn no_homework(t: Lang) -> Html {
    html! {
        <div class="card empty">
            <p>{ t.no_homework_yet() }</p>
            { link("button primary", &Route::Lists, t.go_set_homework()) }
        </div>
    }
}
