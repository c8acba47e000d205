//! A duel: two players on one device, or one against the computer.

use yew::prelude::*;

use super::duel_setup::DuelSetup;
use crate::engine::Outcome;
use crate::engine::bulls_cows::{Game, Side, Standing, Turn};
use crate::formats::coach_message::{Reply, Request};
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::contest::{Computer, Contest};
use crate::state::duel::{Action, State};
use crate::ui::bulls_cows::{CodeField, TurnList, legend};
use crate::ui::coach::{Review, ReviewButton, pending};
use crate::ui::hooks::{
    EveryRender, maps, sends, use_coach, use_during_render, use_effect_keeping, use_other_tabs,
};
use crate::ui::parts::{RestartButton, Screen, Tone, confetti, status, unseen};
use crate::ui::play::{banner, goes_to};
use crate::ui::shell::use_lang;
use crate::ui::{ReplayDialog, store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub computer: bool,
}

#[function_component]
pub fn DuelScreen(&Props { computer }: &Props) -> Html {
    let t = use_lang();
    let slot = store::slot(if computer { "duel" } else { "two-players" });
    let state = use_reducer(|| State::new(store::load(&slot)));
    use_other_tabs(slot.clone(), maps(&state, Action::Load));
    use_during_render(state.contest.clone(), || match &state.contest {
        Some(contest) if matches!(contest.duel.standing(), Standing::ToGuess(_)) => {
            store::save(&slot, contest)
        }
        _ => store::forget(&slot),
    });

    let answer = use_coach(state.contest.as_ref().and_then(computers_question));
    let (dispatcher, reply) = (state.dispatcher(), answer.reply);
    use_effect_keeping(EveryRender, move || match reply.as_deref() {
        Some(Reply::Move(played)) if played.settled => {
            dispatcher.dispatch(Action::Guess(Side::Second, Ok(played.guess)))
        }
        _ => {}
    });

    html! {
        <Screen title={t.bulls_cows()}>
            if let Some(contest) = &state.contest {
                { duel_board(t, &state, contest, answer.retry) }
            } else {
                <DuelSetup {computer} agreed={state.first_set.as_ref().map(Game::rules)}
                    refusal={state.refusal} entered={state.entered}
                        on_action={maps(&state, |action| action)} />
            }
        </Screen>
    }
}

/// It holds the computer's own turns, and so nothing of the player's secret.
fn computers_question(contest: &Contest) -> Option<Request> {
    let Computer { strength, seed } = contest.computer?;
    let game = contest.duel.game(Side::Second);
    let request = Request::Play { rules: game.rules(), turns: game.turns().collect(), strength, seed };
    (contest.duel.standing() == Standing::ToGuess(Side::Second)).then_some(request)
}

fn name(t: Lang, contest: &Contest, side: Side) -> String {
    match (contest.computer, side) {
        (Some(_), Side::First) => t.you().into(),
        (Some(_), Side::Second) => t.computer().into(),
        (None, _) => t.player(side as usize + 1),
    }
}

fn duel_board(
    t: Lang,
    state: &UseReducerHandle<State>,
    contest: &Contest,
    retry: Option<Callback<()>>,
) -> Html {
    let (rules, standing) = (contest.duel.game(Side::First).rules(), contest.duel.standing());
    let restart = sends(state, Action::Restart);
    let heading = contest.computer.map_or(t.two_players().into(), |computer| {
        format!("{} · {}", t.duel(), t.strength(computer.strength))
    });
    let players_side = match standing {
        Standing::ToGuess(side) => Some(if contest.computer.is_some() { Side::First } else { side }),
        _ => None,
    };
    let restart_button =
        html! { if players_side.is_some() { <RestartButton on_restart={restart.clone()} /> } };
    html! {
        <div class="board" data-testid="board">
            <div class="board-view">
                { banner(&heading, restart_button) }
                <div class="sides">
                    { for [Side::First, Side::Second].map(|side| side_column(t, contest, side)) }
                </div>
                { legend(t, rules.notation) }
            </div>
            <div class="board-controls">
                { status(status_lines(t, state, contest)) }
                if retry.is_some() {
                    { pending(t, retry) }
                }
                if let Some(side) = players_side {
                    <CodeField {rules} on_enter={maps(state, move |guess| Action::Guess(side, guess))} />
                } else {
                    <ReplayDialog on_again={restart} on_quit={goes_to(Route::Selector)}>
                        <div class="afterwards"><ReviewButton>{ reviews(t, contest) }</ReviewButton></div>
                    </ReplayDialog>
                }
            </div>
            if matches!(standing, Standing::Winner(side) if side == Side::First || contest.computer.is_none()) {
                { confetti() }
            }
        </div>
    }
}

/// A review of each person's guesses.
fn reviews(t: Lang, contest: &Contest) -> Html {
    let review = |side| html! { <Review game={contest.duel.game(side).clone()} /> };
    let named = |side| html! { <><h3>{ name(t, contest, side) }</h3>{ review(side) }</> };
    match contest.computer {
        Some(_) => review(Side::First),
        None => [Side::First, Side::Second].map(named).into_iter().collect(),
    }
}

fn side_column(t: Lang, contest: &Contest, side: Side) -> Html {
    let (game, standing, name) = (contest.duel.game(side), contest.duel.standing(), name(t, contest, side));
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

fn status_lines(t: Lang, state: &State, contest: &Contest) -> Vec<Html> {
    let duel = &contest.duel;
    let mut lines = Vec::new();
    let level = duel.game(Side::First).guesses().len() == duel.game(Side::Second).guesses().len();
    for side in [Side::First, Side::Second] {
        // The computer answers at once, so the player's own verdict stays beside its move.
        let latest =
            if level { side == Side::Second || contest.computer.is_some() } else { side == Side::First };
        if let Some(turn) = duel.game(side).turns().next_back().filter(|_| latest) {
            let words = t.verdict_in_words(turn.score, duel.game(side).rules().notation);
            lines.push(unseen(
                duel.game(side).guesses().len(),
                &format!("{} {}: {words}.", name(t, contest, side), turn.guess),
            ));
        }
    }
    let (tone, text) = match (duel.standing(), contest.computer) {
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
                    t.to_guess(&name(t, contest, side)),
                    if last_chance { t.last_chance() } else { "" }
                ),
            )
        }
        (Standing::Winner(Side::First), Some(_)) => (Tone::Ended(Outcome::Won), t.you_win().into()),
        (Standing::Winner(side), computer) => {
            let outcome = if computer.is_some() { Outcome::Lost } else { Outcome::Won };
            (Tone::Ended(outcome), t.winner(&name(t, contest, side)))
        }
        (Standing::Draw, _) => (Tone::Ended(Outcome::Lost), t.draw().into()),
    };
    lines.push(tone.line(state.entered, &text));
    lines
}
