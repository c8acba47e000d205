//! What can be done to one player: renaming, exporting and deleting.

use guesswork_storage::{Player, Store};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::row::player_name;
use crate::features::backup::ExportButton;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::player_name::check_for;
use crate::widgets::hooks::{set_to, use_lang, use_store};
use crate::widgets::{Icon, NameForm, alert, button, marked_button, player_cat};

/// What is open in the list. A player is named by their folder.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Closed,
    Adding,
    Menu(String),
    Renaming(String),
    Deleting(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: Player,
    pub panel: UseStateHandle<Panel>,
}

/// The button at the end of a player's row, and what it opens under the row.
#[function_component]
pub fn Menu(Props { player, panel }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let opened = match &**panel {
        Panel::Menu(folder) if folder == player.folder() => Some(actions(t, &store, player, panel)),
        Panel::Renaming(folder) if folder == player.folder() => Some(rename_form(t, &store, player, panel)),
        _ => None,
    };
    let next = if opened.is_some() { Panel::Closed } else { Panel::Menu(player.folder().into()) };
    html! {
        <>
            <button
                type="button"
                class="icon-button"
                aria-label={t.player_menu(&isolated(&t.player_label(player)))}
                aria-expanded={opened.is_some().to_string()}
                onclick={set_to(panel, next).reform(drop)}
            >
                { Icon::More.view() }
            </button>
            { for opened }
        </>
    }
}

fn actions(t: Lang, store: &Store, player: &Player, panel: &UseStateHandle<Panel>) -> Html {
    let folder = player.folder();
    html! {
        <div class="player-menu actions" data-single-tap="">
            { button("button", t.rename_player(), set_to(panel, Panel::Renaming(folder.into()))) }
            <ExportButton player={player.clone()} />
            if store.players().len() > 1 {
                { button("button quiet-danger", t.delete(), set_to(panel, Panel::Deleting(folder.into()))) }
            }
        </div>
    }
}

fn rename_form(t: Lang, store: &Store, player: &Player, panel: &UseStateHandle<Panel>) -> Html {
    let back = set_to(panel, Panel::Menu(player.folder().into()));
    let check = Callback::from({
        let theirs = store.of(player);
        move |name: String| check_for(&theirs, &name).err().map(|error| t.name_error(error))
    });
    let on_name = back.reform({
        let store = store.clone();
        let player = player.clone();
        move |name: String| {
            // The name has just been checked, and the store has its own warning for what it cannot save.
            let _ = store.rename_player(&player, &name);
        }
    });
    let initial = player.name.clone().unwrap_or_default();
    html! {
        <div class="player-menu player-form">
            <NameForm label={t.new_name()} action={t.save()} {initial} {check} {on_name} on_cancel={back} />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Deletion {
    Asked,
    Working,
    Failed,
}

/// It takes the list's place in the sheet.
#[function_component]
pub fn DeleteQuestion(Props { player, panel }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let deletion = use_state(|| Deletion::Asked);
    let on_yes = Callback::from({
        let player = player.clone();
        let deletion = deletion.setter();
        move |()| spawn_local(delete(store.clone(), player.clone(), deletion.clone()))
    });
    html! {
        <>
            <h3 class="player-question" tabindex="-1">
                { t.delete_player_question() }{ " " }
                <span class="player">{ player_cat(player.colour) }{ player_name(t, player) }</span>
            </h3>
            <p>{ t.delete_player_cost() }</p>
            if *deletion == Deletion::Failed {
                { alert(t.player_not_deleted()) }
            }
            if *deletion == Deletion::Working {
                <progress aria-label={t.loading()} />
            } else {
                <div class="actions">
                    { button("button", t.cancel(), set_to(panel, Panel::Menu(player.folder().into()))) }
                    { marked_button("button danger", "confirm", t.delete(), on_yes) }
                </div>
            }
        </>
    }
}

/// Once the player has gone, so has the question about them.
async fn delete(store: Store, player: Player, deletion: UseStateSetter<Deletion>) {
    deletion.set(Deletion::Working);
    if store.delete_player(&player).await.is_err() {
        deletion.set(Deletion::Failed);
    }
}
