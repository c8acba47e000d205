//! A list's link and its QR code, or why it has none.

use std::rc::Rc;

use guesswork_list_worker::qr::QrCode;
use yew::prelude::*;

use super::picture_button::PictureButton;
use crate::features::lists::shared_list::SharedList;
use crate::names::isolated;
use crate::platform::{in_app, location, page};
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_lang, use_layout_effect};
use crate::widgets::{Sheet, alert, button, link_field, qr_code, switch};

/// What a list is small enough for. A greater one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fits {
    Nothing,
    Link,
    QrCode,
}

/// A list's link, and how far it can be used.
struct Link {
    address: Option<String>,
    fits: Fits,
}

impl Link {
    fn to(list: &SharedList) -> Self {
        let address = list.to_token().map(|token| location::absolute(&Route::SharedList(token).to_string()));
        let fits = match &address {
            None => Fits::Nothing,
            Some(address) if address.len() > QrCode::MAX_LINK => Fits::Link,
            Some(_) => Fits::QrCode,
        };
        Self { address, fits }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn ShareCard(Props { list }: &Props) -> Html {
    let t = use_lang();
    let leaves_clues_out = use_state(|| false);
    let whole = use_memo(list.clone(), |list| Link::to(list));
    let without_clues = use_memo(list.clone(), |list| Link::to(&list.without_clues()));
    use_layout_effect((), || page::reveal(".share-card"));

    let clues_matter = without_clues.fits > whole.fits;
    let link = if clues_matter && *leaves_clues_out { &without_clues } else { &whole };
    let gain_without_clues =
        if without_clues.fits == Fits::QrCode { t.then_fits_code() } else { t.then_fits_link() };
    let title = t.list_title(&list.list.name);
    let code = match (&link.address, link.fits) {
        (Some(address), Fits::QrCode) => html! { <LinkCode link={address.clone()} title={title.clone()} /> },
        (Some(_), _) => alert(t.too_long_for_code()),
        (None, _) => alert(t.too_long_for_link()),
    };
    html! {
        <div class="share-card stack">
            { code }
            if clues_matter {
                { switch(t.leave_clues_out(), gain_without_clues, *leaves_clues_out, &leaves_clues_out.setter().to_callback()) }
            }
            if let Some(address) = &link.address {
                { link_field(t, address, &title) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkCodeProps {
    pub link: String,
    pub title: String,
}

/// The QR code, which can fill the screen or be saved.
#[function_component]
pub fn LinkCode(LinkCodeProps { link, title }: &LinkCodeProps) -> Html {
    let t = use_lang();
    let fills_screen = use_state(|| false);
    let code = use_memo(link.clone(), |link| QrCode::new(link));
    let Some(code) = &*code else { return alert(t.too_long_for_code()) };
    html! {
        <>
            { qr_code(t, code, Some("qr")) }
            <div class="actions">
                { button("button", t.fill_screen(), set_to(&fills_screen, true)) }
                if !in_app::is_in_app() {
                    <PictureButton link={link.clone()} name={title.clone()} />
                }
            </div>
            if *fills_screen {
                <Sheet title={isolated(title)} on_close={set_to(&fills_screen, false)}>{ qr_code(t, code, None) }</Sheet>
            }
        </>
    }
}
