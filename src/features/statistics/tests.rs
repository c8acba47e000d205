//! Totals, charts, and games by date.

use guesswork::engine::bulls_cows::{Length, Rules, TurnLimit};

use super::days::Days;
use super::tally::{Tally, Variant, by_variant};
use crate::features::today::diary::Streak;
use crate::game_kind::Kind;
use crate::games::round::{Origin, RoundMeta};
use crate::i18n::Lang;
use crate::test_rounds::{date, ended, meta, number, word};

fn free() -> RoundMeta {
    meta("a", Origin::Free)
}

#[test]
fn a_tally_counts_games_wins_help_streaks_and_misses() {
    let mut rounds =
        ["cat", "zcat", "zcat", "c!", "bdefghijk", "bdefghijcat"].map(|moves| word(free(), "cat", moves));
    rounds[1].meta_mut().helped = true;
    let streak = Streak { current: 1, best: 3 };
    let wins_by_cost = [1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0];
    assert_eq!(
        Tally::of(&rounds, date("2026-01-01")),
        Tally { played: 6, won: 4, helped: 1, streak, wins_by_cost }
    );
}

#[test]
fn wins_after_the_twelfth_guess_share_the_last_bar() {
    let rules = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
    let win_on = |turn: usize| number(free(), rules, &format!("1234 {}1234", "5678 ".repeat(turn - 1)));
    assert_eq!(
        Tally::of(&[1, 12, 13, 40].map(win_on), date("2026-01-01")).wins_by_cost,
        [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2]
    );
}

#[test]
fn rules_and_deviousness_split_the_tallies_but_notation_and_origin_do_not() {
    let plain = Rules::default();
    let short = Rules { length: Length::Three, ..plain };
    let rounds = [
        number(free(), plain, "1234 1234"),
        word(free(), "cat", "cat"),
        number(meta("a", Origin::Challenge), plain, "1234!"),
        number(free(), short, "123 123"),
        number(meta("a", Origin::Devious), plain, "1234!"),
    ];
    let summary = |(variant, tally): (Variant, Tally)| {
        (variant.kind, variant.rules, variant.devious, tally.played, tally.won)
    };
    assert_eq!(
        by_variant(&rounds, date("2026-01-01")).into_iter().map(summary).collect::<Vec<_>>(),
        [
            (Kind::BullsCows, Some(plain), false, 2, 1),
            (Kind::Hangman, None, false, 1, 1),
            (Kind::BullsCows, Some(short), false, 1, 1),
            (Kind::BullsCows, Some(plain), true, 1, 0),
        ]
    );
}

#[test]
fn a_win_dated_in_the_future_is_counted_but_adds_to_no_streak() {
    let tally = Tally::of(&[word(ended(free(), "2036-01-01", 0), "cat", "cat")], date("2026-01-01"));
    assert_eq!((tally.played, tally.won, tally.streak), (1, 1, Streak::default()));
}

#[test]
fn dailies_have_a_tally_of_their_own() {
    let daily = |on_time| meta("a", Origin::Daily { date: date("2026-01-01"), on_time });
    let rounds = [free(), daily(true), daily(false)].map(|meta| word(meta, "cat", "cat"));
    let tallies = by_variant(&rounds, date("2026-01-01"));
    let played: Vec<_> = tallies.iter().map(|(variant, tally)| (variant.daily, tally.played)).collect();
    assert_eq!(played, [(false, 1), (true, 2)]);
}

#[test]
fn a_daily_is_listed_under_its_own_day_and_says_if_it_was_late() {
    let listed =
        |origin| Lang::English.when_played(&word(ended(meta("a", origin), "2026-03-10", 0), "cat", "cat"));
    assert_eq!(listed(Origin::Free), "March 10, 2026");
    assert_eq!(listed(Origin::Daily { date: date("2026-03-09"), on_time: true }), "Daily · March 9, 2026");
    assert_eq!(
        listed(Origin::Daily { date: date("2026-03-02"), on_time: false }),
        "Late daily · March 2, 2026"
    );
}

#[test]
fn games_are_found_by_their_day_and_so_are_the_nearest_days_with_one() {
    let played = [("a", "2036-01-01"), ("b", "2025-03-02"), ("c", "2025-03-01"), ("d", "2025-03-02")];
    let days =
        Days::new(played.map(|(id, day)| word(ended(meta(id, Origin::Free), day, 0), "cat", "cat")).into());
    let ids_on = |day| days.on(date(day)).iter().map(|round| round.id()).collect::<String>();
    assert_eq!(["2025-03-01", "2025-03-02", "2025-03-03"].map(ids_on), ["c", "bd", ""]);
    assert_eq!(days.before(date("2025-03-01")), None);
    assert_eq!(days.before(date("2025-03-02")), Some(date("2025-03-01")));
    assert_eq!(days.after(date("2025-03-02")), Some(date("2036-01-01")));
    assert_eq!(days.after(date("2036-01-01")), None);
    assert_eq!(days.latest(date("2026-01-01")), date("2025-03-02"));
    assert_eq!(Days::new(Vec::new()).latest(date("2026-01-01")), date("2026-01-01"));
}
