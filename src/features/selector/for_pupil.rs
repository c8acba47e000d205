//! What only some players have on the selector: homework that is not yet sent, and the installed app's way to open a link.

use guesswork_storage::Change;
use yew::prelude::*;

use crate::features::homework::run::OpenHomework;
use crate::features::homework::saved::{open_list_slot, open_lists};
use crate::i18n::{Lang, language_of};
use crate::links::finding::find_links;
use crate::platform::{location, page};
use crate::widgets::hooks::{set_to, use_changes, use_lang, use_store};
use crate::widgets::{Icon, NameForm, Question, SheetButton, icon_button, question, styled, user_text};

pub fn for_pupil() -> Html {
    styled!["selector-pupil"; html! { <ForPupil /> }]
}

#[function_component]
fn ForPupil() -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Slots);
    let to_remove = use_state(|| None::<String>);
    let mut rows = Vec::new();
    for open in open_lists(&store) {
        if let Some(homework) = &open.homework {
            let on_remove = set_to(&to_remove, Some(open.list_id.clone()));
            rows.push(homework_row(t, &open.address, homework, on_remove));
        }
    }
    let asking = (*to_remove).clone().map(|id| {
        let texts = Question {
            title: t.hide_homework_question(),
            cost: t.hide_homework_cost(),
            yes: t.hide_homework(),
        };
        let on_yes = Callback::from(move |()| store.update(&open_list_slot(&id), |_| None));
        question(t, texts, on_yes, set_to(&to_remove, None))
    });
    html! {
        <>
            if !rows.is_empty() {
                <section class="panel open-homework">
                    <h2>{ t.your_homework() }</h2>
                    <ul>{ for rows }</ul>
                </section>
            }
            if page::is_installed() {
                <div class="open-link">{ link_opener(t) }</div>
            }
            { for asking }
        </>
    }
}

fn homework_row(t: Lang, address: &str, homework: &OpenHomework, on_remove: Callback<()>) -> Html {
    let OpenHomework { title, played, words } = homework;
    let title = t.homework_title(title);
    let standing = if played < words { format!("{played} / {words}") } else { t.ready_to_send().to_owned() };
    html! {
        <li key={address}>
            <a href={address.to_owned()} data-testid="open-homework">
                <b lang={language_of(title)}>{ user_text(title) }</b>{ " " }<small>{ standing }</small>
            </a>
            { icon_button(Icon::Close, t.hide_homework(), on_remove) }
        </li>
    }
}

/// On iOS a link in a chat opens in Safari, whose data is apart from the installed app's.
fn link_opener(t: Lang) -> Html {
    let check = Callback::from(move |text: String| match find_links(&text).next() {
        Some(_) => None,
        None => Some(t.no_link_of_ours().to_owned()),
    });
    let on_text = Callback::from(|text: String| {
        if let Some(link) = find_links(&text).next() {
            location::go(&link.route.to_string());
        }
    });
    html! {
        <SheetButton icon={Icon::Enter} label={t.open_a_link()} title={t.open_a_link()} test_id="open-link">
            <p>{ t.open_a_link_explained() }</p>
            <NameForm label={t.link_or_message()} action={t.open_it()} test_id="open-link-text" {check} on_name={on_text} />
        </SheetButton>
    }
}
