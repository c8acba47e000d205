//! A player's duels in one game, and in how many it is their turn.

use yew::prelude::*;

use super::duel::{Duel, Step};
use super::link::seal;
use super::namesakes::rival_number;
use super::reading::use_all_letters;
use crate::game_kind::Kind;
use crate::i18n::{Lang, language_of};
use crate::platform::page::{self, Signal};
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::sorting::sort_by_key;
use crate::widgets::hooks::{Stored, use_lang, use_layout_effect, use_store};
use crate::widgets::{failure, player_cat, screen_reader_only, styled};

/// Any more are folded away, unless it is the player's turn in them.
const ROWS_ON_SHOW: usize = 5;
/// As many as a device's players have.
const CAT_COLOURS: u32 = 40;

/// The games of the duels in which it is the player's turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turns(Vec<Kind>);

impl Turns {
    pub fn of(&self, kind: Kind) -> usize {
        self.0.iter().filter(|&&waiting| waiting == kind).count()
    }
}

/// None, until the database has answered or if it fails.
#[hook]
pub fn use_turns() -> Turns {
    let store = use_store();
    let Stored::Ready(all) = use_all_letters() else { return Turns::default() };
    let mut duels = all.duels(&store);
    duels.retain(|duel| duel.is_players_turn(clock::peek_millis()));
    Turns(duels.iter().map(|duel| duel.terms.kind()).collect())
}

pub fn rival_list(kind: Kind) -> Html {
    styled!["rivals/list"; html! { <RivalList {kind} /> }]
}

#[derive(PartialEq, Properties)]
struct Props {
    kind: Kind,
}

#[function_component]
fn RivalList(&Props { kind }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let found = use_all_letters();
    let duels = if let Stored::Ready(all) = &found { all.duels(&store) } else { Vec::new() };
    let rows = rows(&duels, kind, clock::peek_millis());
    let turns = rows.iter().filter(|row| row.is_players_turn).count();
    use_layout_effect(turns > 0, scroll_to_turn);
    if let Stored::Failed(retry) = found {
        return failure(t, t.storage_not_answering(), retry);
    }
    if rows.is_empty() {
        return Html::default();
    }
    let (shown, folded) = rows.split_at(ROWS_ON_SHOW.max(turns).min(rows.len()));
    html! {
        <section class="card rivals">
            <h2>{ t.rivals() }</h2>
            <ul>{ for shown.iter().map(|row| row.view(t)) }</ul>
            if !folded.is_empty() {
                <details class="folded">
                    <summary>{ t.more_rivals(folded.len()) }</summary>
                    <ul>{ for folded.iter().map(|row| row.view(t)) }</ul>
                </details>
            }
        </section>
    }
}

/// The selector's "Your turn" leads here, and on a short screen the list is below the fold.
fn scroll_to_turn() {
    if let Some(row) = page::find(".rivals [data-turn]")
        && location::has_come_by_link()
    {
        page::scroll_into_view(&row);
        Signal::Scrolled.send();
    }
}

pub struct Row<'a> {
    pub duel: &'a Duel,
    pub is_players_turn: bool,
}

/// Those in which it is the player's turn come first, and then the latest.
pub fn rows(duels: &[Duel], kind: Kind, now: u64) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for duel in duels {
        if duel.terms.kind() == kind {
            rows.push(Row { duel, is_players_turn: duel.is_players_turn(now) });
        }
    }
    sort_by_key(&mut rows, |row| (!row.is_players_turn, u64::MAX - row.duel.last_letter.epoch_millis));
    rows
}

pub fn rival_cat(duel: &Duel) -> Html {
    player_cat((rival_number(duel) % CAT_COLOURS) as usize)
}

impl Row<'_> {
    fn view(&self, t: Lang) -> Html {
        let duel = self.duel;
        let step = duel.step();
        let route = match &step {
            Step::Guess(letter) => Route::DuelLink(seal(letter)),
            _ => Route::Rival(duel.id.to_string()),
        };
        let rival = t.rival_in(duel);
        let score = duel.score();
        html! {
            <li key={duel.id.to_string()}>
                <a href={route.to_string()} data-testid="rival" data-turn={self.is_players_turn.then_some("")}>
                    { rival_cat(duel) }
                    <span class="rival-facts">
                        <b lang={language_of(&rival)}>{ &rival }</b>{ " " }
                        <em>{ t.duel_step(&step, self.is_players_turn) }</em>{ " " }
                        <small>{ format!("{} · {}", t.duel_round(duel.latest().number), t.date(duel.last_letter.date)) }</small>
                    </span>{ " " }
                    <b aria-hidden="true">{ format!("{} : {}", score.won, score.lost) }</b>
                    { screen_reader_only(&t.score_in_words(score.won, score.lost)) }
                </a>
            </li>
        }
    }
}
