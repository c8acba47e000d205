//! What can be done with a list that has entries: naming, sharing, saving and playing it.

use std::rc::Rc;

use yew::prelude::*;

use super::csv_button::CsvButton;
use super::saving::{Job, Saving, use_saving};
use super::share_card::ShareCard;
use crate::browser::{in_app, location};
use crate::formats::route::Route;
use crate::formats::word_list::{MAX_NAME, SavedList, SharedList, to_text};
use crate::import::Extract;
use crate::state::list_editor::{Action, State};
use crate::store::lists;
use crate::ui::boards::hangman::picture_choices;
use crate::ui::hooks::{dispatch_action, go_to, set_to, use_lang};
use crate::ui::parts::{ShareButton, Sheet, alert, button, marked_button, switch, text_field};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub found: Rc<Extract>,
    pub lists: Rc<Vec<SavedList>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ListActions(props: &Props) -> Html {
    let t = use_lang();
    let Props { state, found, lists, on_action } = props;
    let draft = &state.draft;
    let (list, original) = state.list(&found.entries, lists);
    let list = Rc::new(list);
    let replaced = original.filter(|&original| *original != *list);

    let (saving, start) = use_saving(draft.clone());
    let (asking, lost) = (use_state(|| false), use_state(|| None::<String>));
    let save = |replacing: bool, then_play: bool| {
        let old = replaced
            .filter(|old| replacing && list.list.drops_words_of(&old.list))
            .map(|old| t.list_title(&old.list.name));
        let shared = (state.clone(), list.clone(), on_action.clone(), lost.setter(), asking.setter());
        start.reform(move |()| {
            let (state, list, on_action, lost, asking) = shared.clone();
            let id = list.id.clone().filter(|_| replacing).unwrap_or_else(lists::new_id);
            let (old, address) = (old.clone(), location::fragment());
            asking.set(false);
            Box::pin(async move {
                let saved = lists::save(&id, &list).await;
                if saved.is_ok() {
                    lost.set(old);
                    on_action.emit(Action::Saved { id: Some(id.clone()), draft: state.draft.clone().into() });
                }
                // A list that could not be saved is still kept for this visit, and so can be played.
                if then_play && location::fragment() == address {
                    location::go(&Route::SavedList(id).to_string());
                }
                saved
            }) as Job
        })
    };
    let (save_text, on_play) = match (saving, original, replaced) {
        (Saving::Busy, ..) => (t.saving(), Callback::noop()),
        (_, _, Some(_)) => (t.save(), set_to(&asking, true)),
        (_, Some(same), None) => (t.saved(), go_to(Route::SavedList(same.identity()))),
        (_, None, None) => (t.save(), save(true, true)),
    };
    // Under another name it may be next week's list, whose link must not go on with a pupil's run of this one.
    let is_renamed = replaced.is_some_and(|old| old.list.name != list.list.name);
    html! {
        <div class="stack">
            { text_field(t.list_name(), "list-name", &draft.name, MAX_NAME, &on_action.reform(Action::Name)) }
            { switch(t.meanings_from_start(), t.meanings_explained(), draft.meanings_shown,
                &on_action.reform(Action::ShowMeanings)) }
            { picture_choices(t, draft.picture, &on_action.reform(Action::Picture)) }
            { marked_button(if state.shared { "button" } else { "button primary" }, "list-share", t.share_list(), dispatch_action(on_action, Action::Share)) }
            if state.shared {
                <ShareCard list={if is_renamed { Rc::new(SharedList { id: None, ..(*list).clone() }) } else { list.clone() }} />
            }
            <div class="actions">
                { marked_button("button", "list-save", save_text, save(true, false)) }
                if replaced.is_some() {
                    { button("button", t.save_as_new(), save(false, false)) }
                }
                { button("button", t.play(), on_play) }
                if in_app::is_kakaotalk() {
                    <ShareButton class="button" label={t.copy_as_text()} text={to_text(&found.entries)} copy_only=true />
                } else {
                    <CsvButton list={list.clone()} />
                }
            </div>
            if saving == Saving::Failed {
                { alert(t.list_not_saved()) }
            }
            <div class="set-aside" role="status">
                if let Some(name) = lost.as_ref().filter(|_| saving == Saving::Done) {
                    <div><p>{ t.replaced(name) }</p></div>
                }
            </div>
            <p class="fine-print">{ t.lists_may_be_cleared() }</p>
            if let Some(old) = replaced.filter(|_| *asking) {
                <Sheet title={t.save_first()} on_close={set_to(&asking, false)}>
                    <p>{ t.save_replaces(&t.list_title(&old.list.name)) }</p>
                    <div class="actions">
                        { button("button", t.save_as_new(), save(false, true)) }
                        { marked_button("button primary", "confirm", t.save(), save(true, true)) }
                    </div>
                </Sheet>
            }
        </div>
    }
}
