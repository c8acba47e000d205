//! Lists in any language: which side is the words, and which language they are in.

use guesswork::engine::hangman::Language;
use guesswork_import::export::to_csv;
use guesswork_import::{Choices, Doubt, PageLanguage, Refusal, to_text};
use unicode_normalization::UnicodeNormalization;

use crate::support::{Preview, pairs, read_chosen, read_file, read_text, reasons};

/// Model-labelled lists, in the form that the file's first lines describe.
const LISTS: &str = include_str!("languages.txt");

fn choices_of(options: &str) -> Choices {
    let mut choices = Choices::default();
    for option in options.split_whitespace() {
        match option {
            "english-page" => choices.page = PageLanguage::English,
            "swap" => choices.swap = true,
            tag => choices.language = Some(Language::from_tag(tag).unwrap()),
        }
    }
    choices
}

fn outline(preview: &Preview) -> String {
    let entries = Vec::from_iter(pairs(preview).iter().map(|(word, meaning)| format!("{word}={meaning}")));
    format!("{}: {}", preview.proposal.table.language.tag(), entries.join(" | "))
}

#[test]
fn each_list_gives_its_words_in_their_language_and_reads_back() {
    let mut misreads = Vec::new();
    for case in LISTS.split("\n=== ").skip(1) {
        let (title, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.trim_end().rsplit_once("\n--> ").unwrap();
        let choices = choices_of(title.split_once(" @").map_or("", |(_, options)| options));
        let text = text.replace('⇥', "\t");
        for text in [text.clone(), text.nfd().collect(), text.replace('\n', "\r\n")] {
            let preview = read_chosen(text.as_bytes(), choices).unwrap_or_default();
            if outline(&preview) != expected || !reasons(&preview).is_empty() {
                misreads.push(format!("{title}\n  gave {} {:?}", outline(&preview), reasons(&preview)));
                break;
            }
            assert_eq!(read_file(&to_csv(&preview.entries)).unwrap().entries, preview.entries, "{title}");
        }
    }
    assert!(misreads.is_empty(), "{}", misreads.join("\n"));
}

#[test]
fn a_list_with_no_sign_of_its_language_is_in_doubt_and_one_choice_mends_it() {
    let text = "perro\t개\ngato\t고양이\ncaballo\t말";
    assert_eq!(read_text(text).unwrap().proposal.doubts, [Doubt::Language]);
    let chosen = read_chosen(text.as_bytes(), choices_of("es")).unwrap();
    assert_eq!(outline(&chosen), "es: perro=개 | gato=고양이 | caballo=말");
    assert_eq!(chosen.proposal.doubts, []);
}

#[test]
fn definitions_that_were_taken_as_the_words_are_in_doubt() {
    let text = "사과 - a round red fruit\n개 - an animal that barks";
    assert_eq!(read_text(text).unwrap().proposal.doubts, [Doubt::Roles]);
}

#[test]
fn an_edited_table_is_swapped_through_its_text() {
    let swapped = |preview: &Preview| {
        read_chosen(to_text(&preview.proposal.table).as_bytes(), choices_of("swap")).unwrap()
    };
    let spanish = read_text("el niño\t(명) 아이\nel año\t해").unwrap();
    let korean = swapped(&spanish);
    assert_eq!(outline(&korean), "ko: 아이=(명) el niño | 해=el año");
    assert_eq!(swapped(&korean).entries, spanish.entries);
}

#[test]
fn a_list_with_no_side_that_can_be_played_is_refused_for_its_script() {
    for text in ["苹果\n香蕉\n葡萄", "りんご,林檎\nねこ,猫", "كتاب - หนังสือ\nقلم - ปากกา", "苹果"]
    {
        assert_eq!(read_text(text), Err(Refusal::UnplayableScript), "{text}");
    }
    assert_eq!(read_chosen("apple,苹果".as_bytes(), choices_of("swap")), Err(Refusal::UnplayableScript));
}
