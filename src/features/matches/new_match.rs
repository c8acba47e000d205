//! `#/bulls-and-cows/match`: starting a match, and finding earlier ones again.

use yew::prelude::*;

use super::contest::{Match, MatchNews, with_limit};
use super::earlier::earlier_matches;
use super::join_form::{JoinForm, start_run};
use super::link::seal;
use super::saved::match_run_slot;
use crate::game_kind::Kind;
use crate::games::bulls_cows::{LimitChoice, rules_button};
use crate::platform::random::Crypto;
use crate::platform::{location, page};
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_preferences, use_records, use_store};
use crate::widgets::{Screen, failure};

#[function_component]
pub fn NewMatch() -> Html {
    let preferences = use_preferences();
    let chosen = use_state(|| preferences.settings.rules);
    let t = preferences.lang;
    let rules = with_limit(*chosen);
    let store = use_store();
    let news = use_records(async |store| store.all::<MatchNews>().await);
    let saving = store.clone();
    let on_name = move |name| {
        let contest = Match::draw(rules, &mut Crypto);
        let run = start_run(contest.clone(), name);
        saving.update(&match_run_slot(&contest.id()), |_| Some(run));
        location::go(&Route::Match(seal(&contest, &[])).to_string());
        page::claim(saving.folder());
    };
    let earlier = match news {
        Stored::Ready(news) => earlier_matches(t, &store, &news),
        Stored::Failed(retry) => failure(t, t.storage_not_answering(), retry),
        Stored::Waiting => Html::default(),
    };
    html! {
        <Screen title={t.match_title()} door={Route::Friends(Kind::BullsCows)}>
            <div class="page">
                <section class="card">
                    <p>{ t.match_explained() }</p>
                    { rules_button(t, rules, LimitChoice::Required, &chosen.setter().to_callback()) }
                    <JoinForm label={t.start_match()} {on_name} />
                </section>
                { earlier }
            </div>
        </Screen>
    }
}
