//! The buttons that take a duel on: to the secret that waits, to setting one, or to sending a result.

use guesswork_storage::Store;
use yew::prelude::*;

use super::duel::{Bout, Duel, Step};
use super::letter::Letter;
use super::link::{absolute_link, seal};
use super::reading::keep_own;
use crate::i18n::Lang;
use crate::player_name::own_name;
use crate::routes::Route;
use crate::widgets::hooks::go_to;
use crate::widgets::{ShareButton, link, marked_button};

/// The duel's main action, if it has one.
pub fn step_button(t: Lang, step: &Step) -> Html {
    match step {
        Step::Guess(letter) => link(
            "button primary reply",
            &Route::DuelLink(seal(letter)),
            &t.play_round(letter.round_of_secret()),
        ),
        Step::Set(draft) if draft.ends_its_round() => reply_button(t.reply_with_next(), reply_with(draft)),
        Step::Set(draft) => reply_button(t.reply_with_secret(), reply_with(draft)),
        Step::Sent { draft, .. } => reply_button(t.reply_again(), reply_with(draft)),
        Step::Wait => Html::default(),
    }
}

/// What follows the player's game in the round `number`. An old link leads to the duel, and not to a second reply.
pub fn after_round(t: Lang, duel: &Duel, number: u16) -> Html {
    let step = duel.step();
    match &step {
        Step::Set(draft) | Step::Sent { draft, .. } if draft.round == number => step_button(t, &step),
        _ => link("button primary reply", &Route::Rival(duel.id.to_string()), t.duel_moved_on()),
    }
}

pub fn reply_button(text: &str, on_press: Callback<()>) -> Html {
    marked_button("button primary reply", "reply", text, on_press)
}

pub fn reply_route(draft: &Letter) -> Route {
    Route::Reply(seal(draft))
}

fn reply_with(draft: &Letter) -> Callback<()> {
    go_to(reply_route(draft))
}

/// Tells the rival who won `bout`, with no new secret. Nothing until both have played, or if the rival knows.
pub fn send_result_button(t: Lang, store: &Store, duel: &Duel, bout: &Bout) -> Html {
    if bout.told_by == Some(duel.side.other()) {
        return Html::default();
    }
    let Some(mut letter) = duel.report(bout).filter(Letter::ends_its_round) else { return Html::default() };
    letter.sender_name = own_name(store);
    let text = format!("{}\n{}", message(t, &letter), absolute_link(&letter));
    let store = store.clone();
    let on_handed = move |()| keep_own(&store, letter.clone());
    html! { <ShareButton class="tool" label={t.send_result()} {text} {on_handed} /> }
}

/// What goes into the chat above a letter's link. It does not say how anyone did.
pub fn message(t: Lang, letter: &Letter) -> String {
    let news = match letter.secret {
        Some(_) => t.letter_invitation(letter.round_of_secret()),
        None => t.letter_result(letter.round),
    };
    // In a group's chat, several duels may go on side by side.
    let to = if letter.receiver_name.is_empty() {
        String::new()
    } else {
        format!(" → {}", letter.receiver_name)
    };
    format!("{} · {}{to}\n{news}", t.app_name(), t.game_name(letter.terms.kind()))
}
