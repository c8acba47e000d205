//! The parts of the form that sets homework.

use guesswork_import::word_list::MAX_NAME;
use yew::prelude::*;

use super::choices::{Choice, Choices};
use super::past::Past;
use super::plan::{Plan, Refusal, clues_matter};
use super::setter::Handout;
use crate::features::homework::Mode;
use crate::features::homework::assignment::MAX_CLASS;
use crate::features::lists::LinkCode;
use crate::features::lists::shared_list::SharedList;
use crate::features::password::{MIN_LENGTH, PASSWORD_FIELD, Proposal, in_full, new_password_field};
use crate::i18n::Lang;
use crate::names::comparable;
use crate::platform::{focus, location, page};
use crate::routes::Route;
use crate::widgets::hooks::dispatch_action;
use crate::widgets::{
    ShareButton, alert, button, choices, failure, link_field, switch, text_field, toggle_button, user_text,
};

const CLASS_FIELD: &str = "[data-testid=class-name]";
const TITLE_FIELD: &str = "[data-testid=homework-title]";

/// How many classes are offered with a button. Any other can still be typed.
const OFFERED_CLASSES: usize = 24;

pub struct Fields<'a> {
    pub t: Lang,
    pub plan: &'a Plan,
    pub chosen: &'a Choices,
    pub on_choice: &'a Callback<Choice>,
}

impl Fields<'_> {
    pub fn title(&self) -> Html {
        let typed = self.chosen.title.as_deref().unwrap_or(&self.plan.title);
        let on_input = self.on_choice.reform(Choice::Title);
        text_field(self.t.setting_title(), "homework-title", typed, MAX_NAME, &on_input)
    }

    pub fn rules(&self, list: &SharedList) -> Html {
        let Self { t, plan, chosen, on_choice } = *self;
        let mode_name = |mode| t.setting_mode_name(mode).to_owned();
        let missing = plan.words_without_meaning();
        let on_mode = on_choice.reform(Choice::Mode);
        let on_meanings = on_choice.reform(Choice::ShowMeanings);
        let on_hints = on_choice.reform(Choice::AllowHints);
        let on_shuffle = on_choice.reform(Choice::Shuffle);
        let on_clues = on_choice.reform(Choice::LeaveCluesOut);
        html! {
            <>
                { choices(t.setting_mode(), &[Mode::Hangman, Mode::Spelling], &mode_name, plan.mode, &on_mode) }
                if plan.mode == Mode::Spelling && missing > 0 {
                    <p role="status">{ t.setting_refusal(Refusal::MeaningsMissing(missing)) }</p>
                }
                if plan.mode == Mode::Hangman && missing < plan.entries.len() {
                    { switch(t.meanings_from_start(), t.meanings_explained(), plan.rules.meanings_shown, &on_meanings) }
                }
                { switch(t.allow_hints(), t.hints_explained(), plan.rules.hints, &on_hints) }
                { switch(t.shuffle_words(), t.shuffled_each_pupil(), plan.rules.shuffled, &on_shuffle) }
                if chosen.leaves_clues_out || clues_matter(list) {
                    { switch(t.leave_clues_out(), t.setting_shorter_link(), chosen.leaves_clues_out, &on_clues) }
                }
            </>
        }
    }

    pub fn class(&self, past: &Past) -> Html {
        let Self { t, plan, chosen, on_choice } = *self;
        let typed = chosen.class.as_deref().unwrap_or(&plan.class);
        let offer = |class: &String| {
            let is_chosen = comparable(class) == comparable(&plan.class);
            let on_press = dispatch_action(on_choice, Choice::Class(class.clone()));
            let chip = toggle_button("chip", class.clone(), user_text(class), is_chosen, on_press);
            // A new class must not take over the button that has the focus.
            html! { <key={class.as_str()}>{ chip }</> }
        };
        html! {
            <div class="field">
                { text_field(t.setting_class(), "class-name", typed, MAX_CLASS, &on_choice.reform(Choice::Class)) }
                <p class="fine-print">{ t.setting_class_explained() }</p>
                if !past.classes.is_empty() {
                    <div class="actions" role="group" aria-label={t.setting_known_classes()}>
                        { for past.classes.iter().take(OFFERED_CLASSES).map(offer) }
                    </div>
                }
            </div>
        }
    }

    pub fn password(&self, proposal: &Proposal) -> Html {
        let Self { t, chosen, on_choice, .. } = *self;
        let typed = match (&chosen.password, proposal) {
            (Some(typed), _) | (None, Proposal::Ready(typed)) => typed.as_str(),
            (None, Proposal::Waiting | Proposal::Failed(_)) => "",
        };
        let advice = if chosen.changes_password {
            t.setting_old_results_stay(MIN_LENGTH)
        } else {
            t.setting_other_password(MIN_LENGTH)
        };
        html! {
            <div class="stack new-password">
                { new_password_field(t, typed, &on_choice.reform(Choice::Password)) }
                if let Proposal::Failed(retry) = proposal {
                    { failure(t, t.setting_no_phrase(), retry.clone()) }
                }
                <p><b>{ t.setting_write_it_down() }</b>{ " " }{ t.setting_password_purpose() }</p>
                <div class="actions">
                    <ShareButton class="button" label={t.setting_copy_password()} text={typed.to_owned()} copy_only=true />
                    if chosen.changes_password {
                        { button("button", t.cancel(), dispatch_action(on_choice, Choice::ChangePassword(false))) }
                    }
                </div>
                <p class="fine-print">{ advice }</p>
            </div>
        }
    }
}

pub fn handout(t: Lang, Handout { plan, token, is_saved, unkept_password }: &Handout) -> Html {
    let link = location::absolute(&Route::Homework(token.clone()).to_string());
    let name = t.setting_name(&plan.title, &plan.class);
    let is_named = !plan.title.is_empty() || !plan.class.is_empty();
    html! {
        <div class="stack handout">
            <p class="handout-news" tabindex="-1">
                <b>{ t.setting_done() }</b>
                if is_named {
                    { " " }{ user_text(&name) }
                }
            </p>
            if let Some(password) = unkept_password {
                { alert(t.setting_key_not_kept()) }
                { in_full(password.as_str()) }
            }
            if !is_saved {
                { alert(t.setting_not_saved()) }
            }
            <LinkCode link={link.clone()} title={name.clone()} />
            { link_field(t, &link, &name) }
            <p class="fine-print">{ t.setting_what_next() }</p>
        </div>
    }
}

/// Enter goes on to the next field if there is one, so that no password is set unseen.
pub fn enter_moves_on(event: KeyboardEvent) {
    if event.key() != "Enter" || event.is_composing() {
        return;
    }
    let has_focus = |field: &str| page::find(&format!("{field}:focus")).is_some();
    let next = if has_focus(TITLE_FIELD) {
        CLASS_FIELD
    } else if has_focus("input") && !has_focus(PASSWORD_FIELD) {
        PASSWORD_FIELD
    } else {
        return;
    };
    if page::find(next).is_some() {
        event.prevent_default();
        focus::move_to(next);
        page::bring_into_view(".new-password:focus-within");
    }
}
