//! What keys put on the tiles, and which answers are right.

use guesswork::engine::hangman::{Word, hangul};

use super::state::{Action, State};
use super::tiles::typed_tiles;
use super::writing::{answer, written};
use crate::test_rounds::after;
use crate::words::spelling::letters_of;

fn word(tagged: &str) -> Word {
    Word::from_tagged(tagged).unwrap()
}

/// `^` is the on-screen Shift, and `<` is Backspace.
fn press(word: &Word, keys: &str) -> State {
    let action = |key| match key {
        '^' => Action::Shift,
        '<' => Action::Erase,
        _ => Action::Type(key),
    };
    after(State::with_typed(word, ""), keys.chars().map(action))
}

fn letters(word: &Word, keys: &str) -> Vec<char> {
    written(word, &hangul::compose(press(word, keys).keystrokes.chars()))
}

fn shown(tagged: &str, keys: &str) -> String {
    let word = word(tagged);
    typed_tiles(&word, &letters(&word, keys)).iter().map(|tile| tile.symbol).collect()
}

fn is_right(word: &Word, keys: &str) -> bool {
    answer(word.language(), &letters(word, keys)) == letters_of(word)
}

#[test]
fn typed_letters_keep_the_gaps_and_marks_of_the_word() {
    for (word, keys, tiles) in [
        ("take care of yourself", "take careo", "TAKE/CARE/O_/________"),
        ("T-shirt", "t-s", "T-S____"),
        ("big", "large", "LARGE"),
        ("fr:élève", "él1жe", "ÉLE__"),
        ("fr:cœur", "cœ", "COE__"),
        ("de:Straße", "stras", "STRAS_"),
        ("de:Straße", "strass", "STRAẞ_"),
        ("de:Straße", "strass<", "STRAS_"),
    ] {
        assert_eq!(shown(word, keys), tiles);
    }
}

#[test]
fn hangul_composes_as_on_a_real_keyboard() {
    for (word, keys, tiles) in [
        ("ko:가방", "ㄱ", "ㄱ_"),
        ("ko:가방", "ㄱㅏㅂ", "갑_"),
        ("ko:가방", "ㄱㅏㅂㅏㅇ", "가방"),
        ("ko:토끼", "ㅌㅗㄱㄱㅣ", "톡기"),
        ("ko:토끼", "ㅌㅗ^ㄱㅣ", "토끼"),
        ("ko:토끼", "ㅌㅗ^^ㄱㅣ", "토기"),
        ("ko:예뻐", "ㅇ^ㅔ^ㅂㅓ", "예뻐"),
        ("ko:값", "ㄱㅏㅂㅅ<", "갑"),
        ("ko:과자", "ㄱㅗㅏ<", "고_"),
        ("ko:할 것", "ㅎㅏㄹ ㄱ", "할/ㄱ"),
        ("ko:할 것", "ㅎㅏㄹㄱㅓㅅ", "할/것"),
        ("ko:할 것", "ㅎㅏㄹ  <", "하/_"),
        ("ko:가방", "ㄱㅏㅂ ㅏ<ㅏ", "가바"),
        ("ko:뭐예요?", "a1ㅁㅜㅓ", "뭐__?"),
    ] {
        assert_eq!(shown(word, keys), tiles, "{keys}");
    }
}

#[test]
fn accents_may_be_left_out_but_a_letter_of_its_own_may_not() {
    for (tagged, right, wrong) in [
        ("café", "cafe café", "caf"),
        ("es:¿añadió?", "añadio ¿AÑADIÓ?", "anadio"),
        ("fr:cœur", "coeur cœur", "cour"),
        ("de:Größe", "größe grosse GRÖẞE", "grose grossse"),
        ("de:Maßstab", "maßstab massstab", "masstab"),
        ("de:das", "das", "daß dass"),
        ("ru:ёж", "ёж", "еж"),
        ("el:καιρός", "καιρός ΚΑΙΡΟΣ", "κερος"),
        ("ko:토끼", "ㅌㅗㄲㅣ 토끼", "ㅌㅗㄱㄱㅣ ㅌㅗㄲㅣㅣ"),
    ] {
        for keys in right.split(' ') {
            assert!(is_right(&word(tagged), keys), "{keys}");
        }
        for keys in wrong.split(' ') {
            assert!(!is_right(&word(tagged), keys), "{keys}");
        }
    }
}

#[test]
fn the_longest_phrase_can_be_spelt_and_endless_typing_stops() {
    let phrase = "괜찮 ".repeat(13);
    let longest = word(&format!("ko:{phrase}"));
    assert!(is_right(&longest, &phrase));
    assert_eq!(shown("ox", &"x".repeat(100)).len(), Word::MAX_LENGTH);
}

#[test]
fn kept_keystrokes_come_back_as_they_were() {
    let phrase = word("ko:할 것");
    let state = press(&phrase, "ㅎㅏㄹ ^ㄱ");
    assert_eq!(State::with_typed(&phrase, &state.keystrokes), state);
}
