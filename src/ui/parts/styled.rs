//! Style sheets that travel in the part that needs them, so that no board downloads them.

use gloo::utils::head;
use yew::prelude::*;

/// `styled!["rows", "lists"; view]` is `view`, with those files of `styles/parts` in the document's head.
macro_rules! styled {
    ($($name:literal),+; $view:expr) => {
        $crate::ui::parts::with_styles(
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/styles/parts/", $name, ".css"))),+],
            $view,
        )
    };
}

pub(in crate::ui) use styled;

pub fn with_styles(sheets: &[&'static str], view: Html) -> Html {
    let styles = sheets.iter().map(|&sheet| html! { <style>{ AttrValue::Static(sheet) }</style> });
    html! { <>{ create_portal(styles.collect(), head().into()) }{ view }</> }
}
