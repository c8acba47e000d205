//! The first screen. `index.html` holds the same markup, which shows until the wasm arrives.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::page;
use crate::engine::Date;
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::{Kind, Round};
use crate::player::stats::DayState;
use crate::state::selector::{Found, Progress, State, UnderWay};
use crate::store::changes::{self, Change};
use crate::store::{Slot, history, slots};
use crate::ui::hooks::{Reduced, use_effect_keeping, use_preferences, use_today};
use crate::ui::parts::{day_state_name, language_switch, link, unseen};

/// Shows what each game is, and leads to every way of playing it.
#[function_component]
pub fn GameSelector() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let state = use_reducer(Reduced::<State>::default);

    let (today, dispatch) = (use_today(), state.dispatcher().to_callback());
    use_effect_keeping(format!("{today} {}", t.tag()), move || {
        page::set_title(t.app_name());
        let reading = dispatch.clone();
        let read_slots = move || Kind::ALL.into_iter().for_each(|kind| reading.emit(saves(kind, today)));
        let read_history = move || spawn_local(read_dailies(today, dispatch.clone()));
        read_slots();
        read_history();
        [changes::subscribe(Change::Slots, read_slots), changes::subscribe(Change::Records, read_history)]
    });

    html! {
        <main class="selector" data-testid="selector">
            <div class="masthead">
                <span class="mark" />
                <h1 tabindex="-1">{ t.app_name() }</h1>
                { language_switch(&preferences) }
            </div>
            { for Kind::ALL.map(|kind| game_card(t, kind, state.progress(kind))) }
            <nav class="elsewhere">
                { link("", &Route::Stats, t.stats()) }
                { link("", &Route::WordBook, t.word_book()) }
                { link("", &Route::Lists, t.lists()) }
            </nav>
        </main>
    }
}

fn saves(kind: Kind, today: Date) -> Found {
    let read = |slot: Slot<Round>| {
        slot.mend_if_damaged();
        slot.read()
    };
    let unfinished = |slot| read(slot).is_some_and(|round| round.outcome().is_none());
    let duel = |computer| slots::duel(computer).read().is_some_and(|stage| !stage.over());
    let (two_players, computer) = match kind {
        Kind::BullsCows => {
            (duel(false), duel(true) || slots::computer_guessing().read().is_some_and(|game| !game.over()))
        }
        Kind::Hangman => (unfinished(slots::friends_word()), false),
    };
    let free = read(slots::free_game(kind)).is_some_and(|round| round.under_way());
    let daily = DayState::of(read(slots::puzzle(&kind.daily_id(today))).as_ref());
    Found::Slots { kind, under_way: UnderWay { free, two_players, computer }, daily }
}

/// If the database fails, no streak is shown, which is better than a wrong one.
async fn read_dailies(today: Date, dispatch: Callback<Found>) {
    for kind in Kind::ALL {
        if let Ok(rounds) = history::dailies(kind).await {
            dispatch.emit(Found::Dailies { kind, rounds, today });
        }
    }
}

/// A link under a game's card, with how that way of playing stands.
fn mode(t: Lang, route: &Route, text: &str, state: Option<DayState>, streak: usize) -> Html {
    let streak_text = (streak > 0).then(|| t.daily_streak(streak));
    html! {
        <a href={route.to_string()} data-state={state.map(day_state_name)}>
            <span>{ text }</span>
            { state.filter(|&state| state != DayState::Waiting).map(|state| unseen(0, t.day_state(state))) }
            if let Some(text) = streak_text {
                <span class="streak" aria-hidden="true">{ streak }</span>{ unseen(0, &text) }
            }
        </a>
    }
}

fn game_card(t: Lang, kind: Kind, progress: Progress) -> Html {
    let (pitch, sample, verdict) = match kind {
        Kind::BullsCows => (t.bulls_cows_pitch(), "0124", "1B2C"),
        Kind::Hangman => (t.hangman_pitch(), "A__LE", ""),
    };
    let begun = |under_way: bool| under_way.then_some(DayState::UnderWay);
    html! {
        <section class="game-card" data-game={kind.slug()} aria-labelledby={kind.slug()}>
            <a class="game-link" href={Route::Free(kind).to_string()}>
                <h2 id={kind.slug()}>{ t.game_name(kind) }</h2>
                <p>{ pitch }</p>
                <span class="sample" aria-hidden="true">
                    { for sample.chars().map(|symbol| html! { <i>{ symbol }</i> }) }
                    <b>{ verdict }</b>
                </span>
                if progress.under_way.free {
                    <span class="badge">{ t.in_progress() }</span>
                }
            </a>
            <div class="modes">
                { mode(t, &Route::Daily(kind, None), t.daily(), Some(progress.daily()), progress.streak) }
                { mode(t, &Route::Challenge(kind), t.challenge(), None, 0) }
                { mode(t, &Route::TwoPlayers(kind), t.two_players(), begun(progress.under_way.two_players), 0) }
                if kind == Kind::BullsCows {
                    { mode(t, &Route::ComputerDuel, t.versus_computer(), begun(progress.under_way.computer), 0) }
                }
            </div>
        </section>
    }
}
