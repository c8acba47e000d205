//! A list's link and its QR code, or why it has none.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{location, page};
use crate::formats::list_message::{Reply, Request};
use crate::formats::message::encode;
use crate::formats::route::Route;
use crate::formats::word_list::SharedList;
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{use_effect_keeping, use_list_worker};
use crate::ui::parts::{alert, failure, link_field};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ShareCard(Props { list }: &Props) -> Html {
    let t = use_lang();
    let link = list.to_token().map(|token| location::absolute(&Route::SharedList(token).to_string()));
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
        </div>
    }
}
