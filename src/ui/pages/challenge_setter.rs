//! Setting a secret for someone else, and getting its link.

use yew::prelude::*;

use crate::browser::{location, random};
use crate::engine::bulls_cows::{Code, CodeError, Game};
use crate::formats::challenge;
use crate::formats::route::Route;
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Origin, Round, Ticket};
use crate::ui::bulls_cows::{CodeField, Purpose, RulesButton};
use crate::ui::hangman::WordForm;
use crate::ui::hooks::{sets, use_counter, use_effect_keeping};
use crate::ui::parts::{Screen, Tone, link_field, status};
use crate::ui::shell::use_shell;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
}

fn link_to(round: impl FnOnce(Ticket) -> Round) -> String {
    let token = challenge::seal(&round(Ticket::new(random::id(), Origin::Challenge)));
    location::absolute(&Route::Puzzle(token).to_string())
}

#[function_component]
pub fn ChallengeSetter(&Props { kind }: &Props) -> Html {
    let shell = use_shell();
    let (t, rules) = (shell.lang, shell.settings.rules);
    let made = use_state(|| None::<Result<String, CodeError>>);
    let (entered, count_entry) = use_counter();
    // A link on show is always for the secret and the rules on show.
    let withdraw = sets(&made, None);
    let withdrawing = withdraw.clone();
    use_effect_keeping(rules, move || withdrawing.emit(()));

    let link = match &*made {
        Some(Ok(link)) => html! { <section class="card">{ link_field(t, link, t.invitation()) }</section> },
        _ => Html::default(),
    };
    let line = match &*made {
        Some(Ok(_)) => Tone::News.line(entered, t.link_ready()),
        Some(Err(error)) => Tone::Refusal.line(entered, &t.code_error(*error)),
        None => Tone::Prompt.line(0, &t.enter_digits(rules.length.digits())),
    };
    let (ready, made) = (matches!(*made, Some(Ok(_))), made.setter());
    let content = match kind {
        Kind::BullsCows => {
            let on_enter = move |secret: Result<Code, CodeError>| {
                count_entry.emit(());
                let game = secret.and_then(|secret| Game::new(rules, secret));
                made.set(Some(
                    game.map(|game| link_to(|ticket| Round::BullsCows(BullsCowsRound::new(ticket, game)))),
                ));
            };
            html! {
                <div class="board">
                    <div class="board-view">
                        <RulesButton />
                        <div class="stage">
                            if ready { { link } } else { <span class="mark" /><p>{ t.challenge_how() }</p> }
                        </div>
                    </div>
                    <div class="board-controls">
                        { status(vec![line]) }
                        <CodeField {rules} purpose={Purpose::Secret} {on_enter} on_draft={withdraw.reform(drop)} />
                    </div>
                </div>
            }
        }
        Kind::Hangman => {
            let on_word = move |entry| {
                made.set(Some(Ok(link_to(|ticket| Round::Hangman(HangmanRound::new(ticket, entry))))))
            };
            html! {
                <div class="page">
                    <p class="lead">{ t.challenge_how() }</p>
                    <WordForm submit={t.make_link()} {on_word} on_edit={withdraw} />
                    <div class="unseen" aria-live="polite">{ ready.then_some(line) }</div>
                    { link }
                </div>
            }
        }
    };
    html! { <Screen title={t.challenge()}>{ content }</Screen> }
}
