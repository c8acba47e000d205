//! Answering puzzles, the grade that follows, dealing, and the reasoning on show.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::puzzle::{Grade, Puzzle, Reason};
use guesswork_storage::SavedReducer;

use super::attempt::FirstAnswer::{self, Helped, Missed, Solved};
use super::attempt::{PuzzleAttempt, PuzzleResult};
use super::ladder::{GradeScore, Ladder};
use super::state::{Action, PlayOrDeal, State};
use super::walkthrough::{Tap, Walkthrough, memo_after};
use crate::games::bulls_cows::unmarked;
use crate::games::memo::{Mark, Memo};
use crate::games::round::Moment;
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::settings::Notation;
use crate::test_rounds::{after, code, date};

/// The secret of the first puzzle of grade 1.
const SECRET: &str = "5462";
const WRONG: &str = "1234";

fn grade(number: u8) -> Grade {
    Grade::new(number).unwrap()
}

fn name(grade_number: u8, number: u32) -> PuzzleName {
    PuzzleName::Numbered(grade(grade_number), number)
}

fn moment(epoch_millis: u64) -> Moment {
    Moment { date: date("2026-02-02"), epoch_millis }
}

fn first_puzzle() -> State {
    State::on_ladder(Some(PuzzleAttempt::new(name(1, 1))))
}

fn answer(text: &str) -> Action {
    Action::Answer {
        answer: Rules::default().parse(text),
        secret: code(SECRET),
        grade: grade(1),
        now: moment(1),
    }
}

fn attempt_after(actions: impl IntoIterator<Item = Action>) -> PuzzleAttempt {
    after(first_puzzle(), actions).attempt.unwrap()
}

fn replace_first_with(next: PuzzleName) -> Action {
    Action::Deal { replacing: Some(name(1, 1)), next: PuzzleAttempt::new(next) }
}

/// A result on the ladder. A higher `number` is answered later.
fn result(grade_number: u8, number: u32, verdict: FirstAnswer) -> PuzzleResult {
    PuzzleResult {
        name: name(grade_number, number),
        grade: grade(grade_number),
        on_ladder: true,
        verdict,
        answered: moment(number.into()),
        begun_late: false,
    }
}

fn results_read(results: Vec<PuzzleResult>) -> Action {
    Action::ResultsRead { ladder: Ladder::new(results).into(), parked: Vec::new() }
}

/// The grade that is reached by these verdicts, each at its grade.
fn grade_after(verdicts: &[(u8, FirstAnswer)]) -> u8 {
    let mut results = Vec::new();
    for (number, &(grade_number, verdict)) in (1..).zip(verdicts) {
        results.push(result(grade_number, number, verdict));
    }
    // The database gives them in any order.
    results.reverse();
    Ladder::new(results).grade.number()
}

#[test]
fn a_malformed_answer_does_not_count() {
    assert_eq!(attempt_after([answer("55"), answer("5562")]).verdict(), None);
    assert_eq!(attempt_after([answer("55"), answer(SECRET)]).verdict(), Some(Solved));
}

#[test]
fn a_right_answer_after_a_hint_counts_as_helped() {
    assert_eq!(attempt_after([Action::Hint { total_steps: 6 }, answer(SECRET)]).verdict(), Some(Helped));
}

#[test]
fn the_first_answer_decides_and_a_missed_puzzle_can_be_finished() {
    let missed = attempt_after([answer(WRONG)]);
    assert_eq!(missed.verdict(), Some(Missed));
    assert!(!missed.finished);

    let finished = attempt_after([answer(WRONG), answer(SECRET)]);
    assert_eq!(finished.verdict(), Some(Missed));
    assert!(finished.finished);
}

#[test]
fn a_finished_puzzle_takes_no_more_answers() {
    assert_eq!(attempt_after([answer(SECRET), answer(WRONG)]), attempt_after([answer(SECRET)]));
}

#[test]
fn a_link_that_is_only_looked_at_is_not_saved() {
    assert_eq!(State::linked(PuzzleAttempt::new(name(1, 1))).saved(), None);
}

#[test]
fn three_solved_rise_and_two_missed_fall_from_whichever_grade_was_chosen() {
    assert_eq!(grade_after(&[]), 1);
    assert_eq!(grade_after(&[(1, Solved); 3]), 2);
    assert_eq!(grade_after(&[(1, Solved), (1, Helped), (1, Solved), (1, Solved)]), 1);
    assert_eq!(grade_after(&[(1, Solved), (4, Missed)]), 4);
    assert_eq!(grade_after(&[(4, Missed), (4, Helped), (4, Missed)]), 3);
    assert_eq!(grade_after(&[(1, Missed); 2]), 1);
    assert_eq!(grade_after(&[(5, Solved); 3]), 5);
}

#[test]
fn a_puzzle_counts_once_and_a_link_moves_no_grade() {
    let second_try = PuzzleResult { answered: moment(9), ..result(1, 1, Solved) };
    let by_link = PuzzleResult { on_ladder: false, answered: moment(10), ..result(5, 1, Solved) };
    let ladder = Ladder::new(vec![result(1, 1, Missed), result(1, 2, Solved), second_try, by_link]);
    assert_eq!(ladder.grade, grade(1));
    assert_eq!(ladder.score(grade(1)), GradeScore { solved: 1, answered: 2 });
    assert_eq!(ladder.next_of(grade(1)), name(1, 3));
    assert_eq!(ladder.next_of(grade(5)), name(5, 2));
}

#[test]
fn the_first_puzzle_is_dealt_when_the_results_arrive() {
    let state = after(State::on_ladder(None), [results_read(vec![result(3, 1, Solved)])]);
    assert_eq!(state.puzzle_name(), Some(&name(3, 2)));
}

#[test]
fn a_deal_resumes_a_parked_attempt() {
    let half_done = PuzzleAttempt { hints: 2, ..PuzzleAttempt::new(name(1, 1)) };
    let read =
        Action::ResultsRead { ladder: Ladder::new(Vec::new()).into(), parked: vec![half_done.clone()] };
    assert_eq!(after(State::on_ladder(None), [read]).attempt, Some(half_done));
}

#[test]
fn a_solved_puzzle_outlives_a_reload_but_not_a_trip_to_another_screen() {
    let solved = attempt_after([answer(SECRET)]);
    let ladder = Ladder::new(vec![result(1, 1, Solved)]);
    let reloaded = State::on_ladder(Some(solved.clone()));
    assert_eq!(reloaded.play_or_deal(&ladder), PlayOrDeal::Play(&solved));
    assert_eq!(reloaded.coming_from_another_screen().play_or_deal(&ladder), PlayOrDeal::Deal(grade(1)));
}

#[test]
fn a_puzzle_that_was_answered_by_its_link_gives_way_to_the_next_of_its_grade() {
    let by_link = PuzzleResult { on_ladder: false, ..result(4, 1, Solved) };
    let state = State::on_ladder(Some(PuzzleAttempt::new(name(4, 1))));
    assert_eq!(after(state, [results_read(vec![by_link])]).puzzle_name(), Some(&name(4, 2)));
}

#[test]
fn a_second_tap_on_next_deals_no_second_puzzle() {
    let state = after(first_puzzle(), [replace_first_with(name(1, 2)), replace_first_with(name(1, 3))]);
    assert_eq!(state.puzzle_name(), Some(&name(1, 2)));
}

#[test]
fn a_visit_remembers_its_results_whatever_storage_does() {
    let state = after(first_puzzle(), [answer(SECRET), replace_first_with(name(1, 2)), answer(SECRET)]);
    assert_eq!(Ladder::new(state.results_of_this_visit()).next_of(grade(1)), name(1, 3));
}

#[test]
fn what_was_supposed_leaves_the_memo_with_its_contradiction() {
    let steps = Puzzle::numbered(grade(5), 2).explain().steps;
    let supposed = steps.iter().position(|step| step.reason == Reason::Suppose).unwrap();
    let refuted = steps.iter().position(|step| matches!(step.reason, Reason::Contradiction { .. })).unwrap();
    let marks_of_1_and_6 = |steps| [1, 6].map(|digit| memo_after(Memo::default(), steps).mark(digit));
    assert_eq!(marks_of_1_and_6(&steps[..=supposed]), [Some(Mark::Out), None]);
    assert_eq!(marks_of_1_and_6(&steps[..refuted]), [Some(Mark::Out), Some(Mark::In)]);
    assert_eq!(marks_of_1_and_6(&steps[..=refuted]), [Some(Mark::In), None]);
}

#[test]
fn a_hint_that_a_digit_is_in_leaves_the_place_that_the_player_gave_it() {
    let steps = Puzzle::numbered(grade(1), 1).explain().steps;
    let mut own = Memo::default();
    own.set(6, Some(Mark::At(2)));
    let memo = memo_after(own, &steps[..2]);
    assert_eq!(memo.mark(2), Some(Mark::In));
    assert_eq!(memo.mark(6), Some(Mark::At(2)));
}

#[test]
fn a_new_hint_takes_the_selection_back_from_a_tapped_step() {
    let steps = Puzzle::numbered(grade(1), 1).explain().steps;
    let selected_with = |hints| {
        let attempt = PuzzleAttempt { hints, ..PuzzleAttempt::new(name(1, 1)) };
        let mut walkthrough = Walkthrough::of_hints(&steps, &attempt);
        walkthrough.select(Tap { index: 0, steps_shown: 2 });
        walkthrough.selected
    };
    assert_eq!(selected_with(2), Some(0));
    assert_eq!(selected_with(3), Some(2));
}

#[test]
fn a_step_reads_as_a_sentence_in_both_languages() {
    let puzzle = Puzzle::numbered(grade(1), 1);
    let first = |lang: Lang| unmarked(&lang.step(&puzzle, &puzzle.explain().steps[0], Notation::default()));
    assert_eq!(first(Lang::English), "Row 1 (0B0C) has no right digit. So 0, 1, 8 and 9 are out.");
    assert_eq!(first(Lang::Korean), "1번 줄(0B0C)에는 맞는 숫자가 없어요. 그래서 0, 1, 8, 9는 없어요.");
}

#[test]
fn a_puzzles_name_reads_back() {
    for name in ["3/17", "5/4294967295", "4atc-908100-748910", "3ntc-12301"] {
        assert_eq!(puzzle_name::read(name).as_ref().map(puzzle_name::write).as_deref(), Some(name));
    }
    for name in ["", "3", "6/1", "0/1", "3/", "3/x", "4atc-90810", "4atc-998100", "4atc-908150"] {
        assert_eq!(puzzle_name::read(name), None, "{name}");
    }
}
