//! `#/rivals/ID`: one duel, with its score, what comes next, and its past rounds.

use guesswork_storage::Store;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::duel::{Bout, Duel};
use super::letter::Terms;
use super::list::rival_cat;
use super::next_step::{send_result_button, step_button};
use super::reading::use_all_letters;
use super::result::{both_boards, full_result, outcome_name, score_view};
use super::saved::KeptLetter;
use crate::i18n::language_of;
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::widgets::hooks::{Preferences, set_to, use_lang, use_preferences, use_store};
use crate::widgets::{Question, Screen, alert, button, link, notice_card, question, when_stored};

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub id: String,
}

#[function_component]
pub fn RivalScreen(ScreenProps { id }: &ScreenProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let found = use_all_letters();
    let mut door = None;
    let content = when_stored(t, found, |found| {
        let Some(duel) = found.duels(&store).into_iter().find(|duel| duel.id.to_string() == *id) else {
            return notice_card(t.duel_not_found(), link("button", &Route::Selector, t.home()));
        };
        door = Some(Route::Friends(duel.terms.kind()));
        html! { <DuelPage {duel} /> }
    });
    html! { <Screen title={t.rivals()} {door}>{ content }</Screen> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub duel: Duel,
}

#[function_component]
pub fn DuelPage(Props { duel }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let store = use_store();
    let unfolded = use_state(Vec::new);
    let step = duel.step();
    let rival = t.rival_in(duel);
    let game = match duel.terms {
        Terms::Number(rules) => format!("{} · {}", t.bulls_cows(), t.rules(rules)),
        Terms::Word => t.hangman().to_owned(),
    };
    let mut finished = duel.finished();
    let last = finished.next();
    let earlier: Vec<Html> =
        finished.map(|bout| earlier_round(&preferences, duel, bout, &unfolded)).collect();
    html! {
        <div class="page wide duel-page">
            <section class="card">
                <header class="rival-head">
                    { rival_cat(duel) }
                    <div><h2 lang={language_of(&rival)}>{ rival }</h2><p class="fine-print">{ game }</p></div>
                </header>
                if let Some(bout) = last {
                    { full_result(&preferences, duel, bout) }
                } else {
                    { score_view(t, duel) }
                    <p class="fine-print">{ t.no_round_yet() }</p>
                }
            </section>
            <div class="stack">
                <section class="card duel-step">
                    <p class="lead">{ t.duel_step(&step, duel.is_players_turn(clock::peek_millis())) }</p>
                    { step_button(t, &step) }
                    <div class="afterwards">{ send_result_button(t, &store, duel, duel.latest()) }</div>
                </section>
                if !earlier.is_empty() {
                    <section class="card"><h2>{ t.past_rounds() }</h2><div>{ for earlier }</div></section>
                }
                <RemoveButton duel={duel.clone()} />
            </div>
        </div>
    }
}

/// Its boards are drawn once its number is among the `unfolded`, since a long rivalry has hundreds.
fn earlier_round(
    preferences: &Preferences,
    duel: &Duel,
    bout: &Bout,
    unfolded: &UseStateHandle<Vec<u16>>,
) -> Html {
    let t = preferences.lang;
    let Some(verdict) = bout.verdict() else { return Html::default() };
    let number = bout.number;
    let ontoggle = {
        let unfolded = unfolded.clone();
        move |_| unfolded.set([unfolded.as_slice(), &[number]].concat())
    };
    html! {
        <details key={number} class="past-round" data-outcome={outcome_name(verdict)} {ontoggle}>
            <summary>
                <span>{ t.duel_round(number) }</span>{ " " }<b>{ t.round_verdict(verdict, duel) }</b>
            </summary>
            if unfolded.contains(&number) {
                <div class="duel-boards">{ both_boards(preferences, duel, bout) }</div>
            }
        </details>
    }
}

#[function_component]
fn RemoveButton(Props { duel }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let is_asking = use_state(|| false);
    let has_failed = use_state(|| false);
    let on_failure = set_to(&has_failed, true);
    let duel = duel.clone();
    let on_yes =
        Callback::from(move |()| spawn_local(remove(store.clone(), duel.clone(), on_failure.clone())));
    let texts = Question { title: t.remove_duel_question(), cost: t.remove_duel_cost(), yes: t.delete() };
    html! {
        <>
            { button("tool danger", t.remove_duel(), set_to(&is_asking, true)) }
            if *has_failed {
                { alert(t.duel_not_removed()) }
            }
            if *is_asking {
                { question(t, texts, on_yes, set_to(&is_asking, false)) }
            }
        </>
    }
}

/// The player's games stay in their history, so no link can deal them again.
async fn remove(store: Store, duel: Duel, on_failure: Callback<()>) {
    let removal = async {
        let letters: Vec<KeptLetter> = store.search(&duel.id.to_string(), "").await?;
        store.remove_all(&letters).await
    };
    match removal.await {
        Ok(()) => location::replace(&Route::Friends(duel.terms.kind()).to_string()),
        Err(_) => on_failure.emit(()),
    }
}
