//! A duel that has begun: the two sides' guesses, and whose turn it is.

use guesswork::engine::bulls_cows::{Side, Standing, Turn};
use yew::prelude::*;

use super::session::DuelSession;
use super::state::{Action, State};
use super::status::{name, status_lines};
use crate::games::bulls_cows::{
    CodeField, Marked, NotationTip, Review, TurnList, help, legend, options_button, sentence,
};
use crate::games::coach::{pending, review_button};
use crate::games::memo::Memo;
use crate::games::{Cue, ReplayDialog};
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::hooks::{Preferences, dispatch_action, go_to};
use crate::widgets::{Icon, RestartButton, SheetButton, status};

pub fn duel_board(
    preferences: &Preferences,
    state: &State,
    dispatch: &Callback<Action>,
    session: &DuelSession,
    retry: Option<Callback<()>>,
) -> Html {
    let t = preferences.lang;
    let rules = session.rules();
    html! {
        <div class="board" data-testid="board" data-game="bulls-and-cows">
            <div class="board-view">
                <div class="toolbar">
                    <SheetButton icon={Icon::Help} label={t.help()} title={t.duel()}>
                        <p>{ t.help_duel() }</p>{ help(t, rules, preferences.settings.notation) }
                    </SheetButton>
                    { options_button(preferences) }
                    if !session.over() {
                        <RestartButton on_restart={dispatch_action(dispatch, Action::Restart)} />
                    }
                </div>
                <p class="variant">{ variant(t, session) }</p>
                <div class="sides">{ for [Side::First, Side::Second].map(|side| side_column(t, state, session, side)) }</div>
                { legend(preferences, rules) }
            </div>
            <div class="board-controls">
                { status(status_lines(t, preferences.settings.notation, state, session)) }
                <NotationTip verdicts={session.duel.game(Side::First).guesses().len()} />
                if retry.is_some() {
                    { pending(t, retry) }
                }
                if let Some(side) = session.at_the_keys() {
                    // The key keeps one player's open memo and its undoing from the other.
                    <CodeField key={format!("{side:?}")} {rules} memo={session.memo(side)}
                        on_enter={dispatch.reform(Action::Guess)} on_memo={dispatch.reform(Action::Memo)}
                        on_draft={dispatch.reform(|_| Action::Edit)} />
                } else {
                    { ending(t, session, dispatch) }
                }
            </div>
        </div>
    }
}

fn variant(t: Lang, session: &DuelSession) -> String {
    let rules = t.rules(session.rules());
    match session.computer {
        Some(computer) => format!("{rules} · {}", t.strength(session.rules(), computer.strength)),
        None => rules,
    }
}

fn ending(t: Lang, session: &DuelSession, dispatch: &Callback<Action>) -> Html {
    let restart = dispatch_action(dispatch, Action::Restart);
    let on_again = restart.clone();
    let on_quit = go_to(Route::Selector).reform(move |()| restart.emit(()));
    html! {
        <ReplayDialog {on_again} {on_quit}>
            <div class="afterwards">{ review_button(t, reviews(t, session)) }</div>
        </ReplayDialog>
    }
}

/// The sound and the vibration for the latest entry.
pub fn cue(state: &State) -> Option<Cue> {
    if state.refusal.is_some() {
        return Some(Cue::Refusal);
    }
    let session = state.session()?;
    if let Some(outcome) = session.outcome() {
        return Some(Cue::Ended(outcome));
    }
    let latest = session.duel.game(session.last_to_guess()).turns().next_back()?;
    Some(Cue::Verdict(latest.score))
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

fn side_column(t: Lang, state: &State, session: &DuelSession, side: Side) -> Html {
    let game = session.duel.game(side);
    let name = name(t, session, side);
    let active = session.duel.standing() == Standing::ToGuess(side);
    // A memo is its owner's secret, so it shows only while the keys are theirs.
    let memo = if session.at_the_keys() == Some(side) { session.memo(side) } else { Memo::default() };
    let waiting = if side == Side::First { state.waiting } else { None };
    html! {
        <div class="side" data-active={active.then_some("")}>
            <h2>{ &name }</h2>
            if session.over() {
                <p class="sought">{ sentence(game.rules(), &t.sought(Marked(game.secret()))) }</p>
            }
            <TurnList rules={game.rules()} turns={game.turns().collect::<Vec<Turn>>()} playing={active}
                {memo} {waiting} label={name.clone()} />
        </div>
    }
}
