//! Trouble with storage, said once above whatever screen is open.

use std::cell::RefCell;

use yew::prelude::*;

use super::hooks::use_effect_keeping;
use super::parts::{Icon, icon_button};
use super::shell::use_lang;
use crate::browser::storage;

#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    CannotSave,
    SaveDamaged,
    SaveNewer,
    NotAnswering,
}

impl Notice {
    const ALL: [Self; 4] = [Self::CannotSave, Self::SaveDamaged, Self::SaveNewer, Self::NotAnswering];

    fn key(self) -> String {
        format!("notice/{}", self as u8)
    }

    /// Shows it, unless it has been shown since the page loaded.
    pub fn raise(self) {
        if storage::get(&self.key()).is_none() {
            self.set(SHOWING);
        }
    }

    fn set(self, state: &str) {
        storage::set_for_this_visit(&self.key(), state);
        if let Some(banner) = BANNER.with_borrow(Clone::clone) {
            banner.force_update();
        }
    }
}

const SHOWING: &str = "showing";

thread_local! {
    static BANNER: RefCell<Option<UseForceUpdateHandle>> = const { RefCell::new(None) };
}

#[function_component]
pub fn Notices() -> Html {
    let t = use_lang();
    let update = use_force_update();
    use_effect_keeping((), move || {
        update.force_update();
        BANNER.set(Some(update));
    });

    let showing =
        Notice::ALL.into_iter().filter(|notice| storage::get(&notice.key()).as_deref() == Some(SHOWING));
    let banner = |notice: Notice| {
        let text = match notice {
            Notice::CannotSave => t.cannot_save(),
            Notice::SaveDamaged => t.save_damaged(),
            Notice::SaveNewer => t.save_newer(),
            Notice::NotAnswering => t.storage_not_answering(),
        };
        html! {
            <div class="notice" role="alert" key={text}>
                <p>{ text }</p>
                { icon_button(Icon::Close, t.close(), Callback::from(move |()| notice.set("closed"))) }
            </div>
        }
    };
    html! { <div class="notices">{ for showing.map(banner) }</div> }
}
