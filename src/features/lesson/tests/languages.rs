//! Lessons in other languages than English, and in several at once.

use guesswork::engine::hangman::{Entry, Language};

use super::pupil::{Does, MISSED, Pupil};
use crate::features::lesson::plan::{Source, Turn};
use crate::features::lesson::question::Asks;
use crate::features::lesson::workflow::needs_other_packs;
use crate::features::vocabulary::event::Step;
use crate::i18n::Lang;
use crate::test_rounds::entry;
use crate::words::tests::packs::{korean_words, words_of_both_languages};

#[test]
fn a_word_of_any_language_climbs_the_three_steps_to_known() {
    for tagged in ["ko:토끼", "ko:괜찮다", "es:año", "de:Straße", "fr:cœur", "ru:ёлка", "el:θάλασσα"]
    {
        let entry = entry(tagged, "a meaning", "");
        let mut pupil = Pupil::new(vec![entry.clone()]);
        pupil.lesson.source = Source::List("list".into());
        let steps = [0, 1, 4].map(|day| pupil.perfect_day(day).last().unwrap().step);
        assert_eq!(steps, Step::ALL, "{tagged}");
        assert!(pupil.book().card(&entry.word).unwrap().known, "{tagged}");
    }
}

#[test]
fn a_korean_level_is_saved_as_the_source_and_its_words_become_known() {
    let supply = Vec::from_iter(korean_words().into_iter().take(10).map(|word| word.entry));
    let mut pupil = Pupil::new(supply);
    pupil.lesson.source = Source::graded("ko-A", Some("food"));
    for day in [0, 1, 4] {
        pupil.perfect_day(day);
    }
    assert_eq!(pupil.lesson.source, Source::Topic { shelf: "ko-A", topic: "food" });
    assert_eq!(pupil.book().cards().filter(|card| card.known).count(), 10);
}

#[test]
fn one_spelling_in_two_languages_is_two_words() {
    let english = entry("pan", "냄비", "");
    let spanish = entry("es:pan", "빵", "");
    let mut pupil = Pupil::new(vec![spanish.clone()]);
    pupil.note(&english, MISSED);
    pupil.finish(|turn| if turn.language() == Language::Spanish { Does::Slip } else { Does::Well });
    let book = pupil.book();
    let cards = Vec::from_iter(book.cards().map(|card| (&card.entry, card.stage)));
    assert_eq!(cards, [(&english, 1), (&spanish, 0)]);
}

#[test]
fn due_words_come_language_by_language_and_the_question_names_it() {
    let mut pupil = Pupil::new(Vec::new());
    pupil.note(&entry("cat", "고양이", ""), MISSED);
    assert!(!pupil.materials().names_languages());
    for tagged in ["ko:사과", "dog", "es:pan", "ko:바다", "fox"] {
        pupil.note(&entry(tagged, "뜻", ""), MISSED);
    }
    assert!(pupil.materials().names_languages());
    let asked = Vec::from_iter(pupil.finish(|_| Does::Well).iter().map(|turn| turn.entry.word.tagged()));
    assert_eq!(asked, ["cat", "dog", "fox", "ko:사과", "ko:바다", "es:pan"]);
}

#[test]
fn an_english_word_lends_nothing_to_its_double_in_another_language() {
    for meaning in ["", "기차"] {
        let turn = Turn::new(entry("fr:train", meaning, ""), true, Step::FromExample);
        assert!(!needs_other_packs(&turn, &[]));
        assert_eq!(turn.clone().completed_from(&words_of_both_languages()), turn);
    }
}

#[test]
fn a_korean_child_is_asked_by_the_clue_and_a_learner_by_the_meaning() {
    let asked = |entry: Entry| [Lang::English, Lang::Korean].map(|t| Asks::by_gloss(t, &entry));
    assert_eq!(asked(korean_words().remove(0).entry), [Asks::Meaning, Asks::Clue]);
    let spanish = |meaning, clue| entry("es:pan", meaning, clue);
    assert_eq!(asked(spanish("빵", "Se come")), [Asks::Meaning; 2]);
    assert_eq!(asked(spanish("bread", "밀가루로 구워요")), [Asks::Meaning, Asks::Clue]);
}

#[test]
fn every_example_of_the_packs_has_a_place_for_its_word() {
    let mut unusable = Vec::new();
    for word in words_of_both_languages() {
        let turn = Turn::new(word.entry.clone(), false, Step::FromExample)
            .completed_from(std::slice::from_ref(&word));
        let text = word.entry.word.as_str();
        if turn.around_the_word().is_none() {
            unusable.push(format!("{text}: {}", word.example));
        }
    }
    assert_eq!(unusable, [""; 0]);
}

#[test]
fn a_noun_leaves_its_particle_and_a_verb_is_blanked_with_its_ending() {
    let turn = |tagged, example: &str| Turn {
        example: example.into(),
        ..Turn::new(entry(tagged, "a meaning", ""), false, Step::FromExample)
    };
    let noun = turn("ko:바다", "푸른 바다에서 놀아요.");
    assert_eq!((noun.around_the_word(), noun.changes_form()), (Some(("푸른 ", "에서 놀아요.")), false));
    let verb = turn("ko:가다", "가방을 메고 갔어요.");
    assert_eq!((verb.around_the_word(), verb.changes_form()), (Some(("가방을 메고 ", ".")), true));
    assert_eq!(turn("ko:웃다", "네가 웃으면 나도 웃어요.").around_the_word(), None);
}
