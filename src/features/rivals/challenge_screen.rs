//! `#/play/TOKEN`: the secret in someone's link.

use guesswork_storage::{Slot, Store};
use yew::prelude::*;

use super::challenge_extras::{EXTRAS, Extra, load_has_set};
use crate::features::free_game::{board_of, one_off_board, then_free_game};
use crate::games::AfterGame;
use crate::games::challenge::{self, Challenge};
use crate::games::history::{self, counted_slot};
use crate::games::round::Round;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::widgets::hooks::{use_lang, use_layout_effect, use_loaded, use_store};
use crate::widgets::{Placement, Screen, banner, keyed, link, notice_card};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

/// How the player knows a link's secret already.
enum Known {
    /// They shared the link as the result of this game.
    Played(Box<Round>),
    /// They set it in a duel, under the tag that they have in another browser.
    Set,
}

#[function_component]
pub fn ChallengeScreen(Props { token }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let opened = challenge::open(token);
    // The game waits for neither.
    let known = use_loaded(0, known_from_records(store.clone(), opened.clone().ok()));
    use_layout_effect((), || EXTRAS.fetch_when_idle());

    let title =
        opened.as_ref().map_or(t.challenge_received(), |challenge| t.game_name(challenge.round.kind()));
    let content = match opened {
        Ok(challenge) => view(t, &store, challenge, known.as_deref().and_then(Option::as_ref)),
        Err(error) => notice_card(t.link_error(error), link("button", &Route::Selector, t.home())),
    };
    html! { <Screen {title}>{ content }</Screen> }
}

fn view(t: Lang, store: &Store, challenge: Challenge, known: Option<&Known>) -> Html {
    if let Some(Known::Played(played)) = known
        && challenge.attempt.is_none()
    {
        let banner = banner(t.challenge_known(), Html::default());
        return keyed("known", one_off_board(store, Round::clone(played), Slot::default(), banner));
    }
    if known.is_some() || challenge::is_own(store, &challenge.round) {
        return keyed("own", EXTRAS.show(Placement::Board, Extra::Own(challenge)));
    }
    let round = challenge.round.clone();
    let banner = banner(&t.whose_challenge(challenge.setter_name()), Html::default());
    let note = EXTRAS.show(Placement::Inline, Extra::Ending(challenge));
    let after = AfterGame { note, ..then_free_game(store, round.kind()) };
    let slot = counted_slot(round.id());
    keyed("new", board_of(round, slot, banner, after))
}

/// If the records cannot be read, the link is taken for a friend's.
async fn known_from_records(store: Store, challenge: Option<Challenge>) -> Option<Known> {
    let round = challenge?.round;
    if let Some(played) = history::source_of(&store, &round).await.ok()? {
        return Some(Known::Played(played.into()));
    }
    let has_set = load_has_set().await.ok()?;
    has_set(store, round).await.then_some(Known::Set)
}
