//! The sheet of other puzzles to try: another grade, or one from the player's own games.

use std::rc::Rc;

use guesswork::solver::puzzle::Grade;
use yew::prelude::*;

use super::ladder::{GradeScore, Ladder, SOLVED_TO_RISE};
use super::own_games::{OwnPuzzle, own_puzzles, to_offer};
use crate::games::bulls_cows::code_view;
use crate::games::history;
use crate::i18n::Lang;
use crate::links::puzzle_name;
use crate::platform::clock;
use crate::routes::Route;
use crate::settings::Notation;
use crate::widgets::hooks::{Stored, set_to, use_lang, use_preferences, use_records};
use crate::widgets::{Icon, Sheet, failure, keep_focus, labelled_button, waiting};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// `None` while the results cannot be read.
    pub ladder: Option<Rc<Ladder>>,
    /// The grade of the puzzle on show.
    pub current: Option<Grade>,
    pub on_grade: Callback<Grade>,
}

/// Choosing a grade closes the sheet, even if its next puzzle is the one on show.
#[function_component]
pub fn GradeButton(props: &Props) -> Html {
    let t = use_lang();
    let is_open = use_state(|| false);
    let close = set_to(&is_open, false);
    let on_grade = props.on_grade.reform({
        let close = close.clone();
        move |grade| {
            close.emit(());
            grade
        }
    });
    html! {
        <>
            <span style="display:contents" onmousedown={keep_focus()}>
                { labelled_button("tool", None, Icon::Review.view(), t.choose_grade(), set_to(&is_open, true)) }
            </span>
            if *is_open {
                <Sheet title={t.choose_grade()} on_close={close}>
                    <Chooser {on_grade} ..props.clone() />
                </Sheet>
            }
        </>
    }
}

#[function_component]
fn Chooser(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let notation = preferences.settings.notation;
    let stored =
        use_records(async |store| Ok(own_puzzles(&history::all(store, clock::today()).await?).await));
    let from_own_games = match stored {
        Stored::Waiting => waiting(t),
        Stored::Failed(retry) => failure(t, t.storage_not_answering(), retry),
        Stored::Ready(puzzles) => own_puzzle_list(t, notation, &to_offer(&puzzles, props.ladder.as_deref())),
    };
    html! {
        <>
            <ul class="rows grades">{ for Grade::ALL.map(|grade| grade_row(t, grade, props)) }</ul>
            <p class="fine-print">{ t.ladder_explained(SOLVED_TO_RISE) }</p>
            <h3>{ t.own_puzzles() }</h3>
            { from_own_games }
        </>
    }
}

fn grade_row(t: Lang, grade: Grade, Props { ladder, current, on_grade }: &Props) -> Html {
    let is_current = *current == Some(grade);
    let score = ladder.as_ref().and_then(|ladder| score_text(ladder.score(grade)));
    html! {
        <li>
            <button type="button" class="row" aria-current={is_current.then_some("true")}
                onclick={on_grade.reform(move |_| grade)}>
                <span><b>{ t.grade(grade) }</b>{ " " }<small>{ t.grade_needs(grade) }</small></span>
                <small>{ score }</small>
            </button>
        </li>
    }
}

/// `3 / 5`, or nothing for a grade that has not been tried.
fn score_text(GradeScore { solved, answered }: GradeScore) -> Option<String> {
    if answered == 0 { None } else { Some(format!("{solved} / {answered}")) }
}

fn own_puzzle_list(t: Lang, notation: Notation, puzzles: &[&OwnPuzzle]) -> Html {
    let explanation = if puzzles.is_empty() { t.no_own_puzzles() } else { t.own_puzzles_explained() };
    html! {
        <>
            <p class="fine-print">{ explanation }</p>
            <ul class="rows">{ for puzzles.iter().map(|own| own_puzzle_row(t, notation, own)) }</ul>
        </>
    }
}

/// Its guesses and verdicts tell it from the others of its day.
fn own_puzzle_row(t: Lang, notation: Notation, own: &OwnPuzzle) -> Html {
    let href = Route::LinkedPuzzle(puzzle_name::write(&own.name())).to_string();
    let turns = own.puzzle.turns().iter().map(|turn| {
        html! { <span><b>{ code_view(own.puzzle.rules(), turn.guess) }</b>{ " " }{ t.verdict(turn.score, notation) }{ " " }</span> }
    });
    html! {
        <li>
            <a class="row own-puzzle" {href}>
                <b>{ t.game_of(&t.date(own.date)) }</b>{ " " }<small>{ for turns }</small>
            </a>
        </li>
    }
}
