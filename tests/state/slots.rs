//! Dealing, settings, the selector, the word review and the replay question.

use guesswork::engine::bulls_cows::{Length, Rules};
use guesswork::player::round::{Kind, Origin};
use guesswork::player::settings::Settings;
use guesswork::state::round_slot::{self, Replace};
use guesswork::state::settings::Setting;
use guesswork::state::{replay, selector, word_review};

use crate::after;
use crate::rounds::{date, ended, meta, word};

#[test]
fn a_deal_replaces_only_the_round_that_the_screen_saw() {
    let round = |id, moves| Some(word(meta(id, Origin::Free), "cat", moves));
    let again = |next| Replace { seen: round("a", "cat"), next };
    let twice = after(round_slot::State(round("a", "cat")), [again(round("b", "")), again(round("c", ""))]);
    assert_eq!(twice.0, round("b", ""));
    assert_eq!(after(round_slot::State(round("b", "z")), [again(None)]).0, round("b", "z"));
}

#[test]
fn a_setting_changes_nothing_else() {
    let rules = Rules { length: Length::Three, ..Rules::default() };
    let changed = after(Settings::default(), [Setting::Warn(true), Setting::Length(Length::Three)]);
    assert_eq!(changed, Settings { rules, warn: true, ..Settings::default() });
}

#[test]
fn the_selector_marks_a_begun_game_and_a_finished_daily() {
    let round = |moves| Some(word(meta("a", Origin::Free), "cat", moves));
    for (moves, expected) in [("", (false, false)), ("z", (true, false)), ("cat", (false, true))] {
        let found = selector::Found { kind: Kind::Hangman, free: round(moves), daily: round(moves) };
        let progress = after(selector::State::default(), [found]).progress(Kind::Hangman);
        assert_eq!((progress.under_way, progress.daily_done), expected);
    }
}

#[test]
fn a_review_takes_in_each_word_once_even_if_the_history_had_it_already() {
    let today = date("2026-01-01");
    let round = |id, origin, moves| word(ended(meta(id, origin), "2026-01-01", 0), "cat", moves);
    let (missed, found) = (round("p1", Origin::Practice, "!"), round("p2", Origin::Practice, "cat"));
    let review = word_review::State::new(std::slice::from_ref(&missed), today);
    assert_eq!(review.book.due(today).count(), 1);
    assert_eq!(after(review, [(found, today), (missed, today)]).book.due(today).count(), 0);
}

#[test]
fn b9_the_question_comes_back_without_its_error() {
    use replay::Action::{AskAgain, Dismiss, WrongAnswer};
    let dismissed = after(replay::State::default(), [WrongAnswer, Dismiss]);
    assert_eq!((dismissed.dismissed, dismissed.wrong_answers), (true, 1));
    let back = after(dismissed, [AskAgain]);
    assert_eq!((back.dismissed, back.wrong_answers), (false, 0));
}
