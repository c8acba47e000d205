//! A finished round in a list, which opens it again.

use yew::prelude::*;

use crate::games::bulls_cows::code_view;
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::routes::Route;

/// `note` tells it from the others in its list.
pub fn game_row(t: Lang, round: &Round, note: &str) -> Html {
    let secret = match round {
        Round::BullsCows(round) => html! { <b>{ code_view(round.game.rules(), round.game.secret()) }</b> },
        Round::Hangman(played) => {
            html! { <b lang={played.game.word().language().tag()}>{ round.secret() }</b> }
        }
    };
    html! {
        <li>
            <a class="row" href={Route::Recorded(round.id().to_owned()).to_string()}>
                <span>{ secret }{ " " }<small>{ t.round_result(round) }</small></span>
                <small>{ note }</small>
            </a>
        </li>
    }
}
