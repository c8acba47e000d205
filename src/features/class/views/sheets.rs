//! The sheets of a class: choosing what to see, the menu, and the questions that it leads to.

use guesswork_list_worker::qr::QrCode;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::changes::{Change, Deletion};
use super::class_view::Context;
use super::new_password::NewPassword;
use super::page::Page;
use crate::features::class::model::{Class, Pupil, class_id, register};
use crate::features::homework::Id;
use crate::features::homework::assignment::MAX_CLASS;
use crate::i18n::language_of;
use crate::names::sort_key;
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::sorting::sort_by_key;
use crate::widgets::hooks::{use_lang, use_store};
use crate::widgets::{NameForm, Question, Sheet, alert, button, keyed, link_field, qr_code, question};

#[derive(Clone, Copy, PartialEq)]
pub enum OpenSheet {
    Classes,
    NewClass,
    Weeks,
    /// This homework's link, to send again.
    Link(Id),
    Menu,
    NewPassword,
    /// Whom to join this pupil with.
    Join(Id),
    /// Which of this pupil's results to delete.
    Results(Id),
    Question(Deletion),
}

impl OpenSheet {
    /// `None` if what it is about has gone.
    pub fn view(self, context: &Context) -> Option<Html> {
        let Context { t, book, .. } = *context;
        let (title, content) = match self {
            Self::Classes => (t.choose_class(), classes(context)),
            Self::NewClass => (t.new_class(), html! { <NewClass /> }),
            Self::Weeks => (t.choose_homework(), weeks(context)),
            Self::Link(homework) => (t.send_link_again(), homework_link(context, book.week_of(homework)?)?),
            Self::Menu => (t.class_menu(), menu(context)),
            Self::NewPassword => {
                (t.setting_new_password(), html! { <NewPassword on_done={context.closes()} /> })
            }
            Self::Join(pupil) => (t.join_with(), others(context, book.pupil(pupil)?)),
            Self::Results(pupil) => (t.delete_one_result(), results(context, book.pupil(pupil)?)),
            Self::Question(deletion) => return ask(context, deletion),
        };
        Some(keyed(title, html! { <Sheet {title} on_close={context.closes()}>{ content }</Sheet> }))
    }
}

/// One line of a list to choose from.
pub fn line(title: &str, note: &str) -> Html {
    html! { <><b lang={language_of(title)}>{ title }</b><small>{ note }</small></> }
}

fn link_row(context: &Context, to: &Route, is_current: bool, content: Html) -> Html {
    let current = if is_current { Some("true") } else { None };
    // The address may be the one that is open, and then no new screen takes the sheet away.
    let onclick = if is_current { context.closes() } else { Callback::noop() };
    html! { <a class="row" href={to.to_string()} aria-current={current} onclick={onclick.reform(drop)}>{ content }</a> }
}

fn button_row(on_press: Callback<()>, content: Html) -> Html {
    html! { <button type="button" class="row" onclick={on_press.reform(drop)}>{ content }</button> }
}

fn classes(context: &Context) -> Html {
    let t = context.t;
    let page = if context.page == Page::Term { Page::Term } else { Page::Current };
    let row = |class: &Class| {
        let size = if class.roll.is_empty() { String::new() } else { t.pupils(class.roll.len()) };
        let is_current = class.id == context.book.class.id;
        link_row(context, &page.route(class.id), is_current, line(&t.class_title(class), &size))
    };
    let mut classes = Vec::from_iter(context.classes);
    sort_by_key(&mut classes, |class| sort_key(&class.name));
    html! {
        <>
            <div>{ for classes.into_iter().map(row) }</div>
            { button("button", t.new_class(), context.opens(OpenSheet::NewClass)) }
        </>
    }
}

fn weeks(context: &Context) -> Html {
    let Context { t, book, .. } = *context;
    let row = |week: usize| {
        let assignment = &book.weeks[week].assignment;
        let page = Page::Homework(assignment.id);
        let note = format!("{} · {}", t.day_of(assignment.set), t.pupils(book.rows(week).len()));
        link_row(context, &context.route(page), page == context.page, line(&t.week_title(book, week), &note))
    };
    html! { <div>{ for (0..book.weeks.len()).rev().map(row) }</div> }
}

fn homework_link(context: &Context, week: usize) -> Option<Html> {
    let Context { t, book, .. } = *context;
    let token = book.weeks[week].assignment.homework(&book.class)?.to_token()?;
    let link = location::absolute(&Route::Homework(token).to_string());
    let title = t.setting_name(&book.weeks[week].assignment.title, &book.class.name);
    Some(html! {
        <>
            <div class="stack link-again">{ link_field(t, &link, &title) }</div>
            if let Some(code) = QrCode::new(&link) {
                { qr_code(t, &code, Some("qr")) }
            }
        </>
    })
}

fn menu(context: &Context) -> Html {
    let t = context.t;
    let item = |text, sheet| button("button", text, context.opens(sheet));
    let deleting = |text, sheet| button("button quiet-danger", text, context.opens(sheet));
    let mut items = vec![item(t.setting_new_password(), OpenSheet::NewPassword)];
    match context.page {
        Page::Homework(id) => {
            items.push(deleting(t.delete_homework(), OpenSheet::Question(Deletion::Homework(id))));
        }
        Page::Pupil(id) => {
            items.push(deleting(t.delete_one_result(), OpenSheet::Results(id)));
            items.push(deleting(t.delete_pupil(), OpenSheet::Question(Deletion::Pupil(id))));
        }
        Page::Current | Page::Term => {}
    }
    items.push(deleting(t.delete_class(), OpenSheet::Question(Deletion::Class)));
    items.into_iter().collect()
}

fn others(context: &Context, pupil: &Pupil) -> Html {
    let Context { t, book, .. } = *context;
    let row = |other: &Pupil| {
        let closes = context.closes();
        let joins = context.makes(Change::Join { one: pupil.id(), other: other.id() });
        let content = line(&t.pupil_title(other), &t.pupil_note(book, other));
        button_row(joins.reform(move |()| closes.emit(())), content)
    };
    html! {
        <>
            <p>{ t.join_explained() }</p>
            <div>{ for book.pupils.iter().filter(|other| other.id() != pupil.id()).map(row) }</div>
        </>
    }
}

fn results(context: &Context, pupil: &Pupil) -> Html {
    let Context { t, book, .. } = *context;
    let rows = pupil.results.iter().rev().flatten().map(|attempt| {
        let homework = book.weeks[attempt.week].assignment.id;
        let asks = context.opens(OpenSheet::Question(Deletion::Result { pupil: pupil.id(), homework }));
        button_row(asks, line(&t.week_title(book, attempt.week), &t.moment_of(attempt.finished)))
    });
    html! { <div>{ for rows }</div> }
}

fn ask(context: &Context, deletion: Deletion) -> Option<Html> {
    let Context { t, book, .. } = *context;
    let cost = match deletion {
        Deletion::Class => t.class_deletion(&t.class_title(&book.class)),
        Deletion::Homework(id) => {
            let week = book.week_of(id)?;
            t.homework_deletion(&t.week_title(book, week), book.rows(week).len())
        }
        Deletion::Pupil(id) => {
            let pupil = book.pupil(id)?;
            t.pupil_deletion(&t.pupil_title(pupil), pupil.done())
        }
        Deletion::Result { pupil, homework } => t.result_deletion(
            &t.pupil_title(book.pupil(pupil)?),
            &t.week_title(book, book.week_of(homework)?),
        ),
    };
    let texts = Question { title: t.really_delete(), cost: &cost, yes: t.delete() };
    Some(keyed("question", question(t, texts, context.makes(Change::Delete(deletion)), context.closes())))
}

/// Makes a class with an empty roll, unless there is one of that name, and opens it.
#[function_component]
fn NewClass() -> Html {
    let t = use_lang();
    let store = use_store();
    let has_failed = use_state(|| false);
    let check = move |name: String| {
        if name.chars().count() > MAX_CLASS { Some(t.class_name_too_long(MAX_CLASS)) } else { None }
    };
    let set_failed = has_failed.setter();
    let on_name = move |name: String| {
        let store = store.clone();
        let set_failed = set_failed.clone();
        spawn_local(async move {
            let id = class_id(&name);
            let made = match store.find::<Class>(&id.to_string()).await {
                Ok(None) => register::save_roll(&store, &name, Vec::new(), clock::epoch_millis()).await,
                found => found.map(drop),
            };
            match made {
                Ok(()) => location::go(&Page::Current.route(id).to_string()),
                Err(_) => set_failed.set(true),
            }
        });
    };
    html! {
        <>
            <NameForm label={t.name_of_class()} action={t.save()} test_id="class-name" {check} {on_name} />
            if *has_failed {
                { alert(t.change_not_saved()) }
            }
        </>
    }
}
