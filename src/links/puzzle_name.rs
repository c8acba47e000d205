//! A puzzle's name in an address and in a save.
//!
//! `3/17` is number 17 of grade 3, and `daily/2026-01-31` is that day's.
//! `4atc-123412-567801` is a position from a game: its rules, and then for
//! each turn the guess, the bulls and the cows.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::{Rules, Score, Turn, TurnLimit};
use guesswork::solver::puzzle::{Grade, Puzzle};

use super::rules_name::{read_rules, rules_name};
use crate::saved_form::SavedForm;

/// Far more than any puzzle needs, though a game with no limit may have more.
const MAX_TURNS: usize = 200;

/// How the name of a day's puzzle starts.
pub const DAILY_PREFIX: &str = "daily/";

/// All that it takes to make a puzzle again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    Numbered(Grade, u32),
    Daily(Date),
    /// A position from a game.
    Position(Rules, Vec<Turn>),
}

/// What makes two names the same puzzle. A position is known by its turns, whatever its rules.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PuzzleIdentity {
    Numbered { grade: u8, number: u32 },
    Daily { date: Date },
    Position { turns: Vec<String> },
}

impl PuzzleName {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::Position(puzzle.rules(), puzzle.turns().to_vec())
    }

    /// A name that a link can hold, for `turns` that leave one secret. Opening it drops the spare turns,
    /// which is too slow for a render, so that is done here only if there are too many.
    pub fn of_position(rules: Rules, turns: Vec<Turn>) -> Option<Self> {
        if turns.len() <= MAX_TURNS {
            return Some(Self::Position(rules, turns));
        }
        Some(Self::of(&Puzzle::from_turns(rules, &turns)?))
    }

    /// `None` for a position that leaves no secret, or several.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Numbered(grade, number) => Some(Puzzle::numbered(*grade, *number)),
            Self::Daily(date) => Some(Puzzle::daily(*date)),
            Self::Position(rules, turns) => Puzzle::from_turns(*rules, turns),
        }
    }

    /// `None` for a position, whose grade is known only by solving it.
    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Numbered(grade, _) => Some(*grade),
            Self::Daily(date) => Some(Grade::of_day(*date)),
            Self::Position(..) => None,
        }
    }

    pub fn identity(&self) -> PuzzleIdentity {
        match self {
            Self::Numbered(grade, number) => {
                PuzzleIdentity::Numbered { grade: grade.number(), number: *number }
            }
            Self::Daily(date) => PuzzleIdentity::Daily { date: *date },
            Self::Position(_, turns) => {
                PuzzleIdentity::Position { turns: turns.iter().map(write_turn).collect() }
            }
        }
    }
}

pub fn write(name: &PuzzleName) -> String {
    match name {
        PuzzleName::Numbered(grade, number) => format!("{}/{number}", grade.number()),
        PuzzleName::Daily(date) => format!("{DAILY_PREFIX}{date}"),
        PuzzleName::Position(rules, turns) => {
            // Neither changes the puzzle, so neither may change its name.
            let rules = Rules { limit: TurnLimit::default(), ..*rules };
            let mut fields = vec![rules_name(rules)];
            fields.extend(turns.iter().map(write_turn));
            fields.join("-")
        }
    }
}

pub fn read(text: &str) -> Option<PuzzleName> {
    if let Some(date) = text.strip_prefix(DAILY_PREFIX) {
        return Some(PuzzleName::Daily(date.parse().ok()?));
    }
    if let Some((grade, number)) = text.split_once('/') {
        let grade = Grade::new(grade.parse().ok()?)?;
        return Some(PuzzleName::Numbered(grade, number.parse().ok()?));
    }
    let mut fields = text.split('-');
    let rules = read_rules(fields.next()?)?;
    let mut turns = Vec::new();
    for field in fields {
        if turns.len() == MAX_TURNS {
            return None;
        }
        turns.push(read_turn(rules, field)?);
    }
    Some(PuzzleName::Position(rules, turns))
}

fn write_turn(Turn { guess, score }: &Turn) -> String {
    format!("{guess}{}{}", score.bulls, score.cows)
}

fn read_turn(rules: Rules, text: &str) -> Option<Turn> {
    let (guess, score) = text.split_at_checked(rules.length.digits())?;
    let &[bulls, cows] = score.as_bytes() else { return None };
    let score = Score { bulls: read_count(rules, bulls)?, cows: read_count(rules, cows)? };
    Some(Turn { guess: rules.parse(guess).ok()?, score })
}

fn read_count(rules: Rules, character: u8) -> Option<u8> {
    let count = character.checked_sub(b'0')?;
    if usize::from(count) <= rules.length.digits() { Some(count) } else { None }
}

impl SavedForm for PuzzleName {
    type Form = String;

    fn to_form(&self) -> String {
        write(self)
    }

    fn from_form(text: String) -> Option<Self> {
        read(&text)
    }
}
