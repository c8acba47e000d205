//! The ladder's screen, which deals the player one puzzle after another.

use std::cell::Cell;
use std::rc::Rc;

use guesswork::solver::puzzle::Grade;
use guesswork_storage::Store;
use yew::prelude::*;

use super::attempt::{PuzzleAttempt, PuzzleResult};
use super::board::PuzzleBoard;
use super::chooser::Chooser;
use super::ladder::Ladder;
use super::parking::{park_current, parked};
use super::saved::next_puzzle_slot;
use super::state::{Action, PlayOrDeal, State};
use crate::games::Next;
use crate::i18n::Lang;
use crate::links::puzzle_name;
use crate::platform::location;
use crate::widgets::hooks::{Stored, use_lang, use_layout_effect, use_records, use_saved_reducer, use_store};
use crate::widgets::{Screen, button, keyed, notice_card, waiting};

#[function_component]
pub fn NextPuzzle() -> Html {
    let t = use_lang();
    let (state, dispatch) = use_saved_reducer(next_puzzle_slot(), state_builder());
    let stored = use_records(async |store| store.all::<PuzzleResult>().await);
    let ladder = use_ladder(&stored, &state);
    // Without the stored results, the ladder has only those of this visit.
    let stored_ladder = if matches!(stored, Stored::Ready(_)) { Some(ladder.clone()) } else { None };
    use_dispatch_results(stored_ladder.clone(), &state, &dispatch);

    let store = use_store();
    let on_grade = deal_on_request(store, &state, &ladder, &dispatch);
    let reached = ladder.grade;
    let on_next = on_grade.reform(move |()| reached);

    let content = match (state.play_or_deal(&ladder), stored) {
        (PlayOrDeal::Play(attempt), _) => {
            let chooser =
                html! { <Chooser ladder={stored_ladder} current={attempt.name.grade()} {on_grade} /> };
            let note = html! {
                if let Some(change) = grade_change(t, attempt, reached) {
                    <p class="end-note">{ change }</p>
                }
            };
            let board = html! { <PuzzleBoard state={state.clone()} {dispatch} next={Next::Puzzle} {on_next} {chooser} {note} /> };
            keyed(puzzle_name::write(&attempt.name), board)
        }
        (PlayOrDeal::Deal(_), Stored::Failed(retry)) => results_unreadable(t, retry, on_next),
        (PlayOrDeal::Deal(_), Stored::Waiting | Stored::Ready(_)) => waiting(t),
    };
    html! { <Screen title={t.puzzles()}>{ content }</Screen> }
}

/// Makes the state from the saved attempt: first as the screen opens, and again whenever another tab saves.
fn state_builder() -> impl Fn(Option<PuzzleAttempt>) -> State {
    let is_arriving = Cell::new(location::has_navigated());
    move |saved| {
        let state = State::on_ladder(saved);
        // Only the first call can be an arrival.
        if is_arriving.replace(false) { state.coming_from_another_screen() } else { state }
    }
}

/// The ladder of the stored results and of this visit's, which may not have come back from the database.
#[hook]
fn use_ladder(stored: &Stored<Vec<PuzzleResult>>, state: &State) -> Rc<Ladder> {
    let mut results = match stored {
        Stored::Ready(results) => results.to_vec(),
        Stored::Waiting | Stored::Failed(_) => Vec::new(),
    };
    results.extend(state.results_of_this_visit());
    use_memo(results, |results| Ladder::new(results.clone()))
}

/// Hands the results to the reducer when they arrive, and again if another tab changes the puzzle.
#[hook]
fn use_dispatch_results(ladder: Option<Rc<Ladder>>, state: &State, dispatch: &Callback<Action>) {
    let store = use_store();
    let dispatch = dispatch.clone();
    use_layout_effect((ladder.clone(), state.puzzle_name().cloned()), move || {
        if let Some(ladder) = ladder {
            let parked = parked_at_each_grade(&store, &ladder);
            dispatch.emit(Action::ResultsRead { ladder, parked });
        }
    });
}

/// The half-done attempts at the puzzles that would be dealt next.
fn parked_at_each_grade(store: &Store, ladder: &Ladder) -> Vec<PuzzleAttempt> {
    Grade::ALL.into_iter().filter_map(|grade| parked(store, &ladder.next_of(grade))).collect()
}

/// A callback that parks the puzzle on show, and deals the next one of a grade.
fn deal_on_request(
    store: Store,
    state: &State,
    ladder: &Rc<Ladder>,
    dispatch: &Callback<Action>,
) -> Callback<Grade> {
    let on_show = state.puzzle_name().cloned();
    let ladder = ladder.clone();
    dispatch.reform(move |grade| {
        park_current(&store);
        let name = ladder.next_of(grade);
        let next = parked(&store, &name).unwrap_or_else(|| PuzzleAttempt::new(name));
        Action::Deal { replacing: on_show.clone(), next }
    })
}

/// Says so if the attempt's result has taken the player to another grade.
fn grade_change(t: Lang, attempt: &PuzzleAttempt, reached: Grade) -> Option<String> {
    let played = attempt.result.as_ref()?.grade;
    if reached > played {
        Some(t.grade_up(reached.number()))
    } else if reached < played {
        Some(t.grade_down(reached.number()))
    } else {
        None
    }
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
