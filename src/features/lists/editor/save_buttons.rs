//! The buttons that save or export the list, and those that must save it before they open another screen.

use std::rc::Rc;

use guesswork_storage::{StorageError, Store};
use yew::prelude::*;

use super::saving::{SaveStatus, Saver, use_saver};
use super::state::{Action, SaveEffect, SavePlan};
use crate::features::lists::draft::ListDraft;
use crate::features::lists::export::export_button;
use crate::features::lists::library;
use crate::features::lists::saved_list::SavedList;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::widgets::hooks::{go_to, set_to, use_clear_when, use_lang, use_store};
use crate::widgets::{Sheet, alert, button, marked_button};

/// A screen that is about a saved list, by its id.
type Destination = fn(String) -> Route;

#[derive(Clone, Copy, PartialEq)]
enum SaveAs {
    Planned,
    NewList,
}

#[derive(Clone, Copy)]
enum AfterSave {
    Stay,
    GoTo(Destination),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub draft: ListDraft,
    pub plan: Rc<SavePlan>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn SaveButtons(props: &Props) -> Html {
    let t = use_lang();
    let plan = &props.plan;
    let store = use_store();
    let saver = use_saver(&props.draft);
    let asking = use_state(|| None);
    let replaced_name = use_state(|| None);
    use_clear_when(&asking, plan.replaced().is_none());

    let status = saver.status();
    let controls = Rc::new(Controls { props: props.clone(), store, saver, asking, replaced_name });
    let save_text = if status == SaveStatus::Busy {
        t.saving()
    } else if plan.effect == SaveEffect::Nothing {
        t.saved()
    } else {
        t.save()
    };
    let on_save = if plan.needs_consent {
        set_to(&controls.asking, Some(AfterSave::Stay))
    } else {
        controls.on_save(SaveAs::Planned, AfterSave::Stay)
    };
    html! {
        <>
            <div class="actions">
                { marked_button("button", "list-save", save_text, on_save) }
                if plan.replaced().is_some() {
                    { button("button", t.save_as_new(), controls.on_save(SaveAs::NewList, AfterSave::Stay)) }
                }
                { export_button(t, "button", &plan.shared.list) }
            </div>
            <div class="actions">
                { button("button", t.play(), controls.on_open(Route::SavedList)) }
                { button("button", t.class_game(), controls.on_open(Route::Teams)) }
                { button("button", t.print(), controls.on_open(Route::Paper)) }
            </div>
            if status == SaveStatus::Failed {
                { alert(t.list_not_saved()) }
            }
            <div class="set-aside" role="status">
                if status == SaveStatus::Done && let Some(name) = &*controls.replaced_name {
                    <div><p>{ t.replaced(&isolated(&t.list_title(name))) }</p></div>
                }
            </div>
            <p class="fine-print">{ t.lists_may_be_cleared() }</p>
            { replace_sheet(t, &controls) }
        </>
    }
}

/// Asks whether to replace the saved list, or to keep both.
fn replace_sheet(t: Lang, controls: &Rc<Controls>) -> Html {
    let Some(after) = *controls.asking else { return Html::default() };
    let Some(old) = controls.props.plan.replaced() else { return Html::default() };
    let on_save_as_new = controls.on_save(SaveAs::NewList, after);
    let on_replace = controls.on_save(SaveAs::Planned, after);
    let needs_consent = controls.props.plan.needs_consent;
    let title = if needs_consent { t.replace_question() } else { t.save_first() };
    html! {
        <Sheet {title} on_close={set_to(&controls.asking, None)}>
            <p>{ t.save_replaces(&isolated(&t.list_title(&old.list.name))) }</p>
            <div class="actions">
                { button("button", t.save_as_new(), on_save_as_new) }
                { marked_button("button primary", "confirm", t.save(), on_replace) }
            </div>
        </Sheet>
    }
}

/// What the buttons act on.
struct Controls {
    props: Props,
    store: Store,
    saver: Saver,
    /// What is to follow, while the sheet asks how to save.
    asking: UseStateHandle<Option<AfterSave>>,
    /// The list that lost words to the last save.
    replaced_name: UseStateHandle<Option<String>>,
}

impl Controls {
    fn on_open(self: &Rc<Self>, destination: Destination) -> Callback<()> {
        if self.saver.status() == SaveStatus::Busy {
            return Callback::noop();
        }
        let plan = &self.props.plan;
        match plan.effect {
            SaveEffect::Adds => self.on_save(SaveAs::Planned, AfterSave::GoTo(destination)),
            SaveEffect::Nothing => go_to(destination(plan.shared.identity())),
            SaveEffect::Replaces(_) => set_to(&self.asking, Some(AfterSave::GoTo(destination))),
        }
    }

    fn on_save(self: &Rc<Self>, save_as: SaveAs, after: AfterSave) -> Callback<()> {
        let controls = self.clone();
        Callback::from(move |()| {
            controls.asking.set(None);
            controls.saver.start(controls.clone().save(save_as, after));
        })
    }

    async fn save(self: Rc<Self>, save_as: SaveAs, after: AfterSave) -> Result<(), StorageError> {
        let Props { draft, plan, on_action } = &self.props;
        let id = match (save_as, &plan.shared.id) {
            (SaveAs::Planned, Some(id)) => id.clone(),
            _ => library::new_id(),
        };
        let address_before = location::fragment();
        let list = SavedList::new(&id, clock::epoch_millis(), plan.shared.clone()).marking(&draft.suggested);
        let saved = library::save(&self.store, list).await;
        if saved.is_ok() {
            let replaced = if save_as == SaveAs::Planned { plan.list_losing_words() } else { None };
            self.replaced_name.set(replaced.map(|old| old.list.name.clone()));
            on_action.emit(Action::Saved { id: Some(id.clone()), draft: Box::new(draft.clone()) });
        }
        // A list that could not be saved is still kept for this visit, and so can be played.
        let is_still_here = location::fragment() == address_before;
        if is_still_here && let AfterSave::GoTo(destination) = after {
            location::go(&destination(id).to_string());
        }
        saved
    }
}
