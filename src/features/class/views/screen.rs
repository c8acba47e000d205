//! `#/class` and the addresses under it: the inbox, and one class.

use std::rc::Rc;

use guesswork_storage::{StorageError, Store};
use yew::prelude::*;

use super::class_view::ClassView;
use super::inbox::Inbox;
use super::intake::{Intake, Job, Source, use_intake};
use super::page::{Page, Place};
use super::report::Report;
use crate::features::class::model::{Class, Gradebook, filing, register};
use crate::features::class::roll_editor::RollEditor;
use crate::features::homework::Id;
use crate::features::homework::assignment::MAX_CLASS;
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_records, use_store};
use crate::widgets::{Screen, failure, link, text_field, waiting};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With none, or one that is gone, it shows the class that was last added to.
    pub class: Option<Id>,
    pub page: Page,
}

/// Every class, and the book of the one to show.
#[derive(Default)]
struct Loaded {
    classes: Rc<[Class]>,
    book: Option<Rc<Gradebook>>,
}

#[function_component]
pub fn ClassScreen(&Props { class, page }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let intake = use_intake();
    let stored = use_records(async move |store| load(store, class).await);
    let unsaved = use_memo(intake.finished(), |_| unsaved_books(&store));
    let first_class = use_state(String::new);

    let loaded = if let Stored::Ready(loaded) = &stored { loaded.clone() } else { Rc::default() };
    let unsaved_book = unsaved.iter().rfind(|book| class.is_none_or(|class| class == book.class.id));
    let book = unsaved_book.or(loaded.book.as_ref());
    let page = book.map_or(page, |book| page.within(book));
    let place = Place { follows_news: class.is_none(), class: book.map(|book| book.class.id), page };
    let class_name = book.map_or(&*first_class, |book| &book.class.name);
    let on_source = reader(store, place, class_name.clone());
    let classes = with_unsaved(&loaded.classes, &unsaved);
    let is_waiting = matches!(stored, Stored::Waiting);
    let report = intake.report();
    html! {
        <Screen title={t.class_results()}>
            <div class="page class">
                if !is_waiting && !matches!(page, Page::Pupil(_)) {
                    <Inbox report={report.clone()} classes={classes.clone()} {on_source} />
                }
                { match stored {
                    Stored::Waiting => waiting(t),
                    Stored::Failed(retry) => failure(t, t.storage_not_answering(), retry),
                    Stored::Ready(_) if book.is_none() => no_class(t, &first_class, &report),
                    Stored::Ready(_) => Html::default(),
                } }
                if let Some(book) = book {
                    <ClassView key={book.class.id.0} book={book.clone()} {page} {classes} is_saved={unsaved_book.is_none()} />
                }
                if !is_waiting {
                    <p class="fine-print">{ t.results_stay_here() }</p>
                }
            </div>
        </Screen>
    }
}

async fn load(store: &Store, wanted: Option<Id>) -> Result<Loaded, StorageError> {
    let classes = register::classes(store).await?;
    let book = match classes.iter().find(|class| Some(class.id) == wanted).or(classes.first()) {
        Some(class) => register::gradebook(store, class.id).await?,
        None => None,
    };
    Ok(Loaded { classes: classes.into(), book: book.map(Rc::new) })
}

fn unsaved_books(store: &Store) -> Vec<Rc<Gradebook>> {
    filing::unsaved(store).into_iter().map(Rc::new).collect()
}

fn with_unsaved(stored: &[Class], unsaved: &[Rc<Gradebook>]) -> Rc<[Class]> {
    let mut classes = stored.to_vec();
    for book in unsaved {
        if !stored.iter().any(|class| class.id == book.class.id) {
            classes.push(book.class.clone());
        }
    }
    classes.into()
}

/// Reads a chat, and then shows where its results went.
fn reader(store: Store, place: Place, class_for_old: String) -> Callback<Source> {
    let intake = store.for_visit::<Intake>();
    let on_read = Callback::from(move |outcome| {
        if let Some(route) = place.route_to(&outcome).map(|route| route.to_string())
            && route != location::fragment()
        {
            intake.carry_report();
            location::go(&route);
        }
    });
    Callback::from(move |source| {
        Intake::start(&store, Job { source, class_for_old: class_for_old.clone(), on_read: on_read.clone() });
    })
}

fn no_class(t: Lang, name: &UseStateHandle<String>, report: &Report) -> Html {
    // With results waiting, the next step is their password.
    let has_results = !report.outcome.locked.is_empty();
    html! {
        <div class="beginnings">
            if !has_results {
                <section class="card empty">
                    <p>{ t.no_class_yet() }</p>
                    { link("button primary", &Route::Lists, t.go_set_homework()) }
                </section>
            }
            <section class="card">
                <h2>{ t.start_from_roll() }</h2>
                { text_field(t.name_of_class(), "class-name", name, MAX_CLASS, &name.setter().to_callback()) }
                <RollEditor class={Class::named(name)} />
            </section>
        </div>
    }
}
