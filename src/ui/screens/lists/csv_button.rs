//! Downloads a list as a CSV file.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::files;
use crate::formats::message::encode;
use crate::formats::word_list::SharedList;
use crate::import::message::{Reply, Request};
use crate::ui::hooks::use_lang;
use crate::ui::hooks::{set_to, use_effect_keeping, use_list_worker};
use crate::ui::parts::{button, failure};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
}

#[function_component]
pub fn CsvButton(Props { list }: &Props) -> Html {
    let t = use_lang();
    let wanted = use_state(|| false);
    let answer = use_list_worker(wanted.then(|| encode(&Request::Csv(list.list.entries.clone())).into()));
    let (name, reply, done) = (t.list_title(&list.list.name) + ".csv", answer.reply, set_to(&wanted, false));
    use_effect_keeping(usize::from(reply.is_some()), move || {
        if let Some(Reply::Csv(bytes)) = reply.as_deref() {
            files::download(&name, "text/csv;charset=utf-8", bytes);
            done.emit(());
        }
    });
    match answer.retry {
        Some(retry) => failure(t, t.importer_failed(), retry),
        None => button("button", t.download_csv(), set_to(&wanted, true)),
    }
}
