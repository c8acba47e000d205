//! The review of a finished game: how it went beside the coach's, and why each guess was good or not.
//!
//! The first view has words and stars. A turn opens into its reasons, and the figures are in a fold.

mod figures;
mod games;
mod judgement;
mod key_turn;
mod opened_turn;
mod rounded;
mod split;
mod split_chart;
#[cfg(test)]
mod tests;
mod texts;
mod turn_row;

use guesswork::engine::bulls_cows::{Game, Rules};
use guesswork::solver::{self, Target, TurnReview};
use guesswork_coach_worker::{Reply, Request};
use yew::prelude::*;

use self::figures::figures;
use self::games::both_games;
use self::judgement::Luck;
use self::key_turn::KeyTurn;
use self::turn_row::TurnRow;
use super::sentence::sentence;
use crate::games::coach::{pending, skill};
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::routes::Route;
use crate::settings::Notation;
use crate::widgets::hooks::{use_coach, use_preferences};
use crate::widgets::{link, styled};

#[derive(Clone, PartialEq, Properties)]
pub struct Reviewed {
    pub game: Game,
    /// Whether the secret moved at every guess, so that no verdict was luck.
    #[prop_or_default]
    pub devious: bool,
}

impl Reviewed {
    /// A devious game's last secret was only where the chase ended, so the coach gets a chase of its own.
    fn own_game_request(&self) -> Request {
        let target = if self.devious { Target::Devious } else { Target::Secret(self.game.secret()) };
        Request::OwnGame { rules: self.game.rules(), target }
    }
}

#[function_component]
pub fn Review(reviewed: &Reviewed) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let notation = preferences.settings.notation;
    let game = &reviewed.game;
    let answer = use_coach(Some(Request::Review { rules: game.rules(), turns: game.turns().collect() }));
    // The second question waits for the first, so that one worker answers both.
    let is_reviewed = answer.reply.as_deref().is_some_and(Reply::is_last);
    let own_game = use_coach(if is_reviewed { Some(reviewed.own_game_request()) } else { None });
    let Some(Reply::Review(review)) = answer.reply.as_deref() else { return pending(t, answer.retry) };

    let opening = if review.settled() { t.review_opening(review, reviewed) } else { t.estimate().to_owned() };
    styled!["bulls-cows/review"; html! {
        <div class="review" data-places={game.rules().length.digits().to_string()}>
            <p class="lead" aria-live="polite">{ opening }</p>
            { progress(t, review) }
            { both_games(t, notation, reviewed, own_game) }
            if !review.turns.is_empty() {
                if review.settled() {
                    // An opening alone shows no skill.
                    if review.turns.len() > 1 || !game.given_up() {
                        { scores(t, reviewed, review) }
                    }
                    { key_turn(t, notation, game.rules(), review) }
                }
                { turn_rows(t, reviewed, review) }
                if review.settled() && !review.exact() {
                    <p class="fine-print">{ t.estimates_explained() }</p>
                }
                { puzzle_link(t, game, &review.turns) }
                if review.settled() {
                    { figures(t, notation, reviewed, review) }
                }
            }
        </div>
    }]
}

fn progress(t: Lang, review: &solver::Review) -> Html {
    let done = review.turns.iter().filter(|judged| judged.settled).count();
    let all = review.turns.len();
    html! {
        if done < all {
            <progress aria-label={t.guesses_reviewed()} value={done.to_string()} max={all.to_string()} />
        }
    }
}

fn scores(t: Lang, reviewed: &Reviewed, review: &solver::Review) -> Html {
    let score = skill::of_game(review);
    let about = if review.exact() { "" } else { "≈ " };
    html! {
        <dl class="review-scores">
            <div>
                <dt>{ t.your_choices() }</dt>
                <dd>{ about }{ t.out_of_100(score) }<span class="meter" style={format!("--size:{score}")} /></dd>
            </div>
            if !reviewed.devious {
                <div><dt>{ t.your_luck() }</dt><dd>{ t.luck(Luck::of(review.luck())) }</dd></div>
            }
        </dl>
    }
}

fn key_turn(t: Lang, notation: Notation, rules: Rules, review: &solver::Review) -> Html {
    html! {
        if let Some(key) = KeyTurn::of(review) {
            <div class="key-turn">
                <h3>{ t.key_turn() }</h3>
                <p>{ sentence(rules, &t.key_guess(review, key, notation)) }</p>
            </div>
        }
    }
}

fn turn_rows(t: Lang, reviewed: &Reviewed, review: &solver::Review) -> Html {
    let row = |(place, &judged)| html! { <TurnRow reviewed={reviewed.clone()} {place} {judged} /> };
    html! {
        <div class="review-turns">
            <h3>{ t.open_a_turn() }</h3>
            { for review.turns.iter().enumerate().map(row) }
        </div>
    }
}

/// Where one secret was left and the player guessed another, that position is a puzzle.
fn puzzle_link(t: Lang, game: &Game, turns: &[TurnReview]) -> Html {
    let Some(turns_needed) = turns.iter().position(|turn| turn.left == 1 && !turn.could_win) else {
        return Html::default();
    };
    let Some(name) = PuzzleName::of_position(game.rules(), game.turns().take(turns_needed).collect()) else {
        return Html::default();
    };
    link("button", &Route::LinkedPuzzle(puzzle_name::write(&name)), &t.try_as_puzzle(turns_needed))
}
