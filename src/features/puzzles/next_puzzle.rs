//! The ladder's screen, which deals the player one puzzle after another.

use std::rc::Rc;

use guesswork::solver::puzzle::Grade;
use guesswork_storage::{Change, Store};
use yew::prelude::*;

use super::attempt::{PuzzleAttempt, PuzzleResult};
use super::board::PuzzleBoard;
use super::chooser::GradeButton;
use super::dealing::{PlayOrDeal, deal, deal_if_due, grade_after, play_or_deal};
use super::ladder::Ladder;
use super::saved::dealt_attempt;
use super::state::ReachedBy;
use crate::games::Next;
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::platform::location;
use crate::widgets::hooks::{Stored, use_changes, use_lang, use_layout_effect, use_records, use_store};
use crate::widgets::{Screen, button, keyed, notice_card, waiting};

#[function_component]
pub fn NextPuzzle() -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Slots);
    let left_over = use_memo((), |()| left_over(&store));
    let dealt = dealt_attempt(&store);
    let dealt_name = dealt.as_ref().map(|attempt| attempt.name.clone());
    let stored = use_records(async |store| store.all::<PuzzleResult>().await);
    let ladder = use_ladder(&stored);
    // Without the stored results, the ladder has only the latest.
    let whole_ladder = if matches!(stored, Stored::Ready(_)) { Some(ladder.clone()) } else { None };
    use_layout_effect((whole_ladder.clone(), dealt_name.clone()), {
        let store = store.clone();
        let left_over = left_over.clone();
        let whole_ladder = whole_ladder.clone();
        move || {
            if let Some(ladder) = whole_ladder {
                deal_if_due(&store, Option::as_ref(&left_over), &ladder);
            }
        }
    });
    let on_grade = Callback::from({
        let ladder = ladder.clone();
        move |grade| deal(&store, dealt_name.clone(), ladder.next_of(grade))
    });

    let content = match (play_or_deal(dealt.as_ref(), Option::as_ref(&left_over), &ladder), stored) {
        (PlayOrDeal::Play(attempt), _) => {
            let next_grade =
                attempt.result.as_ref().map_or(ladder.grade, |result| grade_after(result, &ladder));
            let on_next = on_grade.reform(move |()| next_grade);
            let note = grade_change(t, attempt, next_grade);
            let grade_button =
                html! { <GradeButton ladder={whole_ladder} current={attempt.name.grade()} {on_grade} /> };
            let board = html! {
                <PuzzleBoard fresh={PuzzleAttempt::new(attempt.name.clone())} reached_by={ReachedBy::Ladder}
                    next={Next::Puzzle} {on_next} {grade_button} {note} />
            };
            keyed(puzzle_name::write(&attempt.name), board)
        }
        (PlayOrDeal::Deal(grade), Stored::Failed(retry)) => {
            results_unreadable(t, retry, on_grade.reform(move |()| grade))
        }
        (PlayOrDeal::Deal(_), Stored::Waiting | Stored::Ready(_)) => waiting(t),
    };
    html! { <Screen title={t.puzzles()}>{ content }</Screen> }
}

/// The dealt puzzle, if the player comes from another screen and finds it finished.
fn left_over(store: &Store) -> Option<PuzzleName> {
    let attempt = dealt_attempt(store)?;
    if attempt.finished && location::has_navigated() { Some(attempt.name) } else { None }
}

/// The ladder of the stored results and of those in slots, which may not have come back from the database.
#[hook]
fn use_ladder(stored: &Stored<Vec<PuzzleResult>>) -> Rc<Ladder> {
    let attempts = use_store().read_every::<PuzzleAttempt>();
    let mut results = match stored {
        Stored::Ready(results) => results.to_vec(),
        Stored::Waiting | Stored::Failed(_) => Vec::new(),
    };
    results.extend(attempts.into_iter().filter_map(|attempt| attempt.result));
    use_memo(results, |results| Ladder::new(results.clone()))
}

/// Says so if the attempt's result has taken the player to another grade.
fn grade_change(t: Lang, attempt: &PuzzleAttempt, next_grade: Grade) -> Html {
    let change = match &attempt.result {
        Some(result) if next_grade > result.grade => t.grade_up(next_grade.number()),
        Some(result) if next_grade < result.grade => t.grade_down(next_grade.number()),
        _ => return Html::default(),
    };
    html! { <p class="end-note">{ change }</p> }
}

fn results_unreadable(t: Lang, on_retry: Callback<()>, on_play: Callback<()>) -> Html {
    let buttons = html! {
        <>
            { button("button primary", t.retry(), on_retry) }
            { button("button", t.play_anyway(), on_play) }
        </>
    };
    notice_card(t.storage_not_answering(), buttons)
}
