//! Opens a review over the finished board.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::ui::hooks::set_to;
use crate::ui::hooks::use_lang;
use crate::ui::parts::{Icon, Sheet, labelled_button};

/// Its children are mounted only while the sheet is open, so the coach loads on first use.
#[function_component]
pub fn ReviewButton(props: &ChildrenProps) -> Html {
    let t = use_lang();
    let open = use_state(|| false);
    html! {
        <>
            { labelled_button("tool", Some("review-open"), Icon::Review.view(), t.review(),
                set_to(&open, true)) }
            if *open {
                <Sheet title={t.review()} on_close={set_to(&open, false)}>{ props.children.clone() }</Sheet>
            }
        </>
    }
}
