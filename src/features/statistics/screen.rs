//! Statistics: totals, progress by week, a chart for each set of rules, the dailies, recent games and the backup.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::cards::{no_games, recent, totals, variant_card};
use super::progress::Progress;
use super::puzzle_card::puzzle_card;
use super::tally::{Tally, by_variant};
use crate::features::backup::BackupCard;
use crate::features::puzzles::ladder::Ladder;
use crate::features::today::calendar::Calendar;
use crate::features::today::daily::Daily;
use crate::features::today::day_game::DayGame;
use crate::features::today::diary::{Diary, recorded_dailies};
use crate::games::history;
use crate::games::round::Round;
use crate::widgets::hooks::{Stored, use_kept_choice, use_lang, use_records, use_store, use_today};
use crate::widgets::{Screen, choices, when_stored};

/// Read as one, so that nothing arrives late and moves the page.
struct Played {
    rounds: Rc<Vec<Round>>,
    ladder: Rc<Ladder>,
    dailies: Rc<Vec<Daily>>,
}

#[function_component]
pub fn Stats() -> Html {
    let t = use_lang();
    let today = use_today();
    let store = use_store();
    let history = use_records(async move |store| {
        let rounds = Rc::new(history::all(store, today).await?);
        let ladder = Rc::new(Ladder::new(store.all().await?));
        let dailies = Rc::new(recorded_dailies(store).await?);
        Ok(Played { rounds, ladder, dailies })
    });
    let (chosen, choose) = use_kept_choice("game");
    let is_chosen = |game: &DayGame| chosen.as_deref() == Some(game.slug());
    let shown = DayGame::ALL.into_iter().find(is_chosen).unwrap_or(DayGame::ALL[0]);
    let show = choose.reform(|game: DayGame| game.slug().to_owned());

    // The backup's card comes with the first answer, so that it does not jump, and then stays through a retry.
    let has_answered = use_ref(|| Cell::new(false));
    if !matches!(history, Stored::Waiting) {
        has_answered.set(true);
    }
    let games = if let Stored::Ready(played) = &history { played.rounds.len() } else { 0 };
    let figures = when_stored(t, history, |played| {
        let rounds = &played.rounds;
        let diary = Rc::new(Diary::with_slots(&store, today, played.dailies.clone()));
        html! {
            <>
                { totals(t, &Tally::of(rounds, today)) }
                if rounds.is_empty() {
                    { no_games(t) }
                }
                <Progress rounds={rounds.clone()} ladder={played.ladder.clone()} {today} />
                { for by_variant(rounds, today).iter().map(|(variant, tally)| variant_card(t, *variant, tally)) }
                if !played.ladder.results.is_empty() {
                    { puzzle_card(t, &played.ladder) }
                }
                <section class="card">
                    <h2>{ t.daily_calendar() }</h2>
                    { choices(t.which_game(), &DayGame::ALL, &|game| t.day_game(game).into(), shown, &show) }
                    <Calendar game={shown} {diary} />
                </section>
                if !rounds.is_empty() {
                    { recent(t, rounds) }
                }
            </>
        }
    });
    html! {
        <Screen title={t.stats()}>
            <div class="page wide">
                { figures }
                if has_answered.get() {
                    <BackupCard {games} />
                }
            </div>
        </Screen>
    }
}
