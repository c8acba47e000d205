//! The scoreboard: the guesses so far with their verdicts, and the turns to come.

use std::rc::Rc;

use guesswork::engine::bulls_cows::{Code, Rules, Score, Turn};
use yew::prelude::*;

use super::code_view::digit_view;
use super::keypad::mark_name;
use super::pegs::are_pegs;
use super::remark::{Remark, Spot, signs};
use super::verdict::{lamps, verdict};
use crate::games::memo::Memo;
use crate::platform::scroll::Follower;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_preferences};
use crate::widgets::{sheets, use_styles};

/// How many rows a game with no limit starts with.
const FIRST_ROWS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    /// Whether the row after the last guess is about to be played.
    pub playing: bool,
    /// Whether it has no rows for turns to come.
    #[prop_or_default]
    pub only_played: bool,
    #[prop_or_default]
    pub memo: Memo,
    #[prop_or_default]
    pub remarks: Rc<[Remark]>,
    /// Its name for screen readers, where there are two lists.
    #[prop_or_default]
    pub label: Option<String>,
    /// The places of turns whose verdicts are known to be wrong.
    #[prop_or_default]
    pub wrong: Vec<usize>,
    /// The places of the turns that a hint cites.
    #[prop_or_default]
    pub cited: Vec<usize>,
    /// A guess that has been entered and not yet played.
    #[prop_or_default]
    pub waiting: Option<Code>,
}

impl Props {
    fn row_count(&self) -> usize {
        let played = self.turns.len();
        if self.only_played {
            return played;
        }
        let in_use = if self.playing { played + 1 } else { played };
        self.rules.limit.turns().unwrap_or(in_use.max(FIRST_ROWS))
    }

    /// The last row that a hint cites, or else the last with a guess.
    fn row_in_view(&self) -> Option<usize> {
        if let Some(&cited) = self.cited.last() {
            Some(cited)
        } else if self.waiting.is_some() {
            Some(self.turns.len())
        } else {
            self.turns.len().checked_sub(1)
        }
    }

    fn row(&self, place: usize) -> Html {
        let is_next = place == self.turns.len();
        let blank = RowProps {
            rules: self.rules,
            guess: None,
            score: None,
            state: Some("empty"),
            memo: Memo::default(),
            remarks: self.remarks.clone(),
            cited: self.cited.contains(&place),
            latest: place + 1 == self.turns.len(),
        };
        let row = if let Some(turn) = self.turns.get(place) {
            let state = if self.wrong.contains(&place) {
                Some("wrong")
            } else if turn.wins() {
                Some("won")
            } else {
                None
            };
            RowProps { guess: Some(turn.guess), score: Some(turn.score), state, memo: self.memo, ..blank }
        } else if is_next && self.waiting.is_some() {
            RowProps { guess: self.waiting, state: Some("waiting"), ..blank }
        } else if is_next && self.playing {
            RowProps { state: Some("next"), ..blank }
        } else {
            blank
        };
        html! { <Row key={place} ..row /> }
    }
}

#[function_component]
pub fn TurnList(props: &Props) -> Html {
    use_styles(sheets!["bulls-cows/infield", "bulls-cows/turns", "bulls-cows/other-turns", "games/coach"]);
    let t = use_lang();
    let list = use_node_ref();
    let in_view = props.row_in_view();
    use_layout_effect(in_view, {
        let list = list.clone();
        move || Follower::new(list.cast()?, in_view?)
    });

    let rules = props.rules;
    let label = props.label.clone().unwrap_or_else(|| t.guesses_so_far().into());
    html! {
        <ol class="turns" ref={list} tabindex="0" aria-label={label}
            data-places={rules.length.digits().to_string()} data-pegs={are_pegs(rules).then_some("")}
            data-limit={rules.limit.turns().map(|turns| turns.to_string())}>
            { for (0..props.row_count()).map(|place| props.row(place)) }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    rules: Rules,
    guess: Option<Code>,
    score: Option<Score>,
    /// For the style sheet.
    state: Option<&'static str>,
    memo: Memo,
    remarks: Rc<[Remark]>,
    cited: bool,
    latest: bool,
}

/// A component, so that a guess renders only the rows that it changes.
#[function_component]
fn Row(&RowProps { rules, guess, score, state, memo, ref remarks, cited, latest }: &RowProps) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let notation = preferences.settings.notation;
    let length = rules.length;
    let tile = |place: usize| {
        let Some(digit) = guess.and_then(|guess| guess.digits().get(place).copied()) else {
            return html! { <i /> };
        };
        html! {
            <i data-state={memo.mark_in_place(digit, place).map(mark_name)}>
                { digit_view(rules, digit) }{ signs(remarks, digit, Spot::Place(place)) }
            </i>
        }
    };
    let guess_text = guess.map(|guess| guess.to_string());
    let played = score.is_some();
    let played_guess = if played { guess_text.clone() } else { None };
    html! {
        <li class="turn" key={guess_text.unwrap_or_default()} data-testid={played.then_some("turn")}
            aria-hidden={(!played).then_some("true")} data-state={state} data-guess={played_guess}
            data-verdict={score.map(|score| t.verdict(score, notation))}
            data-cited={cited.then_some("")} data-latest={latest.then_some("")}>
            <span class="digits">{ for (0..length.digits()).map(tile) }</span>
            if let Some(score) = score {
                { verdict(t, score, length, notation) }
            } else {
                <span class="verdict">{ lamps(Score::default(), length) }</span>
            }
        </li>
    }
}
