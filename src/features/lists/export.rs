//! The button that takes a list out of the browser.

use guesswork_import::export::{to_csv, to_text};
use guesswork_import::word_list::WordList;
use yew::prelude::*;

use crate::i18n::Lang;
use crate::platform::{files, in_app};
use crate::widgets::{ShareButton, button};

pub fn export_button(t: Lang, class: &'static str, list: &WordList) -> Html {
    // A chat app's browser may not download a file.
    if in_app::is_in_app() {
        return html! { <ShareButton {class} label={t.copy_as_text()} text={to_text(&list.entries)} copy_only=true /> };
    }
    let WordList { name, entries } = list.clone();
    let on_download = Callback::from(move |()| {
        files::download(&format!("{}.csv", t.list_title(&name)), "text/csv;charset=utf-8", &to_csv(&entries));
    });
    button(class, t.download_csv(), on_download)
}
