//! Hangman in other languages. Unicode's own tables give the expected capitals and plain letters.

use guesswork::engine::hangman::{Game, Language, LetterError, Word, WordError};
use guesswork::engine::{Outcome, Seeded};
use unicode_normalization::UnicodeNormalization;

use crate::support::{spelled, tagged_word, word_game};

fn keys_of(written: char, language: Language) -> String {
    language.alphabet().keys_of(written).map(char::from).collect()
}

#[test]
fn each_language_has_its_tag_and_its_number_of_keys() {
    let sizes =
        Language::ALL.map(|language| format!("{} {}", language.tag(), language.alphabet().keys().count()));
    assert_eq!(
        sizes.join(", "),
        "en 26, ko 26, es 27, fr 26, de 26, it 26, pt 26, ru 33, uk 33, el 24, und 26"
    );
    for language in Language::ALL {
        assert_eq!(Language::from_tag(language.tag()), Some(language));
        for key in language.alphabet().keys() {
            assert_eq!(language.alphabet().letter(&key.to_string().to_lowercase()), Ok(key));
        }
    }
}

#[test]
fn an_accented_letter_is_revealed_by_the_letter_that_unicode_decomposes_it_to() {
    let latin = ('À'..='ž').chain('Ǎ'..='ǜ').chain('Ș'..='ț').chain('Ạ'..='ỹ').chain("ƠơƯư".chars());
    let greek = "ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ".chars();
    let cases = latin.map(|it| (it, Language::Other)).chain(greek.map(|it| (it, Language::Greek)));
    for (written, language) in cases.filter(|(written, _)| written.nfd().count() > 1) {
        let plain = written.nfd().next().unwrap().to_uppercase().to_string();
        assert_eq!(keys_of(written, language), plain, "{written}");
        assert_eq!(language.alphabet().guessed_by(written).unwrap().to_string(), plain);
    }
}

#[test]
fn a_letter_that_unicode_does_not_decompose_has_its_keys_too() {
    let keys = "ßẞœŒæĳøðþđħıŀłŋŧ".chars().map(|written| keys_of(written, Language::French));
    assert_eq!(Vec::from_iter(keys).join(" "), "S S OE OE AE IJ O D T D H I L L N T");
}

#[test]
fn every_letter_of_every_language_has_the_capital_that_unicode_gives_it() {
    for language in Language::ALL {
        for written in
            ('A'..='\u{2000}').filter(|written| written.is_alphabetic() && !"ßΐΰʼ".contains(*written))
        {
            if let Ok(word) = Word::new(&written.to_string(), language) {
                assert!(word.identity().ends_with(&written.to_uppercase().to_string()), "{written}");
            }
        }
    }
}

#[test]
fn a_word_in_capitals_keeps_its_accents_but_for_the_greek_stress() {
    for (tagged, capitals) in [
        ("de:Straße", "STRAẞE"),
        ("fr:L'Haÿ, cœur", "L'HAŸ, CŒUR"),
        ("el:δρόμος", "ΔΡΟΜΟΣ"),
        ("el:μαΐστρος", "ΜΑΪΣΤΡΟΣ"),
        ("uk:ґанок, їжак", "ҐАНОК, ЇЖАК"),
    ] {
        assert_eq!(tagged_word(tagged).capitals(), capitals);
    }
}

#[test]
fn a_letter_of_the_languages_own_has_its_own_key() {
    for (word, tried, board) in [
        ("niño", "n", "N _ Ñ _"),
        ("es:niño", "n", "N _ _ _"),
        ("es:¿niño?", "ñó", "¿ _ _ Ñ O ?"),
        ("de:süß", "s", "S _ ẞ"),
        ("fr:œuf", "e", "_ E _ _"),
        ("ru:её", "е", "Е _"),
        ("ru:мой", "и", "_ _ _"),
        ("el:σοφός;", "ςο", "Σ Ο _ Ο Σ ;"),
    ] {
        assert_eq!(spelled(&word_game(word, tried)), board);
    }
}

#[test]
fn a_guess_that_is_no_single_key_gets_its_cause() {
    let french = Language::French.alphabet();
    let keys = ['O', 'E'].map(|label| french.key(label).unwrap());
    assert_eq!(french.letter("œ"), Err(LetterError::Compound('œ', keys)));
    for (language, typed) in
        [(Language::English, 'œ'), (Language::Russian, 'a'), (Language::Russian, 'ї'), (Language::Greek, 'œ')]
    {
        assert_eq!(language.alphabet().guessed_by(typed), Err(LetterError::NotALetter(typed)));
    }
}

#[test]
fn the_letters_alone_suggest_a_language() {
    for tagged in [
        "café",
        "naïve",
        "es:año",
        "es:¿qué?",
        "es:canción",
        "es:lingüística",
        "de:straße",
        "de:Tür",
        "fr:château",
        "fr:garçon",
        "und:città",
        "und:øl",
        "fr:sœur",
        "pt:pão",
        "ru:ёж",
        "uk:їжак",
        "el:ένα",
        "ko:(큰) 개",
        "und:łódź",
        "und:mãi được",
    ] {
        let word = tagged_word(tagged);
        assert_eq!(Word::in_any_language(word.as_str()), Ok(word));
    }
    for text in ["猫", "ねこ", "قطة", "แมว", "חתול", "123", ""] {
        assert_eq!(Language::of(text), None);
    }
}

#[test]
fn a_refused_word_names_the_kind_of_character() {
    for (text, error) in [
        ("猫", WordError::UnplayableScript('猫')),
        ("ネコ", WordError::UnplayableScript('ネ')),
        ("قطة", WordError::UnplayableScript('ق')),
        ("แมว", WordError::UnplayableScript('แ')),
        ("사과(沙果)", WordError::UnplayableScript('沙')),
        ("a사과", WordError::OtherAlphabet('사')),
        ("티셔츠T", WordError::OtherAlphabet('T')),
        ("їы", WordError::OtherAlphabet('ы')),
        ("고양ㅇ", WordError::LoneJamo('ㅇ')),
        ("ㅋㅋ", WordError::LoneJamo('ㅋ')),
        ("3월", WordError::Unguessable('3')),
        ("кот😀", WordError::Unguessable('😀')),
    ] {
        assert_eq!(Word::in_any_language(text), Err(error));
    }
}

#[test]
fn a_textbooks_stress_mark_is_dropped() {
    assert_eq!(Word::in_any_language("молоко\u{301}"), Ok(tagged_word("ru:молоко")));
}

#[test]
fn words_of_two_languages_or_two_stresses_are_different_words() {
    let identities = ["pan", "es:pan", "el:πότε", "el:ποτέ"].map(|tagged| tagged_word(tagged).identity());
    assert_eq!(identities, ["PAN", "es:PAN", "el:ΠΌΤΕ", "el:ΠΟΤΈ"]);
    assert!(!word_game("es:pan", "").could_be(&tagged_word("pan")));
}

#[test]
fn a_risked_word_needs_the_right_keys_and_no_accents() {
    for (secret, risked, is_right) in [
        ("de:Straße", "de:strasse", true),
        ("de:Straße", "de:strase", true),
        ("fr:cœur", "fr:COEUR", true),
        ("el:δρόμος", "el:δρομοσ", true),
        ("es:año", "es:ano", false),
        ("ko:생일 파티", "ko:생일파티", true),
        ("ko:토끼", "ko:톡기", false),
        ("ko:얘기", "ko:애기", false),
    ] {
        assert_eq!(word_game(secret, "").risk(&tagged_word(risked)), Ok(is_right), "{risked}");
    }
}

#[test]
fn a_devious_opponent_tells_apart_slots_beyond_the_64th() {
    let start = "뷁".repeat(39);
    let pack = ["나", "다", "라"].map(|end| tagged_word(&format!("ko:{start}{end}")));
    let mut game = Game::new(pack[0].clone());
    let key = |label| Language::Korean.alphabet().key(label).unwrap();
    assert_eq!(game.guess_against_devious(key('ㄴ'), &pack, &mut Seeded::new(1)), Ok(0));
    for label in "ㅂㅜㅔㄹㄱㅏ".chars() {
        game.guess_against_devious(key(label), &pack, &mut Seeded::new(1)).unwrap();
    }
    assert_eq!(game.guess_against_devious(key('ㄷ'), &pack, &mut Seeded::new(1)), Ok(1));
    assert_eq!((game.word(), game.outcome()), (&pack[1], Some(Outcome::Won)));
}
