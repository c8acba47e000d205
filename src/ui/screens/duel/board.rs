//! A duel that has begun: the two sides' guesses, and whose turn it is.

use yew::prelude::*;

use crate::engine::Outcome;
use crate::engine::bulls_cows::{Side, Standing, Turn};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::two_sides::DuelSession;
use crate::state::duel::{Action, State};
use crate::ui::boards::ReplayDialog;
use crate::ui::boards::bulls_cows::{CodeField, Review, TurnList, legend};
use crate::ui::boards::coach::{ReviewButton, pending};
use crate::ui::hooks::{dispatch_action, go_to};
use crate::ui::parts::{RestartButton, Tone, banner, confetti, status, unseen};

fn name(t: Lang, session: &DuelSession, side: Side) -> String {
    match (session.computer, side) {
        (Some(_), Side::First) => t.you().into(),
        (Some(_), Side::Second) => t.computer().into(),
        (None, _) => t.player(side as usize + 1),
    }
}

pub fn duel_board(
    t: Lang,
    state: &State,
    dispatch: &Callback<Action>,
    session: &DuelSession,
    retry: Option<Callback<()>>,
) -> Html {
    let (rules, standing) = (session.duel.game(Side::First).rules(), session.duel.standing());
    let restart = dispatch_action(dispatch, Action::Restart);
    let heading = session.computer.map_or(t.two_players().into(), |computer| {
        format!("{} · {}", t.duel(), t.strength(computer.strength))
    });
    let restart_button = html! { if !session.over() { <RestartButton on_restart={restart.clone()} /> } };
    let ending = restart.clone();
    let on_quit = go_to(Route::Selector).reform(move |()| ending.emit(()));
    let won = matches!(standing, Standing::Winner(side) if side == Side::First || session.computer.is_none());
    html! {
        <div class="board" data-testid="board">
            <div class="board-view">
                { banner(&heading, restart_button) }
                <div class="sides">
                    { for [Side::First, Side::Second].map(|side| side_column(t, session, side)) }
                </div>
                { legend(t, rules.notation) }
            </div>
            <div class="board-controls">
                { status(status_lines(t, state, session)) }
                if retry.is_some() {
                    { pending(t, retry) }
                }
                if !session.over() {
                    <CodeField {rules} on_enter={dispatch.reform(Action::Guess)} />
                } else {
                    <ReplayDialog on_again={restart} {on_quit}>
                        <div class="afterwards"><ReviewButton>{ reviews(t, session) }</ReviewButton></div>
                    </ReplayDialog>
                }
            </div>
            if won && state.entered > 0 {
                { confetti() }
            }
        </div>
    }
}

/// A review of each person's guesses.
fn reviews(t: Lang, session: &DuelSession) -> Html {
    let review = |side| html! { <Review game={session.duel.game(side).clone()} /> };
    let named = |side| html! { <><h3>{ name(t, session, side) }</h3>{ review(side) }</> };
    match session.computer {
        Some(_) => review(Side::First),
        None => [Side::First, Side::Second].map(named).into_iter().collect(),
    }
}

fn side_column(t: Lang, session: &DuelSession, side: Side) -> Html {
    let (game, standing, name) = (session.duel.game(side), session.duel.standing(), name(t, session, side));
    let playing = matches!(standing, Standing::ToGuess(_));
    html! {
        <div class="side" data-active={(standing == Standing::ToGuess(side)).then_some("")}>
            <h2>
                { if playing { name.clone() } else { format!("{name} · {}", t.answer_is(game.secret())) } }
            </h2>
            <TurnList rules={game.rules()} turns={game.turns().collect::<Vec<Turn>>()} {playing}
                label={name} />
        </div>
    }
}

fn status_lines(t: Lang, state: &State, session: &DuelSession) -> Vec<Html> {
    let duel = &session.duel;
    let mut lines = Vec::new();
    let level = duel.game(Side::First).guesses().len() == duel.game(Side::Second).guesses().len();
    for side in [Side::First, Side::Second] {
        // The computer answers at once, so the player's own verdict stays beside its move.
        let latest =
            if level { side == Side::Second || session.computer.is_some() } else { side == Side::First };
        if let Some(turn) = duel.game(side).turns().next_back().filter(|_| latest) {
            let words = t.verdict_in_words(turn.score, duel.game(side).rules().notation);
            lines.push(unseen(
                duel.game(side).guesses().len(),
                &format!("{} {}: {words}.", name(t, session, side), turn.guess),
            ));
        }
    }
    let (tone, text) = match (duel.standing(), session.computer) {
        (Standing::ToGuess(_), _) if state.refusal.is_some() => {
            (Tone::Refusal, state.refusal.map(|error| t.code_error(error)).unwrap_or_default())
        }
        (Standing::ToGuess(Side::First), Some(_)) => (Tone::News, t.your_turn().into()),
        (Standing::ToGuess(_), Some(_)) => (Tone::Prompt, t.thinking().into()),
        (Standing::ToGuess(side), None) => {
            let last_chance = duel.game(Side::First).outcome() == Some(Outcome::Won);
            (
                Tone::News,
                format!(
                    "{} {}",
                    t.to_guess(&name(t, session, side)),
                    if last_chance { t.last_chance() } else { "" }
                ),
            )
        }
        (Standing::Winner(Side::First), Some(_)) => (Tone::Ended(Outcome::Won), t.you_win().into()),
        (Standing::Winner(side), computer) => {
            let outcome = if computer.is_some() { Outcome::Lost } else { Outcome::Won };
            (Tone::Ended(outcome), t.winner(&name(t, session, side)))
        }
        (Standing::Draw, _) => (Tone::Ended(Outcome::Lost), t.draw().into()),
    };
    lines.push(tone.line(state.entered, &text));
    lines
}
