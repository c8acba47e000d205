//! Hangman for two on one device: one sets the word, and the other guesses it.

use yew::prelude::*;

use super::{SavedBoard, banner, goes_to};
use crate::browser::random;
use crate::formats::route::Route;
use crate::player::round::{HangmanRound, Origin, Round, Ticket};
use crate::ui::hangman::WordForm;
use crate::ui::parts::Screen;
use crate::ui::shell::use_lang;
use crate::ui::sitting::Sitting;
use crate::ui::store;

#[function_component]
pub fn FriendsWord() -> Html {
    let t = use_lang();
    let slot = store::slot("hangman-two-players");
    let current = use_state(|| store::load(&slot).filter(|round: &Round| round.outcome().is_none()));

    let setter = current.setter();
    let content = match (*current).clone() {
        Some(round) => {
            let sitting = Sitting {
                on_again: Callback::from(move |_| setter.set(None)),
                on_quit: goes_to(Route::Selector),
                banner: banner(t.two_players(), Html::default()),
                ..Sitting::default()
            };
            html! { <SavedBoard {slot} {round} {sitting} /> }
        }
        None => {
            let on_word = move |entry| {
                let round =
                    Round::Hangman(HangmanRound::new(Ticket::new(random::id(), Origin::Challenge), entry));
                store::save(&slot, &round);
                setter.set(Some(round));
            };
            html! {
                <div class="page">
                    <p class="lead">{ format!("{} {}", t.word_for_a_friend(), t.look_away()) }</p>
                    <WordForm submit={t.start()} masked=true {on_word} />
                </div>
            }
        }
    };
    html! { <Screen title={t.hangman()}>{ content }</Screen> }
}
