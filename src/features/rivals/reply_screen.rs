//! `#/reply/TOKEN`: setting the secret for a duel's next letter. The token is that letter so far.

use yew::prelude::*;

use super::duel::{Duel, Step};
use super::duel_page::DuelPage;
use super::letter::{Letter, Side, Terms};
use super::link::absolute_link;
use super::next_step::message;
use super::reading::keep_own;
use super::with_letter::{Opened, WithLetter};
use crate::games::peek_now;
use crate::games::secret::Secret;
use crate::games::setter::{SecretSetter, SignedLink, Task};
use crate::i18n::Lang;
use crate::links::sender::Tag;
use crate::widgets::hooks::{set_to, use_lang, use_store};

pub fn reply_screen(token: String) -> Html {
    html! { <WithLetter {token} view={|opened: Opened| html! { <Reply ..opened /> }} /> }
}

/// Back can return here after the duel has moved on, and then it shows the duel.
#[function_component]
fn Reply(Opened { letter: asked, correspondence }: &Opened) -> Html {
    let store = use_store();
    // Where nothing can be stored, the player has no tag to be known by.
    let side = correspondence.side_in(&store, asked).unwrap_or(asked.sender);
    let duel = correspondence.duel_with(&store, asked, side, peek_now());
    let is_asked = |draft: &Letter| draft.round == asked.round && draft.sender == asked.sender;
    match duel.step() {
        Step::Set(draft) if is_asked(&draft) => html! { <ReplySetter {duel} {draft} sent={None} /> },
        Step::Sent { draft, secret } if is_asked(&draft) => {
            html! { <ReplySetter {duel} {draft} sent={Some(secret)} /> }
        }
        _ => html! { <DuelPage {duel} /> },
    }
}

#[derive(PartialEq, Properties)]
struct SetterProps {
    duel: Duel,
    draft: Letter,
    /// The secret that has been sent already, whose link is there to send again.
    sent: Option<Secret>,
}

/// What the player has done with the secret's field.
#[derive(Clone, PartialEq)]
enum Field {
    Untouched,
    Edited,
    Entered(Box<Letter>),
}

#[function_component]
fn ReplySetter(SetterProps { duel, draft, sent }: &SetterProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let field = use_state_eq(|| Field::Untouched);
    let letter = match &*field {
        Field::Untouched => sent.clone().map(|secret| Letter { secret: Some(secret), ..draft.clone() }),
        Field::Edited => None,
        Field::Entered(letter) => Some(Letter::clone(letter)),
    };
    let on_secret = field.setter().to_callback().reform({
        let draft = draft.clone();
        move |secret| {
            let mut letter = Letter { secret: Some(secret), ..draft.clone() };
            if letter.sender == Side::Host && letter.host.is_none() {
                letter.host = Some(Tag::own(&store));
            }
            keep_own(&store, letter.clone());
            Field::Entered(letter.into())
        }
    });
    let current = letter.as_ref().and_then(|letter| letter.secret.clone());
    let on_edit = set_to(&field, Field::Edited);
    let task = match draft.terms {
        Terms::Number(rules) => Task::Number { rules, on_rules: None },
        Terms::Word => Task::Word,
    };
    let prompt = match draft.terms {
        _ if sent.is_some() => t.reply_replaces(),
        Terms::Number(_) => t.reply_numbers(),
        Terms::Word => t.reply_words(),
    };
    html! {
        <SecretSetter {task} heading={heading(t, duel, draft)} {prompt} {current} {on_secret} {on_edit}>
            if let Some(letter) = letter {
                <SignedLink message={message(t, &letter)}
                    link={move |sender_name| absolute_link(&Letter { sender_name, ..letter.clone() })} />
            }
        </SecretSetter>
    }
}

fn heading(t: Lang, duel: &Duel, draft: &Letter) -> Html {
    let tally = draft.attempt.tally;
    let round = t.duel_round(draft.round_of_secret());
    html! {
        <p class="reply-heading">
            <b>{ format!("{round} · {}", t.score_line(duel)) }</b>
            if tally.found && tally.helped && !draft.ends_its_round() {
                <small>{ t.hint_loses_round() }</small>
            }
        </p>
    }
}
