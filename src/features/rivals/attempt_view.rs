//! One side's finished game, small enough to stand beside the other's.

use guesswork::engine::bulls_cows::{Game, Turn};
use guesswork::engine::hangman::Word;
use yew::prelude::*;

use crate::game_kind::Kind;
use crate::games::attempt::{Attempt, Board, Try};
use crate::games::bulls_cows::{Marked, digit_view, sentence, verdict};
use crate::i18n::{Lang, language_of};
use crate::widgets::hooks::Preferences;
use crate::widgets::screen_reader_only;

pub struct AttemptView<'a> {
    pub kind: Kind,
    /// Who played it.
    pub name: &'a str,
    pub attempt: &'a Attempt,
    pub is_winner: bool,
    /// A line under its cost, or nothing.
    pub remark: &'a str,
}

impl AttemptView<'_> {
    pub fn view(&self, preferences: &Preferences) -> Html {
        let t = preferences.lang;
        let board = match &self.attempt.board {
            Some(Board::Number(game)) => number_board(preferences, game),
            Some(Board::Word { word, tries }) => word_board(t, word, tries),
            None => html! { <p class="fine-print">{ t.board_not_here() }</p> },
        };
        let class = if self.kind == Kind::BullsCows { "attempt scoreboard" } else { "attempt" };
        html! {
            <div {class} data-winner={self.is_winner.then_some("")}>
                <p class="attempt-head">
                    <b lang={language_of(self.name)}>{ self.name }</b>{ " " }
                    <span>{ t.tally(self.kind, self.attempt.tally) }</span>
                    if !self.remark.is_empty() {
                        { " " }<small>{ self.remark }</small>
                    }
                </p>
                { board }
            </div>
        }
    }
}

fn number_board(preferences: &Preferences, game: &Game) -> Html {
    let t = preferences.lang;
    let rules = game.rules();
    let row = |turn: Turn| {
        html! {
            <li data-won={turn.wins().then_some("")}>
                <span class="digits">
                    { for turn.guess.digits().iter().map(|&digit| html! { <i>{ digit_view(rules, digit) }</i> }) }
                </span>
                { verdict(t, turn.score, rules.length, preferences.settings.notation) }
            </li>
        }
    };
    let was_found = game.turns().any(|turn| turn.wins());
    html! {
        <>
            <ol class="attempt-turns">{ for game.turns().map(row) }</ol>
            if !was_found {
                <p class="attempt-secret">{ sentence(rules, &t.answer_is(Marked(game.secret()))) }</p>
            }
        </>
    }
}

fn word_board(t: Lang, word: &Word, tries: &[Try]) -> Html {
    let tile = |tried: &Try| match *tried {
        Try::Key(letter) => {
            let key = char::from(letter);
            let is_hit = word.count(letter) > 0;
            let spoken = if is_hit { t.tried_key_hit(key) } else { t.tried_key_miss(key) };
            html! {
                <li data-hit={is_hit.then_some("")}>
                    <span aria-hidden="true">{ key }</span>{ screen_reader_only(&spoken) }
                </li>
            }
        }
        Try::RightWord => html! { <li class="whole" data-hit="">{ t.tried_right_word() }</li> },
        Try::WrongWord => html! { <li class="whole">{ t.tried_wrong_word() }</li> },
    };
    html! {
        <>
            <p class="attempt-word" lang={word.language().tag()} translate="no">{ word.capitals() }</p>
            <ol class="attempt-keys" translate="no">{ for tries.iter().map(tile) }</ol>
        </>
    }
}
