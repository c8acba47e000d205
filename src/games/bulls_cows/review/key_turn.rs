//! The one turn of a reviewed game that mattered most.

use guesswork::solver::{Review, TurnReview};

use super::judgement::NOTICEABLE_COST;

/// Each names a turn by its place, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTurn {
    /// It cost the most, and had been played on this earlier turn.
    Repetition { turn: usize, earlier: usize },
    /// It cost the most, and this earlier verdict had ruled it out.
    Contradiction { turn: usize, earlier: usize },
    /// It cost the most.
    Costly(usize),
    /// It cost the most, and won all the same.
    Gamble(usize),
    /// No choice cost much, and this one left the smallest share of the secrets.
    Telling(usize),
}

impl KeyTurn {
    /// `None` for a game with no turn.
    pub fn of(review: &Review) -> Option<Self> {
        let turns = &review.turns;
        let turn = place_of_most(turns, TurnReview::cost)?;
        if turns[turn].cost() < NOTICEABLE_COST {
            let narrowing = |judged: &TurnReview| f64::from(judged.left) / f64::from(judged.left_after);
            return place_of_most(turns, narrowing).map(Self::Telling);
        }
        if turns[turn].turn.wins() {
            return Some(Self::Gamble(turn));
        }
        let played = turns[turn].turn.guess;
        if let Some(earlier) = turns[..turn].iter().position(|earlier| earlier.turn.guess == played) {
            return Some(Self::Repetition { turn, earlier });
        }
        let ruled_out_by = |guess| turns[..turn].iter().position(|earlier| !earlier.turn.allows(guess));
        match ruled_out_by(played) {
            // It is no reason if the coach's own guess could not be the secret either.
            Some(earlier) if ruled_out_by(turns[turn].best_guess).is_none() => {
                Some(Self::Contradiction { turn, earlier })
            }
            _ => Some(Self::Costly(turn)),
        }
    }
}

/// A tie goes to the earlier turn.
fn place_of_most(turns: &[TurnReview], measure: fn(&TurnReview) -> f64) -> Option<usize> {
    (0..turns.len())
        .reduce(|best, place| if measure(&turns[place]) > measure(&turns[best]) { place } else { best })
}
