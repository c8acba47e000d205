//! What replaces the keys when a round ends: the replay question, with the review and sharing.

use yew::prelude::*;

use super::after_game::AfterGame;
use super::challenge;
use super::coach::review_button;
use super::replay_dialog::ReplayDialog;
use super::result_text::result_text;
use super::round::{Origin, Round};
use crate::i18n::Lang;
use crate::player_name::own_name;
use crate::widgets::ShareButton;
use crate::widgets::hooks::{use_lang, use_store};

/// `None` for a round that is one of many.
fn text_to_share(t: Lang, round: &Round, player_name: &str) -> Option<String> {
    match round.meta().origin {
        Origin::List | Origin::Practice | Origin::Match => None,
        _ => Some(result_text(t, round, player_name)),
    }
}

/// The question itself is not loaded lazily, so that a game can always be followed by another.
pub fn ending(round: Round, after: &AfterGame, afterwards: Html) -> Html {
    let on_again = after.on_again.reform(move |()| round.clone());
    html! {
        <ReplayDialog {on_again} on_quit={after.on_quit.clone()} next={after.next}>
            <div class="afterwards">{ afterwards }</div>
            { after.note.clone() }
        </ReplayDialog>
    }
}

/// A screen provides this to put a button of its own, or none, in place of "Share result".
#[derive(Clone, PartialEq)]
pub struct OwnSharing(pub Html);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: Round,
    /// The round's review, which only Bulls and Cows has.
    #[prop_or_default]
    pub children: Html,
}

/// What can be done with a finished round.
#[function_component]
pub fn Afterwards(Props { round, children }: &Props) -> Html {
    let t = use_lang();
    let own_sharing = use_context::<OwnSharing>();
    let store = use_store();
    // A secret that this player set was guessed by a friend on their phone.
    let name = if challenge::is_own(&store, round) { String::new() } else { own_name(&store) };
    let text = use_memo((t, round.clone(), name), |(t, round, name)| text_to_share(*t, round, name));
    html! {
        <>
            if matches!(round, Round::BullsCows(_)) {
                { review_button(t, children.clone()) }
            }
            if let Some(OwnSharing(button)) = own_sharing {
                { button }
            } else if let Some(text) = (*text).clone() {
                <ShareButton class="tool" label={t.share_result()} {text} />
            }
        </>
    }
}
