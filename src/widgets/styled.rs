//! Style sheets that travel in the part that needs them, so that no board downloads them.

use yew::prelude::*;

use super::hooks::use_layout_effect;
use crate::platform::page::StyleSheet;

/// `sheets!["shared/rows", "teams"]` is the text of those files of `styles`.
macro_rules! sheets {
    ($($name:literal),+) => {
        &[$(include_str!(concat!(env!("OUT_DIR"), "/styles/", $name, ".css"))),+]
    };
}

/// `styled!["shared/rows", "teams"; view]` is `view`, with those files of `styles` in the document's head.
macro_rules! styled {
    ($($name:literal),+; $view:expr) => {
        $crate::widgets::with_styles($crate::widgets::sheets![$($name),+], $view)
    };
}

pub(crate) use {sheets, styled};

/// Keeps `sheets` in the document's head. Call it before any effect that measures what they style.
#[hook]
pub fn use_styles(sheets: &'static [&'static str]) {
    use_layout_effect(sheets, move || StyleSheet::add(&sheets.concat()));
}

pub fn with_styles(sheets: &'static [&'static str], view: Html) -> Html {
    html! { <Styled {sheets} {view} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    sheets: &'static [&'static str],
    view: Html,
}

/// Not a portal: Yew never frees one, nor the screen that held it.
#[function_component]
fn Styled(&Props { sheets, ref view }: &Props) -> Html {
    use_styles(sheets);
    view.clone()
}
