//! The reviews of several games, one after another.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Game;
use guesswork::solver::Review;
use guesswork_coach_worker::{Reply, Request};
use yew::prelude::*;

use crate::widgets::hooks::use_coach_replies;

/// Those that are done, in order, and a retry if the worker has failed. None is stored.
/// Give the component a new key when `games` change.
#[hook]
pub fn use_reviews(games: &[Game]) -> (UseStateHandle<Vec<Review>>, Option<Callback<()>>) {
    let done = use_state(Vec::new);
    let on_reply = {
        let games = games.to_vec();
        let done = done.clone();
        move |reply: Rc<Reply>| done.set(after_reply(&games, done.to_vec(), &reply))
    };
    let answer = use_coach_replies(next_request(games, &done), on_reply.into());
    (done, answer.retry)
}

fn next_request(games: &[Game], done: &[Review]) -> Option<Request> {
    let game = games.get(done.len())?;
    Some(Request::Review { rules: game.rules(), turns: game.turns().collect() })
}

fn after_reply(games: &[Game], mut done: Vec<Review>, reply: &Reply) -> Vec<Review> {
    if let Reply::Review(review) = reply
        && review.settled()
    {
        // The coach is not asked the same twice running, so one review serves a run of equal games.
        let answered = next_request(games, &done);
        while answered.is_some() && next_request(games, &done) == answered {
            done.push(review.clone());
        }
    }
    done
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Rules;
    use guesswork::solver::Coach;

    use super::*;
    use crate::games::round::Origin;
    use crate::test_rounds::{meta, number_round};

    fn game(moves: &str) -> Game {
        number_round(meta("a", Origin::Free), Rules::default(), moves).game
    }

    fn review(game: &Game) -> Review {
        Coach::default().review(game.rules(), &game.turns().collect::<Vec<_>>(), drop).unwrap()
    }

    #[test]
    fn equal_games_in_a_row_take_one_reply_and_the_next_game_is_then_asked_for() {
        let games = [game("1234 1234"), game("1234 1234"), game("5678 5678")];
        let done = after_reply(&games, Vec::new(), &Reply::Review(review(&games[0])));
        assert_eq!(done.len(), 2);
        assert_eq!(next_request(&games, &done), next_request(&games[2..], &[]));
        let done = after_reply(&games, done, &Reply::Review(review(&games[2])));
        assert_eq!(done.len(), 3);
        assert_eq!(next_request(&games, &done), None);
    }

    #[test]
    fn a_review_that_is_not_settled_is_not_kept() {
        let games = [game("1234 1234")];
        let mut estimate = review(&games[0]);
        estimate.turns[0].settled = false;
        assert_eq!(after_reply(&games, Vec::new(), &Reply::Review(estimate)), []);
    }
}
