//! What a challenge's screen loads later: the way to answer it, and what its own setter sees.

use std::pin::Pin;

use guesswork_storage::Store;
use yew::prelude::*;

use super::attempt_view::AttemptView;
use super::letter::Letter;
use super::next_step::{after_round, reply_button, reply_route};
use super::reading::{Correspondence, use_all_letters};
use crate::games::bulls_cows::{Marked, sentence};
use crate::games::challenge::{self, Challenge, ChallengeId};
use crate::games::history::counted_slot;
use crate::games::round::Round;
use crate::games::setter::SignedLink;
use crate::links::sender::Tag;
use crate::parts::lazy_fn;
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_lang, use_preferences, use_store};
use crate::widgets::{lazy_view, link, styled};

lazy_view!(pub static EXTRAS: Extra = view, in friends);
lazy_fn!(pub async fn load_has_set() -> fn(Store, Round) -> Pin<Box<dyn Future<Output = bool>>> = has_set, in friends);

#[derive(Clone)]
pub enum Extra {
    /// For the replay question.
    Ending(Challenge),
    /// In place of the board, for a player who knows the secret.
    Own(Challenge),
}

fn view(extra: Extra) -> Html {
    let view = match extra {
        Extra::Ending(challenge) => html! { <Ending {challenge} /> },
        Extra::Own(challenge) => html! { <OwnChallenge {challenge} /> },
    };
    styled!["rivals/duel"; view]
}

fn has_set(store: Store, round: Round) -> Pin<Box<dyn Future<Output = bool>>> {
    Box::pin(async move {
        let Some(id) = ChallengeId::parse(round.id()) else { return false };
        Correspondence::read(&store).await.is_ok_and(|all| all.has_set(id))
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    challenge: Challenge,
}

#[function_component]
fn Ending(Props { challenge }: &Props) -> Html {
    let t = use_lang();
    html! {
        <>
            if let Some(attempt) = &challenge.attempt {
                <p class="end-note">
                    { format!("{}: {}", t.rival(&challenge.sender_name), t.tally(challenge.round.kind(), attempt.tally)) }
                </p>
            }
            <Answer round_id={challenge.round.id().to_owned()} setter_name={challenge.setter_name().to_owned()}
                text={t.reply_with_secret()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    /// Of the challenge that has just ended.
    pub round_id: String,
    pub setter_name: String,
    pub text: &'static str,
}

/// The button that makes a duel of a challenge, or leads to the one that it has become.
#[function_component]
pub fn Answer(props: &AnswerProps) -> Html {
    let t = use_lang();
    let store = use_store();
    let round_id = props.round_id.clone();
    let all = use_all_letters();
    if let Stored::Ready(all) = all {
        for duel in all.duels(&store) {
            if let Some(number) = duel.round_of_game(&round_id) {
                return after_round(t, &duel, number);
            }
        }
    }
    let setter_name = props.setter_name.clone();
    let on_press = move |()| {
        let played = store.read(&counted_slot(&round_id));
        if let Some(draft) =
            played.and_then(|played| Letter::answering(&played, Tag::own(&store), &setter_name))
        {
            location::go(&reply_route(&draft).to_string());
        }
    };
    reply_button(props.text, on_press.into())
}

#[function_component]
fn OwnChallenge(Props { challenge }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let round = challenge.round.clone();
    let kind = round.kind();
    let content = if let Some(attempt) = &challenge.attempt {
        let name = &t.rival(&challenge.sender_name);
        html! {
            <section class="card">
                <h2>{ t.how_friend_did() }</h2>
                <div class="duel-boards">{ AttemptView { kind, name, attempt, is_winner: false, remark: "" }.view(&preferences) }</div>
            </section>
        }
    } else {
        let secret = match &round {
            Round::BullsCows(round) => {
                sentence(round.game.rules(), &t.answer_is(Marked(round.game.secret())))
            }
            Round::Hangman(round) => round.game.word().capitals().into(),
        };
        html! {
            <>
                <section class="card">
                    <h2>{ t.own_challenge() }</h2>
                    <p>{ t.own_challenge_explained() }</p>
                    // The friend may be looking on.
                    <details class="folded"><summary>{ t.show_secret() }</summary><p class="lead">{ secret }</p></details>
                </section>
                <SignedLink message={t.invitation()} link={move |name: String| challenge::link(&round, &name)} />
            </>
        }
    };
    html! { <div class="page">{ content }{ link("button", &Route::Challenge(kind), t.set_another()) }</div> }
}
