//! Getting better over months: for one set of rules, a chart by week and the kind of turn that costs most.

mod chart;
mod findings;
mod habit;
mod scales;
#[cfg(test)]
mod tests;
mod texts;
mod trend;
mod weeks;

use std::cell::Cell;
use std::rc::Rc;

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use self::trend::Trend;
use self::weeks::{Span, WeeklyGames, rules_played};
use crate::features::puzzles::ladder::Ladder;
use crate::games::round::Round;
use crate::links::rules_name::rules_name;
use crate::platform::page;
use crate::widgets::hooks::{use_lang, use_layout_effect};
use crate::widgets::{choices, keyed, select};

/// What the player has chosen to see.
#[derive(Clone, Copy, Default, PartialEq)]
struct Chosen {
    /// `None` follows the latest game.
    rules: Option<Rules>,
    span: Span,
}

thread_local! {
    /// For Back to return to.
    static LAST_CHOSEN: Cell<Chosen> = Cell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// In the order in which they ended.
    pub rounds: Rc<Vec<Round>>,
    pub ladder: Rc<Ladder>,
    pub today: Date,
}

#[function_component]
pub fn Progress(&Props { ref rounds, ref ladder, today }: &Props) -> Html {
    let t = use_lang();
    let choice = use_state(|| if page::is_return_visit() { LAST_CHOSEN.get() } else { Chosen::default() });
    let chosen = *choice;
    use_layout_effect(chosen, move || LAST_CHOSEN.set(chosen));
    let played = use_memo(rounds.clone(), |rounds| rules_played(rounds));
    let rules = played.iter().find(|&&rules| chosen.rules == Some(rules)).or(played.first()).copied();
    let games =
        use_memo((rounds.clone(), rules, today), |_| Some(Rc::new(WeeklyGames::new(rounds, rules?, today))));
    let Some(games) = Option::clone(&games) else { return Html::default() };

    let choose = choice.setter().to_callback();
    let names = played.iter().map(|&rules| (t.rules(rules), rules == games.rules)).collect();
    let has_other_rules = played.len() > 1;
    let on_rules = choose.reform(move |place: usize| Chosen { rules: Some(played[place]), ..chosen });
    let on_span = choose.reform(move |span| Chosen { span, ..chosen });
    let spans = games.spans();
    let span = chosen.span.min(games.whole_span());
    html! {
        <section class="card over-time">
            <h2>{ t.skill() }</h2>
            if !has_other_rules {
                <p class="fine-print">{ t.rules(games.rules) }</p>
            }
            <div class="progress-choices">
                if has_other_rules {
                    { select(t.which_rules(), names, on_rules) }
                }
                if spans.len() > 1 {
                    { choices(t.which_span(), &spans, &|span| t.span(span).into(), span, &on_span) }
                }
            </div>
            { keyed(rules_name(games.rules), html! { <Trend {games} {span} ladder={ladder.clone()} /> }) }
        </section>
    }
}
