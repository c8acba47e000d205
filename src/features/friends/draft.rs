//! Keeps a challenge that is being set through a reload, which a phone may make on the way back from the chat.

use guesswork::engine::bulls_cows::Rules;
use guesswork_storage::Store;
use yew::prelude::*;

use crate::game_kind::Kind;
use crate::games::challenge;
use crate::games::round::Round;
use crate::games::secret::Secret;
use crate::links::rules_name::{read_rules, rules_name};
use crate::widgets::hooks::{use_layout_effect, use_store};

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// A word has no use for them.
    pub rules: Rules,
    /// The challenge, once its secret is set.
    pub round: Option<Round>,
}

impl Draft {
    pub fn secret(&self) -> Option<Secret> {
        Some(match self.round.as_ref()? {
            Round::BullsCows(round) => Secret::Number(round.game.clone()),
            Round::Hangman(round) => Secret::Word(round.entry()),
        })
    }

    fn read(store: &Store, kind: Kind) -> Option<Self> {
        let line = store.own_line(&key(kind))?;
        let (rules, token) = line.split_once('\n')?;
        Some(Self {
            rules: read_rules(rules)?,
            round: challenge::open(token).ok().map(|opened| opened.round),
        })
    }

    fn keep(&self, store: &Store, kind: Kind) {
        let token = self.round.as_ref().map(challenge::seal).unwrap_or_default();
        // The link is on show whether it is kept or not.
        let _ = store.set_own_line(&key(kind), &format!("{}\n{token}", rules_name(self.rules)));
    }
}

fn key(kind: Kind) -> String {
    format!("half-set/{}", kind.slug())
}

/// It goes with its screen, so that Back shows no secret to someone who has been passed the phone.
#[hook]
pub fn use_draft(kind: Kind, rules: Rules) -> UseStateHandle<Draft> {
    let store = use_store();
    let draft = use_state_eq(|| Draft::read(&store, kind).unwrap_or(Draft { rules, round: None }));
    use_layout_effect(Draft::clone(&draft), {
        let store = store.clone();
        let draft = draft.clone();
        move || draft.keep(&store, kind)
    });
    use_effect_with((), move |()| move || store.remove_own_line(&key(kind)));
    draft
}
