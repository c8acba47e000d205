//! Lists in any language: which side is the words, and which language they are in.

use guesswork::engine::hangman::{Language, WordError};
use guesswork_import::export::to_csv;
use guesswork_import::table::Role;
use guesswork_import::{Choices, Doubt, Fate, PageLanguage, Reason, Refusal, to_text};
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
fn rare_english_words_raise_no_doubt() {
    for text in [
        "photosynthesis 광합성\nchlorophyll 엽록소\nmitochondria 미토콘드리아\nenzyme 효소",
        "ubiquitous\t어디에나 있는\nmeticulous\t꼼꼼한\nalleviate\t완화하다\nresilient\t회복력 있는",
        "Brazil 브라질\nMexico 멕시코\nEgypt 이집트\nVietnam 베트남\nKenya 케냐",
        "meticulous - careful\nalleviate - ease\ncandor - honesty",
    ] {
        let proposal = read_text(text).unwrap().proposal;
        assert_eq!((proposal.table.language, proposal.doubts), (Language::English, vec![]), "{text}");
    }
}

#[test]
fn english_meanings_tell_that_the_words_may_not_be_english() {
    let spanish = read_text("perro - dog\ngato - cat\ncaballo - horse\ncasa - house").unwrap().proposal;
    assert_eq!((spanish.table.language, spanish.doubts), (Language::Spanish, vec![Doubt::Language]));
    let italian = read_text("gatto - cat\nlibro - book\nscuola - school\nacqua - water").unwrap().proposal;
    assert_eq!(italian.table.language, Language::Italian);
    let french = "chien - dog\nchat - cat\nmaison - house\npain - bread\nmain - hand";
    assert_eq!(read_text(french).unwrap().proposal.doubts, [Doubt::Language]);
}

#[test]
fn a_first_side_that_cannot_be_played_is_not_passed_over_in_silence() {
    for text in ["りんご - apple\nねこ - cat", "苹果,사과\n猫,고양이", "苹果 píngguǒ apple\n猫 māo cat"]
    {
        assert!(read_text(text).unwrap().proposal.doubts.contains(&Doubt::Script), "{text}");
    }
    assert_eq!(read_text("apple - 苹果\ncat - 猫").unwrap().proposal.doubts, []);
}

#[test]
fn the_names_of_two_languages_alone_are_no_entry() {
    assert_eq!(read_text("Deutsch,Englisch").unwrap().entries, []);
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
}

#[test]
fn a_swap_to_a_script_that_cannot_be_played_keeps_the_rows_and_says_why() {
    let swapped = read_chosen("apple,苹果".as_bytes(), choices_of("swap")).unwrap();
    assert_eq!(swapped.fates, [Fate::LeftOut(Reason::Word(WordError::UnplayableScript('苹')))]);
}

#[test]
fn further_meanings_come_back_when_a_swapped_table_is_swapped_again() {
    let text = "word,meaning,meaning\napple,사과,능금\npear,배,돌배";
    let mut table = read_chosen(text.as_bytes(), choices_of("swap")).unwrap().proposal.table;
    assert_eq!(table.roles, [Role::Meaning, Role::Word, Role::Unused]);
    table.swap_sides();
    assert_eq!(table.roles, [Role::Word, Role::Meaning, Role::Meaning]);
    table.swap_sides();
    assert_eq!(table.roles, [Role::Meaning, Role::Word, Role::Unused]);
}
