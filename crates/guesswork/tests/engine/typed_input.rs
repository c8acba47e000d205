//! No typed text makes a parser panic, and what one accepts is what was typed.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::{Highest, Length, Rules, TurnLimit, Zero};
use guesswork::engine::hangman::{Game, Letter, Word};
use guesswork_generators::{damaged, seeded, typed};
use proptest::prelude::*;

const THREE_NO_ZERO: Rules = Rules {
    length: Length::Three,
    zero: Zero::Never,
    highest: Highest::Nine,
    repeats: false,
    limit: TurnLimit::Unlimited,
};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_accepted_guess_has_just_the_digits_typed(text in typed("0|1|2|3|4|5|6|7|8|９| |,|a", 8)) {
        for code in [Rules::default(), THREE_NO_ZERO].into_iter().flat_map(|rules| rules.parse(&text)) {
            prop_assert_eq!(code.to_string(), text.replace('９', "9").replace([' ', ','], ""));
        }
    }

    #[test]
    fn an_accepted_letter_is_one_character(text in typed("a|Z|ｑ| |é|1", 4)) {
        if let Ok(letter) = text.parse::<Letter>() {
            prop_assert!(text.trim().chars().count() == 1 && char::from(letter).is_ascii_uppercase());
        }
    }

    #[test]
    fn an_accepted_word_can_be_won(text in typed("a|Zebra|É|ø|ｑ| |\t|’|—|…|.|/", 24)) {
        if let Ok(word) = text.parse::<Word>() {
            prop_assert_eq!(word.as_str().parse(), Ok(word.clone()));
            let mut game = Game::new(word.clone());
            prop_assert_eq!(game.outcome(), None);
            for letter in Letter::all().filter(|&letter| word.places(letter) != 0) {
                game.guess(letter).unwrap();
            }
            prop_assert_eq!(game.seen().collect::<Option<String>>(), Some(word.capitals()));
        }
    }

    #[test]
    fn an_accepted_date_is_spelt_as_given(text in prop_oneof![damaged(vec!["2028-02-29"]), "[0-9]{4}-[01][0-9]-[0-3][0-9]"]) {
        prop_assert!(text.parse::<Date>().ok().is_none_or(|date| date.to_string() == text));
    }
}
