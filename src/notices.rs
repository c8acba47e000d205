//! What the player should know whatever screen is open. Each is said once.

mod real_browser;

use std::cell::RefCell;
use std::rc::Rc;

use guesswork_storage::{Change, Job, Reducer, StorageWarning};
use yew::prelude::*;

use self::real_browser::offer;
use crate::i18n::Lang;
use crate::platform::page::{self, Signal};
use crate::platform::{in_app, location};
use crate::routes::Route;
use crate::widgets::hooks::{dispatch_action, use_lang, use_layout_effect, use_rerender, use_store};
use crate::widgets::{Icon, Placement, icon_button, lazy_view, link};

lazy_view!(static REAL_BROWSER: () = offer, in links);

thread_local!(static DISPATCH: RefCell<Callback<Action>> = RefCell::default());

/// Tells `text` on whichever screen is open by now, as a long job must when it ends.
pub fn announce(text: String) {
    DISPATCH.with_borrow(Callback::clone).emit(Action::Raise(Notice::Announced(text.into())));
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    Storage(StorageWarning),
    /// An earlier page was left in the middle of this.
    Cut(Job),
    /// How a job ended, after the player had left its screen.
    Announced(Rc<str>),
    /// The site has this new address.
    Moved(String),
}

/// It is kept in the app's root, so that a job is told of even after an erase or a change of player.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    /// The notices that nothing else remembers.
    raised: Vec<Notice>,
    closed: Vec<Notice>,
}

#[derive(Clone)]
pub enum Action {
    Raise(Notice),
    Close(Notice),
    /// Everything has been erased.
    Forget,
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Raise(notice) => {
                self.closed.retain(|closed| *closed != notice);
                self.raised.retain(|raised| *raised != notice);
                self.raised.push(notice);
            }
            Action::Close(notice) => self.closed.push(notice),
            Action::Forget => *self = Self::default(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    pub dispatch: Callback<Action>,
}

#[function_component]
pub fn Notices(Props { state, dispatch }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    use_sources(dispatch.clone());

    let mut notices: Vec<Notice> = store.warnings().into_iter().map(Notice::Storage).collect();
    notices.extend(state.raised.iter().cloned());
    notices.extend(page::new_home().map(Notice::Moved));
    notices.retain(|notice| !state.closed.contains(notice));
    let row = |notice: Notice| {
        let on_close = dispatch_action(dispatch, Action::Close(notice.clone()));
        notice_row(t, &notice, on_close)
    };
    html! {
        <>
            <div class="notices">{ for notices.into_iter().map(row) }</div>
            if in_app::is_in_app() {
                { REAL_BROWSER.show(Placement::Quiet, ()) }
            }
        </>
    }
}

/// Renders again whenever there may be another notice.
#[hook]
fn use_sources(dispatch: Callback<Action>) {
    let store = use_store();
    let rerender = use_rerender();
    use_layout_effect((), move || {
        DISPATCH.set(dispatch.clone());
        if let Some(job) = store.take_cut_job() {
            dispatch.emit(Action::Raise(Notice::Cut(job)));
        }
        // There may have been a warning since the render.
        rerender.emit(());
        let again = move || rerender.emit(());
        (
            store.subscribe(Change::Warnings, again.clone()),
            location::on_change(again.clone()),
            Signal::Moved.listen(again),
        )
    });
}

fn notice_row(t: Lang, notice: &Notice, on_close: Callback<()>) -> Html {
    let text = match notice {
        Notice::Storage(StorageWarning::CannotSave) => t.cannot_save(),
        Notice::Storage(StorageWarning::Damaged) => t.save_damaged(),
        Notice::Storage(StorageWarning::Newer) => t.save_newer(),
        Notice::Cut(Job::Export) => t.export_cut(),
        Notice::Cut(Job::Import) => t.import_cut(),
        Notice::Announced(text) => text,
        Notice::Moved(_) => t.site_moved(),
    };
    let links = match notice {
        Notice::Moved(home) if home.is_empty() => vec![link("", &Route::Stats, t.take_a_backup())],
        Notice::Moved(home) => {
            vec![
                link("", &Route::Stats, t.take_a_backup()),
                html! { <a href={home.clone()}>{ t.go_to_new_home() }</a> },
            ]
        }
        _ => Vec::new(),
    };
    html! {
        <div class="notice" role="alert" key={text}>
            <p>{ text }{ for links }</p>
            { icon_button(Icon::Close, t.close(), on_close) }
        </div>
    }
}
