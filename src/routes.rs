//! Every route: its address, its screen, and the part that holds the screen's code.

mod address;
mod table;
#[cfg(test)]
pub mod tests;

use std::fmt::Display;

use guesswork::engine::Date;

pub use self::table::parts_by_address;
use self::table::routes;
use crate::game_kind::Kind;

// The rows are grouped by part. Each is `Variant(fields) = "address" => screen`, and the first that fits wins.
//
// - In an address, `{field}` is one segment, `{field..}` is all the rest, and `*` is a segment that is not kept.
// - The screen is a function of `screens.rs`, which takes the fields.
// - `with` names the board, or the selector, that the screen opens on, so that it is fetched beside the part.
routes! {
    in main {
        Selector = "" => selector, with LiveSelector;
        /// A free game of four of six colours, beside the one that Options deals.
        Colours = "bulls-and-cows/colours" => colours_game, with BullsCowsBoard;
        Free(kind: Kind) = "{kind}" => free_game, with BoardInAddress;
    }

    in links {
        /// Today's puzzle, or that of a date.
        Daily(kind: Kind, date: Option<Date>) = "{kind}/daily/{date..}" => daily, with BoardInAddress;
        /// A daily's address whose date is cut short or not a date.
        DamagedDaily(kind: Kind) = "{kind}/daily/*" => damaged_daily;
        ChallengeLink(token: String) = "play/{token..}" => challenge_game, with BothBoards;
    }

    in pupil {
        SharedList(token: String) = "list/{token..}" => shared_list, with HangmanBoard;
        Homework(token: String) = "homework/{token..}" => homework, with HangmanBoard;
        SavedList(id: String) = "lists/play/{id}" => saved_list, with HangmanBoard;
    }

    in friends {
        /// The door to the ways of playing with friends.
        Friends(kind: Kind) = "{kind}/friends" => friends_door;
        /// The door to the ways of playing with the computer.
        Computer = "bulls-and-cows/computer" => computer_door;
        /// Setting a secret for a friend.
        Challenge(kind: Kind) = "{kind}/challenge" => challenge_setter;
        /// A letter of a duel by links.
        DuelLink(token: String) = "duel/{token..}" => duel_link, with BothBoards;
        /// Setting the secret that this letter still lacks.
        Reply(token: String) = "reply/{token..}" => reply;
        /// A duel by links, with its past rounds.
        Rival(id: String) = "rivals/{id}" => rival;
    }

    in modes {
        /// Today's deduction puzzle, or that of a date.
        DailyPuzzle(date: Option<Date>) = "puzzle/daily/{date..}" => daily_puzzle;
        DamagedDailyPuzzle = "puzzle/daily/*" => damaged_daily_puzzle;
        TwoPlayers(kind: Kind) = "{kind}/two-players" => two_players;
        ComputerDuel = "bulls-and-cows/duel" => computer_duel;
        ComputerGuesses = "bulls-and-cows/computer-guesses" => computer_guesses;
        NextPuzzle = "bulls-and-cows/puzzles" => next_puzzle;
        LinkedPuzzle(name: String) = "bulls-and-cows/puzzles/{name..}" => linked_puzzle;
        NewMatch = "bulls-and-cows/match" => new_match;
        Match(token: String) = "match/{token..}" => linked_match;
    }

    in learning {
        WordBook = "words" => word_book;
        Lesson = "words/lesson" => lesson, with HangmanBoard;
        /// It leads to the lesson.
        Practice = "words/review" => word_review, with HangmanBoard;
    }

    in progress {
        /// Today's card.
        Today = "today" => todays_card;
        Stats = "stats" => statistics;
        /// The finished rounds of a date, or of the latest that has any.
        PastGames(day: Option<Date>) = "stats/days/{day..}" => past_games;
        /// A finished round.
        Recorded(id: String) = "stats/game/{id}" => recorded_game;
        Archive(kind: Kind) = "{kind}/archive" => archive;
    }

    in school {
        Lists = "lists" => lists;
    }

    in activities {
        /// A class game of a saved list.
        Teams(id: String) = "teams/{id}" => teams;
        PuzzlePaper = "paper/puzzles" => puzzle_sheet;
        /// A saved list's sheets to print.
        Paper(id: String) = "paper/{id}" => list_sheet;
    }

    in gradebook {
        /// The table that was last added to.
        Class = "class" => class;
        /// Made by [`Route::class_term`], [`Route::class_homework`] and [`Route::class_pupil`].
        InClass(class: String, page: String) = "class/{class}/{page..}" => page_of_class;
        /// A pupil's result, as handed in.
        Result(token: String) = "result/{token..}" => handed_in_result;
    }
}

impl Route {
    /// The route of a URL's fragment, from `#` on. Anything unknown is the selector.
    pub fn parse(fragment: &str) -> Self {
        Self::from_segments(&address::segments(fragment)).unwrap_or(Self::Selector)
    }

    /// Addresses with one key are one screen, which keeps its state and its focus from one to the next.
    pub fn screen_key(&self) -> String {
        match self {
            Self::PastGames(_) => Self::PastGames(None).to_string(),
            _ => self.to_string(),
        }
    }

    pub fn class_term(class_key: impl Display) -> Self {
        Self::InClass(class_key.to_string(), "term".to_owned())
    }

    pub fn class_homework(class_key: impl Display, homework_id: impl Display) -> Self {
        Self::InClass(class_key.to_string(), format!("homework/{homework_id}"))
    }

    /// A pupil goes by an id, so that no name is in the browser's history.
    pub fn class_pupil(class_key: impl Display, pupil_id: impl Display) -> Self {
        Self::InClass(class_key.to_string(), format!("pupil/{pupil_id}"))
    }
}
