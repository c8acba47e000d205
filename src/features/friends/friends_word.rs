//! Hangman for two on one device: one sets the word, and the other guesses it.

use yew::prelude::*;
use yew::props;

use super::saved::friends_word_slot;
use crate::game_kind::Kind;
use crate::games::challenge;
use crate::games::dealer::use_dealer;
use crate::games::round::{HangmanRound, Round};
use crate::games::setter::{SecretSetter, Task};
use crate::games::{AfterGame, HangmanProps, hangman_board};
use crate::links::sender::Tag;
use crate::routes::Route;
use crate::widgets::hooks::{go_to, use_lang, use_store};
use crate::widgets::{Screen, banner};
use crate::words::blanking::blanked_if_needed;

#[function_component]
pub fn FriendsWord() -> Html {
    let t = use_lang();
    let store = use_store();
    let (round, replace) = use_dealer(friends_word_slot());
    // As a challenge it has this player's tag, so the link of its shared result never deals it to them.
    let on_secret = replace.reform(move |secret| Some(challenge::set(secret, Tag::own(&store))));
    let after = AfterGame {
        on_again: replace.reform(|_| None),
        on_quit: go_to(Route::Selector).reform(move |()| replace.emit(None)),
        ..AfterGame::default()
    };
    let board = |round: HangmanRound| {
        hangman_board(props!(HangmanProps {
            blanked: blanked_if_needed(&round.entry()),
            round,
            slot: friends_word_slot(),
            banner: banner(t.two_players(), Html::default()),
            after,
        }))
    };
    html! {
        <Screen title={t.hangman()} door={Route::Friends(Kind::Hangman)}>
            if let Some(Round::Hangman(round)) = round {
                { board(round) }
            } else {
                <SecretSetter task={Task::Word} masked=true {on_secret}
                    prompt={format!("{} {}", t.word_for_a_friend(), t.look_away())} />
            }
        </Screen>
    }
}
