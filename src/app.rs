//! The root component, and mounting it.

mod listeners;

use guesswork_storage::Store;
use yew::platform::spawn_local;
use yew::prelude::*;

use self::listeners::Root;
use crate::features::players::visit::Visit;
use crate::features::players::{PLAYERS_SHEET, WHO_IS_PLAYING};
use crate::notices::{self, Notices};
use crate::platform::page::{self, Signal};
use crate::platform::{clock, location, storage};
use crate::routes::Route;
use crate::screens::SELECTOR;
use crate::upgrade;
use crate::widgets::Placement;
use crate::widgets::hooks::{
    EveryRender, PreferencesProvider, Reduced, set_to, use_counter, use_layout_effect, use_rerender,
};

/// Mounts the app in place of the plain HTML selector, once any old saves have been upgraded.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|_| Signal::Crashed.send()));
    let store = open_store();
    spawn_local(async move {
        if matches!(Route::parse(&location::fragment()), Route::Selector) {
            // The plain selector stays until the live one can take its place. A failure is told once mounted.
            let _ = SELECTOR.load().await;
        }
        match (upgrade::upgrade_slots(&store, clock::peek_millis()).await, page::find("#app")) {
            (Ok(()), Some(root)) => {
                Signal::Starting.send();
                yew::Renderer::<App>::with_root_and_props(root.into(), Props { store }).render();
            }
            // To start without the old saves would look as if they were lost.
            _ => Signal::Crashed.send(),
        }
    });
}

pub fn open_store() -> Store {
    storage::open_store(upgrade::upgrade_records)
}

#[derive(PartialEq, Properties)]
struct Props {
    store: Store,
}

#[function_component]
fn App(Props { store }: &Props) -> Html {
    let erasures = use_counter();
    let notices = use_reducer(Reduced::<notices::State>::default);
    let tell_notices = notices.dispatcher().to_callback();
    let is_list_open = use_state(|| false);
    let close_list = set_to(&is_list_open, false);
    let shown = use_mut_ref(|| store.current());
    let root = Root {
        store: store.clone(),
        shown: shown.clone(),
        rerender: use_rerender(),
        remount: erasures.increment,
        forget_notices: tell_notices.reform(|()| notices::Action::Forget),
        open_list: set_to(&is_list_open, true),
        close_list: close_list.clone(),
    };
    use_layout_effect((), move || root.listen());

    let store = store.current();
    let route = Route::parse(&location::fragment());
    let must_ask = Visit::here(&store, &route).must_ask();
    use_layout_effect(EveryRender, {
        let store = store.clone();
        move || {
            if !must_ask {
                page::claim(store.folder());
            }
            shown.replace(store);
        }
    });

    // The keys leave no state from the last screen or the last player, nor from before everything was erased.
    let player_key = format!("{} {}", erasures.count, store.folder());
    let screen_key = format!("{} {must_ask}", route.screen_key());
    let screen =
        if must_ask { WHO_IS_PLAYING.show(Placement::Screen, close_list.clone()) } else { route.screen() };
    html! {
        <ContextProvider<Store> key={player_key} context={store}>
            <PreferencesProvider>
                <div class="screen" key={screen_key}>{ screen }</div>
                if *is_list_open && !must_ask {
                    { PLAYERS_SHEET.show(Placement::Inline, close_list) }
                }
                <Notices state={notices.0.clone()} dispatch={tell_notices} />
            </PreferencesProvider>
        </ContextProvider<Store>>
    }
}
