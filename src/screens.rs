//! One function for each route, which puts its screen together with its styles. Only `routes.rs` may name them.

use guesswork::engine::{Date, DateError};
use yew::prelude::*;

use crate::features::class::{ClassScreen, Page, TappedLink};
use crate::features::computer::ComputerGuesses;
use crate::features::doors::{ComputerDoor, FriendsDoor};
use crate::features::duel::DuelScreen;
use crate::features::friends::{ChallengeSetter, FriendsWord};
use crate::features::homework::{HomeworkGame, Id, ListGame, SharedListGame};
use crate::features::lesson::{LessonScreen, ReviewScreen};
use crate::features::lists::HomeworkForm;
use crate::features::lists::with_list::WithList;
use crate::features::matches::{MatchScreen, NewMatch};
use crate::features::paper::{ListSheet, PuzzleSheet};
use crate::features::puzzles::{LinkedPuzzle, NextPuzzle};
use crate::features::rivals::{ChallengeScreen, RivalScreen, letter_screen, reply_screen};
use crate::features::selector::GameSelector;
use crate::features::setting::SetHomework;
use crate::features::statistics::{PastGames, RecordedGame, Stats};
use crate::features::teacher::TeacherHome;
use crate::features::teams::Teams;
use crate::features::today::{Archive, DailyGame, DailyPuzzle, TodayCard};
use crate::features::word_book::WordBookScreen;
use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::widgets::{Placement, lazy_view, styled};

pub use crate::features::free_game::{colours_game, free_game};

// Not in the main wasm, so that a link to a game or to a list does not wait for it.
lazy_view!(pub static SELECTOR: () = selector_view, in selector);

pub fn selector() -> Html {
    SELECTOR.show(Placement::Screen, ())
}

fn selector_view((): ()) -> Html {
    html! { <GameSelector /> }
}

pub fn daily(kind: Kind, date: Option<Date>) -> Html {
    html! { <DailyGame {kind} date={Ok(date)} /> }
}

pub fn damaged_daily(kind: Kind) -> Html {
    html! { <DailyGame {kind} date={Err(DateError)} /> }
}

pub fn challenge_game(token: String) -> Html {
    html! { <ChallengeScreen {token} /> }
}

pub fn shared_list(token: String) -> Html {
    styled!["shared/projector"; html! { <SharedListGame {token} /> }]
}

pub fn homework(token: String) -> Html {
    styled!["shared/projector", "games/spelling", "lesson/question"; html! { <HomeworkGame {token} /> }]
}

pub fn saved_list(id: String) -> Html {
    let view = |list| html! { <ListGame {list} /> };
    styled!["shared/projector"; html! { <WithList {id} title={Lang::hangman} {view} /> }]
}

pub fn todays_card() -> Html {
    styled!["shared/rows", "today"; html! { <TodayCard /> }]
}

pub fn daily_puzzle(date: Option<Date>) -> Html {
    styled!["shared/rows", "puzzles"; html! { <DailyPuzzle date={Ok(date)} /> }]
}

pub fn damaged_daily_puzzle() -> Html {
    html! { <DailyPuzzle date={Err(DateError)} /> }
}

pub fn archive(kind: Kind) -> Html {
    styled!["shared/rows", "statistics"; html! { <Archive {kind} /> }]
}

pub fn friends_door(kind: Kind) -> Html {
    styled!["doors"; html! { <FriendsDoor {kind} /> }]
}

pub fn computer_door() -> Html {
    styled!["doors"; html! { <ComputerDoor /> }]
}

pub fn challenge_setter(kind: Kind) -> Html {
    html! { <ChallengeSetter {kind} /> }
}

pub fn duel_link(token: String) -> Html {
    styled!["shared/rows", "rivals/duel"; letter_screen(token)]
}

pub fn reply(token: String) -> Html {
    styled!["shared/rows", "rivals/duel"; reply_screen(token)]
}

pub fn rival(id: String) -> Html {
    styled!["shared/rows", "rivals/duel"; html! { <RivalScreen {id} /> }]
}

pub fn two_players(kind: Kind) -> Html {
    match kind {
        Kind::BullsCows => styled!["bulls-cows/infield", "duel"; html! { <DuelScreen computer=false /> }],
        Kind::Hangman => html! { <FriendsWord /> },
    }
}

pub fn computer_duel() -> Html {
    styled!["bulls-cows/infield", "duel"; html! { <DuelScreen computer=true /> }]
}

pub fn computer_guesses() -> Html {
    styled!["bulls-cows/infield", "duel"; html! { <ComputerGuesses /> }]
}

pub fn next_puzzle() -> Html {
    styled!["shared/rows", "puzzles"; html! { <NextPuzzle /> }]
}

pub fn linked_puzzle(name: String) -> Html {
    styled!["shared/rows", "puzzles"; html! { <LinkedPuzzle {name} /> }]
}

pub fn new_match() -> Html {
    styled!["shared/rows", "matches"; html! { <NewMatch /> }]
}

pub fn linked_match(token: String) -> Html {
    styled!["shared/rows", "matches"; html! { <MatchScreen {token} /> }]
}

pub fn statistics() -> Html {
    styled!["shared/rows", "statistics", "statistics/progress"; html! { <Stats /> }]
}

pub fn past_games(day: Option<Date>) -> Html {
    styled!["shared/rows", "statistics"; html! { <PastGames {day} /> }]
}

pub fn recorded_game(id: String) -> Html {
    html! { <RecordedGame {id} /> }
}

pub fn word_review() -> Html {
    styled!["lesson/question"; html! { <ReviewScreen /> }]
}

pub fn word_book() -> Html {
    styled!["shared/rows", "lesson", "word-book"; html! { <WordBookScreen /> }]
}

pub fn lesson() -> Html {
    styled!["shared/rows", "games/spelling", "lesson", "lesson/question", "lesson/pages"; html! { <LessonScreen /> }]
}

pub fn lists() -> Html {
    let context = HomeworkForm(Callback::from(|list| html! { <SetHomework {list} /> }));
    let screen =
        html! { <ContextProvider<HomeworkForm> {context}><TeacherHome /></ContextProvider<HomeworkForm>> };
    styled!["shared/rows", "lists/editor", "teacher", "lists/saved", "shared/qr", "setting"; screen]
}

pub fn teams(id: String) -> Html {
    let view = |list| html! { <Teams {list} /> };
    let screen = html! { <WithList {id} title={Lang::class_game} {view} /> };
    styled!["shared/rows", "shared/projector", "teams"; screen]
}

pub fn puzzle_sheet() -> Html {
    styled!["paper"; html! { <PuzzleSheet /> }]
}

pub fn list_sheet(id: String) -> Html {
    let view = |list| html! { <ListSheet {list} /> };
    styled!["paper"; html! { <WithList {id} title={Lang::print} {view} /> }]
}

pub fn class() -> Html {
    class_page(html! { <ClassScreen class={None} page={Page::Current} /> })
}

pub fn page_of_class(class: String, page: String) -> Html {
    class_page(html! { <ClassScreen class={Id::parse(&class)} page={Page::parse(&page)} /> })
}

pub fn handed_in_result(token: String) -> Html {
    class_page(html! { <TappedLink {token} /> })
}

fn class_page(screen: Html) -> Html {
    styled!["shared/rows", "shared/qr", "setting", "class"; screen]
}
