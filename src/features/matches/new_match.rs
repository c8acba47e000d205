//! `#/bulls-and-cows/match`: starting a match, and finding earlier ones again.

use guesswork::engine::bulls_cows::Rules;
use guesswork_storage::Store;
use yew::prelude::*;

use super::contest::{Match, MatchNews, with_limit};
use super::earlier::earlier_matches;
use super::join_form::{JoinForm, start_run};
use super::link::route;
use super::poster::poster;
use super::saved::match_run_slot;
use crate::game_kind::Kind;
use crate::games::bulls_cows::{LimitChoice, rules_button};
use crate::platform::random::Crypto;
use crate::platform::{clock, location, page};
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_preferences, use_records, use_store};
use crate::widgets::{Icon, Screen, failure, labelled_button};

#[function_component]
pub fn NewMatch() -> Html {
    let preferences = use_preferences();
    let chosen = use_state(|| preferences.settings.rules);
    let t = preferences.lang;
    let rules = with_limit(*chosen);
    let store = use_store();
    let news = use_records(async |store| store.all::<MatchNews>().await);
    let on_make = Callback::from({
        let store = store.clone();
        move |name| make_match(&store, rules, name)
    });
    let on_invite = on_make.reform(|()| None);
    let earlier = match news {
        Stored::Ready(news) => earlier_matches(t, &store, &news),
        Stored::Failed(retry) => failure(t, t.storage_not_answering(), retry),
        Stored::Waiting => Html::default(),
    };
    html! {
        <Screen title={t.match_title()} door={Route::Friends(Kind::BullsCows)}>
            <div class="page">
                { poster(t, t.match_slogan()) }
                <section class="card">
                    { rules_button(t, rules, LimitChoice::Required, &chosen.setter().to_callback()) }
                    { labelled_button("button primary", None, Icon::Share.view(), t.invite_friends(), on_invite) }
                    <p class="alternative">{ t.or_play_first() }</p>
                    <JoinForm label={t.start_first_game()} is_main=false on_name={on_make.reform(Some)} />
                </section>
                { earlier }
            </div>
        </Screen>
    }
}

/// Goes to a new match's own address, so that the match which is sent is the one that a reload finds.
/// With a `name` its first game starts at once.
fn make_match(store: &Store, rules: Rules, name: Option<String>) {
    let contest = Match::draw(rules, &mut Crypto);
    store.save(&MatchNews { own: true, ..MatchNews::of_match(contest.clone(), clock::epoch_millis()) });
    if let Some(name) = name {
        store.update(&match_run_slot(&contest.id()), |_| Some(start_run(contest.clone(), name)));
    }
    location::go(&route(&contest, &[]).to_string());
    page::claim(store.folder());
}
