//! A page of deduction puzzles of one grade, and their answers.

use guesswork::solver::puzzle::{Grade, Puzzle};
use yew::prelude::*;

use super::layout::{Part, desk, pages};
use crate::games::bulls_cows::notation_choice;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::hooks::{set_to, use_preferences};
use crate::widgets::{Screen, button, choices};

const ON_A_PAGE: u32 = 9;
/// Far from the numbers that pupils have met on their phones.
const FIRST_NUMBER: u32 = 1001;

struct NumberedPuzzle {
    number: u32,
    puzzle: Puzzle,
}

#[function_component]
pub fn PuzzleSheet() -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let grade = use_state(|| Grade::ALL[0]);
    let first_number = use_state(|| FIRST_NUMBER);
    let puzzles =
        use_memo((*grade, *first_number), |&(grade, first_number)| page_of_puzzles(grade, first_number));

    let on_grade = grade.setter().to_callback();
    let controls = html! {
        <>
            { choices(t.choose_grade(), &Grade::ALL, &|grade| grade.number().to_string(), *grade, &on_grade) }
            <p class="fine-print">{ t.grade_needs(*grade) }</p>
            { notation_choice(&preferences) }
            { button("button", t.other_puzzles(), set_to(&first_number, *first_number + ON_A_PAGE)) }
        </>
    };
    let title = Html::from(format!("{} · {} · {}", t.bulls_cows(), t.puzzles(), t.grade(*grade)));
    let questions = questions(t, preferences.settings.notation, &puzzles);
    let paper = html! {
        <>
            { pages(t, Part::Sheet, &title, Html::default(), vec![questions]) }
            { pages(t, Part::AnswerKey, &title, Html::default(), vec![answers(t, &puzzles)]) }
        </>
    };
    html! { <Screen title={t.print()}>{ desk(t, controls, paper) }</Screen> }
}

fn page_of_puzzles(grade: Grade, first_number: u32) -> Vec<NumberedPuzzle> {
    let numbers = first_number..first_number + ON_A_PAGE;
    numbers.map(|number| NumberedPuzzle { number, puzzle: Puzzle::numbered(grade, number) }).collect()
}

fn questions(t: Lang, notation: Notation, puzzles: &[NumberedPuzzle]) -> Html {
    let legend = match notation {
        Notation::BullsCows => [t.legend_bull(), t.legend_cow()],
        Notation::Baseball => [t.legend_strike(), t.legend_ball()],
    };
    html! {
        <>
            <p>{ t.paper_puzzle_task() }<br />{ legend.join(" · ") }</p>
            <ul class="paper-puzzles">{ for puzzles.iter().map(|puzzle| question(t, notation, puzzle)) }</ul>
        </>
    }
}

fn question(t: Lang, notation: Notation, NumberedPuzzle { number, puzzle }: &NumberedPuzzle) -> Html {
    let turns = puzzle.turns().iter().map(|turn| {
        html! { <p><b>{ turn.guess.to_string() }</b><span>{ t.verdict(turn.score, notation) }</span></p> }
    });
    let digits = (0..10).map(|digit| html! { <span>{ digit }</span> });
    html! {
        <li>
            <small>{ t.puzzle_number(*number) }</small>
            { for turns }
            <p class="boxes" aria-hidden="true"><i /><i /><i /><i /></p>
            <p class="all-digits" aria-hidden="true">{ for digits }</p>
        </li>
    }
}

fn answers(t: Lang, puzzles: &[NumberedPuzzle]) -> Html {
    let answer = |NumberedPuzzle { number, puzzle }: &NumberedPuzzle| {
        html! { <li>{ t.puzzle_number(*number) }{ ": " }<b>{ puzzle.secret().to_string() }</b></li> }
    };
    html! { <ul class="answers">{ for puzzles.iter().map(answer) }</ul> }
}
