//! The worker's conversation with the page.

use guesswork::engine::bulls_cows::{Length, Rules, Score, Turn};
use guesswork::engine::{Entropy, Seeded};
use guesswork::solver::{Coach, Strength, Target};
use guesswork_coach_worker::{Reply, Request, answer};
use guesswork_worker::message::{decode, encode};

/// Three guesses that leave 960 secrets, and no position of the book.
const WASTED: &str = "0123:0B1C 1023:0B1C 0132:0B1C";

/// Reads turns such as `0123:1B1C 0456:0B1C`.
fn turns(rules: Rules, history: &str) -> Vec<Turn> {
    let read = |text: &str| {
        let (guess, verdict) = text.split_once(':').unwrap();
        let score = Score { bulls: verdict[..1].parse().unwrap(), cows: verdict[2..3].parse().unwrap() };
        Turn { guess: rules.parse(guess).unwrap(), score }
    };
    history.split_whitespace().map(read).collect()
}

/// The replies to `request`, which must be estimates and then one last reply.
fn replies(coach: &mut Coach, request: &[u8]) -> Vec<Reply> {
    let mut replies: Vec<Reply> = Vec::new();
    answer(coach, request, |bytes| replies.push(decode(bytes).unwrap()));
    assert_eq!(replies.iter().position(Reply::is_last), Some(replies.len() - 1), "{request:?}");
    replies
}

fn requests() -> [Request; 5] {
    let rules = Rules { length: Length::Three, ..Rules::default() };
    let turns = turns(rules, "012:0B1C 345:1B0C 067:0B1C");
    let code = rules.parse("891").unwrap();
    [
        Request::Price { rules, turns: turns.clone(), guess: code },
        Request::OwnGame { rules, target: Target::Secret(code) },
        Request::Advise { rules, turns: turns.clone() },
        Request::Review { rules, turns: turns.clone() },
        Request::Play { rules, turns, strength: Strength::Perfect, seed: 9 },
    ]
}

#[test]
fn each_request_gets_its_own_kind_of_reply() {
    let replies = requests().map(|request| replies(&mut Coach::new(), &encode(&request)).remove(0));
    use Reply::{Advice, Move, OwnGame, Price, Review};
    assert!(matches!(replies, [Price(_), OwnGame(_), Advice(_), Review(_), Move(_)]), "{replies:?}");
}

#[test]
fn a_slow_request_gets_estimates_first() {
    let rules = Rules::default();
    let request = Request::Play { rules, turns: turns(rules, WASTED), strength: Strength::Perfect, seed: 0 };
    assert!(replies(&mut Coach::new(), &encode(&request)).len() > 1);
}

#[test]
fn a_search_that_ends_on_an_estimate_still_has_a_last_reply() {
    let rules = Rules::HARD_COLOURS;
    let turns = turns(rules, "11111:0B0C");
    let mut coach = Coach::new();
    let mut last = |request| replies(&mut coach, &encode(&request)).pop().unwrap();
    let advice = last(Request::Advise { rules, turns: turns.clone() });
    assert!(matches!(&advice, Reply::Advice(advice) if !advice.exact), "{advice:?}");
    let price = last(Request::Price { rules, turns: turns.clone(), guess: rules.parse("22334").unwrap() });
    assert!(matches!(price, Reply::Price(price) if !price.exact), "{price:?}");
    let review = last(Request::Review { rules, turns });
    assert!(matches!(&review, Reply::Review(review) if !review.exact()), "{review:?}");
}

#[test]
fn damaged_requests_get_a_last_reply_and_never_a_panic() {
    let (mut coach, mut entropy, mut unreadable) = (Coach::new(), Seeded::new(10), 0);
    for request in requests().map(|request| encode(&request)) {
        for _ in 0..1000 {
            let mut bytes = request.clone();
            for _ in 0..=entropy.below(2) {
                let at = entropy.below(bytes.len() as u32) as usize;
                match entropy.below(8) {
                    0 => bytes.truncate(at + 1),
                    1 => bytes.insert(at, entropy.below(256) as u8),
                    2 | 3 => bytes[at] ^= 1 << entropy.below(8),
                    _ => bytes[at] = entropy.below(10) as u8,
                }
            }
            unreadable += usize::from(replies(&mut coach, &bytes) == [Reply::Unreadable]);
        }
    }
    assert!((500..4500).contains(&unreadable), "{unreadable} of 5,000 were unreadable");
}
