//! Two friends, each with a store of their own, who have only links between them.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Game, Rules, TurnLimit};
use guesswork::engine::hangman::{Language, Word};
use guesswork_generators::seeded;
use guesswork_storage::memory::{Device, finish};
use guesswork_storage::{Saved, Store};
use proptest::prelude::*;

use super::duel::{Duel, Step};
use super::letter::{Letter, Score, Side, Verdict};
use super::link::{open, seal};
use super::list::rows;
use super::reading::Correspondence;
use super::saved::KeptLetter;
use crate::game_kind::Kind;
use crate::games::attempt::{Attempt, Tally};
use crate::games::challenge::{self, Challenge, ChallengeId};
use crate::games::history::counted_slot;
use crate::games::round::{Moment, Origin, Round};
use crate::games::secret::Secret;
use crate::i18n::Lang;
use crate::links::envelope::{self, LinkError};
use crate::links::sender::Tag;
use crate::routes::Route;
use crate::test_rounds::{code, date, ended, entry, meta, number};

const WRONG_GUESS: &str = "9870";
const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

/// One player in one browser.
struct Friend {
    device: Device,
    store: Store,
    name: &'static str,
    clock: u64,
}

impl Friend {
    fn new(name: &'static str) -> Self {
        let device = Device::default();
        let store = device.open_tab().store;
        Self { device, store, name, clock: 0 }
    }

    fn now(&mut self) -> Moment {
        self.clock += 1;
        Moment { date: date("2026-03-10"), epoch_millis: self.clock }
    }

    fn correspondence(&self) -> Correspondence {
        self.device.settle();
        finish(Correspondence::read(&self.store)).unwrap()
    }

    fn duels(&self) -> Vec<Duel> {
        self.correspondence().duels(&self.store)
    }

    fn duel(&self) -> Duel {
        let [duel] = self.duels().try_into().unwrap();
        duel
    }

    fn side_in(&self, token: &str) -> Option<Side> {
        self.device.settle();
        let letter = open(token).unwrap();
        finish(Correspondence::read_for(&self.store, &letter)).unwrap().side_in(&self.store, &letter)
    }

    fn challenge(&self, secret: &str) -> String {
        let round = challenge::deal(number_secret(secret), 1, Some(Tag::own(&self.store)));
        Challenge { round, sender_name: self.name.into(), attempt: None }.seal()
    }

    fn play(&mut self, mut round: Round, guesses: usize) -> Round {
        let Round::BullsCows(played) = &mut round else { panic!("not a number") };
        for _ in 1..guesses {
            played.game.guess(code(WRONG_GUESS)).unwrap();
        }
        played.game.guess(played.game.secret()).unwrap();
        played.meta.ended = Some(self.now());
        self.store.update(&counted_slot(round.id()), |_| Some(round.clone()));
        round
    }

    fn answer(&mut self, token: &str, guesses: usize, secret: &str) -> String {
        let challenge = challenge::open(token).unwrap();
        let played = self.play(challenge.round.clone(), guesses);
        let draft = Letter::answering(&played, Tag::own(&self.store), challenge.setter_name()).unwrap();
        self.send(Letter { secret: Some(number_secret(secret)), ..draft })
    }

    fn send(&mut self, letter: Letter) -> String {
        let at = self.now();
        self.store.save(&KeptLetter { side: letter.sender, letter: letter.clone(), at });
        seal(&Letter { sender_name: self.name.into(), ..letter })
    }

    /// The board that the link opens on.
    fn open(&mut self, token: &str) -> Option<Round> {
        self.open_as(token, self.side_in(token).unwrap())
    }

    fn open_as(&mut self, token: &str, side: Side) -> Option<Round> {
        let letter = open(token).unwrap();
        let now = self.now();
        self.store.save(&self.correspondence().as_kept(&letter, side, now));
        let found = self.correspondence();
        let duel = found.duel_with(&self.store, &letter, side, now);
        duel.round_to_show(&letter, &|id| found.find_round(&self.store, id)).map(|(_, round)| round)
    }

    fn guess(&mut self, token: &str, guesses: usize) {
        let round = self.open(token).unwrap();
        self.play(round, guesses);
    }

    fn reply(&mut self, secret: &str) -> String {
        let (Step::Set(draft) | Step::Sent { draft, .. }) = self.duel().step() else {
            panic!("not their turn")
        };
        self.send(Letter { secret: Some(number_secret(secret)), ..draft })
    }

    fn send_result(&mut self) -> String {
        let duel = self.duel();
        self.send(duel.report(duel.latest()).unwrap())
    }

    fn score(&self) -> (u16, u16) {
        let Score { won, lost } = self.duel().score();
        (won, lost)
    }

    fn has_turn(&self) -> bool {
        self.duel().is_players_turn(self.clock)
    }
}

fn number_secret(text: &str) -> Secret {
    Secret::Number(Game::new(Rules::default(), code(text)).unwrap())
}

/// Mina and Joon after one round, which Mina has won and not yet told of, with Joon's link.
fn after_first_round() -> (Friend, Friend, String) {
    let mut mina = Friend::new("Mina");
    let mut joon = Friend::new("준");
    let answer = joon.answer(&mina.challenge("1234"), 5, "5678");
    mina.guess(&answer, 3);
    (mina, joon, answer)
}

/// Mina's guesses and Joon's in each round after the first: she wins 3 of the 5, and he 1.
const LATER_ROUNDS: [(usize, usize); 4] = [(4, 4), (6, 2), (1, 7), (2, 10)];

/// Plays five rounds, and gives the links in order. The last has only the result.
fn five_rounds() -> (Friend, Friend, Vec<String>) {
    let (mut mina, mut joon, answer) = after_first_round();
    let mut links = vec![answer];
    for (hers, his) in LATER_ROUNDS {
        let opening = mina.reply("2345");
        joon.guess(&opening, his);
        let answer = joon.reply("3456");
        mina.guess(&answer, hers);
        links.extend([opening, answer]);
    }
    let result = mina.send_result();
    assert_eq!(joon.open(&result), None);
    links.push(result);
    (mina, joon, links)
}

#[test]
fn five_rounds_give_both_the_same_score_names_and_boards() {
    let (mina, joon, _) = five_rounds();
    assert_eq!([mina.score(), joon.score()], [(3, 1), (1, 3)]);
    assert_eq!([mina.duel().rival_name, joon.duel().rival_name], ["준", "Mina"]);
    for (hers, his) in mina.duel().finished().zip(joon.duel().finished()) {
        assert_eq!((&hers.own, &hers.rivals), (&his.rivals, &his.own));
        assert!([&hers.own, &hers.rivals].iter().all(|attempt| attempt.as_ref().unwrap().board.is_some()));
    }
    assert_eq!(joon.duel().finished().count(), 5);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn links_that_are_opened_again_in_any_order_change_nothing_and_deal_nothing(
        order in Just((0..10).collect::<Vec<usize>>()).prop_shuffle()
    ) {
        let (mut mina, mut joon, links) = five_rounds();
        for place in order {
            for friend in [&mut mina, &mut joon] {
                prop_assert!(friend.open(&links[place]).is_none_or(|round| round.outcome().is_some()));
            }
            prop_assert_eq!([mina.score(), joon.score()], [(3, 1), (1, 3)]);
        }
    }

    #[test]
    fn a_second_browser_comes_to_the_same_score_from_the_links_in_any_order(
        order in Just((0..10).collect::<Vec<usize>>()).prop_shuffle()
    ) {
        let (_, _, links) = five_rounds();
        let mut elsewhere = Friend::new("Mina");
        for place in order {
            elsewhere.open_as(&links[place], Side::Host);
        }
        prop_assert_eq!(elsewhere.score(), (3, 1));
        for link in &links {
            prop_assert_eq!(elsewhere.open(link), None);
        }
    }
}

#[test]
fn the_turn_goes_back_and_forth_and_a_result_stays_hidden_until_it_is_played_for() {
    let mut mina = Friend::new("Mina");
    let mut joon = Friend::new("준");
    let answer = joon.answer(&mina.challenge("1234"), 5, "5678");
    let round = mina.open(&answer).unwrap();
    assert_eq!([mina.has_turn(), joon.has_turn()], [true, false]);
    assert_eq!((mina.duel().finished().count(), mina.score()), (0, (0, 0)));

    mina.play(round, 3);
    assert!(mina.has_turn(), "Joon has not heard who won");
    assert!(!mina.duel().is_players_turn(8 * DAY_MILLIS), "it can be left at that");
    let opening = mina.reply("2345");
    joon.open(&opening);
    assert_eq!([mina.has_turn(), joon.has_turn()], [false, true]);
    assert_eq!(joon.score(), (0, 1));
}

#[test]
fn each_answer_to_one_challenge_is_its_own_duel_and_namesakes_are_told_apart() {
    let mut mina = Friend::new("Mina");
    let posted = mina.challenge("1234");
    for (name, guesses) in [("민수", 2), ("민 수", 6), ("", 4), ("", 4)] {
        let answer = Friend::new(name).answer(&posted, guesses, "5678");
        mina.guess(&answer, 4);
    }
    let duels = mina.duels();
    let verdicts: Vec<_> = duels.iter().map(|duel| duel.latest().verdict().unwrap()).collect();
    assert_eq!(verdicts, [Verdict::Lost, Verdict::Won, Verdict::Draw, Verdict::Draw]);
    let labels: Vec<_> =
        rows(&duels, Kind::BullsCows, 0).into_iter().map(|row| Lang::English.rival_in(row.duel)).collect();
    assert_eq!(labels, ["Friend (2)", "Friend", "민 수 (2)", "민수"]);
    assert!(rows(&duels, Kind::Hangman, 0).is_empty());
}

#[test]
fn an_answer_is_not_taken_for_theirs_by_someone_else_in_the_group() {
    let mina = Friend::new("Mina");
    let posted = mina.challenge("1234");
    let mut joon = Friend::new("준");
    let answer = joon.answer(&posted, 5, "5678");
    let mut third = Friend::new("서연");
    assert_eq!(third.side_in(&answer), None);
    third.answer(&posted, 4, "2345");
    assert_eq!(
        [&third, &mina, &joon].map(|friend| friend.side_in(&answer)),
        [None, Some(Side::Host), Some(Side::Guest)]
    );
}

#[test]
fn one_link_is_enough_to_go_on_in_another_browser_which_then_knows_its_own_secrets() {
    let mut joon = Friend::new("준");
    let posted = Friend::new("Mina").challenge("1234");
    let answer = joon.answer(&posted, 5, "5678");
    let mut elsewhere = Friend::new("Mina");
    let round = elsewhere.open_as(&answer, Side::Host).unwrap();
    elsewhere.play(round, 3);
    let second = joon.open(&elsewhere.reply("2345")).unwrap();
    assert_eq!([elsewhere.score(), joon.score()], [(1, 0), (0, 1)]);

    let has_set = |friend: &Friend, round: &Round| {
        friend.correspondence().has_set(ChallengeId::parse(round.id()).unwrap())
    };
    for round in [challenge::open(&posted).unwrap().round, second] {
        assert_eq!([has_set(&elsewhere, &round), has_set(&joon, &round)], [true, false]);
    }
}

#[test]
fn an_answer_to_a_shared_result_is_known_by_the_game_that_was_shared() {
    let mina = Friend::new("Mina");
    let free_game = number(ended(meta("a", Origin::Free), "2026-03-10", 0), Rules::default(), "1234 1234");
    mina.store.save(&free_game);
    let answer = Friend::new("준").answer(&challenge::seal(&free_game), 5, "5678");
    assert_eq!([mina.side_in(&answer), Friend::new("").side_in(&answer)], [Some(Side::Host), None]);
}

#[test]
fn a_changed_secret_replaces_one_that_is_untouched_and_not_one_that_has_been_played() {
    let (mut mina, mut joon, _) = after_first_round();
    let [first, second, third] = ["2345", "3456", "4567"].map(|secret| mina.reply(secret));
    assert_eq!(joon.open(&first).unwrap().secret(), "2345");
    joon.guess(&second, 2);
    for link in [first, third] {
        let shown = joon.open(&link).unwrap();
        assert_eq!((shown.secret().as_str(), shown.cost()), ("3456", 2));
    }
    mina.guess(&joon.reply("5678"), 3);
    assert_eq!(mina.score(), (1, 1));
}

#[test]
fn a_round_that_both_open_at_once_is_still_one_round() {
    let (mut mina, mut joon, _) = after_first_round();
    joon.open(&mina.send_result());
    assert_eq!([mina.has_turn(), joon.has_turn()], [false, false]);
    assert_eq!([&mina, &joon].map(|friend| friend.duel().latest().told_by), [Some(Side::Host); 2]);
    let hers = mina.reply("2345");
    let his = joon.reply("3456");
    mina.guess(&his, 6);
    joon.guess(&hers, 2);
    assert_eq!(joon.open(&mina.reply("4567")).unwrap().secret(), "2345");
    mina.open(&joon.send_result());
    assert_eq!([mina.score(), joon.score()], [(1, 1), (1, 1)]);
}

#[test]
fn the_lower_cost_wins_and_a_hint_counts_as_a_loss() {
    let found = |cost| Tally { found: true, helped: false, cost };
    let lost = |cost| Tally { found: false, helped: false, cost };
    let hinted = Tally { helped: true, ..found(1) };
    for (own, rivals, verdict) in [
        (found(4), found(5), Verdict::Won),
        (found(5), found(5), Verdict::Draw),
        (lost(0), found(10), Verdict::Lost),
        (lost(2), lost(10), Verdict::Draw),
        (hinted, found(10), Verdict::Lost),
        (hinted, lost(10), Verdict::Draw),
    ] {
        assert_eq!(Verdict::of(own, rivals), verdict, "{own:?} against {rivals:?}");
    }
}

/// A letter of a very long rivalry, with every part that one can have.
fn fullest_letter(played: &Round, secret: Secret, name: &str) -> Letter {
    let draft = Letter::answering(played, Tag::of_player("guest"), name).unwrap();
    Letter {
        sender_name: name.into(),
        round: 60_000,
        before: Score { won: 30_000, lost: 29_000 },
        receivers_tally: Some(draft.attempt.tally),
        secret: Some(secret),
        ..draft
    }
}

fn after_hash(route: Route) -> usize {
    route.to_string().len() - "#".len()
}

fn long_names() -> [String; 4] {
    ["W", "뷁", "🇰🇷", "ệ"].map(|character| character.repeat(20))
}

#[test]
fn a_number_duels_link_is_short_under_any_rules() {
    let mut entropy = Seeded::new(1);
    for rules in Rules::all() {
        let secret = Secret::Number(Game::draw(rules, &mut entropy));
        let mut played = challenge::deal(secret.clone(), 1, Some(Tag::of_player("host")));
        let Round::BullsCows(round) = &mut played else { unreachable!() };
        while round.game.outcome().is_none() && round.game.guesses().len() < 12 {
            round.game.guess(rules.draw(&mut entropy)).unwrap();
        }
        round.game.give_up();
        for name in long_names() {
            let token = seal(&fullest_letter(&played, secret.clone(), &name));
            assert!(after_hash(Route::DuelLink(token)) < 300, "{rules:?}");
        }
        let letter = fullest_letter(&played, secret, &"뷁".repeat(20));
        assert_eq!(open(&seal(&letter)), Ok(letter));
    }
}

#[test]
fn a_word_duels_link_is_short_in_every_alphabet_and_keeps_its_board() {
    for language in Language::ALL {
        let keys: Vec<char> = language.alphabet().keys().map(char::from).collect();
        let letter = if language == Language::Korean { '흫' } else { keys[keys.len() - 1] };
        let longest = Word::new(&letter.to_string().repeat(Word::MAX_LENGTH), language).unwrap();
        let secret = Secret::Word(longest.clone().into());
        let mut played = challenge::deal(secret.clone(), 1, Some(Tag::of_player("host")));
        let Round::Hangman(round) = &mut played else { unreachable!() };
        for length in 32..Word::MAX_LENGTH {
            round.game.risk(&Word::new(&letter.to_string().repeat(length), language).unwrap()).unwrap();
        }
        round.game.risk(&longest).unwrap();

        for name in long_names() {
            let letter = fullest_letter(&played, secret.clone(), &name);
            let token = seal(&letter);
            let opened = open(&token).unwrap();
            assert_eq!((&opened.attempt, &opened.secret), (&letter.attempt, &letter.secret), "{language:?}");
            assert!(name.starts_with(&opened.sender_name));
            assert!(after_hash(Route::DuelLink(token)) < 300, "{language:?}");
            assert!(after_hash(Route::ChallengeLink(Challenge::as_played(&played, &name).seal())) < 300);
        }
    }
}

#[test]
fn a_board_that_does_not_fit_is_left_out_and_its_tally_stays() {
    let secret = Secret::Word(entry(&"ệ".repeat(Word::MAX_LENGTH), "", ""));
    let mut played = challenge::deal(secret.clone(), 1, None);
    let Round::Hangman(round) = &mut played else { unreachable!() };
    round.game.give_up();
    let token = seal(&fullest_letter(&played, secret, ""));
    let lost = Tally { found: false, helped: false, cost: 0 };
    assert_eq!(open(&token).unwrap().attempt, Attempt { tally: lost, board: None });
    assert!(after_hash(Route::DuelLink(token)) < 300);

    let unlimited = Rules { limit: TurnLimit::Unlimited, ..Rules::default() };
    let endless =
        number(meta("a", Origin::Challenge), unlimited, &format!("1234{} 1234", " 5678".repeat(3000)));
    assert_eq!(
        Attempt::of(&endless),
        Some(Attempt { tally: Tally { found: true, cost: 3001, ..lost }, board: None })
    );
}

#[test]
fn a_clue_goes_whole_with_both_names() {
    let secret = Secret::Word(entry("ko:고양이", "", &"😀".repeat(challenge::MAX_CLUE)));
    let mut played = challenge::deal(Secret::Word(entry("es:año", "", "")), 1, None);
    let Round::Hangman(round) = &mut played else { unreachable!() };
    for key in round.game.word().letters() {
        round.game.guess(key).unwrap();
    }
    let letter = fullest_letter(&played, secret, &"🇰🇷".repeat(20));
    assert_eq!(open(&seal(&letter)), Ok(letter));
}

#[test]
fn a_link_that_has_been_sent_still_opens() {
    let letter =
        open("mg5YjPZ6NLFt6kdqDFfFfhnHWAmL1W4z2Km1dmGvaL10sRlPzRNTupOgGt8VpwPdsAgPhw5072057e").unwrap();
    assert_eq!((letter.sender, letter.sender_name.as_str(), letter.round), (Side::Host, "Mina", 1));
    assert_eq!([letter.attempt.tally.cost, letter.receivers_tally.unwrap().cost], [3, 5]);
    assert_eq!(letter.secret, Some(number_secret("2345")));
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let (_, _, answer) = after_first_round();
    for length in 0..answer.len() {
        assert_eq!(open(&answer[..length]), Err(LinkError::Damaged));
    }
}

#[test]
fn a_friends_shared_result_opens_the_same_challenge_and_has_their_game() {
    let mina = Friend::new("Mina");
    let set = challenge::open(&mina.challenge("1234")).unwrap();
    let played = Friend::new("준").play(set.round.clone(), 4);
    let shared = challenge::open(&Challenge::as_played(&played, "준").seal()).unwrap();
    assert_eq!(shared, Challenge { sender_name: "준".into(), attempt: Attempt::of(&played), ..set });
    assert!(shared.setter().unwrap().is_own(&mina.store));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_letter_with_any_byte_changed_is_refused_or_can_be_kept_and_played_on(place: prop::sample::Index, byte: u8) {
        let (mut mina, mut joon, _) = after_first_round();
        let mut payload = envelope::open(&mina.reply("2345")).unwrap();
        *place.get_mut(&mut payload) = byte;
        let token = envelope::seal(&payload);
        if let Ok(letter) = open(&token) {
            let kept = KeptLetter { letter, side: Side::Guest, at: joon.now() };
            prop_assert_eq!(KeptLetter::from_line(&kept.to_line()), Ok(kept));
            joon.open_as(&token, Side::Guest);
            prop_assert!(!rows(&joon.duels(), Kind::BullsCows, 0).is_empty());
        }
    }
}
