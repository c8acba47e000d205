//! A link opens the puzzle that was set, or says that it is damaged.

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Game, Rules, TurnLimit};
use guesswork::engine::hangman::{Entry, Word};
use guesswork_generators::{damaged, seeded, typed};
use guesswork_storage::Saved;
use proptest::prelude::*;

use crate::features::lists::shared_list::SharedList;
use crate::games::challenge::{self, MAX_CLUE};
use crate::games::round::{BullsCowsRound, Origin, Round};
use crate::links::envelope::{self, LinkError, MAX_TOKEN};
use crate::links::puzzle_name::{self, PuzzleName};
use crate::links::rules_name::{read_rules, rules_name};
use crate::routes::Route;
use crate::test_rounds::{entry, meta, number, word, word_round};
use crate::upgrade::tests::samples::{BASEBALL, LINKS};

fn open(token: &str) -> Result<Round, LinkError> {
    challenge::open(token).map(|challenge| challenge.round)
}

/// Why the page would refuse `address`, if it is a link and is refused.
fn refusal(address: &str) -> Option<LinkError> {
    match Route::parse(address) {
        Route::ChallengeLink(token) => open(&token).err(),
        Route::SharedList(token) => SharedList::from_token(&token).err(),
        _ => None,
    }
}

const TOKEN_START: usize = "#/play/".len();

#[test]
fn a_link_cut_anywhere_is_refused() {
    for link in LINKS.lines() {
        for length in TOKEN_START - 1..link.len() {
            assert_eq!(refusal(&link[..length]), Some(LinkError::Damaged), "{}", &link[..length]);
        }
    }
}

#[test]
fn a_link_with_any_one_character_changed_dropped_or_added_is_refused() {
    for link in LINKS.lines() {
        for place in TOKEN_START..link.len() {
            let (before, from, after) = (&link[..place], &link[place..], &link[place + 1..]);
            let changed = (' '..='~').chain(['é']).map(|other| format!("{before}{other}{after}"));
            let added = ['A', '0', '-'].map(|other| format!("{before}{other}{from}"));
            for damaged in
                changed.chain(added).chain([[before, after].concat()]).filter(|other| other != link)
            {
                assert_eq!(refusal(&damaged), Some(LinkError::Damaged), "{damaged}");
            }
        }
    }
}

#[test]
fn a_link_of_a_later_version_says_so() {
    assert_eq!(refusal("#/play/TaMWDQwYHw73da5e7c"), Some(LinkError::Newer));
    assert_eq!(refusal("#/list/TaMWDQwYHw73da5e7c"), Some(LinkError::Newer));
    assert_eq!(envelope::open("zc0O2Bkb7726986"), Err(LinkError::Damaged), "there is no version 0");
}

#[test]
fn a_whole_link_to_what_the_rules_forbid_is_refused() {
    for puzzle in [
        "",
        "B4atc",
        "B4atc\n1123",
        "B4ftc\n0123",
        "B6atc\n012345",
        "B4nto\n1127",
        "B5ats\n01234",
        "Hmp3\n",
        "H\nclue",
        "Xcat\n",
        "한\n",
    ] {
        let token = envelope::seal(format!("{puzzle}salt").as_bytes());
        assert_eq!(open(&token), Err(LinkError::Damaged), "{puzzle}");
    }
}

#[test]
fn a_token_opens_up_to_the_limit() {
    // With the version, 5,994 bytes are 7,992 characters, and the checksum adds 8.
    assert_eq!(envelope::seal(&[7; 5993]).len(), MAX_TOKEN);
    assert_eq!(envelope::open(&envelope::seal(&[7; 5993])), Ok(vec![7; 5993]));
    assert_eq!(envelope::open(&envelope::seal(&[7; 5994])), Err(LinkError::Damaged));
}

#[test]
fn the_longest_challenge_opens_without_its_moves() {
    let longest = entry(&"é".repeat(40), "", &"😀\n".repeat(MAX_CLUE / 2));
    let played = Round::Hangman(word_round(meta("a", Origin::Free), longest.clone(), "ab"));
    let opened = open(&challenge::seal(&played)).unwrap();
    assert!(opened.untouched() && matches!(opened, Round::Hangman(round) if round.entry() == longest));
}

#[test]
fn a_challenge_keeps_its_language_in_its_link_and_its_save() {
    for tagged in ["piñata", "es:piñata", "ko:고양이", "uk:їжак", "und:łódź"] {
        let secret = Word::from_tagged(tagged).unwrap();
        let token = envelope::seal_words(format!("H{tagged}\nsalt").as_bytes(), secret.language());
        let Ok(Round::Hangman(mut round)) = open(&token) else { panic!("{tagged}") };
        assert_eq!(round.entry(), Entry::from(secret.clone()));

        round.game.guess(secret.letters().nth(2).unwrap()).unwrap();
        round.game.risk(&Word::new(&secret.as_str().repeat(2), secret.language()).unwrap()).unwrap();
        let played = Round::Hangman(round);
        assert_eq!(challenge::seal(&played), token);
        assert_eq!(Round::from_line(&played.to_line()), Ok(played));
    }
}

#[test]
fn a_link_does_not_show_its_secret_and_ends_in_a_character_that_chat_apps_keep() {
    for secret in Rules::default().codes().step_by(50).map(|code| code.to_string()) {
        let token = challenge::seal(&number(meta("a", Origin::Free), Rules::default(), &secret));
        assert!(!token.contains(&secret) && token.ends_with(char::is_alphanumeric), "{token}");
    }
}

#[test]
fn the_same_secret_set_twice_is_two_rounds() {
    let opened = |id| open(&challenge::seal(&word(meta(id, Origin::Free), "cat", ""))).unwrap();
    assert_ne!(opened("a").meta().id, opened("b").meta().id);
}

#[test]
fn the_result_of_a_challenge_links_to_that_same_challenge() {
    for link in LINKS.lines() {
        if let Route::ChallengeLink(token) = Route::parse(link) {
            assert_eq!(challenge::seal(&open(&token).unwrap()), token);
        }
    }
}

#[test]
fn the_link_of_a_shared_result_is_known_by_the_round_that_it_came_from() {
    use crate::games::challenge::{is_result_of, seal};
    use crate::games::round::Origin::Free;

    use crate::test_rounds::{meta, word};

    let played = word(meta("a", Free), "cat", "cat");
    let linked = open(&seal(&played)).unwrap();
    assert!(is_result_of(&linked, &played));
    for other in [word(meta("b", Free), "cat", "cat"), word(meta("a", Free), "dog", "dog"), linked.clone()] {
        assert!(!is_result_of(&linked, &other));
    }
}

#[test]
fn challenge_links_open_with_the_same_ids() {
    let challenge = |id| meta(id, Origin::Challenge);
    let rounds = [
        number(challenge("link-3b8f00c0f10b76c3"), BASEBALL, "123"),
        Round::Hangman(word_round(
            challenge("link-9311aa92f10b76c3"),
            entry("ice cream", "", "차갑고 달아요"),
            "",
        )),
    ];
    for (link, round) in LINKS.lines().zip(rounds) {
        let Route::ChallengeLink(token) = Route::parse(link) else { panic!("not a challenge: {link}") };
        assert_eq!(open(&token).as_ref(), Ok(&round));
        assert_eq!(challenge::seal(&round), token, "shared again, it is the same link");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_token_never_opens(token in damaged(LINKS.lines().map(|link| &link[7..]).collect())) {
        let opens = open(&token).is_ok() || SharedList::from_token(&token).is_ok();
        prop_assert!(!opens || LINKS.lines().any(|link| link[7..] == token));
    }

    #[test]
    fn any_sealed_payload_is_refused_or_is_a_round_that_saves(payload in damaged(vec!["B4atc\n1234salt", "B5nwq\n88118salt", "Hice cream\n차갑다salt"])) {
        if let Ok(round) = open(&envelope::seal(payload.as_bytes())) {
            prop_assert_eq!(Round::from_line(&round.to_line()), Ok(round));
        }
    }

    #[test]
    fn any_meaning_and_clue_survive_a_save(meaning in typed("\\|t|n|\t|\r|\n|.|뜻", 8), clue in typed("\\|r|\nend |.", 8)) {
        let round = Round::Hangman(word_round(meta("a", Origin::Free), entry("cat", &meaning, &clue), "a"));
        prop_assert_eq!(round.to_line().lines().count(), 1);
        prop_assert_eq!(Round::from_line(&round.to_line()), Ok(round));
    }
}

#[test]
fn each_set_of_rules_has_one_name_and_those_of_the_first_release_are_read_from_a_second() {
    let extend = |names: Vec<String>, options: &str| {
        names.iter().flat_map(|name| options.chars().map(move |option| format!("{name}{option}"))).collect()
    };
    let names = ["23456", "afnx", "twux", "56789cnopqrsx"].into_iter().fold(vec![String::new()], extend);
    let read: Vec<_> = names.iter().filter_map(|name| Some((name, read_rules(name)?))).collect();
    assert_eq!(read.len(), Rules::all().len() + 12);
    assert!(read.into_iter().all(|(name, rules)| rules_name(rules) == name.replace('s', "c")));
    assert_eq!(
        [Rules::default(), Rules::COLOURS, Rules::HARD_COLOURS].map(rules_name),
        ["4atc", "4nto", "5nwq"]
    );
}

#[test]
fn a_game_under_any_rules_survives_its_save_its_challenge_and_its_puzzles_name() {
    let mut entropy = Seeded::new(1);
    for rules in Rules::all() {
        let mut game = Game::draw(rules, &mut entropy);
        game.guess_against_devious(rules.draw(&mut entropy), &mut entropy).unwrap();
        game.guess(game.secret()).unwrap();
        let played = Round::BullsCows(BullsCowsRound::new(meta("a", Origin::Devious), game.clone()));
        assert_eq!(Round::from_line(&played.to_line()).as_ref(), Ok(&played));

        let Ok(Round::BullsCows(opened)) = open(&challenge::seal(&played)) else { panic!("{rules:?}") };
        assert_eq!(Ok(opened.game), Game::new(rules, game.secret()));

        let position = PuzzleName::Position(Rules { limit: TurnLimit::Ten, ..rules }, game.turns().collect());
        assert_eq!(puzzle_name::read(&puzzle_name::write(&position)), Some(position));
    }
}
