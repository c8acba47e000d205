//! Gives bare words their meanings and clues from the packs.

use std::collections::BTreeSet;
use std::rc::Rc;

use guesswork_import::Extract;
use yew::prelude::*;

use super::state::TableEdit;
use crate::widgets::hooks::{set_to, use_effect_when, use_lang, use_packs};
use crate::widgets::{button, failure};
use crate::words::pack::Pack;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotAsked,
    FetchingPacks,
    Filled,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The pack that is in the list's language.
    pub pack: Pack,
    pub extract: Rc<Extract>,
    pub has_suggestions: bool,
    pub on_edit: Callback<TableEdit>,
}

#[function_component]
pub fn FillButton(Props { pack, extract, has_suggestions, on_edit }: &Props) -> Html {
    let t = use_lang();
    let progress = use_state(|| Progress::NotAsked);
    let packs = use_packs(if *progress == Progress::NotAsked { Pack::Classic } else { *pack });
    let is_fetching = *progress == Progress::FetchingPacks;
    let is_filled = *progress == Progress::Filled;
    use_effect_when(is_fetching && packs.ready, {
        let words = packs.words.clone();
        let progress = progress.setter();
        let on_edit = on_edit.clone();
        move || {
            progress.set(Progress::Filled);
            on_edit.emit(TableEdit::Fill(words));
        }
    });

    // Once the packs are here, they tell whether another press would help.
    let pack_words = use_memo(is_filled, |&is_filled| {
        if is_filled {
            packs.words.iter().map(|word| word.entry.word.identity()).collect()
        } else {
            BTreeSet::new()
        }
    });
    let bare_words: Vec<_> = extract.entries.iter().filter(|entry| entry.meaning.is_empty()).collect();
    let may_help = !is_filled || bare_words.iter().any(|entry| pack_words.contains(&entry.word.identity()));

    let offer = if let Some(retry) = packs.retry {
        failure(t, t.part_failed(), retry)
    } else if bare_words.is_empty() {
        Html::default()
    } else if may_help {
        let text = if is_fetching { t.loading() } else { t.fill_meanings() };
        button("button", text, set_to(&progress, Progress::FetchingPacks))
    } else {
        html! { <p class="fine-print">{ t.not_in_packs(bare_words.len()) }</p> }
    };
    html! {
        <div class="stack fill" role="status">
            if *has_suggestions {
                <p class="fine-print"><mark>{ t.suggested_mark() }</mark>{ " " }{ t.check_suggestions() }</p>
            }
            { offer }
        </div>
    }
}
