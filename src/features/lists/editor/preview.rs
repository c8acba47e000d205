//! The list as it stands: how many words it has, its table, and what can be done with it.

use std::rc::Rc;

use guesswork::engine::hangman::{Entry, Language};
use guesswork_import::table::Table;
use guesswork_import::word_list::MAX_ENTRIES;
use guesswork_import::{Doubt, Extract, Fate, extract};
use yew::prelude::*;

use super::fill_button::FillButton;
use super::grid::{Columns, Grid};
use super::language_bar::language_bar;
use super::list_form::ListForm;
use super::sections::Sections;
use super::state::{Action, State};
use crate::features::lists::saved_list::SavedList;
use crate::i18n::Lang;
use crate::widgets::alert;
use crate::widgets::hooks::use_lang;
use crate::words::pack::Pack;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub table: Rc<Table>,
    pub lists: Rc<Vec<SavedList>>,
    /// The reader's choices, if they belong above this table.
    pub choices: Html,
    pub on_action: Callback<Action>,
}

pub fn preview(props: Props) -> Html {
    html! { <Preview ..props /> }
}

#[function_component]
fn Preview(Props { state, table, lists, choices, on_action }: &Props) -> Html {
    let t = use_lang();
    // The grid's props keep their identity, so that a key in the name does not render the table again.
    let extract =
        use_memo((table.clone(), state.draft.taken.clone()), |(table, taken)| extract(table, taken));
    let suggested = use_memo(state.draft.suggested.clone(), Clone::clone);
    let on_edit = Callback::clone(&use_memo((), |()| on_action.reform(Action::EditTable)));
    let on_undo = Callback::clone(&use_memo((), |()| on_action.reform(|()| Action::Undo)));

    let shows_roles = state.are_choices_unfolded() || state.doubts(Doubt::Roles);
    let columns = if shows_roles { Columns::All } else { Columns::Used };
    let is_suggested = |entry: &Entry| suggested.contains(&entry.meaning) || suggested.contains(&entry.clue);
    let has_suggestions = extract.entries.iter().any(is_suggested);
    html! {
        <section class="card preview">
            <h2 aria-live="polite">{ summary(t, &extract) }</h2>
            { language_bar(t, state, on_action) }
            if extract.entries.is_empty() {
                <p>{ t.no_playable_rows() }</p>
            }
            { choices.clone() }
            <fieldset class="stack" disabled={state.request().is_some()}>
                <Sections {state} {table} {lists} {on_action} />
                <Grid {table} extract={extract.clone()} {suggested} {columns} on_edit={on_edit.clone()}
                    can_undo={state.can_undo()} {on_undo} />
                if let Some(pack) = pack_in(table.language) {
                    <FillButton key={table.language.tag()} {pack} extract={extract.clone()} {has_suggestions} {on_edit} />
                }
                if extract.entries.len() > MAX_ENTRIES {
                    { alert(&t.take_fewer(MAX_ENTRIES)) }
                } else if !extract.entries.is_empty() {
                    <ListForm {state} {extract} {lists} {on_action} />
                }
            </fieldset>
        </section>
    }
}

fn pack_in(language: Language) -> Option<Pack> {
    match language {
        Language::English => Some(Pack::EVERYTHING),
        Language::Korean => Some(Pack::ALL_KOREAN),
        _ => None,
    }
}

/// `12 words · 2 lines left out`.
fn summary(t: Lang, extract: &Extract) -> String {
    let words = t.words(extract.entries.len());
    match extract.fates.iter().filter(|fate| matches!(fate, Fate::LeftOut(_))).count() {
        0 => words,
        left_out => format!("{words} · {}", t.lines_left_out(left_out)),
    }
}
