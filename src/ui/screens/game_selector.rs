//! The first screen. `index.html` holds the same markup, which shows until the wasm arrives.

use yew::prelude::*;

use crate::browser::{clock, page};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::{Kind, Round};
use crate::state::selector::{Found, Progress, State};
use crate::store::changes::{self, Change};
use crate::store::{Slot, slots};
use crate::ui::hooks::{Reduced, use_effect_keeping, use_preferences};
use crate::ui::parts::{language_switch, link};

/// Shows what each game is, and leads to every way of playing it.
#[function_component]
pub fn GameSelector() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let state = use_reducer(Reduced::<State>::default);

    let dispatcher = state.dispatcher();
    use_effect_keeping(t.app_name().to_owned(), move || {
        page::set_title(t.app_name());
        let read_saves = move || Kind::ALL.into_iter().for_each(|kind| dispatcher.dispatch(saves(kind)));
        read_saves();
        changes::subscribe(Change::Slots, read_saves)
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

fn saves(kind: Kind) -> Found {
    let read = |slot: Slot<Round>| {
        slot.mend_if_damaged();
        slot.read()
    };
    Found {
        kind,
        free: read(slots::free_game(kind)),
        daily: read(slots::puzzle(&kind.daily_id(clock::today()))),
    }
}

fn game_card(t: Lang, kind: Kind, progress: Progress) -> Html {
    let (pitch, sample, verdict) = match kind {
        Kind::BullsCows => (t.bulls_cows_pitch(), "0124", "1B2C"),
        Kind::Hangman => (t.hangman_pitch(), "A__LE", ""),
    };
    let daily = Route::Daily(kind, None).to_string();
    html! {
        <section class="game-card" data-game={kind.slug()} aria-labelledby={kind.slug()}>
            <a class="game-link" href={Route::Free(kind).to_string()}>
                <h2 id={kind.slug()}>{ t.game_name(kind) }</h2>
                <p>{ pitch }</p>
                <span class="sample" aria-hidden="true">
                    { for sample.chars().map(|symbol| html! { <i>{ symbol }</i> }) }
                    <b>{ verdict }</b>
                </span>
                if progress.under_way {
                    <span class="badge">{ t.in_progress() }</span>
                }
            </a>
            <div class="modes">
                <a href={daily}>
                    <span>{ t.daily() }</span>
                    if progress.daily_done {
                        <span class="done" role="img" aria-label={t.done()} />
                    }
                </a>
                { link("", &Route::Challenge(kind), t.challenge()) }
                { link("", &Route::TwoPlayers(kind), t.two_players()) }
                if kind == Kind::BullsCows {
                    { link("", &Route::ComputerDuel, t.versus_computer()) }
                }
            </div>
        </section>
    }
}
