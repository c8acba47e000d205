//! How good a win was.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::{Length, Rules};

use super::round::Round;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    Brilliant,
    Great,
    Good,
    Close,
}

impl Praise {
    /// `None` unless it was won. A win with help is at best good.
    pub fn of(round: &Round) -> Option<Self> {
        if round.outcome() != Some(Outcome::Won) {
            return None;
        }
        let earned = match round {
            Round::BullsCows(number) => Self::for_guesses(number.game.rules(), round.cost()),
            // By misses.
            Round::Hangman(_) => match round.cost() {
                0 => Self::Brilliant,
                1..=2 => Self::Great,
                3..=6 => Self::Good,
                _ => Self::Close,
            },
        };
        Some(if round.meta().helped { earned.max(Self::Good) } else { earned })
    }

    /// Perfect play takes about five guesses, or six with five places. Only the last two turns of a limit are close.
    fn for_guesses(rules: Rules, guesses: usize) -> Self {
        let par = if rules.length == Length::Five { 6 } else { 5 };
        let is_near_limit = rules.limit.turns().is_some_and(|last_turn| guesses >= last_turn - 1);
        if guesses < par {
            Self::Brilliant
        } else if guesses <= par + 1 {
            Self::Great
        } else if is_near_limit {
            Self::Close
        } else {
            Self::Good
        }
    }

    pub fn stars(self) -> u8 {
        match self {
            Self::Brilliant => 3,
            Self::Great => 2,
            Self::Good | Self::Close => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::TurnLimit;

    use super::Praise::{Brilliant, Close, Good, Great};
    use super::*;

    #[test]
    fn five_places_are_allowed_one_more_guess_and_twelve_turns_end_later() {
        let praise = |guesses| Praise::for_guesses(Rules::HARD_COLOURS, guesses);
        assert_eq!([5, 6, 7, 8, 10, 11].map(praise), [Brilliant, Great, Great, Good, Good, Close]);
    }

    #[test]
    fn with_no_limit_no_win_is_just_in_time() {
        let rules = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
        assert_eq!([9, 10, 18].map(|guesses| Praise::for_guesses(rules, guesses)), [Good; 3]);
    }
}
