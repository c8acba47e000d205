//! One screen for each route, and the part of the app that each is in.

mod archive;
mod challenge_game;
mod challenge_setter;
mod class;
mod computer_guesses;
mod daily;
mod duel;
mod free_game;
mod friends_word;
mod game_selector;
mod lesson;
mod list_game;
mod lists;
mod matches;
mod paper;
mod puzzles;
mod recorded_game;
mod stats;
mod teams;
mod with_list;
mod word_book;
mod word_review;

use yew::prelude::*;

pub use game_selector::GameSelector;

use self::with_list::WithList;
use super::parts::{Placement, lazy_view, styled};
use crate::engine::DateError;
use crate::formats::route::Route;
use crate::i18n::Lang;
use crate::player::round::Kind;

lazy_view!(static LINKS: Route = linked_screen, in links);
lazy_view!(static RUNS: Route = run_screen, in runs);
lazy_view!(static ROUNDS: Route = round_screen, in rounds);
lazy_view!(static LESSON: Route = lesson_screen, in lesson);
lazy_view!(static BOOK: Route = book_screen, in book);
lazy_view!(static MODES: Route = mode_screen, in modes);
lazy_view!(static PAGES: Route = progress_screen, in pages);
lazy_view!(static PUZZLES: Route = puzzle_screen, in puzzles);
lazy_view!(static MATCHES: Route = match_screen, in matches);
lazy_view!(static TEAMS: Route = teams_screen, in teams);
lazy_view!(static PAPER: Route = paper_screen, in paper);
lazy_view!(static CLASS: Route = class_screen, in class);
lazy_view!(static LISTS: () = lists_screen, in lists);

/// `assets/loader.js` sorts routes into parts in the same way, to fetch them with the page.
pub fn screen(route: Route) -> Html {
    let part = match route {
        Route::Selector => return html! { <GameSelector /> },
        Route::Free(kind) => return free_game::free_game(kind),
        Route::Lists => return LISTS.show(Placement::Screen, ()),
        Route::Daily(..) | Route::DamagedDaily(_) | Route::ChallengeLink(_) => &LINKS,
        Route::SharedList(_) | Route::SavedList(_) => &RUNS,
        Route::Practice | Route::TwoPlayers(Kind::Hangman) | Route::Recorded(_) => &ROUNDS,
        Route::Lesson => &LESSON,
        Route::Teams(_) => &TEAMS,
        Route::Paper(_) | Route::PuzzlePaper => &PAPER,
        Route::Class | Route::Result(_) => &CLASS,
        Route::WordBook => &BOOK,
        Route::Challenge(_)
        | Route::TwoPlayers(Kind::BullsCows)
        | Route::ComputerDuel
        | Route::ComputerGuesses => &MODES,
        Route::NextPuzzle | Route::LinkedPuzzle(_) => &PUZZLES,
        Route::NewMatch | Route::Match(_) => &MATCHES,
        Route::Archive(_) | Route::Stats => &PAGES,
    };
    part.show(Placement::Screen, route)
}

/// The puzzles that a link in a chat opens.
fn linked_screen(route: Route) -> Html {
    match route {
        Route::Daily(kind, date) => html! { <daily::DailyGame {kind} date={Ok(date)} /> },
        Route::DamagedDaily(kind) => html! { <daily::DailyGame {kind} date={Err(DateError)} /> },
        Route::ChallengeLink(token) => html! { <challenge_game::ChallengeGame {token} /> },
        _ => Html::default(),
    }
}

fn run_screen(route: Route) -> Html {
    let screen = match route {
        Route::SharedList(token) => html! { <list_game::SharedListGame {token} /> },
        Route::SavedList(id) => {
            html! { <WithList {id} title={Lang::hangman} view={|list| html! { <list_game::ListGame {list} /> }} /> }
        }
        _ => Html::default(),
    };
    styled!["projector"; screen]
}

/// The other screens that put rounds on a board.
fn round_screen(route: Route) -> Html {
    match route {
        Route::Practice => html! { <word_review::WordReview /> },
        Route::TwoPlayers(Kind::Hangman) => html! { <friends_word::FriendsWord /> },
        Route::Recorded(id) => html! { <recorded_game::RecordedGame {id} /> },
        _ => Html::default(),
    }
}

fn lesson_screen(_: Route) -> Html {
    styled!["rows", "lesson"; html! { <lesson::LessonScreen /> }]
}

fn book_screen(_: Route) -> Html {
    styled!["rows", "lesson"; html! { <word_book::WordBookScreen /> }]
}

/// Setting a challenge, and Bulls and Cows with two sides.
fn mode_screen(route: Route) -> Html {
    let screen = match route {
        Route::Challenge(Kind::BullsCows) => html! { <challenge_setter::NumberSetter /> },
        Route::Challenge(Kind::Hangman) => html! { <challenge_setter::WordSetter /> },
        Route::TwoPlayers(Kind::BullsCows) => html! { <duel::DuelScreen computer=false /> },
        Route::ComputerDuel => html! { <duel::DuelScreen computer=true /> },
        Route::ComputerGuesses => html! { <computer_guesses::ComputerGuesses /> },
        _ => Html::default(),
    };
    styled!["duel"; screen]
}

fn puzzle_screen(route: Route) -> Html {
    let screen = match route {
        Route::LinkedPuzzle(name) => html! { <puzzles::LinkedPuzzle {name} /> },
        _ => html! { <puzzles::NextPuzzle /> },
    };
    styled!["rows", "puzzles"; screen]
}

fn match_screen(route: Route) -> Html {
    let screen = match route {
        Route::Match(token) => html! { <matches::MatchScreen {token} /> },
        _ => html! { <matches::NewMatch /> },
    };
    styled!["rows", "matches"; screen]
}

/// What is derived from finished games.
fn progress_screen(route: Route) -> Html {
    let screen = match route {
        Route::Archive(kind) => html! { <archive::Archive {kind} /> },
        Route::Stats => html! { <stats::Stats /> },
        _ => Html::default(),
    };
    styled!["rows", "progress"; screen]
}

fn lists_screen((): ()) -> Html {
    styled!["rows", "lists", "saved-lists", "qr"; html! { <lists::Lists /> }]
}

fn teams_screen(route: Route) -> Html {
    let Route::Teams(id) = route else { return Html::default() };
    let view = |list| html! { <teams::Teams {list} /> };
    styled!["rows", "projector", "teams"; html! { <WithList {id} title={Lang::class_game} {view} /> }]
}

fn paper_screen(route: Route) -> Html {
    let screen = match route {
        Route::Paper(id) => {
            html! { <WithList {id} title={Lang::print} view={|list| html! { <paper::ListSheet {list} /> }} /> }
        }
        _ => html! { <paper::PuzzleSheet /> },
    };
    styled!["paper"; screen]
}

fn class_screen(route: Route) -> Html {
    let token = if let Route::Result(token) = route { Some(token) } else { None };
    styled!["class"; html! { <class::ClassScreen {token} /> }]
}
