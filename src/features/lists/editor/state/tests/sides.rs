//! A list's language, and the swapping of its sides.

use guesswork::engine::hangman::{Language, WordError};
use guesswork_import::export::to_csv;
use guesswork_import::{Choices, Doubt, Encoding, Fate, PageLanguage, Reason, Separator, extract};
use guesswork_storage::Reducer;

use super::{BOOK, after, cell, editing, file, fill, list, pairs, reloaded, section_lists, typed, typing};
use crate::features::lists::draft::{Content, Sides};
use crate::features::lists::editor::state::{Action, Input, Reading, State, TableEdit};

const ANIMALS: &str = "cat\t고양이\nzebra\t\ndog\t개";

fn typing_in_english(text: &str) -> Action {
    Action::Type { text: text.into(), page: PageLanguage::English }
}

fn swapped(state: &State) -> State {
    after(state.clone(), [Action::SwapSides])
}

fn in_language(state: &State, language: Language) -> State {
    after(state.clone(), [Action::PickLanguage(language)])
}

fn problems(state: &State) -> Vec<Reason> {
    let fates = extract(state.table.as_ref().unwrap(), &[]).fates;
    fates
        .into_iter()
        .filter_map(|fate| if let Fate::LeftOut(reason) = fate { Some(reason) } else { None })
        .collect()
}

/// `text` as it can reach the editor: pasted, as a file, after a reload, edited by hand, and as a saved list.
fn every_way(text: &str) -> [State; 6] {
    let opened = after(State::default(), [file("a.txt", text)]);
    let edited = after(typed(text), [Action::EditTable(TableEdit::InsertRow(9))]);
    let saved = editing(list(&typed(text), None));
    [typed(text), reloaded(&typed(text)), reloaded(&opened), opened, edited, saved]
}

#[test]
fn any_list_is_swapped_and_swapped_back_through_a_reload_too() {
    for state in every_way(ANIMALS) {
        let once = swapped(&state);
        for once in [reloaded(&once), once] {
            assert_eq!(pairs(&once), ["고양이=cat", "개=dog"]);
            assert_eq!(once.language(), Language::Korean);
            assert_eq!(problems(&once), [Reason::NoWord]);
            let twice = swapped(&once);
            assert_eq!(list(&twice, None).list, list(&state, None).list);
            assert_eq!(problems(&twice), []);
        }
    }
}

#[test]
fn a_swap_leaves_pasted_text_as_it_is_and_holds_while_more_is_typed() {
    let state = swapped(&typed(ANIMALS));
    assert_eq!(state.draft.content, Content::Typed(ANIMALS.into()));
    let longer = after(state.clone(), [typing(&format!("{ANIMALS}\nfox\t여우"))]);
    assert_eq!(pairs(&longer), ["고양이=cat", "개=dog", "여우=fox"]);
    assert_eq!(pairs(&after(state, [typing("owl\t부엉이")])), ["owl=부엉이"]);
}

#[test]
fn typing_in_the_text_of_a_swapped_table_keeps_its_sides() {
    let state = swapped(&editing(list(&typed("cat 고양이\ndog 개"), None)));
    let text = guesswork_import::to_text(state.table.as_ref().unwrap()) + "여우\tfox";
    let longer = after(state, [typing(&text)]);
    assert_eq!(pairs(&longer), ["고양이=cat", "개=dog", "여우=fox"]);
    assert_eq!(pairs(&swapped(&longer)), ["cat=고양이", "dog=개", "fox=여우"]);
}

#[test]
fn two_swaps_before_the_reader_answers_change_nothing() {
    let mut state = typed(ANIMALS);
    state.apply(Action::SwapSides);
    state.apply(Action::SwapSides);
    assert_eq!(pairs(&after(state, [])), pairs(&typed(ANIMALS)));
}

#[test]
fn each_side_keeps_the_language_that_was_picked_for_it() {
    for state in every_way("gato\tchat\nperro\tchien") {
        let spanish = in_language(&state, Language::Spanish);
        let french = in_language(&swapped(&spanish), Language::French);
        assert_eq!(pairs(&french), ["chat=gato", "chien=perro"]);
        let back = swapped(&reloaded(&french));
        assert_eq!(back.language(), Language::Spanish);
        assert_eq!(swapped(&back).language(), Language::French);
    }
}

#[test]
fn picking_the_language_of_the_meanings_makes_them_the_words() {
    for state in every_way(ANIMALS) {
        let korean = in_language(&state, Language::Korean);
        assert_eq!(pairs(&korean), ["고양이=cat", "개=dog"]);
        assert_eq!(pairs(&swapped(&korean)), pairs(&state));
        assert_eq!(pairs(&in_language(&korean, Language::English)), pairs(&state));
    }
}

#[test]
fn rows_that_a_language_cannot_play_are_problems_and_come_back() {
    for state in every_way("cat\t고양이\ndog\t개") {
        let greek = in_language(&state, Language::Greek);
        assert_eq!(problems(&greek), [Reason::NoWord; 2]);
        assert_eq!(pairs(&in_language(&greek, Language::English)), pairs(&state));
    }
}

#[test]
fn chinese_meanings_cannot_become_words_and_come_back() {
    for state in every_way("cat\t猫\ndog\t狗") {
        let once = swapped(&state);
        let unplayable = ['猫', '狗'].map(|found| Reason::Word(WordError::UnplayableScript(found)));
        assert_eq!(problems(&once), unplayable);
        assert_eq!(pairs(&swapped(&once)), ["cat=猫", "dog=狗"]);
    }
}

#[test]
fn bare_words_have_no_side_to_swap_and_keep_their_language() {
    let bare = in_language(&typed("pan\nred"), Language::Spanish);
    assert!(!bare.can_swap());
    assert_eq!(list(&swapped(&bare), None), list(&bare, None));
}

#[test]
fn undo_takes_back_a_swap_of_an_edited_table() {
    let edited = after(typed("cat\t고양이\ndog\t개"), [cell(1, 1, "개", "강아지")]);
    let undone = after(swapped(&edited), [Action::Undo]);
    assert_eq!(undone.table, edited.table);
    assert_eq!(swapped(&undone).language(), Language::Korean);
}

#[test]
fn a_book_keeps_its_sections_and_those_that_are_taken() {
    let book = after(State::default(), [file("Book.txt", BOOK), Action::ToggleSection("Day 2".into())]);
    for book in [reloaded(&book), book] {
        let lists = section_lists(&swapped(&book));
        assert_eq!(lists.len(), 1);
        assert_eq!(lists[0].list.name, "Book Day 2");
        assert_eq!(pairs(&swapped(&book)), ["여우=fox", "고양이=cat"]);
    }
}

#[test]
fn the_page_that_a_list_was_begun_on_picks_its_words_for_good() {
    let text = "사과 - apple\n배 - pear";
    let longer = format!("{text}\n귤 - tangerine");
    assert_eq!(pairs(&after(reloaded(&typed(text)), [typing_in_english(&longer)]))[0], "apple=사과");
    let in_english = after(State::default(), [typing_in_english(text)]);
    assert_eq!(pairs(&after(reloaded(&in_english), [typing(&longer)]))[0], "사과=apple");
}

#[test]
fn another_separator_keeps_the_sides() {
    let state = swapped(&typed("cat,고양이\ndog,개"));
    let choices = Choices { separator: Some(Separator::Comma), ..state.reading.as_ref().unwrap().choices };
    let state = after(state, [Action::Choose(choices)]);
    assert_eq!(pairs(&reloaded(&state)), ["고양이=cat", "개=dog"]);
    assert_eq!(pairs(&swapped(&state)), ["cat=고양이", "dog=개"]);
}

#[test]
fn an_export_opens_with_its_language_and_its_sides_on_either_page() {
    let korean = swapped(&typed("cat 고양이\ndog 개"));
    let italian = in_language(&typed("pane\tbread\nlatte\tmilk"), Language::Italian);
    for state in [korean, italian, typed("jalapeño 고추\ncat 고양이")] {
        let entries = list(&state, None).list.entries;
        for page in [PageLanguage::English, PageLanguage::Korean] {
            let input = Input::File { name: "a.csv".into(), bytes: to_csv(&entries).into() };
            let opened =
                after(State::default(), [Action::Open(Reading::new(input, Sides::begun_on(page).choices()))]);
            assert_eq!(list(&opened, None).list.entries, entries);
        }
    }
}

#[test]
fn an_english_word_lends_no_meaning_to_a_spanish_one() {
    let bare = typed("pan\nred");
    assert_ne!(pairs(&after(in_language(&bare, Language::English), [fill()])), ["pan=", "red="]);
    assert_eq!(pairs(&after(in_language(&bare, Language::Spanish), [fill()])), ["pan=", "red="]);
}

#[test]
fn a_doubt_stays_with_its_choice_once_it_is_answered() {
    let state = after(State::default(), [file("a.csv", b"caf\xe9,coffee\nth\xe9,tea\n\xe9t\xe9,summer")]);
    assert!(state.doubts(Doubt::Encoding));
    assert!(!state.are_choices_unfolded());
    let choices = Choices { encoding: Some(Encoding::WesternIso), ..Choices::default() };
    assert!(after(state, [Action::Choose(choices)]).doubts(Doubt::Encoding));
}

#[test]
fn a_joined_row_is_parted() {
    let state = typed("lend 빌려주다\nborrow 빌리다\n아이스크림\ncat 고양이");
    assert_eq!(pairs(&state)[1], "borrow=빌리다 아이스크림");
    assert!(state.table.as_ref().unwrap().is_joined(1));
    let parted = after(state, [Action::EditTable(TableEdit::Part(1))]);
    assert_eq!(pairs(&parted)[1], "borrow=빌리다");
    assert_eq!(problems(&parted), [Reason::NoWord]);
}
