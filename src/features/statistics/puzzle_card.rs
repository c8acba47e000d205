//! How many deduction puzzles of each grade have been solved.

use guesswork::solver::puzzle::Grade;
use yew::prelude::*;

use crate::features::puzzles::ladder::{GradeScore, Ladder};
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::link;

pub fn puzzle_card(t: Lang, ladder: &Ladder) -> Html {
    let figure = |name: &str, GradeScore { solved, answered }| {
        html! { <div><dt>{ name }</dt><dd>{ solved }<small>{ format!("/{answered}") }</small></dd></div> }
    };
    html! {
        <section class="card">
            <h2>{ t.puzzles() }</h2>
            <p class="fine-print">{ t.puzzles_solved() }</p>
            <dl class="figures">
                { for Grade::ALL.map(|grade| figure(&t.grade(grade), ladder.score(grade))) }
                { figure(t.daily(), ladder.daily_score()) }
            </dl>
            { link("button", &Route::NextPuzzle, &format!("{} · {}", t.next_puzzle(), t.grade(ladder.grade))) }
        </section>
    }
}
