//! What can be done with a list that has entries: naming, sharing, saving and playing it.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::csv_button::CsvButton;
use super::share_card::ShareCard;
use crate::browser::{in_app, location};
use crate::formats::route::Route;
use crate::formats::word_list::{MAX_NAME, SharedList, to_text};
use crate::state::list_editor::{Action, State};
use crate::store::lists;
use crate::ui::boards::hangman::picture_choices;
use crate::ui::hooks::{dispatch_action, use_lang};
use crate::ui::parts::{ShareButton, alert, button, marked_button, switch, text_field};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub list: Rc<SharedList>,
    pub saved_ids: Vec<String>,
    /// False while the preview is out of date, when nothing can be done.
    pub fresh: bool,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Idle,
    Busy,
    Failed,
}

#[function_component]
pub fn ListActions(props: &Props) -> Html {
    let t = use_lang();
    let Props { state, list, on_action, .. } = props;
    let derived = use_memo(list.clone(), |list| {
        (list.identity(), in_app::is_kakaotalk().then(|| to_text(&list.list.entries)))
    });
    let (id, text_to_copy) = (*derived).clone();
    let saving = use_state(|| Saving::Idle);
    let save_text = match *saving {
        Saving::Busy => t.saving(),
        Saving::Idle if props.saved_ids.contains(&id) => t.saved(),
        Saving::Idle | Saving::Failed => t.save(),
    };
    html! {
        <fieldset class="stack" disabled={!props.fresh}>
            { text_field(t.list_name(), "list-name", &state.draft.name, MAX_NAME, &on_action.reform(Action::Name)) }
            { switch(t.meanings_from_start(), t.meanings_explained(), state.meanings_shown,
                &on_action.reform(Action::ShowMeanings)) }
            { picture_choices(t, state.picture, &on_action.reform(Action::Picture)) }
            { marked_button("button primary", "list-share", t.share_list(), dispatch_action(on_action, Action::Share)) }
            if state.shared {
                <ShareCard list={list.clone()} />
            }
            <div class="actions">
                { marked_button("button", "list-save", save_text, saves(props, saving.setter(), false)) }
                { button("button", t.play(), saves(props, saving.setter(), true)) }
                if let Some(text) = text_to_copy {
                    <ShareButton class="button" label={t.copy_as_text()} {text} copy_only=true />
                } else {
                    <CsvButton list={list.clone()} />
                }
            </div>
            if *saving == Saving::Failed {
                { alert(t.list_not_saved()) }
            }
            <p class="fine-print">{ t.lists_may_be_cleared() }</p>
        </fieldset>
    }
}

fn saves(props: &Props, saving: UseStateSetter<Saving>, then_play: bool) -> Callback<()> {
    let shared = (props.state.clone(), props.list.clone(), props.on_action.clone(), saving);
    Callback::from(move |()| {
        let (state, list, on_action, saving) = shared.clone();
        let address = location::fragment();
        saving.set(Saving::Busy);
        spawn_local(async move {
            let id = state.replaced_by(&list).unwrap_or_else(|| list.identity());
            let saved = lists::save(&id, &list).await.is_ok();
            saving.set(if saved { Saving::Idle } else { Saving::Failed });
            if saved {
                on_action.emit(Action::Saved {
                    list: Rc::new(SharedList { id: Some(id.clone()), ..(*list).clone() }),
                    draft: state.draft.clone(),
                });
            }
            // A list that could not be saved is still kept for this visit, and so can be played.
            if then_play && location::fragment() == address {
                location::go(&Route::SavedList(id).to_string());
            }
        });
    })
}
