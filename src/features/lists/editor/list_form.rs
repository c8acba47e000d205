//! What is under the table of a list that has entries: its name, its options, its link and its buttons.

use std::rc::Rc;

use guesswork_import::Extract;
use guesswork_import::word_list::MAX_NAME;
use yew::prelude::*;

use super::save_buttons::SaveButtons;
use super::share_card::ShareCard;
use super::state::{Action, State};
use crate::features::lists::draft::ListDraft;
use crate::features::lists::homework_form::HomeworkForm;
use crate::features::lists::saved_list::SavedList;
use crate::games::hangman::picture_choices;
use crate::i18n::Lang;
use crate::names::{isolated, tidy_name};
use crate::settings::HomeworkRules;
use crate::widgets::hooks::{dispatch_action, use_lang};
use crate::widgets::{marked_button, switch, text_field};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub extract: Rc<Extract>,
    pub lists: Rc<Vec<SavedList>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ListForm(Props { state, extract, lists, on_action }: &Props) -> Html {
    let t = use_lang();
    let plan = Rc::new(state.save_plan(&extract.entries, lists));
    let HomeworkForm(homework_form) = use_context().expect("the screen provides it");
    let is_open = state.is_link_shown || state.homework_form.is_some();
    let homework_class = if is_open { "button" } else { "button primary" };
    // With its key, each press makes a new form, and new buttons that ignore the rest of a double tap.
    let handing_out = html! {
        <div class="stack" key={state.homework_form.map_or(0, |number| number + 1)}>
            <div class="actions">
                { marked_button(homework_class, "homework-set", t.set_as_homework(), dispatch_action(on_action, Action::SetHomework)) }
                { marked_button("button", "list-share", t.share_list(), dispatch_action(on_action, Action::ShowLink)) }
            </div>
            if state.homework_form.is_some() {
                { homework_form.emit(Rc::new(plan.shared.clone())) }
            } else if state.is_link_shown {
                <ShareCard list={Rc::new(plan.list_to_share())} />
            }
        </div>
    };
    html! {
        <div class="stack">
            { text_field(t.list_name(), "list-name", &state.draft.name, MAX_NAME, &on_action.reform(Action::Name)) }
            if plan.shared.list.name != tidy_name(&state.draft.name) {
                <p class="fine-print">{ t.list_name_shortened(&isolated(&plan.shared.list.name)) }</p>
            }
            if state.homework_form.is_none() {
                { options(t, &state.draft, on_action) }
            }
            { handing_out }
            <SaveButtons draft={state.draft.clone()} plan={plan.clone()} {on_action} />
        </div>
    }
}

/// How pupils will play it.
fn options(t: Lang, draft: &ListDraft, on_action: &Callback<Action>) -> Html {
    let rules = draft.homework;
    let on_rules = on_action.reform(Action::Homework);
    let on_meanings = on_action.reform(Action::ShowMeanings);
    let on_hints = on_rules.reform(move |allowed: bool| HomeworkRules { no_hints: !allowed, ..rules });
    let on_shuffle = on_rules.reform(move |shuffled| HomeworkRules { shuffled, ..rules });
    html! {
        <>
            { switch(t.meanings_from_start(), t.meanings_explained(), draft.meanings_shown, &on_meanings) }
            { switch(t.allow_hints(), t.hints_explained(), !rules.no_hints, &on_hints) }
            { switch(t.shuffle_words(), t.shuffled_each_pupil(), rules.shuffled, &on_shuffle) }
            { picture_choices(t, draft.picture, &on_action.reform(Action::Picture)) }
        </>
    }
}
