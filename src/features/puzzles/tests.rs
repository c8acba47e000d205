//! Answering puzzles, the grade that follows, dealing, and the reasoning on show.

use guesswork::engine::bulls_cows::{Rules, Turn, TurnLimit};
use guesswork::solver::Fact;
use guesswork::solver::puzzle::{Grade, Puzzle, Reason, Step};
use guesswork_storage::memory::{Device, finish};
use guesswork_storage::{SavedReducer, SavedState, Store};

use super::attempt::FirstAnswer::{self, Helped, Missed, Solved};
use super::attempt::{PuzzleAttempt, PuzzleResult};
use super::dealing::{PlayOrDeal, deal, deal_if_due, play_or_deal};
use super::ladder::{GradeScore, Ladder};
use super::own_games::{OwnPuzzle, to_offer};
use super::saved::{attempt_slot, dealt_attempt, restore_answer};
use super::state::{Action, ReachedBy, State};
use super::step_marks::StepMarks;
use super::walkthrough::{Tap, Walkthrough};
use crate::games::bulls_cows::{Spot, unmarked};
use crate::games::memo::{Mark, Memo};
use crate::games::round::{Moment, Origin};
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::settings::Notation;
use crate::test_rounds::{after, code, date, meta, number_round};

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
    State::new(PuzzleAttempt::new(name(1, 1)), ReachedBy::Ladder)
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
    after(first_puzzle(), actions).attempt
}

/// The board of the first puzzle.
fn board(store: &Store, reached_by: ReachedBy) -> SavedState<State> {
    let open = move |saved: Option<PuzzleAttempt>| {
        State::new(saved.unwrap_or_else(|| PuzzleAttempt::new(name(1, 1))), reached_by)
    };
    SavedState::new(store.clone(), attempt_slot(&name(1, 1)), Box::new(open))
}

fn dealt_name(store: &Store) -> PuzzleName {
    dealt_attempt(store).unwrap().name
}

/// `moves` are the secret, and then the guesses.
fn turns_of(rules: Rules, moves: &str) -> Vec<Turn> {
    number_round(meta("a", Origin::Free), rules, moves).game.turns().collect()
}

/// The signs on a digit after `steps`.
fn signs(rules: Rules, steps: &[Step], digit: u8, spot: Spot) -> Vec<String> {
    let remarks = StepMarks::after(rules, steps).remarks(Lang::English);
    let here = remarks.iter().filter(|remark| remark.digit == digit && remark.spot == spot);
    here.map(|remark| remark.sign.clone()).collect()
}

fn memo_after(own: Memo, steps: &[Step]) -> Memo {
    StepMarks::after(Rules::default(), steps).written_over(own)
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
fn a_puzzle_that_is_only_looked_at_is_not_saved() {
    assert_eq!(first_puzzle().saved(), None);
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
    let store = Device::default().open_tab().store;
    deal_if_due(&store, None, &Ladder::new(vec![result(3, 1, Solved)]));
    assert_eq!(dealt_name(&store), name(3, 2));
}

#[test]
fn a_hint_on_the_ladder_counts_through_the_link_in_another_tab_and_the_other_way_round() {
    for (hinted_by, answered_by) in
        [(ReachedBy::Ladder, ReachedBy::Link), (ReachedBy::Link, ReachedBy::Ladder)]
    {
        let device = Device::default();
        let store = device.open_tab().store;
        deal(&store, None, name(1, 1));
        board(&store, hinted_by).dispatch(Action::Hint { total_steps: 6 });
        let other_tab = device.open_tab().store;
        board(&other_tab, answered_by).dispatch(answer(SECRET));
        let result = dealt_attempt(&other_tab).unwrap().result.unwrap();
        assert_eq!(result.verdict, Helped);
        assert_eq!(result.on_ladder, answered_by == ReachedBy::Ladder);
    }
}

#[test]
fn the_link_of_a_puzzle_that_was_solved_on_the_ladder_takes_no_second_answer() {
    let store = Device::default().open_tab().store;
    deal(&store, None, name(1, 1));
    board(&store, ReachedBy::Ladder).dispatch(answer(SECRET));
    deal(&store, Some(name(1, 1)), name(1, 2));
    let linked = board(&store, ReachedBy::Link);
    linked.dispatch(answer(WRONG));
    assert_eq!(linked.state().attempt, attempt_after([answer(SECRET)]));
}

#[test]
fn a_puzzle_without_its_slot_opens_as_it_was_first_answered() {
    for puzzle in [name(1, 1), PuzzleName::Daily(date("2026-02-02"))] {
        for (verdict, finished) in [(Helped, true), (Missed, false)] {
            let store = Device::default().open_tab().store;
            let first = PuzzleResult { name: puzzle.clone(), ..result(1, 1, verdict) };
            store.save(&PuzzleResult { verdict: Solved, answered: moment(9), ..first.clone() });
            store.save(&first);
            finish(restore_answer(store.clone(), puzzle.clone()));
            let attempt = store.read(&attempt_slot(&puzzle)).unwrap();
            assert_eq!((attempt.result, attempt.finished), (Some(first), finished));
        }
    }
}

#[test]
fn an_earlier_answer_from_the_records_outranks_that_of_the_slot() {
    let mut attempt = attempt_after([answer(WRONG)]);
    attempt.take_earlier_result(PuzzleResult { answered: moment(2), ..result(1, 1, Solved) });
    assert_eq!((attempt.verdict(), attempt.finished), (Some(Missed), false));
    attempt.take_earlier_result(PuzzleResult { answered: moment(0), ..result(1, 1, Solved) });
    assert_eq!((attempt.verdict(), attempt.finished), (Some(Solved), true));
}

#[test]
fn a_solved_puzzle_outlives_a_reload_but_not_a_trip_to_another_screen() {
    let solved = attempt_after([answer(SECRET)]);
    let ladder = Ladder::new(vec![result(1, 1, Solved)]);
    assert_eq!(play_or_deal(Some(&solved), None, &ladder), PlayOrDeal::Play(&solved));
    assert_eq!(play_or_deal(Some(&solved), Some(&solved.name), &ladder), PlayOrDeal::Deal(grade(1)));
}

#[test]
fn a_puzzle_whose_answer_is_only_in_the_records_gives_way_to_the_next_of_its_grade() {
    for on_ladder in [false, true] {
        let store = Device::default().open_tab().store;
        deal(&store, None, name(4, 1));
        deal_if_due(&store, None, &Ladder::new(vec![PuzzleResult { on_ladder, ..result(4, 1, Solved) }]));
        assert_eq!(dealt_name(&store), name(4, 2));
    }
}

#[test]
fn a_second_tap_on_next_deals_no_second_puzzle() {
    let store = Device::default().open_tab().store;
    deal(&store, None, name(1, 1));
    deal(&store, Some(name(1, 1)), name(1, 2));
    deal(&store, Some(name(1, 1)), name(1, 3));
    assert_eq!(dealt_name(&store), name(1, 2));
}

#[test]
fn a_position_that_came_up_twice_is_offered_once() {
    let own = |moves| OwnPuzzle {
        puzzle: Puzzle::missed_in(Rules::default(), &turns_of(Rules::default(), moves)).unwrap(),
        date: date("2026-02-02"),
    };
    let twice = "5462 9081 7489 9621 5682 5463";
    let puzzles = [own(twice), own(twice), own("1234 1230 1235 5678 1239 1243")];
    let secrets: Vec<_> = to_offer(&puzzles, None).iter().map(|own| own.puzzle.secret()).collect();
    assert_eq!(secrets, [code("5462"), code("1234")]);
}

#[test]
fn a_position_after_257_guesses_has_a_link_that_opens() {
    let rules = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
    let turns = turns_of(rules, &format!("{SECRET}{} 7489 9621 5682", " 9081".repeat(254)));
    let link = puzzle_name::write(&PuzzleName::of_position(rules, turns).unwrap());
    assert_eq!(link, "4atc-908100-748910-962102-568221");
    assert_eq!(puzzle_name::read(&link).unwrap().puzzle().unwrap().secret(), code(SECRET));
}

#[test]
fn a_supposed_mark_has_a_question_mark_until_its_trial_ends() {
    let steps = Puzzle::numbered(grade(5), 2).explain().steps;
    let refuted = steps.iter().position(|step| matches!(step.reason, Reason::Contradiction { .. })).unwrap();
    for spot in [Spot::Key, Spot::Place(0)] {
        assert_eq!(signs(Rules::default(), &steps[..refuted], 1, spot), ["?"]);
        assert!(!signs(Rules::default(), &steps[..=refuted], 1, spot).contains(&"?".into()));
    }
}

#[test]
fn every_fact_of_a_step_shows_on_the_board() {
    let with_repeats = turns_of(Rules::COLOURS, "1124 1111 2233 4155 1216 6142");
    let repeating = Puzzle::from_turns(Rules::COLOURS, &with_repeats).unwrap();
    for puzzle in [Puzzle::numbered(grade(4), 12), Puzzle::numbered(grade(5), 11), repeating] {
        let rules = puzzle.rules();
        let steps = puzzle.explain().steps;
        for (index, step) in steps.iter().enumerate() {
            let taken = &steps[..=index];
            let memo = StepMarks::after(rules, taken).written_over(Memo::default());
            let doubt = if step.depth > 0 { "?" } else { "" };
            let has = |digit, spot, sign: &str| {
                signs(rules, taken, digit, spot).concat().contains(&format!("{sign}{doubt}"))
            };
            for fact in &step.facts {
                let shows = match *fact {
                    Fact::Absent(digit) => memo.has(digit, Mark::Out) && has(digit, Spot::Key, ""),
                    Fact::Present(digit) => memo.mark(digit).is_some() && has(digit, Spot::Key, ""),
                    Fact::At { digit, place } => {
                        memo.has(digit, Mark::At(place as u8)) && has(digit, Spot::Place(place), "")
                    }
                    Fact::NotAt { digit, place } => has(digit, Spot::Place(place), "×"),
                    Fact::AtLeast { digit, count } => has(digit, Spot::Key, &format!("≥{count}")),
                    Fact::AtMost { digit, count } => has(digit, Spot::Key, &format!("≤{count}")),
                    Fact::Exactly { .. } | Fact::Times { .. } => false,
                };
                assert!(shows, "{fact:?} of step {index} of {puzzle:?}");
            }
        }
    }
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
