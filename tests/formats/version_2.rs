//! The lines that have a second version, and that no version of any kind lacks a sample.

use guesswork::engine::bulls_cows::Rules;
use guesswork::formats::save::LineKind;
use guesswork::player::pack::Pack;
use guesswork::player::round::{Asked, HangmanRound, Origin, Round, RoundMeta};
use guesswork::player::two_sides::{ComputerGuessing, DuelStage, Step};

use crate::rounds::{entry, meta, number_round, word_round};
use crate::samples::{self, assert_holds, saved_lines};

#[test]
fn a_round_keeps_what_has_been_asked_for() {
    let round = word_round(
        RoundMeta { helped: true, ..meta("h3", Origin::Free) },
        entry("fog", "안개", "Low cloud"),
        "o",
    );
    let round =
        HangmanRound { pack: Some(Pack::Classic), asked: Asked { meaning: true, clue: true }, ..round };
    assert_holds(samples::HANGMAN_2, vec![Round::Hangman(round)]);
}

#[test]
fn a_duel_keeps_its_first_secret() {
    let game = number_round(meta("a", Origin::Free), Rules::default(), "1234").game;
    assert_holds(samples::DUEL_2, vec![DuelStage::OneSecretSet(game)]);
}

#[test]
fn the_computers_guessing_keeps_its_step() {
    let game = samples::computer_guessing();
    let code = |text| game.rules.parse(text).unwrap();
    let steps = [Step::Typing, Step::Own(code("678")), Step::Revealed(code("901"))];
    assert_holds(samples::INQUIRY_2, steps.map(|step| ComputerGuessing { step, ..game.clone() }).to_vec());
}

#[test]
fn every_version_of_every_kind_has_a_sample() {
    for kind in LineKind::ALL {
        for version in 1..=kind.newest() {
            let start = format!("v{version}\t{}\t", kind.tag());
            assert!(saved_lines().iter().any(|line| line.starts_with(&start)), "{start}");
        }
    }
}
