//! The list of players, in which one is chosen or added.

use guesswork_storage::{Change, MAX_PLAYERS, Player, Store};
use yew::prelude::*;

use super::menu::{DeleteQuestion, Menu, Panel};
use super::row::{Mark, player_button};
use super::visit::{hand_over, is_sent};
use crate::i18n::Lang;
use crate::platform::{focus, location, page};
use crate::player_name::check;
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_changes, use_lang, use_layout_effect, use_store};
use crate::widgets::{Icon, NameForm, Sheet, alert, labelled_button, styled};

pub fn players_sheet(on_chosen: Callback<()>) -> Html {
    html! { <PlayersSheet {on_chosen} /> }
}

/// What follows the tiles of "Who is playing?", once someone who is not among them has asked to be added.
pub fn add_form(props: AddProps) -> Html {
    html! { <AddForm ..props /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    on_chosen: Callback<()>,
}

#[function_component]
fn PlayersSheet(Props { on_chosen }: &Props) -> Html {
    let t = use_lang();
    let list = styled!["players"; html! { <ListInSheet {on_chosen} /> }];
    html! { <Sheet title={t.players()} on_close={on_chosen}>{ list }</Sheet> }
}

/// Each player has a menu here.
#[function_component]
fn ListInSheet(Props { on_chosen }: &Props) -> Html {
    let t = use_lang();
    let list = use_list(on_chosen);
    let players = list.store.players();
    if let Some(player) = players.iter().find(|player| *list.panel == Panel::Deleting(player.folder().into()))
    {
        return html! { <DeleteQuestion player={player.clone()} panel={list.panel} /> };
    }

    let row = |player: &Player| {
        let mark = if player.folder() == list.store.folder() { Mark::Current } else { Mark::None };
        html! {
            <li key={player.folder()}>
                { player_button(t, player, mark, list.chooses(player)) }
                <Menu player={player.clone()} panel={list.panel.clone()} />
            </li>
        }
    };
    html! {
        <>
            if players.len() == 1 {
                <p>{ t.sharing_device() }</p>
            } else if is_sent(&Route::parse(&location::fragment())) {
                <p>{ t.link_is_for_chosen() }</p>
            }
            <ul class="players">{ for players.iter().map(row) }</ul>
            if players.len() >= MAX_PLAYERS {
                <p>{ t.most_players(MAX_PLAYERS) }</p>
            }
            { list.footer(t) }
        </>
    }
}

struct List {
    store: Store,
    panel: UseStateHandle<Panel>,
    on_choose: Callback<Player>,
}

#[hook]
fn use_list(on_chosen: &Callback<()>) -> List {
    let store = use_store();
    let panel = use_state(|| Panel::Closed);
    use_changes(Change::Players);
    use_layout_effect((), || page::bring_into_view(".player[aria-current=true]"));
    use_layout_effect((*panel).clone(), {
        let panel = (*panel).clone();
        move || show_panel(&panel)
    });
    let on_choose = on_chosen.reform({
        let store = store.clone();
        move |player: Player| hand_over(&store, &player)
    });
    List { store, panel, on_choose }
}

fn show_panel(panel: &Panel) {
    page::bring_into_view(".player-menu");
    match panel {
        Panel::Closed => {}
        Panel::Adding | Panel::Renaming(_) => focus::move_to(".player-form input"),
        Panel::Menu(_) => focus::move_to(".players [aria-expanded=true]"),
        Panel::Deleting(_) => focus::move_to(".player-question"),
    }
}

impl List {
    fn chooses(&self, player: &Player) -> Callback<()> {
        let player = player.clone();
        self.on_choose.reform(move |()| player.clone())
    }

    fn footer(&self, t: Lang) -> Html {
        let on_add = set_to(&self.panel, Panel::Adding);
        let has_room = self.store.players().len() < MAX_PLAYERS;
        html! {
            <>
                if has_room && *self.panel == Panel::Adding {
                    <AddForm on_added={self.on_choose.clone()} on_cancel={set_to(&self.panel, Panel::Closed)} />
                } else if has_room {
                    { labelled_button("button", Some("player-add"), Icon::Plus.view(), t.add_player(), on_add) }
                }
                <p class="fine-print">{ t.not_a_lock() }</p>
            </>
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct AddProps {
    pub on_added: Callback<Player>,
    pub on_cancel: Callback<()>,
}

#[function_component]
fn AddForm(AddProps { on_added, on_cancel }: &AddProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let has_failed = use_state(|| false);
    use_layout_effect((), || focus::move_to(".player-form input"));
    let check = Callback::from({
        let store = store.clone();
        move |name: String| check(&name, &store.players()).err().map(|error| t.name_error(error))
    });
    let on_name = {
        let on_added = on_added.clone();
        let has_failed = has_failed.setter();
        move |name: String| match store.add_player(&name) {
            Ok(player) => on_added.emit(player),
            Err(_) => has_failed.set(true),
        }
    };
    html! {
        <div class="stack player-form">
            <NameForm label={t.new_players_name()} action={t.add()} {check} {on_name} on_cancel={on_cancel.clone()} />
            if *has_failed {
                { alert(t.player_not_saved()) }
            }
        </div>
    }
}
