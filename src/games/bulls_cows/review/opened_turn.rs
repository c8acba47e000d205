//! Inside a turn of a review: the secrets that were left, why the coach's guess is better, and a guess to try.

use guesswork::engine::bulls_cows::{Code, CodeError, Rules, Turn};
use guesswork::solver::TurnReview;
use guesswork_coach_worker::{Reply, Request};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::judgement::Reason;
use super::split::Split;
use super::split_chart::{Column, split_chart};
use super::turn_row::{Props, stars};
use crate::games::bulls_cows::code_view::code_view;
use crate::games::bulls_cows::sentence::sentence;
use crate::games::coach::pending;
use crate::i18n::{Hundredths, Lang};
use crate::platform::page;
use crate::widgets::Tone;
use crate::widgets::hooks::{Answer, use_coach, use_layout_effect, use_preferences};

/// The most secrets that are listed.
const LISTED: usize = 20;

/// What has been entered in the field. It is never saved, and counts for nothing.
#[derive(Clone, Copy, Default)]
struct Trial {
    latest: Option<Result<Code, CodeError>>,
    /// So that the same refusal is announced again.
    entered: usize,
}

#[function_component]
pub fn OpenedTurn(Props { reviewed, place, judged }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let field = use_node_ref();
    let trial = use_state(Trial::default);
    let rules = reviewed.game.rules();
    let earlier: Vec<Turn> = reviewed.game.turns().take(*place).collect();
    let secrets = use_memo(earlier.clone(), |earlier| rules.secrets_after(earlier).collect::<Vec<_>>());
    let tried_guess = trial.latest.and_then(Result::ok);
    let price = use_coach(tried_guess.map(|guess| Request::Price { rules, turns: earlier, guess }));
    let result = use_node_ref();
    use_layout_effect((trial.entered, price.reply.clone()), {
        let result = result.clone();
        let has_result = trial.latest.is_some();
        move || {
            if has_result && let Some(result) = result.cast() {
                page::scroll_into_view(&result);
            }
        }
    });
    // Each split may take 100,000 verdicts, so none is made again at a later render.
    let split = |&guess: &Code| Split::new(guess, &secrets);
    let played = use_memo(judged.turn.guess, split);
    let coachs = use_memo(judged.best_guess, split);
    let tried = use_memo(tried_guess, |guess| guess.as_ref().map(split));
    if !judged.settled {
        return html! { <div class="opened-turn">{ secrets_left(t, rules, &secrets, judged) }{ pending(t, None) }</div> };
    }

    let mut columns = vec![Column { heading: t.your_game(), split: &played, came: Some(judged.turn.score) }];
    if coachs.guess != played.guess {
        columns.push(Column { heading: t.coachs_game(), split: &coachs, came: None });
    }
    if let Some(tried) = &*tried {
        columns.push(Column { heading: t.column_tried(), split: tried, came: None });
    }
    let reason = Reason::of(&played, judged.price(), &coachs, judged);
    html! {
        <div class="opened-turn">
            { secrets_left(t, rules, &secrets, judged) }
            <p class="reason">{ sentence(rules, &t.compared_with_coach(reason, &played, &coachs)) }</p>
            { split_chart(t, preferences.settings.notation, rules, &columns) }
            { trial_form(t, rules, &field, &trial) }
            <div class="trial-result" ref={result} aria-live="polite">
                if let Some(tried) = &*tried {
                    { priced(t, rules, tried, price, &coachs, judged) }
                } else if let Some(Err(error)) = trial.latest {
                    { Tone::Refusal.repeatable_line(trial.entered, &t.code_error(rules, error)) }
                }
            </div>
        </div>
    }
}

fn secrets_left(t: Lang, rules: Rules, secrets: &[Code], judged: &TurnReview) -> Html {
    let turn = judged.turn;
    let secret = |&secret: &Code| {
        let ruled_out = !turn.allows(secret);
        html! { <li data-testid="turn-secret" data-ruled-out={ruled_out.then_some("")}>{ code_view(rules, secret) }</li> }
    };
    let left_after = judged.left_after as usize;
    html! {
        <>
            <p>
                { t.left_before(secrets.len()) }
                if !turn.wins() && left_after < secrets.len() {
                    { " " }{ t.left_after(left_after) }
                }
            </p>
            if secrets.len() <= LISTED {
                <ul class="turn-secrets">{ for secrets.iter().map(secret) }</ul>
            }
        </>
    }
}

fn trial_form(t: Lang, rules: Rules, field: &NodeRef, trial: &UseStateHandle<Trial>) -> Html {
    let onsubmit = {
        let field = field.clone();
        let trial = trial.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlInputElement>() {
                trial.set(Trial { latest: Some(rules.parse(&field.value())), entered: trial.entered + 1 });
                // The guess stays, and the next one replaces it.
                field.select();
            }
        }
    };
    html! {
        <form class="trial-form" {onsubmit}>
            <label class="field">
                <span>{ t.try_another() }</span>
                <input ref={field} type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                    placeholder={"·".repeat(rules.length.digits())} />
            </label>
            <button type="submit" class="button">{ t.ask_the_coach() }</button>
        </form>
    }
}

fn priced(
    t: Lang,
    rules: Rules,
    tried: &Split,
    answer: Answer<Reply>,
    coachs: &Split,
    judged: &TurnReview,
) -> Html {
    let Some(&Reply::Price(price)) = answer.reply.as_deref() else { return pending(t, answer.retry) };
    let mean = |total: u32| Hundredths::of(f64::from(total) / f64::from(judged.left));
    if !price.settled {
        return html! { <p class="thinking">{ t.tried_estimate(mean(price.total)) }</p> };
    }
    let reason = Reason::of(tried, price, coachs, judged);
    let figures = if price.exact && judged.exact { Lang::tried_price } else { Lang::tried_price_estimated };
    html! {
        <div key={tried.guess.to_string()}>
            <p><b>{ code_view(rules, tried.guess) }</b>{ " " }{ stars(t, price, judged) }</p>
            <p>{ sentence(rules, &t.compared_with_coach(reason, tried, coachs)) }</p>
            // After the last turn there are no more guesses to count.
            if !judged.last_turn {
                <p class="fine-print">{ figures(t, mean(price.total), mean(judged.total), mean(judged.best_total)) }</p>
            }
        </div>
    }
}
