//! The address of each screen.

use guesswork_generators::{damaged, seeded};
use proptest::prelude::*;

use super::Route;
use crate::game_kind::Kind::{BullsCows, Hangman};
use crate::test_rounds::date;

pub fn routes() -> Vec<(&'static str, Route)> {
    vec![
        ("#/", Route::Selector),
        ("#/bulls-and-cows", Route::Free(BullsCows)),
        ("#/bulls-and-cows/colours", Route::Colours),
        ("#/hangman", Route::Free(Hangman)),
        ("#/bulls-and-cows/daily", Route::Daily(BullsCows, None)),
        ("#/hangman/daily", Route::Daily(Hangman, None)),
        ("#/hangman/daily/2026-01-31", Route::Daily(Hangman, Some(date("2026-01-31")))),
        ("#/hangman/daily/", Route::DamagedDaily(Hangman)),
        ("#/today", Route::Today),
        ("#/puzzle/daily", Route::DailyPuzzle(None)),
        ("#/puzzle/daily/2026-01-31", Route::DailyPuzzle(Some(date("2026-01-31")))),
        ("#/puzzle/daily/", Route::DamagedDailyPuzzle),
        ("#/hangman/archive", Route::Archive(Hangman)),
        ("#/hangman/friends", Route::Friends(Hangman)),
        ("#/bulls-and-cows/computer", Route::Computer),
        ("#/bulls-and-cows/challenge", Route::Challenge(BullsCows)),
        ("#/hangman/challenge", Route::Challenge(Hangman)),
        ("#/hangman/two-players", Route::TwoPlayers(Hangman)),
        ("#/bulls-and-cows/duel", Route::ComputerDuel),
        ("#/bulls-and-cows/computer-guesses", Route::ComputerGuesses),
        ("#/play/-a_B0", Route::ChallengeLink("-a_B0".into())),
        ("#/bulls-and-cows/puzzles", Route::NextPuzzle),
        ("#/bulls-and-cows/puzzles/3/17", Route::LinkedPuzzle("3/17".into())),
        ("#/bulls-and-cows/match", Route::NewMatch),
        ("#/match/-a_B0", Route::Match("-a_B0".into())),
        ("#/stats", Route::Stats),
        ("#/stats/days", Route::PastGames(None)),
        ("#/stats/game/hangman-2026-01-31", Route::Recorded("hangman-2026-01-31".into())),
        ("#/words", Route::WordBook),
        ("#/words/review", Route::Practice),
        ("#/words/lesson", Route::Lesson),
        ("#/lists", Route::Lists),
        ("#/lists/play/1bfec493", Route::SavedList("1bfec493".into())),
        ("#/class", Route::Class),
        ("#/class/5e1d/term", Route::class_term("5e1d")),
        ("#/class/5e1d/homework/1bfec493", Route::class_homework("5e1d", "1bfec493")),
        ("#/class/5e1d/pupil/07aa", Route::class_pupil("5e1d", "07aa")),
        ("#/result/_a-B0", Route::Result("_a-B0".into())),
        ("#/teams/1bfec493", Route::Teams("1bfec493".into())),
        ("#/paper/1bfec493", Route::Paper("1bfec493".into())),
        ("#/paper/puzzles", Route::PuzzlePaper),
        ("#/homework/_a-B0", Route::Homework("_a-B0".into())),
        ("#/list/_a-B0", Route::SharedList("_a-B0".into())),
    ]
}

#[test]
fn each_screen_has_its_address() {
    for (address, route) in routes() {
        assert_eq!(route.to_string(), address);
        assert_eq!(Route::parse(address), route);
    }
}

#[test]
fn anything_unknown_is_the_selector() {
    for address in
        ["", "#", "#main", "#hangman", "#//", "#/nope", "#/hangman/duel", "#/stats/x", "#/통계", "#/daily"]
    {
        assert_eq!(Route::parse(address), Route::Selector, "{address}");
    }
}

#[test]
fn what_a_chat_app_leaves_after_a_link_is_ignored() {
    for (address, route) in routes() {
        for tail in [".", ")", ").", ",", "!", "_", "-", "”", "%E2%80%9D", "에서", " 1", "?utm_source=x"]
        {
            assert_eq!(Route::parse(&format!("{address}{tail}")), route, "{address}{tail}");
        }
    }
}

#[test]
fn a_last_slash_is_ignored_unless_a_date_should_follow_it() {
    for (address, route) in routes().into_iter().filter(|(address, _)| !address.ends_with("daily")) {
        assert_eq!(Route::parse(&format!("{address}/")), route, "{address}");
    }
}

#[test]
fn a_date_that_is_cut_or_unreal_is_never_another_day() {
    for day in (0..10).map(|length| &"2026-11-21"[..length]).chain(["2026-02-30", "tomorrow"]) {
        assert_eq!(Route::parse(&format!("#/hangman/daily/{day}")), Route::DamagedDaily(Hangman), "{day}");
    }
}

#[test]
fn a_link_that_is_cut_before_its_token_still_reaches_its_screen() {
    assert_eq!(Route::parse("#/play"), Route::ChallengeLink(String::new()));
    assert_eq!(Route::parse("#/list/"), Route::SharedList(String::new()));
    assert_eq!(Route::parse("#/teams/"), Route::Selector);
}

#[test]
fn the_longest_start_of_an_address_names_its_part_and_its_board() {
    let table = super::parts_by_address();
    let parts_for = |address: &str| {
        let fitting = table.iter().filter(|(start, _)| address.starts_with(*start));
        fitting.max_by_key(|(start, _)| start.len()).unwrap().1.join(" ")
    };
    assert_eq!(parts_for("#/"), "selector");
    assert_eq!(parts_for("#/hangman"), "letters");
    assert_eq!(parts_for("#/bulls-and-cows/daily/2026-01-31"), "links numbers");
    assert_eq!(parts_for("#/play/-a_B0"), "links numbers letters");
    assert_eq!(parts_for("#/list/-a_B0"), "pupil letters");
    assert_eq!(parts_for("#/lists"), "school");
    assert_eq!(parts_for("#/lists/play/1bfec493"), "pupil letters");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_address_is_a_route_with_an_address(text in damaged(routes().into_iter().map(|(address, _)| address).collect())) {
        let route = Route::parse(&text);
        prop_assert_eq!(Route::parse(&route.to_string()), route);
    }
}
