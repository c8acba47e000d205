//! When a free game deals, and what.

use std::collections::BTreeSet;

use guesswork::engine::Seeded;
use guesswork::engine::bulls_cows::{Length, Rules};
use guesswork::engine::hangman::Language;
use guesswork_storage::memory::Device;
use guesswork_storage::{Reducer, Saved};

use super::workflow::{Step, next_step, number_round, word_round, word_slot};
use crate::games::round::{HangmanRound, Origin, Round, RoundMeta};
use crate::settings::{Setting, Settings};
use crate::test_rounds::{ended, meta, number};
use crate::words::catalogue::catalogue;
use crate::words::deck::{Deck, deck_slot};
use crate::words::difficulty::Difficulty;
use crate::words::pack::{GradedWord, Pack, TOPICS};
use crate::words::pack_file;
use crate::words::tests::packs::{all_words, korean_words};

fn three_digits() -> Settings {
    Settings { rules: Rules { length: Length::Three, ..Rules::default() }, ..Settings::default() }
}

fn deal_word(settings: Settings, words: &[GradedWord], deck: &mut Deck) -> HangmanRound {
    match word_round(
        "a".into(),
        settings,
        &settings.selection().entries(words, None),
        deck,
        &mut Seeded::new(1),
    ) {
        Some(Round::Hangman(round)) => round,
        other => panic!("dealt {other:?}"),
    }
}

#[test]
fn an_empty_slot_is_dealt_into() {
    assert_eq!(next_step(None, Settings::default()), Step::Deal);
}

#[test]
fn new_options_replace_an_untouched_round_but_not_one_that_is_begun_or_over() {
    let devious = Settings { devious_number: true, ..Settings::default() };
    for (moves, step) in [("1234", Step::Deal), ("1234 5678", Step::Play), ("1234!", Step::Play)] {
        let round = number(meta("a", Origin::Free), Rules::default(), moves);
        assert_eq!(next_step(Some(&round), Settings::default()), Step::Play, "{moves}");
        assert_eq!(next_step(Some(&round), three_digits()), step, "{moves}");
        assert_eq!(next_step(Some(&round), devious), step, "{moves}");
    }
}

#[test]
fn help_before_the_first_move_does_not_hold_new_options_up() {
    let helped = RoundMeta { helped: true, ..meta("a", Origin::Free) };
    let hinted = number(helped.clone(), Rules::default(), "1234");
    assert_eq!(next_step(Some(&hinted), Settings::default()), Step::Play);
    assert_eq!(next_step(Some(&hinted), three_digits()), Step::Deal);

    let word = deal_word(Settings::default(), &pack_file::classic(), &mut Deck::default());
    let with_clue = Round::Hangman(HangmanRound { meta: helped, ..word });
    let other_pack = Settings { pack: Pack::EVERYTHING, ..Settings::default() };
    assert_eq!(next_step(Some(&with_clue), Settings::default()), Step::Play);
    assert_eq!(next_step(Some(&with_clue), other_pack), Step::Deal);
}

#[test]
fn a_round_suits_the_options_that_dealt_it_and_no_other_pack() {
    let settings = Settings { devious_number: true, devious_word: true, ..three_digits() };
    let number = number_round("a".into(), settings, &mut Seeded::new(1));
    assert_eq!(next_step(Some(&number), settings), Step::Play);
    let word = Round::Hangman(deal_word(settings, &pack_file::classic(), &mut Deck::default()));
    assert_eq!(next_step(Some(&word), settings), Step::Play);
    assert_eq!(next_step(Some(&word), Settings { pack: Pack::EVERYTHING, ..settings }), Step::Deal);
    let hard = Settings { difficulty: Some(Difficulty::Hard), ..settings };
    assert_eq!(next_step(Some(&word), hard), Step::Deal);
}

#[test]
fn a_word_comes_with_its_meaning_unless_it_is_devious() {
    let words = all_words();
    let mut deck = Deck::default();
    let plain = deal_word(Settings::default(), &words, &mut deck);
    let devious = deal_word(Settings { devious_word: true, ..Settings::default() }, &words, &mut deck);
    assert_ne!(plain.meaning, "");
    assert_eq!(devious.meaning, "");
}

#[test]
fn a_topic_with_no_word_gives_way_to_the_whole_level() {
    let only = GradedWord { topic: TOPICS[0], ..pack_file::classic().remove(0) };
    let pack = Pack::Graded { shelf: Some(only.level), topic: Some(TOPICS[1]) };
    let expected = only.entry.clone();
    let round = deal_word(Settings { pack, ..Settings::default() }, &[only], &mut Deck::default());
    assert_eq!(round.entry(), expected);
}

#[test]
fn devious_games_repeat_no_word_until_the_pack_is_used_up_and_none_twice_running() {
    assert_three_devious_passes(Pack::Classic, &pack_file::classic());
    assert_three_devious_passes(
        Pack::Graded { shelf: Some("ko-A"), topic: Some("animals") },
        &korean_words(),
    );
}

fn assert_three_devious_passes(pack: Pack, words: &[GradedWord]) {
    let store = Device::default().open_tab().store;
    let settings = Settings { pack, devious_word: true, ..Settings::default() };
    let entries = settings.selection().entries(words, None);
    let mut played = Vec::new();
    for seed in 0..3 * entries.len() as u64 {
        let mut deck = store.read(&deck_slot(pack)).unwrap_or_default();
        let mut round = deal_word(settings, words, &mut deck);
        let unplayed = deck.unplayed(&entries);
        store.update(&deck_slot(pack), |_| Some(deck));
        for letter in pack.language().alphabet().keys() {
            let choices = unplayed.iter().map(|entry| &entry.word);
            let _ = round.game.guess_against_devious(letter, choices, &mut Seeded::new(seed));
        }
        played.push(round.game.word().to_string());
        round.meta = ended(meta(&seed.to_string(), Origin::Devious), "2026-03-10", seed);
        store.update(&word_slot(), |_| Some(Round::Hangman(round)));
    }
    for pass in played.chunks(entries.len()) {
        assert_eq!(BTreeSet::from_iter(pass).len(), entries.len());
    }
    assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_graded_words_come_back_with_their_level_and_topic() {
    let pack = Pack::Graded { shelf: Some("B2"), topic: Some("food") };
    let mut settings = Settings { pack, ..Settings::default() };
    settings.apply(Setting::Pack(Pack::Classic));
    settings.apply(Setting::Pack(Pack::Category("space")));
    assert_eq!(Settings::from_line(&settings.to_line()).unwrap().graded_pack(), pack);
}

#[test]
fn the_korean_words_and_the_english_ones_each_keep_their_level_and_topic() {
    let english = Pack::Graded { shelf: Some("B2"), topic: Some("food") };
    let korean = Pack::Graded { shelf: Some("ko-B"), topic: Some("home") };
    let mut settings = Settings::default();
    for pack in [english, korean, Pack::Classic] {
        settings.apply(Setting::Pack(pack));
    }
    let settings = Settings::from_line(&settings.to_line()).unwrap();
    assert_eq!((settings.graded_pack(), settings.korean_pack()), (english, korean));

    let round = deal_word(Settings { pack: korean, ..settings }, &korean_words(), &mut Deck::default());
    assert_eq!(round.game.word().language(), Language::Korean);
    let round = Round::Hangman(round);
    assert_eq!(Round::from_line(&round.to_line()), Ok(round));
}

#[test]
fn a_category_whose_file_is_gone_is_kept_in_saves_and_deals_classic_words() {
    let settings = Settings { pack: Pack::Category("우리 반.v2"), qwerty: true, ..Settings::default() };
    assert_eq!(Settings::from_line(&settings.to_line()), Ok(settings));
    let words = pack_file::classic();
    let entries = settings.selection().entries(&words, Some(catalogue()));
    assert_eq!(entries.len(), words.len());
    let round =
        word_round("a".into(), settings, &entries, &mut Deck::default(), &mut Seeded::new(1)).unwrap();
    assert_eq!(next_step(Some(&round), settings), Step::Play);
    assert_eq!(Round::from_line(&round.to_line()), Ok(round));
}
