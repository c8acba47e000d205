//! The screen that stands before a link that someone sent, on a device with several players.

use guesswork_storage::{Change, MAX_PLAYERS, Player};
use yew::prelude::*;

use super::list::{AddProps, add_form};
use super::row::{Mark, player_button};
use super::visit::hand_over;
use crate::widgets::hooks::{dispatch_action, set_to, use_changes, use_lang, use_store};
use crate::widgets::{Icon, Placement, Screen, labelled_button, lazy_view, styled};

lazy_view!(static ADD_FORM: AddProps = add_form, in play);

pub fn who_is_playing(on_chosen: Callback<()>) -> Html {
    styled!["players"; html! { <WhoIsPlaying {on_chosen} /> }]
}

#[derive(PartialEq, Properties)]
struct Props {
    on_chosen: Callback<()>,
}

#[function_component]
fn WhoIsPlaying(Props { on_chosen }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let is_adding = use_state(|| false);
    use_changes(Change::Players);
    let players = store.players();
    let on_choose = on_chosen.reform(move |player: Player| hand_over(&store, &player));
    let tile = |player: &Player| {
        let button = player_button(t, player, Mark::None, dispatch_action(&on_choose, player.clone()));
        html! { <li key={player.folder()}>{ button }</li> }
    };
    let footer = if players.len() >= MAX_PLAYERS {
        html! { <p>{ t.most_players(MAX_PLAYERS) }</p> }
    } else if *is_adding {
        let on_cancel = set_to(&is_adding, false);
        ADD_FORM.show(Placement::Inline, AddProps { on_added: on_choose.clone(), on_cancel })
    } else {
        labelled_button(
            "button",
            Some("player-add"),
            Icon::Plus.view(),
            t.add_player(),
            set_to(&is_adding, true),
        )
    };
    html! {
        <Screen title={t.who_is_playing()}>
            <div class="page who-is-playing">
                <section class="card">
                    <p class="lead">{ t.link_is_for_chosen() }</p>
                    <ul class="players">{ for players.iter().map(tile) }</ul>
                    { footer }
                    <p class="fine-print">{ t.not_a_lock() }</p>
                </section>
            </div>
        </Screen>
    }
}
