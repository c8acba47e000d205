//! The kind of turn that costs a player most, and a puzzle from their own games to practise on.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::Turn;
use yew::prelude::*;

use super::findings::{Reviewed, average};
use crate::features::puzzles::attempt::PuzzleResult;
use crate::games::coach::TurnKind;
use crate::i18n::{Hundredths, Lang};
use crate::links::puzzle_name::{self, PuzzleName};
use crate::routes::Route;
use crate::sorting::sort_by_key;
use crate::widgets::link;

/// A kind of turn that costs less than this a game is not worth a word.
const LEAST_COST: Hundredths = Hundredths(2);
const KINDS_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Habit {
    pub kind: TurnKind,
    /// In guesses a game.
    pub cost: Hundredths,
}

/// A moment at which one secret was left.
#[derive(Debug, PartialEq)]
pub struct Practice {
    pub name: PuzzleName,
    /// When its game ended.
    pub date: Date,
}

/// The costliest first.
pub fn habits(reviewed: &[Reviewed]) -> Vec<Habit> {
    let mut habits = Vec::new();
    for kind in TurnKind::ALL {
        let cost = Hundredths::of(average(reviewed, &|finding| finding.cost_of(kind)).unwrap_or(0.0));
        if cost.0 >= LEAST_COST.0 {
            habits.push(Habit { kind, cost });
        }
    }
    sort_by_key(&mut habits, |habit| -habit.cost.0);
    habits.truncate(KINDS_SHOWN);
    habits
}

/// The best of the puzzles that have no result yet: one whose secret the player missed in the game, and then
/// one from a game with a turn of the `costliest` kind.
pub fn practice(
    reviewed: &[Reviewed],
    costliest: Option<TurnKind>,
    results: &[PuzzleResult],
) -> Option<Practice> {
    let mut ranked = reviewed.to_vec();
    sort_by_key(&mut ranked, |Reviewed { sampled, finding }| {
        let guesses = sampled.played.game.guesses();
        let next_guess = finding.certain_after.and_then(|turns| guesses.get(turns));
        let found_at_once = next_guess == Some(&sampled.played.game.secret());
        let lacks_the_habit = costliest.is_none_or(|kind| finding.cost_of(kind) == 0.0);
        (found_at_once, lacks_the_habit)
    });
    ranked.into_iter().find_map(|Reviewed { sampled, finding }| {
        let game = &sampled.played.game;
        let turns: Vec<Turn> = game.turns().take(finding.certain_after?).collect();
        if results.iter().any(|result| is_made_of(&result.name, &turns)) {
            return None;
        }
        Some(Practice { name: PuzzleName::of_position(game.rules(), turns)?, date: sampled.played.date })
    })
}

/// A puzzle's name has only those of a game's turns that it needs.
fn is_made_of(name: &PuzzleName, turns: &[Turn]) -> bool {
    matches!(name, PuzzleName::Position(_, needed) if needed.iter().all(|turn| turns.contains(turn)))
}

/// For at least one game.
pub fn habit_panel(t: Lang, reviewed: &[Reviewed], results: &[PuzzleResult]) -> Html {
    let habits = habits(reviewed);
    let costliest = habits.first();
    let practice = practice(reviewed, costliest.map(|habit| habit.kind), results);
    html! {
        <div class="habit">
            <h3>{ t.costliest_turn() }</h3>
            if let Some(costliest) = costliest {
                <p><b>{ t.turn_kind(costliest.kind) }</b>{ " " }{ t.turn_kind_tip(costliest.kind) }</p>
                <p class="fine-print">{ t.extra_guesses() }</p>
                <dl>{ for habits.iter().map(|habit| cost_bar(t, habit, costliest)) }</dl>
            } else {
                <p>{ t.no_costly_turn() }</p>
            }
            if let Some(Practice { name, date }) = practice {
                { link("button primary", &Route::LinkedPuzzle(puzzle_name::write(&name)), t.own_puzzle()) }
                <p class="fine-print">{ t.game_of(&t.date(date)) }</p>
            } else {
                { link("button", &Route::NextPuzzle, t.any_puzzle()) }
            }
        </div>
    }
}

fn cost_bar(t: Lang, habit: &Habit, costliest: &Habit) -> Html {
    html! {
        <div style={format!("--size:{}", habit.cost.0 * 100 / costliest.cost.0)}>
            <dt>{ t.turn_kind(habit.kind) }</dt>
            <dd>{ habit.cost.signed() }</dd>
        </div>
    }
}
