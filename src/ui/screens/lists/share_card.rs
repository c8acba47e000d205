//! A list's link and its QR code, or why it has none.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{location, page};
use crate::formats::message::encode;
use crate::formats::qr::QrCode;
use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::import::message::{Reply, Request};
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{use_effect_keeping, use_list_worker};
use crate::ui::parts::{alert, failure, link_field, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ShareCard(Props { list }: &Props) -> Html {
    let t = use_lang();
    let without_clues = use_state(|| false);
    let link_of =
        |list: &SharedList| Some(location::absolute(&Route::SharedList(list.to_token()?).to_string()));
    let links = use_memo(list.clone(), |list| {
        let mut shorter = SharedList::clone(list);
        shorter.list.entries.iter_mut().for_each(|entry| entry.clue.clear());
        (link_of(list), link_of(&shorter))
    });
    // 0 fits a code, 1 only a link, and 2 neither.
    let bulk =
        |link: &Option<String>| link.as_ref().map_or(2, |link| u8::from(link.len() > QrCode::MAX_LINK));
    let clues_matter = bulk(&links.1) < bulk(&links.0);
    let link = if *without_clues && clues_matter { links.1.clone() } else { links.0.clone() };
    let answer = use_list_worker(link.clone().map(|link| encode(&Request::Qr(link)).into()));
    use_effect_keeping(usize::from(answer.stale.is_some()), || page::reveal(".share-card"));

    let code = match (answer.reply.as_deref(), answer.retry) {
        (_, Some(retry)) => failure(t, t.importer_failed(), retry),
        (Some(Reply::Qr(Some(code))), _) => html! {
            <svg class="qr" data-testid="qr" role="img" aria-label={t.qr_code()}
                viewBox={format!("0 0 {0} {0}", code.size)} style={format!("--modules:{}px", code.size)}>
                <path d={code.path.clone()} />
            </svg>
        },
        (Some(_), _) => alert(t.too_long_for_code()),
        (None, _) => html! { <div class="qr" /> },
    };
    html! {
        <div class="share-card stack">
            if let Some(link) = link {
                { code }
                { link_field(t, &link, &t.list_title(&list.list.name)) }
            } else {
                { alert(t.too_long_for_link()) }
            }
            if clues_matter {
                { switch(t.leave_clues_out(), if bulk(&links.1) == 0 { t.then_fits_code() } else { t.then_fits_link() },
                    *without_clues, &without_clues.setter().to_callback()) }
            }
        </div>
    }
}
