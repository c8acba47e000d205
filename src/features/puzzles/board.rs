//! One puzzle's board: its rows, the reasoning so far, and the keys to answer with.

use std::rc::Rc;

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::puzzle::{Grade, Puzzle, Step};
use yew::prelude::*;

use super::attempt::PuzzleAttempt;
use super::saved::attempt_slot;
use super::state::{Action, ReachedBy, Refusal, State};
use super::status::status_lines;
use super::step_list::StepList;
use super::step_marks::StepMarks;
use super::toolbar::Toolbar;
use super::walkthrough::{Tap, Walkthrough};
use crate::game_kind::Kind;
use crate::games::bulls_cows::{CodeField, NotationTip, Remark, TurnList, legend};
use crate::games::memo::Memo;
use crate::games::{Cue, Next, ReplayDialog, now, react_to};
use crate::i18n::Lang;
use crate::links::puzzle_name::PuzzleName;
use crate::routes::Route;
use crate::widgets::hooks::{dispatch_action, go_to, set_to, use_preferences, use_saved_reducer};
use crate::widgets::{Icon, labelled_button, status};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The attempt to begin with, unless one has been begun.
    pub fresh: PuzzleAttempt,
    pub reached_by: ReachedBy,
    pub next: Next,
    pub on_next: Callback<()>,
    /// A line above the board.
    #[prop_or_default]
    pub banner: Html,
    /// For the toolbar, if the grade can be changed here.
    #[prop_or_default]
    pub grade_button: Option<Html>,
    /// A line to show once the puzzle is solved.
    #[prop_or_default]
    pub note: Html,
}

/// Give it a new key for each puzzle.
#[function_component]
pub fn PuzzleBoard(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let (state, dispatch) = use_saved_reducer(attempt_slot(&props.fresh.name), opener(props));
    let explained = use_memo((), |()| Explained::new(&props.fresh.name));
    let is_reviewing = use_state(|| false);
    let tap = use_state(|| None::<Tap>);

    let Some(explained) = explained.as_ref() else { return Html::default() };
    let Explained { puzzle, grade, steps } = explained;
    let attempt = &state.attempt;
    let rules = puzzle.rules();
    let mut walkthrough =
        if *is_reviewing { Walkthrough::whole(steps) } else { Walkthrough::of_hints(steps, attempt) };
    if let Some(tap) = *tap {
        walkthrough.select(tap);
    }
    let own_memo = if *is_reviewing { Memo::default() } else { attempt.memo };
    let marks = StepMarks::after(rules, walkthrough.steps_taken());
    let memo = marks.written_over(own_memo);
    let remarks = marks.remarks(t);

    let hint = dispatch_action(&dispatch, Action::Hint { total_steps: steps.len() });
    let on_hint = if attempt.finished { None } else { Some(hint) };
    let on_tap = tap.setter().to_callback().reform(Some);
    let on_review = if *is_reviewing { None } else { Some(set_to(&is_reviewing, true)) };
    let cue = if attempt.finished { Cue::Ended(Outcome::Won) } else { Cue::Refusal };

    html! {
        <div class="board puzzle" data-testid="board" data-game={Kind::BullsCows.slug()}
            data-outcome={attempt.finished.then_some("won")} style={format!("--rows:{}", puzzle.turns().len())}>
            <div class="board-view">
                { props.banner.clone() }
                <Toolbar name={attempt.name.clone()} {rules} grade={*grade} grade_button={props.grade_button.clone()} {on_hint} />
                <p class="variant">{ title(t, &attempt.name, explained) }</p>
                <TurnList {rules} turns={puzzle.turns().to_vec()} playing=false only_played=true {memo}
                    remarks={remarks.clone()} cited={cited_rows(&state, puzzle, &walkthrough)} />
                { legend(&preferences, rules) }
                <StepList puzzle={puzzle.clone()} steps={walkthrough.steps.to_vec()} selected={walkthrough.selected} {on_tap} />
            </div>
            <div class="board-controls">
                { status(status_lines(&preferences, &state, puzzle, &walkthrough)) }
                if attempt.finished {
                    { ending(t, props, on_review) }
                } else {
                    <NotationTip verdicts={puzzle.turns().len()} />
                    { answer_field(explained, memo, remarks, &dispatch) }
                }
            </div>
            { react_to(state.entered, Some(cue)) }
        </div>
    }
}

/// Makes the state of what the puzzle's slot holds.
fn opener(props: &Props) -> impl Fn(Option<PuzzleAttempt>) -> State + use<> {
    let fresh = props.fresh.clone();
    let reached_by = props.reached_by;
    move |saved| match saved {
        Some(saved) if saved.is_begun() => State::new(saved, reached_by),
        // A daily that was saved but not begun may have become a late one since.
        _ => State::new(fresh.clone(), reached_by),
    }
}

/// A puzzle with its reasoning, which is too slow to work out at every render.
struct Explained {
    puzzle: Puzzle,
    grade: Grade,
    steps: Vec<Step>,
}

impl Explained {
    fn new(name: &PuzzleName) -> Option<Self> {
        let puzzle = name.puzzle()?;
        let explanation = puzzle.explain();
        Some(Self { puzzle, grade: explanation.grade, steps: explanation.steps })
    }
}

fn title(t: Lang, name: &PuzzleName, Explained { puzzle, grade, .. }: &Explained) -> String {
    let rules = puzzle.rules();
    let which = match *name {
        PuzzleName::Numbered(_, number) => t.puzzle_number(number),
        PuzzleName::Daily(_) => t.grade_needs(*grade).to_owned(),
        PuzzleName::Position(..) if rules == Rules::default() => t.from_a_game().to_owned(),
        PuzzleName::Position(..) => t.code_rules(rules),
    };
    format!("{} · {which}", t.grade(*grade))
}

/// The row that a wrong answer does not fit, or else those from which the selected step reasons.
fn cited_rows(state: &State, puzzle: &Puzzle, walkthrough: &Walkthrough) -> Vec<usize> {
    match state.refusal {
        Some(Refusal::Wrong(answer)) => Vec::from_iter(puzzle.contradicted_by(answer)),
        Some(Refusal::Malformed(_)) | None => walkthrough.cited_rows(),
    }
}

fn answer_field(
    explained: &Explained,
    memo: Memo,
    remarks: Rc<[Remark]>,
    dispatch: &Callback<Action>,
) -> Html {
    let secret = explained.puzzle.secret();
    let grade = explained.grade;
    let on_draft = dispatch.reform(|_| Action::Edit);
    let on_enter = dispatch.reform(move |answer| Action::Answer { answer, secret, grade, now: now() });
    let on_memo = dispatch.reform(move |changed| Action::Memo { shown: memo, changed });
    html! { <CodeField rules={explained.puzzle.rules()} {memo} {remarks} {on_draft} {on_enter} {on_memo} /> }
}

/// `on_review` is `None` once the whole reasoning is on show.
fn ending(t: Lang, props: &Props, on_review: Option<Callback<()>>) -> Html {
    html! {
        <ReplayDialog on_again={props.on_next.clone()} on_quit={go_to(Route::Selector)} next={props.next}>
            if let Some(on_review) = on_review {
                <div class="afterwards">
                    { labelled_button("tool", Some("review-open"), Icon::Review.view(), t.show_reasoning(), on_review) }
                </div>
            }
            { props.note.clone() }
        </ReplayDialog>
    }
}
