//! A good guess in a position that is too large to prove, and what another guess loses against it.
//!
//! The effort is set by the size of the position and never by a clock, so an estimate is always the same.

use super::bounds::FINE;
use super::parts::Parts;
use super::prover::{Breadth, NO_LIMIT};
use super::scan::Pool;
use super::space::Id;
use super::{Among, Choice, Search};
use crate::engine::bulls_cows::{Code, Length};
use crate::solver::position::Position;

/// The most guesses that an estimate plays out.
const MOST_GUESSES: usize = 24;

/// A contest between guesses, each of which is played out to the end.
#[derive(Clone, Copy)]
pub struct Round {
    /// How many take part: the best of the round before, or else the likeliest.
    pub guesses: usize,
    /// How many guesses are tried at each later position.
    pub width: usize,
}

#[derive(Clone, Copy)]
struct Priced {
    guess: Id,
    total: u32,
}

impl Search {
    /// How many secrets an estimate may play out, counting each again for each guess.
    fn effort(&self) -> usize {
        if self.rules().length == Length::Five { 8000 } else { 6000 }
    }

    /// As [`quick`](Self::quick), but where no proof is in reach it only gives what is usual for so many secrets.
    pub fn glance(&mut self, position: &Position, among: Among) -> Choice {
        if self.can_prove(position) {
            return self.quick(position, among);
        }
        Choice::estimate(position.secrets[0], self.prover.typical[position.secrets.len()] / FINE)
    }

    pub(super) fn estimate(&mut self, position: &Position, among: Among) -> Choice {
        let pool = match among {
            Among::All => Pool::All,
            Among::Secrets => Pool::Secrets,
            Among::Only(guess) => {
                let set = self.prover.space.set(&position.secrets);
                return Choice::estimate(guess, self.rough_total(&set, guess));
            }
        };
        let set = self.prover.space.set(&position.secrets);
        let guesses = (self.effort() / set.len()).clamp(1, MOST_GUESSES);
        let guesses = if self.can_prove(position) { 1 } else { guesses };
        let guess = self.winner(&set, pool, &[Round { guesses, width: 1 }]);
        Choice::estimate(guess, self.rough_total(&set, guess))
    }

    /// The total of `guess` on the scale of the coach's `own` choice, whose total may be from a better search.
    pub(super) fn compare(&mut self, position: &Position, own: Choice, guess: Code) -> Choice {
        let set = self.prover.space.set(&position.secrets);
        let size = position.left();
        let parts = Parts::of(&self.prover.space, &set, self.prover.space.id(guess));
        if parts.iter().any(|part| part.len() == set.len()) {
            return Choice::estimate(guess, own.total + size);
        }
        let loss = self.rough_total(&set, guess).saturating_sub(self.rough_total(&set, own.guess));
        // Against proofs, a played-out loss has been too high by nearly a tenth of a guess.
        let error = if set.len() <= self.effort() { size / 10 + 2 } else { size / 8 };
        Choice { error, ..Choice::estimate(guess, own.total + loss) }
    }

    /// The total of `guess` and then the likeliest guesses, or what is usual if the set is too large for that.
    fn rough_total(&mut self, set: &[Id], guess: Code) -> u32 {
        let guess = self.prover.space.id(guess);
        if set.len() <= self.effort() {
            return self.play_out(set, guess, 1, NO_LIMIT);
        }
        let parts = Parts::of(&self.prover.space, set, guess);
        set.len() as u32 + parts.iter().map(|part| self.prover.typical[part.len()]).sum::<u32>() / FINE
    }

    /// The guess that wins the last of `rounds`, for a book.
    pub fn study(&mut self, position: &Position, rounds: &[Round]) -> Code {
        self.make_room_for(position);
        self.winner(&self.prover.space.set(&position.secrets), Pool::All, rounds)
    }

    /// A total that `guess` can reach, however large the position, for a book.
    pub fn played_out(&mut self, position: &Position, guess: Code) -> u32 {
        self.play_out(&self.prover.space.set(&position.secrets), self.prover.space.id(guess), 1, NO_LIMIT)
    }

    fn winner(&mut self, set: &[Id], pool: Pool, rounds: &[Round]) -> Code {
        let shortlist = self.prover.shortlist(set, pool, rounds[0].guesses);
        let mut guesses: Vec<Id> = shortlist.iter().map(|candidate| candidate.guess).collect();
        for (number, round) in rounds.iter().enumerate() {
            let places = rounds.get(number + 1).map_or(1, |next| next.guesses);
            if guesses.len() > places {
                guesses = self.leaders(set, &guesses, round.width, places);
            }
        }
        self.prover.space.code(guesses[0])
    }

    /// The best `places` of `guesses`, best first. Of equals, the earlier stays ahead.
    fn leaders(&mut self, set: &[Id], guesses: &[Id], width: usize, places: usize) -> Vec<Id> {
        let mut leaders: Vec<Priced> = Vec::new();
        for &guess in guesses {
            let limit = leaders.get(places - 1).map_or(NO_LIMIT, |last| last.total);
            let total = self.play_out(set, guess, width, limit);
            leaders.insert(leaders.partition_point(|leader| leader.total <= total), Priced { guess, total });
            leaders.truncate(places);
        }
        leaders.iter().map(|leader| leader.guess).collect()
    }

    fn play_out(&mut self, set: &[Id], guess: Id, width: usize, limit: u32) -> u32 {
        self.prover.breadth = Breadth::Likeliest(width);
        let reach = self.prover.space.most_reach();
        self.unhurried(|search| search.prover.price(set, guess, &mut Parts::with_room_for(set), reach, limit))
    }
}
