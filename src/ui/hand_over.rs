//! Stands in for a screen that the first download lacks, while `boot.js` loads the whole app.

use yew::prelude::*;

use super::hooks::use_effect_keeping;
use super::parts::{Screen, waiting};
use super::shell::use_lang;
use crate::browser::page::Signal;

#[function_component]
pub fn HandOver() -> Html {
    let t = use_lang();
    use_effect_keeping((), || Signal::NeedsEverything.send());
    html! { <Screen title={t.app_name()}>{ waiting(t) }</Screen> }
}
