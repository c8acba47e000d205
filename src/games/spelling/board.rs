//! Spelling a word whole, on the page's keys or a keyboard in any layout.

use guesswork::engine::Outcome;
use guesswork::engine::hangman::{Letter, Word, hangul};
use yew::prelude::*;

use super::half_spelt;
use super::state::{Action, Notice, State};
use super::word::{marked_rows, typed_row};
use super::writing::{answer, written};
use crate::game_kind::Kind;
use crate::games::hangman::alphabet_ui::{AlphabetUi, with_alphabet_ui};
use crate::games::hangman::{Keys, shift_key};
use crate::games::{Cue, react_to};
use crate::i18n::Lang;
use crate::platform::{focus, keyboard};
use crate::widgets::hooks::{
    EveryRender, Preferences, Reduced, dispatch_action, use_layout_effect, use_preferences, use_store,
};
use crate::widgets::{Icon, Tone, keep_focus, key, status};
use crate::words::spelling::{letters_of, spells};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub word: Word,
    pub question: Html,
    /// The letters that were given to `on_answer`. With them, the board shows how they compare.
    pub answer: Option<String>,
    pub on_answer: Callback<String>,
    /// What takes the place of the keys once there is an answer.
    pub ending: Html,
    /// A line above the board.
    #[prop_or_default]
    pub banner: Html,
    /// Whether some letters spell another word that the question fits too. They are then no answer.
    #[prop_or_default]
    pub fits_too: Option<Callback<String, bool>>,
}

/// Give it a new key for each word. It needs the style sheet `games/spelling`.
#[function_component]
pub fn SpellingBoard(props: &Props) -> Html {
    let props = props.clone();
    with_alphabet_ui(
        props.word.language(),
        move |alphabet| html! { <Board props={props.clone()} {alphabet} /> },
    )
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    props: Props,
    alphabet: &'static dyn AlphabetUi,
}

#[function_component]
fn Board(&BoardProps { ref props, alphabet }: &BoardProps) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let state = use_typing(props);
    let dispatch = state.dispatcher().to_callback();
    let outcome = props
        .answer
        .as_ref()
        .map(|answer| if spells(answer, &props.word) { Outcome::Won } else { Outcome::Lost });
    let letters = match alphabet.composer() {
        Some(composer) => written(&props.word, &composer.compose(&state.keystrokes)),
        None => written(&props.word, &state.keystrokes),
    };
    let on_enter = checks(props, answer(props.word.language(), &letters), &dispatch);
    use_keyboard(alphabet, outcome, dispatch.clone(), on_enter.clone());

    html! {
        <div class="board spelling" data-testid="board" data-game={Kind::Hangman.slug()}>
            <div class="board-view">
                { props.banner.clone() }
                <div class="stage">
                    <span class="mark" />
                    { props.question.clone() }
                    if let Some(answer) = &props.answer {
                        { marked_rows(t, alphabet, &props.word, answer) }
                    } else {
                        { typed_row(t, alphabet, &props.word, &letters) }
                    }
                </div>
            </div>
            <div class="board-controls">
                { status(vec![status_line(t, &state, outcome, &props.word)]) }
                if outcome.is_some() {
                    { props.ending.clone() }
                } else {
                    { letter_keys(&preferences, alphabet, &state, &dispatch) }
                    { editing_keys(t, dispatch_action(&dispatch, Action::Erase), on_enter) }
                }
            </div>
            { react_to(state.entered, Some(outcome.map_or(Cue::Refusal, Cue::Ended))) }
        </div>
    }
}

/// What has been typed is kept until it has been given as the answer.
#[hook]
fn use_typing(props: &Props) -> UseReducerHandle<Reduced<State>> {
    let store = use_store();
    let word = props.word.clone();
    let state = use_reducer(|| Reduced(State::with_typed(&word, &half_spelt::read(&store, &word))));
    let unchecked = if props.answer.is_some() { String::new() } else { state.keystrokes.clone() };
    use_layout_effect(unchecked.clone(), move || half_spelt::keep(&store, &word, &unchecked));
    state
}

/// What Enter does with the letters that have been `typed`.
fn checks(props: &Props, typed: String, dispatch: &Callback<Action>) -> Callback<()> {
    let is_right = spells(&typed, &props.word);
    let fits_too = props.fits_too.clone();
    let on_answer = props.on_answer.clone();
    dispatch.reform(move |()| {
        if typed.is_empty() {
            return Action::Enter;
        }
        if !is_right && fits_too.as_ref().is_some_and(|fits_too| fits_too.emit(typed.clone())) {
            return Action::EnterOther;
        }
        on_answer.emit(typed.clone());
        Action::Enter
    })
}

/// Takes keys until there is an `outcome`.
#[hook]
fn use_keyboard(
    alphabet: &'static dyn AlphabetUi,
    outcome: Option<Outcome>,
    dispatch: Callback<Action>,
    on_enter: Callback<()>,
) {
    use_layout_effect(EveryRender, move || {
        if outcome.is_some() {
            return None;
        }
        Some(keyboard::on_key(move |event, stroke| {
            match (stroke.key.as_str(), alphabet.typed(stroke)) {
                ("Enter" | " ", _) if keyboard::on_a_control(event) => return,
                ("Enter", _) if !event.repeat() => on_enter.emit(()),
                ("Backspace", _) => dispatch.emit(Action::Erase),
                (" ", _) => dispatch.emit(Action::Type(' ')),
                (_, Some(typed)) if !event.repeat() => dispatch.emit(Action::Type(typed)),
                _ => return,
            }
            event.prevent_default();
            focus::leave_control();
        }))
    });
}

fn letter_keys(
    preferences: &Preferences,
    alphabet: &dyn AlphabetUi,
    state: &State,
    dispatch: &Callback<Action>,
) -> Html {
    let on_press = dispatch.reform(|letter: Letter| Action::Type(letter.into()));
    let mut keys = Keys::new(preferences.lang, alphabet, preferences.settings.qwerty, on_press);
    if alphabet.composer().is_some() {
        keys.shifted = state.is_shifted;
        keys.before = shift_key(state.is_shifted, dispatch_action(dispatch, Action::Shift));
    }
    keys.view()
}

fn editing_keys(t: Lang, on_erase: Callback<()>, on_enter: Callback<()>) -> Html {
    html! {
        <div class="spelling-keys" onmousedown={keep_focus()}>
            { key("backspace", t.backspace_key().into(), None, Icon::Backspace.view(), on_erase) }
            { key("enter", t.check_spelling().into(), Some("enter"), t.check_spelling().into(), on_enter) }
        </div>
    }
}

fn status_line(t: Lang, state: &State, outcome: Option<Outcome>, word: &Word) -> Html {
    match (outcome, &state.notice) {
        (Some(Outcome::Won), _) => Tone::Ended(Outcome::Won).line(t.spelt_right()),
        (Some(Outcome::Lost), _) => Tone::Miss.line(t.spelt_wrong()),
        (None, Some(Notice::Empty)) => Tone::Refusal.repeatable_line(state.entered, t.spell_first()),
        (None, Some(Notice::FitsToo)) => {
            // A whole syllable may be the whole word.
            let first: String = hangul::keystrokes(&letters_of(word)).take(1).collect();
            Tone::News.repeatable_line(state.entered, &t.fits_too(&first))
        }
        (None, None) => Tone::Prompt.line(t.spelling_prompt(word.language())),
    }
}
