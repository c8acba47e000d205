//! What the page asks the coach's worker, and what it hears back.
//!
//! A request gets any number of estimates and then one last reply. Wait for that before asking again.

use guesswork::engine::bulls_cows::{Code, Rules, Turn};
use guesswork::solver::{Advice, Coach, HistoryError, Move, Price, Review, Strength, Target};
use guesswork_worker::message::{decode, encode};
use serde::{Deserialize, Serialize};

/// A question, which holds only what the player can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Answered by [`Reply::Advice`].
    Advise { rules: Rules, turns: Vec<Turn> },
    /// Answered by [`Reply::Price`].
    Price { rules: Rules, turns: Vec<Turn>, guess: Code },
    /// Answered by [`Reply::OwnGame`]. The player's game is over, so its secret has been shown.
    OwnGame { rules: Rules, target: Target },
    /// Answered by [`Reply::Review`].
    Review { rules: Rules, turns: Vec<Turn> },
    /// Answered by [`Reply::Move`]. One seed serves for a whole game.
    Play { rules: Rules, turns: Vec<Turn>, strength: Strength, seed: u64 },
}

impl Request {
    /// The rules that it asks about.
    pub fn rules(&self) -> Rules {
        match *self {
            Self::Advise { rules, .. }
            | Self::Price { rules, .. }
            | Self::OwnGame { rules, .. }
            | Self::Review { rules, .. }
            | Self::Play { rules, .. } => rules,
        }
    }
}

/// An answer, or an estimate of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Advice(Advice),
    Price(Price),
    OwnGame(Vec<Turn>),
    Review(Review),
    Move(Move),
    /// The request has no answer.
    BadHistory(HistoryError),
    /// The bytes were not a request.
    Unreadable,
}

impl Reply {
    /// Whether the worker has finished with the request. The last reply may still be an estimate.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Advice(advice) => advice.settled,
            Self::Price(price) => price.settled,
            Self::Review(review) => review.settled(),
            Self::Move(played) => played.settled,
            _ => true,
        }
    }
}

/// The worker's whole job: passes each reply to `request` to `send`. The page never calls this, so
/// the search and the book are left out of its download.
pub fn answer(coach: &mut Coach, request: &[u8], mut send: impl FnMut(&[u8])) {
    let mut send = |reply: Reply| send(&encode(&reply));
    let last = match decode(request) {
        Some(Request::Advise { rules, turns }) => coach
            .advise(rules, &turns, |estimate| send(Reply::Advice(estimate)))
            .map_or_else(Reply::BadHistory, Reply::Advice),
        Some(Request::Price { rules, turns, guess }) => coach
            .price(rules, &turns, guess, |estimate| send(Reply::Price(estimate)))
            .map_or_else(Reply::BadHistory, Reply::Price),
        Some(Request::OwnGame { rules, target }) => {
            coach.own_game(rules, target).map_or_else(Reply::BadHistory, Reply::OwnGame)
        }
        Some(Request::Review { rules, turns }) => coach
            .review(rules, &turns, |estimate| send(Reply::Review(estimate)))
            .map_or_else(Reply::BadHistory, Reply::Review),
        Some(Request::Play { rules, turns, strength, seed }) => coach
            .play(rules, &turns, strength, seed, |estimate| send(Reply::Move(estimate)))
            .map_or_else(Reply::BadHistory, Reply::Move),
        None => Reply::Unreadable,
    };
    send(last);
}
