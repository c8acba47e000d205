//! The end of a list: how each word went, and the text for the teacher.

use yew::prelude::*;

use crate::engine::hangman::Entry;
use crate::formats::word_list::WordList;
use crate::i18n::Lang;
use crate::player::list_run::Attempt;
use crate::state::list_run::Playing;
use crate::ui::parts::{RestartButton, ShareButton, button, confetti, entry_row};

pub fn summary(
    t: Lang,
    list: &WordList,
    playing: &Playing,
    on_retry: Callback<()>,
    on_restart: Callback<()>,
) -> Html {
    let groups = [
        (t.list_missed(), playing.entries(Attempt::Missed)),
        (t.list_retried(), playing.entries(Attempt::FoundOnRetry)),
        (t.list_helped(), playing.entries(Attempt::FoundWithHelp)),
        (t.list_found(), playing.entries(Attempt::Found)),
    ];
    let missed = groups[0].1.len();
    let result = t.list_result(list.entries.len() - missed, list.entries.len());

    let text = report(t, list, &result, &groups[..3]);
    let group = |(title, entries): &(&'static str, Vec<&Entry>)| {
        html! {
            <section class="card">
                <h3>{ *title }</h3>
                <ul class="rows">{ for entries.iter().map(|entry| entry_row(entry, Html::default())) }</ul>
            </section>
        }
    };
    html! {
        <div class="page summary">
            <p class="lead">{ t.list_title(&list.name) }</p>
            <h2 tabindex="-1">{ result }</h2>
            <div class="actions">
                <ShareButton class="button primary" label={t.send_to_teacher()} {text} />
                if missed > 0 {
                    { button("button", t.retry_missed(), on_retry) }
                } else {
                    { confetti() }
                }
            </div>
            { for groups.iter().filter(|(_, entries)| !entries.is_empty()).map(group) }
            <RestartButton {on_restart} />
        </div>
    }
}

/// For the teacher: the result, and the words that were not simply found.
fn report(t: Lang, list: &WordList, result: &str, groups: &[(&str, Vec<&Entry>)]) -> String {
    let mut text = format!("{} · {}\n{result}", t.app_name(), t.list_title(&list.name));
    for (title, entries) in groups.iter().filter(|(_, entries)| !entries.is_empty()) {
        let words: Vec<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
        text += &format!("\n{title}: {}", words.join(", "));
    }
    text
}
