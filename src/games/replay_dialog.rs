//! The question after a game: 1 to play again, 0 to quit.

use gloo::events::EventListener;
use yew::prelude::*;

use super::bounce;
use super::replay_state::{Action, State};
use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::platform::{focus, keyboard};
use crate::widgets::hooks::{EveryRender, Reduced, dispatch_action, use_lang, use_layout_effect};
use crate::widgets::{Icon, Tone, button, icon_button, labelled_button};

/// What the answer 1 leads to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Next {
    #[default]
    NewGame,
    GameInProgress,
    Word,
    /// The next word of a list, which has no button to quit.
    ListWord,
    Game,
    Puzzle,
    Results,
    Daily(Kind),
    DailyPuzzle,
    TodaysCard,
}

impl Next {
    fn question(self, t: Lang) -> &'static str {
        match self {
            Self::NewGame | Self::GameInProgress => t.replay_question(),
            _ => t.next_question(),
        }
    }

    fn label(self, t: Lang) -> &'static str {
        match self {
            Self::NewGame => t.new_game(),
            Self::GameInProgress => t.continue_game(),
            Self::Word | Self::ListWord => t.next_word(),
            Self::Game => t.next_game(),
            Self::Puzzle => t.next_puzzle(),
            Self::Results => t.see_results(),
            Self::Daily(kind) => t.daily_name(kind),
            Self::DailyPuzzle => t.daily_puzzle(),
            Self::TodaysCard => t.todays_card(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_again: Callback<()>,
    pub on_quit: Callback<()>,
    #[prop_or_default]
    pub next: Next,
    /// Other things to do with the finished game.
    #[prop_or_default]
    pub children: Html,
}

/// It is not modal: it takes the place of the keys, so the finished board stays in view and in reach.
#[function_component]
pub fn ReplayDialog(props: &Props) -> Html {
    let t = use_lang();
    let state = use_reducer(Reduced::<State>::default);
    let dispatch = state.dispatcher().to_callback();
    let open = !state.dismissed;
    use_layout_effect(open, move || focus::move_to(if open { "#replay-title" } else { ".ask-again" }));
    use_layout_effect(EveryRender, {
        let on_again = props.on_again.clone();
        let on_quit = props.on_quit.clone();
        let dispatch = dispatch.clone();
        move || listen(on_again, on_quit, dispatch)
    });

    let question = props.next.question(t);
    html! {
        <>
            <dialog class="replay" data-testid="replay" aria-labelledby="replay-title" {open}>
                <h2 id="replay-title" tabindex="-1">{ question }</h2>
                <div class="actions">
                    { labelled_button("button primary", Some("again"), key_cap("1"), props.next.label(t), props.on_again.clone()) }
                    if !matches!(props.next, Next::ListWord | Next::Results) {
                        { labelled_button("button", None, key_cap("0"), t.quit(), props.on_quit.clone()) }
                    }
                </div>
                <div class="replay-error" role="alert">
                    if state.wrong_answers > 0 {
                        { Tone::Refusal.repeatable_line(state.wrong_answers, t.replay_error()) }
                    }
                </div>
                { props.children.clone() }
                { icon_button(Icon::Close, t.close(), dispatch_action(&dispatch, Action::Dismiss)) }
            </dialog>
            if !open {
                { button("button primary ask-again", question, dispatch_action(&dispatch, Action::AskAgain)) }
            }
        </>
    }
}

fn key_cap(key: &str) -> Html {
    html! { <><kbd>{ key }</kbd>{ " " }</> }
}

fn listen(on_again: Callback<()>, on_quit: Callback<()>, dispatch: Callback<Action>) -> EventListener {
    keyboard::on_key(move |event, stroke| {
        // A key that was down as the game ended is no answer.
        if event.repeat() {
            return;
        }
        if stroke.key == "Escape" {
            dispatch.emit(Action::Dismiss);
        } else if stroke.key == "Enter" {
            bounce::note_enter();
        } else if let Some(answer) = stroke.as_digit()
            && answer != ' '
        {
            // Otherwise the 1 would be typed into the next game's field.
            event.prevent_default();
            // An Enter that follows the answer is not an empty guess in the next game.
            bounce::note_enter();
            match answer {
                '1' | '１' => on_again.emit(()),
                '0' | '０' => on_quit.emit(()),
                _ => dispatch.emit(Action::WrongAnswer),
            }
        }
    })
}
