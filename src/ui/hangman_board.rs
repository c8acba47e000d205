//! The Hangman board.

use std::rc::Rc;

use yew::prelude::*;

use super::coach::{LetterHint, coach_words, needs_graded};
use super::hangman::{Gloss, Keyboard, picture, word};
use super::hooks::{maps, sends, use_during_render, use_packs};
use super::parts::{Tone, confetti, game_over, status, unseen};
use super::play::ending;
use super::shell::use_shell;
use super::sitting::Sitting;
use super::toolbar::Toolbar;
use crate::browser::random;
use crate::engine::Outcome;
use crate::i18n::Lang;
use crate::player::round::{HangmanRound, Origin, Round};
use crate::state::hangman::{Action, Refusal, State};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The round to play. The board takes it from there, until it is given another.
    pub round: HangmanRound,
    #[prop_or_default]
    pub sitting: Sitting,
}

/// Plays one round after another, and reports each change.
#[function_component]
pub fn HangmanBoard(Props { round, sitting }: &Props) -> Html {
    let shell = use_shell();
    let t = shell.lang;
    let state = use_reducer(|| State::new(round.clone()));
    use_during_render(round.clone(), || state.dispatch(Action::Load(round.clone())));
    use_during_render(state.edits, || {
        (state.edits > 0).then(|| sitting.on_change.emit(Round::Hangman(state.round.clone())))
    });

    let (round, game) = (&state.round, &state.round.game);
    let outcome = game.outcome();
    let packs = use_packs(state.word_can_move() && needs_graded(round));
    let pack = if state.word_can_move() { coach_words(round, &packs) } else { Rc::from([]) };
    let on_guess =
        maps(&state, move |guess| Action::Enter { guess, pack: pack.clone(), seed: random::seed() });
    let chances = t.chances_line(game.chances());
    html! {
        <div class="board" data-testid="board">
            <div class="board-view">
                { sitting.banner.clone() }
                <Toolbar notation={None} playing={outcome.is_none()}
                    on_hint={sends(&state, Action::Hint)} on_give_up={sends(&state, Action::GiveUp)} />
                if round.ticket.origin == Origin::Devious {
                    <p class="variant">{ t.devious() }</p>
                }
                { picture(t, sitting.picture.unwrap_or(shell.settings.picture), game) }
                <p class="chances" data-testid="chances"><span key={chances.as_str()}>{ &chances }</span></p>
                { word(t, game) }
                <Gloss round={round.clone()} meaning_shown={state.meaning_asked || sitting.meaning_shown}
                    clue_shown={state.clue_asked} on_meaning={sends(&state, Action::AskMeaning)}
                    on_clue={sends(&state, Action::AskClue)} on_found={maps(&state, Action::Explain)} />
            </div>
            <div class="board-controls">
                <LetterHint round={round.clone()} words={sitting.words.clone()} step={state.hint_step}
                    on_close={sends(&state, Action::CloseHint)} />
                { status(status_lines(t, &state)) }
                if outcome.is_none() {
                    <Keyboard game={game.clone()} {on_guess} />
                } else {
                    { ending(t, Round::Hangman(round.clone()), sitting) }
                }
            </div>
            if outcome == Some(Outcome::Won) && state.entered > 0 {
                { confetti() }
            }
        </div>
    }
}

fn status_lines(t: Lang, state: &State) -> Vec<Html> {
    let game = &state.round.game;
    let line = |tone: Tone, text: &str| tone.line(state.entered, text);
    let answer = || {
        html! {
            <span class="unseen" key="answer">
                { t.the_answer() }<span lang="en">{ format!(" {}", game.word()) }</span>
            </span>
        }
    };
    match (game.outcome(), state.refusal, game.tried().last()) {
        (Some(Outcome::Won), ..) => vec![line(Tone::Ended(Outcome::Won), t.word_found()), answer()],
        (Some(Outcome::Lost), ..) => vec![game_over(""), answer()],
        (_, Some(Refusal::Malformed(error)), _) => vec![line(Tone::Refusal, &t.letter_error(error))],
        (_, Some(Refusal::AlreadyTried(letter)), _) => vec![line(Tone::Refusal, &t.already_tried(letter))],
        (_, _, None) => vec![line(Tone::Prompt, t.pick_a_letter())],
        (_, _, Some(&letter)) => match game.word().places(letter).count_ones() as usize {
            0 => vec![
                line(Tone::News, &t.letter_missed(letter)),
                unseen(state.entered, &t.chances_line(game.chances())),
            ],
            places => vec![
                line(Tone::News, &t.letter_hit(letter, places)),
                unseen(state.entered, &t.spelling(game)),
            ],
        },
    }
}
