//! The Hangman board.

use guesswork::engine::hangman::{Entry, Language};
use guesswork_storage::Slot;
use yew::prelude::*;

use super::alphabet_ui::{AlphabetUi, with_alphabet_ui};
use super::candidates::use_devious_words;
use super::extras::{EXTRAS, Extra};
use super::keyboard::Keyboard;
use super::meaning_and_clue::MeaningAndClue;
use super::picture::picture;
use super::risk;
use super::state::{Action, Guess, State};
use super::status::{cue, status_lines};
use super::word_choice::{WordChoice, use_word_choice, use_word_source};
use crate::game_kind::Kind;
use crate::games::AfterGame;
use crate::games::ending::ending;
use crate::games::moments::{outcome_name, react_to};
use crate::games::recording::{now, use_recorded};
use crate::games::round::{HangmanRound, Round};
use crate::games::toolbar::Toolbar;
use crate::platform::{random, speech};
use crate::settings::Picture;
use crate::widgets::hooks::{
    Preferences, dispatch_action, use_layout_effect, use_preferences, use_saved_reducer,
};
use crate::widgets::{Icon, icon_button, status};

#[derive(Clone, PartialEq, Properties)]
pub struct HangmanProps {
    /// The round to play while `slot` holds none.
    pub round: HangmanRound,
    /// Where each move is saved.
    #[prop_or_default]
    pub slot: Slot<Round>,
    /// Whether a round in the slot with another id is left over, and not to be played.
    #[prop_or_default]
    pub only_given_round: bool,
    #[prop_or_default]
    pub after: AfterGame,
    /// A line above the board.
    #[prop_or_default]
    pub banner: Html,
    /// Whether the round was dealt under the player's options, which then apply here.
    #[prop_or_default]
    pub dealt_by_options: bool,
    #[prop_or_default]
    pub no_hints: bool,
    /// The picture, if it is not the player's to choose.
    #[prop_or_default]
    pub picture: Option<Picture>,
    /// Whether the meaning is shown from the start.
    #[prop_or_default]
    pub meaning_shown: bool,
    /// What is shown until the game ends, in place of the meaning, the clue and their buttons.
    #[prop_or_default]
    pub prompt: Option<Html>,
    /// The meaning and the clue as they are shown until the game ends, where they may hold the word.
    #[prop_or_default]
    pub blanked: Option<Entry>,
}

impl HangmanProps {
    fn round_to_play(&self, saved: Option<Round>) -> HangmanRound {
        match saved {
            Some(Round::Hangman(saved)) if !self.only_given_round || saved.meta.id == self.round.meta.id => {
                saved
            }
            _ => self.round.clone(),
        }
    }
}

/// Plays the rounds of a slot, and saves each move to it.
#[function_component]
pub fn HangmanBoard(props: &HangmanProps) -> Html {
    let preferences = use_preferences();
    let (state, dispatch) = use_saved_reducer(props.slot.clone(), {
        let props = props.clone();
        move |saved| State::new(props.round_to_play(saved))
    });
    use_recorded(&state.round.meta.id, dispatch.reform(Action::Recorded));
    use_layout_effect((), speech::ask_for_voices);
    use_layout_effect((), || EXTRAS.fetch_when_idle());
    let pack = use_devious_words(&state);

    let on_guess = dispatch.reform(move |guess| Action::Enter {
        guess,
        pack: pack.clone(),
        seed: random::seed(),
        now: now(),
    });
    let WordChoice { on_open, sheet } = use_word_choice(&state.round, state.entered);
    let on_choose_words = if props.dealt_by_options { Some(on_open) } else { None };
    let word_source = use_word_source(&state.round, on_choose_words);
    let props = props.clone();
    let board = with_alphabet_ui(state.round.game.word().language(), move |alphabet| {
        view(Board {
            props: &props,
            preferences: &preferences,
            state: &state,
            alphabet,
            dispatch: &dispatch,
            on_guess: &on_guess,
            word_source: &word_source,
        })
    });
    // A word in another alphabet makes the board anew, and the sheet that chose it must stay open.
    html! { <>{ board }{ sheet }</> }
}

/// All that the board is drawn from.
#[derive(Clone, Copy)]
struct Board<'a> {
    props: &'a HangmanProps,
    preferences: &'a Preferences,
    state: &'a State,
    alphabet: &'static dyn AlphabetUi,
    dispatch: &'a Callback<Action>,
    on_guess: &'a Callback<Guess>,
    word_source: &'a Html,
}

fn view(board: Board) -> Html {
    let Board { props, preferences, state, alphabet, .. } = board;
    let t = preferences.lang;
    let round = &state.round;
    let outcome = round.game.outcome();
    let chances = t.chances_line(round.game.chances());
    html! {
        <div class="board" data-testid="board" data-game={Kind::Hangman.slug()} data-outcome={outcome.map(outcome_name)}>
            <div class="board-view">
                { toolbar(board) }
                { board.word_source.clone() }
                { picture(t, props.picture.unwrap_or(preferences.settings.picture), &round.game) }
                <p class="chances" data-testid="chances"><span key={chances.as_str()}>{ &chances }</span></p>
                { alphabet.word(t, &round.game) }
                { under_the_word(board) }
                // It is drawn on top, and comes here so that Tab reaches its buttons before the 26 keys.
                { props.banner.clone() }
            </div>
            <div class="board-controls">
                { status(status_lines(t, alphabet, state)) }
                if outcome.is_none() {
                    { keys(board) }
                } else {
                    { ending(Round::Hangman(round.clone()), &props.after, Extra::Afterwards(round.clone()).show()) }
                }
            </div>
            { react_to(state.entered, cue(state)) }
        </div>
    }
}

fn toolbar(Board { props, preferences, state, alphabet, dispatch, .. }: Board) -> Html {
    let t = preferences.lang;
    let with_keys = alphabet.language() == Language::English;
    let with_words = props.dealt_by_options;
    html! {
        <Toolbar kind={Kind::Hangman} round_id={state.round.meta.id.clone()} entered={state.entered}
            playing={state.round.game.outcome().is_none()} no_hints={props.no_hints}
            help={Extra::Help { t, alphabet, with_words }.show()}
            options={Extra::Options { with_words, with_picture: props.picture.is_none(), with_keys }.show()}
            on_hint={dispatch.reform(|()| Action::Hint(now()))}
            on_give_up={dispatch.reform(|()| Action::GiveUp(now()))} />
    }
}

fn under_the_word(Board { props, state, dispatch, .. }: Board) -> Html {
    let mut round = state.round.clone();
    if round.game.outcome().is_none() {
        if let Some(prompt) = &props.prompt {
            return prompt.clone();
        }
        if let Some(blanked) = &props.blanked {
            round.meaning = blanked.meaning.clone();
            round.clue = blanked.clue.clone();
        }
    }
    html! {
        <MeaningAndClue {round} meaning_given={props.meaning_shown} played_here={state.entered > 0}
            dispatch={dispatch.clone()} />
    }
}

/// The letter keys, or in their place the field for the whole word.
fn keys(Board { preferences, state, alphabet, dispatch, on_guess, .. }: Board) -> Html {
    let on_guess = on_guess.clone();
    let game = state.round.game.clone();
    if state.risking {
        let on_close = dispatch_action(dispatch, Action::CloseRisk);
        // The way back does not wait for the field's code, which may never come.
        return html! {
            <div class="risk">
                { icon_button(Icon::Close, preferences.lang.risk_close(), on_close.clone()) }
                { Extra::RiskField(risk::Props { game, alphabet, on_guess, on_close }).show() }
            </div>
        };
    }
    let on_risk =
        if state.round.allows_risk() { Some(dispatch_action(dispatch, Action::OpenRisk)) } else { None };
    html! { <Keyboard {game} {alphabet} qwerty={preferences.settings.qwerty} {on_guess} {on_risk} /> }
}
