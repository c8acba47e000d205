//! The selector's markup. It uses no hook and no browser API, so it can also be rendered at build time.

use yew::prelude::*;

use super::state::State;
use crate::features::lesson::plan::{Count, WORDS};
use crate::features::today::daily::DayState;
use crate::features::today::day_game::DayGame;
use crate::features::today::diary::Standing;
use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::routes::Route;
use crate::settings::Settings;
use crate::widgets::{language_button, link, players_button, screen_reader_only};

/// What a first visitor sees. A release holds it as plain HTML, which shows until the wasm arrives.
pub fn plain_selector(t: Lang) -> Html {
    let selector = Selector { t, state: &State::default(), is_learning: Settings::default().is_learning(t) };
    selector.view(players_button(t, None), language_button(t.next(), Callback::noop()), Html::default())
}

/// What the selector is drawn from. Nothing in `state` may change its layout, since that arrives late.
pub struct Selector<'a> {
    pub t: Lang,
    pub state: &'a State,
    pub is_learning: bool,
}

impl Selector<'_> {
    /// `for_pupil` goes under the games, which are in view wherever it pushes the rest.
    pub fn view(&self, players_button: Html, language_switch: Html, for_pupil: Html) -> Html {
        let t = self.t;
        html! {
            <main class="selector" data-testid="selector">
                <div class="masthead">
                    <span class="mark" />
                    <h1 tabindex="-1">{ t.app_name() }</h1>
                    { players_button }
                    { language_switch }
                </div>
                { for Kind::ALL.map(|kind| self.game_card(kind)) }
                { for_pupil }
                { self.today() }
                if self.is_learning {
                    { self.lesson() }
                }
                <nav class="elsewhere">
                    if !self.is_learning {
                        { link("", &Route::Lesson, t.lesson()) }
                    }
                    { self.word_book_link() }
                    { link("", &Route::Lists, t.teachers_tools()) }
                    { link("", &Route::Stats, t.stats()) }
                </nav>
            </main>
        }
    }

    fn game_card(&self, kind: Kind) -> Html {
        let t = self.t;
        let under_way = self.state.under_way(kind);
        let pitch = match kind {
            Kind::BullsCows => t.bulls_cows_pitch(),
            Kind::Hangman => t.hangman_pitch(),
        };
        html! {
            <section class="game-card" data-game={kind.slug()} aria-labelledby={kind.slug()}>
                <a class="game-link" href={Route::Free(kind).to_string()}>
                    <h2 id={kind.slug()}>{ t.game_name(kind) }</h2>
                    <p>{ pitch }</p>
                    { sample(kind) }
                    if under_way.free {
                        <span class="badge">{ t.in_progress() }</span>
                    }
                </a>
                <div class="modes">{ for self.modes(kind).iter().map(|mode| mode.view(t)) }</div>
                if let (Kind::Hangman, Some(route)) = (kind, &self.state.open_list) {
                    { link("button open-list", route, t.open_list()) }
                }
            </section>
        }
    }

    fn modes(&self, kind: Kind) -> Vec<Mode> {
        let t = self.t;
        let under_way = self.state.under_way(kind);
        let mut friends = Mode::new(Route::Friends(kind), t.with_friends()).under_way_if(under_way.friends);
        if self.state.turns.of(kind) > 0 {
            friends.badge = html! { <span class="badge">{ t.turn_waits() }</span> };
        }
        match kind {
            Kind::BullsCows => vec![
                Mode::new(Route::NextPuzzle, t.puzzles()).under_way_if(under_way.puzzle),
                friends,
                Mode::new(Route::Computer, t.versus_computer()).under_way_if(under_way.computer),
                Mode::new(Route::Colours, t.colours()).under_way_if(under_way.colours),
            ],
            Kind::Hangman => vec![friends],
        }
    }

    fn today(&self) -> Html {
        let t = self.t;
        let dailies = self.state.dailies;
        let note = if dailies.iter().any(|daily| daily.is_at_stake()) {
            t.save_streak()
        } else if dailies.iter().all(|daily| daily.state.is_played()) {
            t.today_done()
        } else {
            t.today_pitch()
        };
        let links =
            DayGame::ALL.into_iter().zip(dailies).map(|(game, standing)| daily_link(t, game, standing));
        panel("dailies", &Route::Today, t.today(), note, links.collect())
    }

    fn lesson(&self) -> Html {
        let t = self.t;
        let Count { done, all } = self.state.words_studied;
        let note = if done == 0 { t.lesson_pitch().to_owned() } else { format!("{done} / {all}") };
        let lit = done * WORDS / all.max(1);
        let lamps = (0..WORDS).map(|lamp| html! { <i class={if lamp < lit { "lit" } else { "" }} /> });
        panel("study", &Route::Lesson, t.lesson(), &note, lamps.collect())
    }

    fn word_book_link(&self) -> Html {
        let words_due = self.state.words_due;
        html! {
            <a href={Route::WordBook.to_string()}>
                { self.t.word_book() }
                if self.is_learning && words_due > 0 {
                    <span class="badge" aria-hidden="true">{ words_due }</span>
                    { screen_reader_only(&self.t.words_due(words_due)) }
                }
            </a>
        }
    }
}

/// A small card: a heading that leads to `route`, over a row of `content`.
fn panel(class: &'static str, route: &Route, title: &str, note: &str, content: Html) -> Html {
    html! {
        <section class={format!("panel {class}")}>
            <a href={route.to_string()}><h2>{ title }</h2><p>{ note }</p></a>
            <div class="modes">{ content }</div>
        </section>
    }
}

/// A row from a game, as the card's picture.
fn sample(kind: Kind) -> Html {
    let (symbols, verdict) = match kind {
        Kind::BullsCows => ("0124", "1B2C"),
        Kind::Hangman => ("A__LE", ""),
    };
    html! {
        <span class="sample" aria-hidden="true">
            { for symbols.chars().map(|symbol| html! { <i>{ symbol }</i> }) }
            <b>{ verdict }</b>
        </span>
    }
}

fn daily_link(t: Lang, game: DayGame, standing: Standing) -> Html {
    let text = t.day_game(game);
    let state = if standing.waiting.is_some() { DayState::UnderWay } else { standing.state };
    let badge = html! {
        if standing.streak.current > 0 {
            <span class={if standing.is_at_stake() { "streak at-stake" } else { "streak" }} aria-hidden="true">
                { standing.streak.current }
            </span>
            { screen_reader_only(&t.streak_line(standing)) }
        }
    };
    Mode { route: standing.route(game), text, state, badge }.view(t)
}

/// A way of playing, as a link under a card.
struct Mode {
    route: Route,
    text: &'static str,
    state: DayState,
    /// A streak, or a call to play.
    badge: Html,
}

impl Mode {
    fn new(route: Route, text: &'static str) -> Self {
        Self { route, text, state: DayState::Waiting, badge: Html::default() }
    }

    fn under_way_if(self, is_under_way: bool) -> Self {
        if is_under_way { Self { state: DayState::UnderWay, ..self } } else { self }
    }

    fn view(&self, t: Lang) -> Html {
        html! {
            <a href={self.route.to_string()} data-state={self.state.slug()}>
                <span>{ self.text }</span>
                if self.state != DayState::Waiting {
                    { screen_reader_only(t.day_state(self.state)) }
                }
                { self.badge.clone() }
            </a>
        }
    }
}
