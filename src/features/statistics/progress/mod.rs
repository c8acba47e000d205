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

use std::rc::Rc;

use guesswork::engine::Date;
use yew::prelude::*;

use self::trend::Trend;
use self::weeks::{Span, WeeklyGames, rules_played};
use crate::features::puzzles::ladder::Ladder;
use crate::games::round::Round;
use crate::links::rules_name::rules_name;
use crate::widgets::hooks::{use_kept_choice, use_lang};
use crate::widgets::{choices, keyed, select};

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
    let (chosen_rules, choose_rules) = use_kept_choice("rules");
    let (chosen_span, choose_span) = use_kept_choice("span");
    let played = use_memo(rounds.clone(), |rounds| rules_played(rounds));
    // Until the player chooses, they are those of the latest game.
    let rules =
        played.iter().find(|&&rules| chosen_rules == Some(rules_name(rules))).or(played.first()).copied();
    let games =
        use_memo((rounds.clone(), rules, today), |_| Some(Rc::new(WeeklyGames::new(rounds, rules?, today))));
    let Some(games) = Option::clone(&games) else { return Html::default() };

    let names = played.iter().map(|&rules| (t.rules(rules), rules == games.rules)).collect();
    let has_other_rules = played.len() > 1;
    let on_rules = choose_rules.reform(move |place: usize| rules_name(played[place]));
    let on_span = choose_span.reform(|span: Span| span.slug().to_owned());
    let spans = games.spans();
    let span = chosen_span.as_deref().and_then(Span::from_slug).unwrap_or_default().min(games.whole_span());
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
