//! The two boards.

use std::rc::Rc;

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{CodeError, Rules};
use guesswork::engine::hangman::{Entry, Language, LetterError, Word, WordError};
use guesswork_storage::SavedReducer;

use crate::games::bulls_cows::state as bulls_cows;
use crate::games::hangman::state as hangman;
use crate::games::hangman::state::{Guess, Refusal, WordRefusal};
use crate::games::memo::{Mark, Memo};
use crate::games::round::{Asked, Moment, Origin, RoundMeta};
use crate::saved_form::SavedForm;
use crate::test_rounds::{after, code, date, ended, entry, meta, number, number_round, word, word_round};

/// What a Hangman board shows, such as `C _ _`.
fn spelled(game: &guesswork::engine::hangman::Game) -> String {
    game.shown().map(|cell| cell.symbol().to_string()).collect::<Vec<_>>().join(" ")
}

fn at(epoch_millis: u64) -> Moment {
    Moment { date: date("2026-01-01"), epoch_millis }
}

fn numbers(moves: &str) -> bulls_cows::State {
    bulls_cows::State::new(number_round(meta("a", Origin::Free), Rules::default(), moves))
}

fn enter(text: &str, millis: u64) -> bulls_cows::Action {
    bulls_cows::Action::Enter { guess: Rules::default().parse(text), seed: 0, now: at(millis) }
}

fn words_arrive() -> hangman::Action {
    hangman::Action::LookedUp(entry("cat", "고양이", "It purrs"))
}

fn letters(origin: Origin) -> hangman::State {
    hangman::State::new(word_round(meta("a", origin), entry("cat", "", ""), ""))
}

fn try_letter(text: &str) -> hangman::Action {
    play(Guess::Letter(text.parse()))
}

fn risk(text: &str) -> hangman::Action {
    play(Guess::Word(text.parse()))
}

fn play(guess: Guess) -> hangman::Action {
    let pack: Rc<[Word]> = ["cat", "dog", "fog"].map(|word| word.parse().unwrap()).into();
    hangman::Action::Enter { guess, pack, seed: 0, now: at(7) }
}

#[test]
fn b5_a_malformed_guess_is_refused_and_saves_nothing_new() {
    let state = after(numbers("1234"), [enter("2211", 1)]);
    assert_eq!((state.refusal, state.saved()), (Some(CodeError::Repeated(2)), numbers("1234").saved()));
    assert_eq!(after(state, [enter("5678", 2)]).refusal, None);
}

#[test]
fn a_round_ends_at_the_moment_of_its_last_move_and_nothing_changes_it_after() {
    use bulls_cows::Action::{GiveUp, Hint};
    assert_eq!(after(numbers("1234"), [enter("5678", 1)]).round.meta.ended, None);
    let won = after(numbers("1234"), [enter("1234", 2)]);
    assert_eq!(won.round.meta.ended, Some(at(2)));
    assert_eq!(
        after(won.clone(), [enter("5678", 3), GiveUp(at(4)), Hint, bulls_cows::Action::Memo(marked_memo())])
            .saved(),
        won.saved()
    );
    assert_eq!(after(numbers("1234"), [GiveUp(at(5))]).round.meta.ended, Some(at(5)));
}

#[test]
fn a_hint_marks_the_round_as_helped_once_it_shows_and_a_guess_closes_it() {
    let hinted = after(numbers("1234"), vec![bulls_cows::Action::Hint; 5]);
    assert_eq!((hinted.hint_step, hinted.round.meta.helped), (3, false));
    assert!(after(hinted.clone(), [bulls_cows::Action::HintShown]).round.meta.helped);
    assert_eq!(after(hinted, [enter("5678", 1)]).hint_step, 0);
}

#[test]
fn the_draft_or_else_the_latest_guess_is_checked_against_earlier_verdicts() {
    let ruled_out =
        |state: &bulls_cows::State| state.contradiction().map(|found| (found.guess, found.number));
    assert_eq!(ruled_out(&numbers("1234 5678 5012")), Some((code("5012"), 1)));
    assert_eq!(
        ruled_out(&after(numbers("1234 5678 5012"), [bulls_cows::Action::Draft(Some(code("1234")))])),
        None
    );
}

#[test]
fn the_historys_ending_replaces_the_boards_but_only_for_the_same_round() {
    let recorded = |id| ended(meta(id, Origin::Free), "2026-01-01", 1);
    let won = |id| number(recorded(id), Rules::default(), "1234 1234");
    let given_up = after(numbers("1234"), [bulls_cows::Action::GiveUp(at(9))]);
    for state in [numbers("1234"), given_up] {
        assert_eq!(
            after(state.clone(), [bulls_cows::Action::Recorded(Box::new(won("a")))]).saved(),
            Some(won("a"))
        );
        assert_eq!(
            after(state.clone(), [bulls_cows::Action::Recorded(Box::new(won("b")))]).saved(),
            state.saved()
        );
    }
    let found = word(recorded("a"), "cat", "cat");
    assert_eq!(after(letters(Origin::Free), [hangman::Action::Recorded(found.clone())]).saved(), Some(found));
}

#[test]
fn h4_a_refused_letter_costs_no_chance() {
    let state = after(letters(Origin::Free), [try_letter("z"), try_letter("z")]);
    assert_eq!(
        (state.refusal, state.round.game.chances()),
        (Some(Refusal::AlreadyTried("z".parse().unwrap())), 8)
    );
    assert_eq!(after(state, [try_letter("ab")]).refusal, Some(Refusal::Malformed(LetterError::TooMany)));
}

#[test]
fn what_was_asked_for_is_in_the_round_until_it_ends() {
    let asked = after(letters(Origin::Free), [words_arrive(), hangman::Action::AskClue(at(1))]);
    assert_eq!((asked.round.asked, asked.round.meta.helped), (Asked { meaning: false, clue: true }, true));
    let won = after(asked, ["c", "a", "t"].map(try_letter)).round;
    assert_eq!(
        (won.asked, won.game.outcome(), won.meta.ended),
        (Asked::default(), Some(Outcome::Won), Some(at(7)))
    );
}

#[test]
fn a_devious_word_moves_until_it_is_explained_and_never_takes_another_words_meaning() {
    let moved = after(letters(Origin::Devious), [try_letter("a"), words_arrive()]).round;
    assert_eq!((moved.game.misses(), moved.meaning.as_str()), (1, ""));
    let fixed = after(letters(Origin::Devious), [words_arrive(), try_letter("a")]).round;
    assert_eq!((fixed.game.misses(), fixed.meaning.as_str()), (0, "고양이"));
}

#[test]
fn a_review_is_looked_up_at_once_a_free_game_after_any_move_and_a_devious_word_never_early() {
    let is_early = |origin, moves: Vec<_>| hangman::is_looked_up_early(&after(letters(origin), moves).round);
    assert!(is_early(Origin::Practice, vec![]));
    assert!(!is_early(Origin::Free, vec![]));
    assert!(is_early(Origin::Free, vec![risk("dog")]));
    assert!(!is_early(Origin::Devious, vec![try_letter("z")]));
}

#[test]
fn editing_the_field_ends_a_refusal() {
    assert_eq!(after(numbers("1234"), [enter("112", 1), bulls_cows::Action::Draft(None)]).refusal, None);
}

#[test]
fn each_hint_reveals_the_first_hidden_letter_even_of_a_devious_word() {
    let hint = || hangman::Action::Hint(at(3));
    let once = after(letters(Origin::Devious), [hint()]);
    assert_eq!((spelled(&once.round.game).as_str(), once.round.meta.helped), ("C _ _", true));
    assert_eq!(spelled(&after(once, [hint()]).round.game), "C A _");
}

fn korean(word: &str, tried: &str) -> hangman::State {
    let entry = Entry {
        word: Word::new(word, Language::Korean).unwrap(),
        meaning: String::new(),
        clue: String::new(),
    };
    let guess = |jamo| play(Guess::Letter(Language::Korean.alphabet().guessed_by(jamo)));
    after(hangman::State::new(word_round(meta("a", Origin::Free), entry, "")), tried.chars().map(guess))
}

#[test]
fn a_korean_words_first_hint_is_its_initial_consonants_and_the_next_a_letter() {
    let hint = || hangman::Action::Hint(at(3));
    let once = after(korean("토끼풀", "ㅍ"), [hint()]);
    assert_eq!(spelled(&once.round.game), "ㅌ _ ㄱ ㄱ _ ㅍ _ _");
    assert_eq!((once.hint, once.round.meta.helped), (Some(hangman::Hint::Initials), true));
    let twice = after(once, [hint()]);
    assert_eq!(spelled(&twice.round.game), "ㅌ ㅗ ㄱ ㄱ _ ㅍ _ _");
    assert_eq!(twice.hint, Some(hangman::Hint::Letter));
}

#[test]
fn the_initial_consonants_never_win_the_game() {
    let hinted = after(korean("사자", "ㅏ"), [hangman::Action::Hint(at(3))]);
    assert_eq!(spelled(&hinted.round.game), "ㅅ ㅏ _ ㅏ");
}

#[test]
fn no_hint_gives_the_last_letter_and_asking_for_it_costs_nothing() {
    let last = after(letters(Origin::Free), [try_letter("c"), try_letter("t"), hangman::Action::Hint(at(3))]);
    assert_eq!(spelled(&last.round.game), "C _ T");
    assert_eq!((last.refusal, last.round.meta.helped), (Some(Refusal::LastLetter), false));
}

#[test]
fn a_clue_that_has_to_be_looked_up_is_help_only_if_it_comes_before_the_end() {
    let asked = after(letters(Origin::Free), [hangman::Action::AskClue(at(1))]);
    assert!(!asked.round.meta.helped);
    assert!(after(asked.clone(), [words_arrive()]).round.meta.helped);
    assert!(!after(asked, [risk("cat"), words_arrive()]).round.meta.helped);
}

#[test]
fn enter_after_a_letter_or_a_word_does_nothing_and_alone_it_is_refused() {
    let refusal =
        |actions: Vec<_>| after(after(letters(Origin::Free), actions), [play(Guess::BareEnter)]).refusal;
    assert_eq!(refusal(vec![try_letter("c")]), None);
    assert_eq!(refusal(vec![risk("cot")]), None);
    let twice = refusal(vec![try_letter("c"), try_letter("c")]);
    assert_eq!(twice, Some(Refusal::AlreadyTried("c".parse().unwrap())));
    assert_eq!(refusal(vec![]), Some(Refusal::Malformed(LetterError::Empty)));
}

#[test]
fn a_wrong_word_is_a_miss_and_closes_the_field_and_a_refused_one_is_neither() {
    let missed = after(letters(Origin::Free), [hangman::Action::OpenRisk, risk("cart")]);
    assert_eq!((missed.round.game.misses(), missed.risking), (1, false));
    assert!(missed.saved().unwrap().under_way());
    for (text, refusal) in [
        ("", WordRefusal::Malformed(WordError::NoLetters)),
        ("고양이", WordRefusal::Malformed(WordError::OtherAlphabet('고'))),
        ("c", WordRefusal::OneLetter),
        ("CART", WordRefusal::AlreadyRisked),
    ] {
        let refused = after(missed.clone(), [hangman::Action::OpenRisk, risk(text)]);
        assert_eq!((refused.refusal, refused.risking), (Some(Refusal::Word(refusal)), true));
        assert_eq!(refused.saved(), missed.saved());
    }
}

#[test]
fn the_right_word_ends_any_game_but_a_daily_and_a_devious_one_dodges_it() {
    let ended = |origin| after(letters(origin), [risk("Cat")]).round.meta.ended;
    assert_eq!(ended(Origin::List), Some(at(7)));
    assert_eq!(ended(Origin::Daily { date: date("2026-01-01"), on_time: true }), None);
    assert_eq!(ended(Origin::Devious), None);
}

#[test]
fn a_save_keeps_risked_words_in_their_places_among_the_letters() {
    let moves =
        [risk("cot"), try_letter("z"), try_letter("a"), risk("ice cream"), risk("bat"), try_letter("c")];
    let game = after(letters(Origin::Free), moves).round.game;
    assert_eq!(game.misses(), 4);
    assert_eq!(SavedForm::from_form(game.to_form()), Some(game));
}

#[test]
fn a_daily_left_untouched_overnight_is_late_and_one_begun_before_midnight_is_not() {
    let daily = |on_time| Origin::Daily { date: date("2025-12-31"), on_time };
    let round = |moves| number_round(RoundMeta::new("a".into(), daily(true)), Rules::default(), moves);
    let origin_after =
        |moves| after(bulls_cows::State::new(round(moves)), [enter("1234", 1)]).round.meta.origin;
    assert_eq!([origin_after("1234"), origin_after("1234 5678")], [daily(false), daily(true)]);
    assert_eq!(after(letters(daily(true)), [try_letter("c")]).round.meta.origin, daily(false));
    let after_clue =
        after(letters(daily(true)), [words_arrive(), hangman::Action::AskClue(at(1)), try_letter("c")]);
    assert_eq!(after_clue.round.meta.origin, daily(false));
}

#[test]
fn help_that_was_taken_on_its_day_has_begun_a_daily() {
    let on_time = Origin::Daily { date: date("2025-12-31"), on_time: true };
    let helped = RoundMeta { helped: true, ..meta("a", on_time) };
    let number = bulls_cows::State::new(number_round(helped.clone(), Rules::default(), "1234"));
    let word = hangman::State::new(word_round(helped, entry("cat", "", ""), ""));
    assert_eq!(after(number, [enter("1234", 1)]).round.meta.origin, on_time);
    assert_eq!(after(word, [try_letter("c")]).round.meta.origin, on_time);
}

#[test]
fn the_packs_explain_a_word_unless_its_setter_may_have_meant_another_sense() {
    let explained = |origin, meaning, clue| {
        let state = hangman::State::new(word_round(meta("a", origin), entry("cat", meaning, clue), ""));
        after(state, [words_arrive()]).round.entry()
    };
    assert_eq!(explained(Origin::Devious, "", ""), entry("cat", "고양이", "It purrs"));
    assert_eq!(explained(Origin::Free, "야옹이", ""), entry("cat", "야옹이", ""));
    assert_eq!(explained(Origin::List, "", ""), entry("cat", "", ""));
    assert_eq!(explained(Origin::Challenge, "", ""), entry("cat", "고양이", ""));
    assert_eq!(explained(Origin::Challenge, "", "A command"), entry("cat", "", "A command"));
}

#[test]
fn a_hint_cites_its_proof_from_the_second_step_whenever_it_arrives_and_until_the_next_guess() {
    use bulls_cows::Action::{CloseHint, Hint, ProofArrived};
    let cited = |actions: Vec<_>| after(numbers("1234 5678"), actions).cited().to_vec();
    let proof = || ProofArrived(vec![0]);
    assert!(cited(vec![Hint, proof()]).is_empty());
    assert_eq!(cited(vec![Hint, proof(), Hint]), [0]);
    assert_eq!(cited(vec![Hint, Hint, proof()]), [0]);
    assert!(cited(vec![Hint, Hint, proof(), CloseHint]).is_empty());
    assert!(cited(vec![Hint, proof(), enter("1290", 1), Hint, Hint]).is_empty());
}

fn marked_memo() -> Memo {
    let mut memo = Memo::default();
    memo.toggle(1, Mark::In);
    memo
}
