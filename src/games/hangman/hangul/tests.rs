use guesswork::engine::hangman::Word;

use super::*;

fn game(word: &str, tried: &str) -> Game {
    let mut game = Game::new(Word::new(word, Language::Korean).unwrap());
    for key in tried.chars() {
        game.guess(game.word().alphabet().key(key).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_key_goes_by_its_position_in_hangul_mode_or_not() {
    for (key, code, shift, typed) in [
        ("r", "KeyR", false, Some('ㄱ')),
        ("ㄱ", "KeyR", false, Some('ㄱ')),
        ("Process", "KeyR", false, Some('ㄱ')),
        // Caps Lock.
        ("R", "KeyR", false, Some('ㄱ')),
        ("R", "KeyR", true, Some('ㄲ')),
        ("ㄲ", "KeyR", true, Some('ㄲ')),
        ("Process", "KeyP", true, Some('ㅖ')),
        ("K", "KeyK", true, Some('ㅏ')),
        // AZERTY.
        ("a", "KeyQ", false, Some('ㅂ')),
        (",", "KeyM", false, Some('ㅡ')),
        ("ㅘ", "", false, Some('ㅘ')),
        (";", "Semicolon", false, Some(';')),
        ("Shift", "ShiftLeft", true, None),
        ("HangulMode", "Lang1", false, None),
        ("Process", "Lang1", false, None),
    ] {
        let stroke = Keystroke { key: key.into(), code: code.into(), shift };
        assert_eq!(Hangul.typed(&stroke), typed, "{key} {code}");
    }
}

#[test]
fn a_screen_reader_hears_each_block_and_jamo_by_name() {
    let game = game("과 꽃!", "ㄱㅗㅏ");
    assert_eq!(
        Hangul.spelling(Lang::Korean, &game),
        "1번 글자, 과: 기역, 오, 아. 띄어쓰기. 2번 글자: 기역, 기역, 오, 빈칸. !."
    );
    assert!(Hangul.spelling(Lang::English, &game).starts_with("Block 1, 과: giyeok, o, a. space."));
}

#[test]
fn a_refusal_names_the_keys_of_a_compound_and_tells_a_syllable_from_a_stranger() {
    let refusal = |t, typed| Hangul.letter_error(t, Language::Korean.alphabet().letter(typed).unwrap_err());
    assert_eq!(refusal(Lang::English, "ㅘ"), "ㅘ is two keys: ㅗ (o) and ㅏ (a).");
    assert!(refusal(Lang::Korean, "ㅄ").starts_with("ㅄ은 ㅂ + ㅅ"));
    assert!(refusal(Lang::English, "가").contains("whole syllable"));
    assert!(refusal(Lang::English, "a").contains("not a letter of Hangul"));
}

#[test]
fn erasing_takes_back_one_keystroke_of_the_last_block() {
    for (text, erased) in
        [("가방", "가바"), ("가바", "가ㅂ"), ("값", "갑"), ("과", "고"), ("가 ", "가"), ("", "")]
    {
        assert_eq!(Hangul.erase(text), erased);
    }
}

#[test]
fn the_initials_keep_their_doubles_and_the_spaces() {
    assert!(Hangul.initials_hint(Lang::Korean, &game("토끼 인형", "")).ends_with("ㅌㄲ ㅇㅎ"));
}
