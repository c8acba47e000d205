//! Today's card: the three results, the week, and one message to share.

use yew::prelude::*;

use super::daily_note::use_countdown;
use super::day_game::DayGame;
use super::diary::{Diary, use_diary};
use super::message::day_message;
use super::result_row::result_row;
use super::week::week_view;
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_records};
use crate::widgets::{Screen, ShareButton, confetti, link, when_stored};

#[function_component]
pub fn TodayCard() -> Html {
    let t = use_lang();
    let diary = use_diary();
    let countdown = use_countdown();
    // Read apart from the diary, so that a long history does not hold up the card.
    let stored = use_records(async |store| store.all::<Round>().await);
    let history = if let Stored::Ready(rounds) = &stored { Some(rounds.as_slice()) } else { None };

    let content = when_stored(t, diary, |diary| {
        let played = diary.played();
        let unplayed = DayGame::ALL[0].first_unplayed(&played);
        let is_clean_sweep = DayGame::ALL.iter().all(|&game| diary.state(game, diary.today).is_won());
        let headline = if is_clean_sweep { t.all_three_won() } else { t.day_headline(played.len()) };
        html! {
            <div class="page wide today">
                <section class="card day-summary" data-sweep={is_clean_sweep.then_some("")}>
                    <header><h2>{ headline }</h2><p>{ t.date(diary.today) }</p></header>
                    { week_view(t, &diary) }
                    { actions(t, &diary, unplayed) }
                </section>
                <ul class="card day-results">
                    { for DayGame::ALL.map(|game| result_row(t, &diary, game, history)) }
                </ul>
                <p class="end-note">
                    if unplayed.is_none() {
                        <span>{ countdown }</span>
                    }
                    { link("", &Route::Stats, t.stats()) }
                </p>
                if is_clean_sweep {
                    { confetti() }
                }
            </div>
        }
    });
    html! { <Screen title={t.today()}>{ content }</Screen> }
}

/// The main action is to save a streak, then to play on, and once all three are played, to share.
fn actions(t: Lang, diary: &Diary, unplayed: Option<DayGame>) -> Html {
    let text = day_message(t, diary, &location::absolute(&Route::Today.to_string()));
    let at_stake = DayGame::ALL.into_iter().find(|&game| diary.standing(game).is_at_stake());
    let class = if at_stake.or(unplayed).is_some() { "button" } else { "button primary" };
    html! {
        <div class="actions">
            if let Some(game) = at_stake {
                { link("button primary", &diary.standing(game).route(game), t.finish_yesterday()) }
            } else if let Some(game) = unplayed {
                { link("button primary", &game.route(None), &t.play_game(t.day_game(game))) }
            }
            <ShareButton {class} test_id="today-share" label={t.share()} {text} />
        </div>
    }
}
