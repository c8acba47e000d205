//! A finished round: who won, the running score, and the two boards side by side.

use yew::prelude::*;

use super::attempt_view::AttemptView;
use super::duel::{Bout, Duel};
use super::letter::Verdict;
use crate::games::attempt::Attempt;
use crate::i18n::{Lang, language_of};
use crate::widgets::hooks::Preferences;
use crate::widgets::{Icon, SheetButton, screen_reader_only};

/// Nothing until both have played, so it cannot show how the other did too soon.
pub fn full_result(preferences: &Preferences, duel: &Duel, bout: &Bout) -> Html {
    let t = preferences.lang;
    let Some(verdict) = bout.verdict() else { return Html::default() };
    html! {
        <section class="duel-result" data-testid="duel-result" data-outcome={outcome_name(verdict)}>
            <div class="duel-verdict" role="status">
                <h2><small>{ t.duel_round(bout.number) }</small>{ " " }{ t.round_verdict(verdict, duel) }</h2>
                { score_view(t, duel) }
            </div>
            <div class="duel-boards" tabindex="0" role="group" aria-label={t.both_boards()}>
                { both_boards(preferences, duel, bout) }
            </div>
        </section>
    }
}

/// The result as one row above the next round's board.
pub fn brief_result(preferences: &Preferences, duel: &Duel, bout: &Bout) -> Html {
    let t = preferences.lang;
    let Some(verdict) = bout.verdict() else { return Html::default() };
    let headline = format!("{}: {}", t.duel_round(bout.number), t.round_verdict(verdict, duel));
    html! {
        <div class="banner last-round" data-testid="duel-result" data-outcome={outcome_name(verdict)}>
            <b>{ &headline }<span>{ t.score_line(duel) }</span></b>
            <SheetButton icon={Icon::Eye} label={t.both_boards()} title={t.last_round()}>
                <p class="lead">{ headline }</p>
                <div class="duel-boards">{ both_boards(preferences, duel, bout) }</div>
            </SheetButton>
        </div>
    }
}

pub fn both_boards(preferences: &Preferences, duel: &Duel, bout: &Bout) -> Html {
    let t = preferences.lang;
    let (Some(own), Some(rivals)) = (&bout.own, &bout.rivals) else { return Html::default() };
    let column = |name: &str, attempt: &Attempt, winning: Verdict| {
        let tally = attempt.tally;
        let remark = if tally.found && tally.helped { t.hint_counts_as_lost() } else { "" };
        let is_winner = bout.verdict() == Some(winning);
        AttemptView { kind: duel.terms.kind(), name, attempt, is_winner, remark }.view(preferences)
    };
    html! {
        <>
            { column(t.oneself(), own, Verdict::Won) }
            { column(&t.rival_in(duel), rivals, Verdict::Lost) }
        </>
    }
}

pub fn score_view(t: Lang, duel: &Duel) -> Html {
    let score = duel.score();
    let rival = t.rival_in(duel);
    html! {
        <p class="duel-score">
            <span aria-hidden="true">
                <span>{ t.oneself() }</span>{ " " }
                <b>{ format!("{} : {}", score.won, score.lost) }</b>{ " " }
                <span lang={language_of(&rival)}>{ rival }</span>
            </span>
            { screen_reader_only(&t.score_in_words(score.won, score.lost)) }
        </p>
    }
}

pub fn outcome_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "won",
        Verdict::Lost => "lost",
        Verdict::Draw => "draw",
    }
}
