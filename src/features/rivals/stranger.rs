//! A duel's link in a browser that knows neither side: someone else's in a group's chat, or the player's second browser.
//!
//! The two cannot be told apart, so the secret is played as a plain challenge until the player says that the duel is theirs.

use guesswork_storage::Store;
use yew::prelude::*;

use super::challenge_extras::Answer;
use super::letter::Letter;
use super::letter_board::board_without_hints;
use crate::features::free_game::then_free_game;
use crate::games::AfterGame;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::{banner, button, link, notice_card};

pub fn stranger_view(t: Lang, store: &Store, letter: &Letter, on_claim: Callback<()>) -> Html {
    let addressee = t.addressee(&letter.receiver_name);
    let Some(round) = letter.dealt() else {
        let actions = html! {
            <>{ button("button primary", t.that_is_me(), on_claim) }{ link("button", &Route::Selector, t.home()) }</>
        };
        return notice_card(&addressee, actions);
    };
    let note = html! {
        <div class="claim">
            { button("button primary reply", t.take_over_duel(), on_claim.clone()) }
            <Answer round_id={round.id().to_owned()} setter_name={letter.sender_name.clone()} text={t.start_own_duel()} />
        </div>
    };
    let after = AfterGame { note, ..then_free_game(store, round.kind()) };
    board_without_hints(
        round,
        banner(&addressee, button("tool", t.that_is_me(), on_claim)),
        after,
        Html::default(),
    )
}
