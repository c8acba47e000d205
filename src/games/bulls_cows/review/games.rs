//! The player's game and the coach's own, side by side.

use guesswork::engine::bulls_cows::{Rules, Turn};
use guesswork_coach_worker::Reply;
use yew::prelude::*;

use super::Reviewed;
use crate::games::bulls_cows::code_view::code_view;
use crate::games::bulls_cows::verdict;
use crate::games::coach::pending;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::hooks::Answer;

pub fn both_games(t: Lang, notation: Notation, reviewed: &Reviewed, own_game: Answer<Reply>) -> Html {
    let rules = reviewed.game.rules();
    let played: Vec<Turn> = reviewed.game.turns().collect();
    html! {
        <div>
            <div class="example review-games">
                { game(t, notation, rules, t.your_game(), &played) }
                if let Some(Reply::OwnGame(turns)) = own_game.reply.as_deref() {
                    { game(t, notation, rules, t.coachs_game(), turns) }
                } else {
                    <div><h3>{ t.coachs_game() }</h3>{ pending(t, own_game.retry) }</div>
                }
            </div>
            if reviewed.devious {
                <p class="fine-print">{ t.coach_was_dodged() }</p>
            }
        </div>
    }
}

fn game(t: Lang, notation: Notation, rules: Rules, player: &'static str, turns: &[Turn]) -> Html {
    let row = |turn: &Turn| {
        html! {
            <li data-won={turn.wins().then_some("")}>
                <b>{ code_view(rules, turn.guess) }</b>{ " " }{ verdict(t, turn.score, rules.length, notation) }
            </li>
        }
    };
    html! {
        <div>
            <h3>{ player }{ " " }<small>{ t.guess_count(turns.len()) }</small></h3>
            <ol>{ for turns.iter().map(row) }</ol>
        </div>
    }
}
