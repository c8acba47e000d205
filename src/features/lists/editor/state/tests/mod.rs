//! Making a list, with the real reader in the worker's place.

mod sides;

use std::rc::Rc;

use guesswork_import::table::{Role, RowKind};
use guesswork_import::{Choices, Encoding, PageLanguage, Refusal, Separator, extract};
use guesswork_list_worker::{Reply, answer};
use guesswork_storage::{Reducer, Saved, SavedReducer};
use guesswork_worker::message::decode;

use super::{Action, Failure, Input, Opening, Purpose, Reading, SaveEffect, SavePlan, State, TableEdit};
use crate::features::lists::draft::Drafts;
use crate::features::lists::saved_list::SavedList;
use crate::features::lists::shared_list::SharedList;
use crate::words::tests::packs::all_words;

const BOOK: &str = "Day 1\ncat\t고양이\ndog\t개\nDay 2\nfox\t여우\ncat\t고양이\nDay 3\nowl\t부엉이";

/// The state once the worker has answered each of `actions`.
fn after(mut state: State, actions: impl IntoIterator<Item = Action>) -> State {
    answer_requests(&mut state);
    for action in actions {
        state.apply(action);
        answer_requests(&mut state);
    }
    state
}

fn answer_requests(state: &mut State) {
    while let Some(request) = state.request() {
        state.apply(answer_to(request));
    }
}

fn answer_to(request: Rc<[u8]>) -> Action {
    let Some(Reply::Read(result)) = decode(&answer(&request)) else { panic!("no reading") };
    Action::Answered { request, result: result.into() }
}

fn typing(text: &str) -> Action {
    Action::Type { text: text.into(), page: PageLanguage::Korean }
}

fn typed(text: &str) -> State {
    after(State::default(), [typing(text)])
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> Action {
    Action::Open(Reading::new(
        Input::File { name: name.into(), bytes: bytes.as_ref().into() },
        Choices::default(),
    ))
}

fn cell(row: usize, column: usize, was: &str, text: &str) -> Action {
    Action::EditTable(TableEdit::SetCell { row, column, was: was.into(), text: text.into() })
}

fn plan(state: &State, saved: Option<&SharedList>) -> SavePlan {
    let saved = Vec::from_iter(saved.map(|list| SavedList::new(&list.identity(), 1, list.clone())));
    state.save_plan(&extract(state.table.as_ref().unwrap(), &state.draft.taken).entries, &saved)
}

fn list(state: &State, saved: Option<&SharedList>) -> SharedList {
    plan(state, saved).shared
}

fn section_lists(state: &State) -> Vec<SharedList> {
    state.section_plans(&[]).into_iter().map(|plan| plan.shared).collect()
}

fn pairs(state: &State) -> Vec<String> {
    list(state, None).list.entries.iter().map(|entry| format!("{}={}", entry.word, entry.meaning)).collect()
}

fn reloaded(state: &State) -> State {
    let line = state.saved().map(|drafts| drafts.to_line());
    after(State::new(line.map(|line| Drafts::from_line(&line).unwrap()).unwrap_or_default()), [])
}

fn saved_as(state: &State, id: &str) -> Action {
    Action::Saved { id: Some(id.into()), draft: state.draft.clone().into() }
}

fn week_1() -> SharedList {
    let state =
        after(typed("cat 고양이\ndog 개"), [Action::Name("Week 1".into()), Action::ShowMeanings(true)]);
    SharedList { id: Some("0000000a".into()), ..list(&state, None) }
}

fn opened(list: SavedList, purpose: Purpose) -> State {
    after(State::default(), [Action::Edit(Opening { list, purpose }.into())])
}

fn editing(list: SharedList) -> State {
    opened(SavedList::new(&list.identity(), 1, list), Purpose::Edit)
}

#[test]
fn a_draft_is_kept_until_its_list_is_saved_and_so_is_what_was_typed_meanwhile() {
    let state = typed("cat 고양이");
    assert_eq!(pairs(&reloaded(&state)), ["cat=고양이"]);
    assert_eq!(after(state.clone(), [saved_as(&state, "a")]).saved(), None);
    let later = after(state.clone(), [typing("cat 고양이\ndog 개"), saved_as(&state, "a")]);
    assert_eq!(pairs(&reloaded(&later)), ["cat=고양이", "dog=개"]);
    assert_eq!(later.draft.id.as_deref(), Some("a"));
}

#[test]
fn a_file_sets_typed_work_aside_and_a_reload_keeps_both() {
    let state = reloaded(&after(
        typed("cat 고양이"),
        [file("Unit 3.csv", "fox,여우"), file("Unit 4.csv", "owl,부엉이")],
    ));
    assert_eq!(pairs(&state), ["owl=부엉이"]);
    assert_eq!(state.draft.name, "Unit 4");
    assert_eq!(state.set_aside.len(), 1);
    assert_eq!(pairs(&after(state, [Action::BringBack(0)])), ["cat=고양이"]);
}

#[test]
fn a_file_that_is_refused_or_empty_leaves_the_draft_and_its_preview() {
    for bytes in [&b"%PDF-1.7\n"[..], b""] {
        let state = after(typed("cat 고양이"), [file("a", bytes)]);
        assert!(state.attempt.as_ref().unwrap().failure.is_some());
        assert_eq!(pairs(&state), ["cat=고양이"]);
        assert!(state.set_aside.is_empty());
    }
}

#[test]
fn a_picked_encoding_saves_a_file_that_was_refused() {
    let bytes: Vec<u8> = "apple\t사과\ntiger\t호랑이\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let state = after(State::default(), [file("a.txt", bytes)]);
    let reading = state.reading_with_choices().unwrap();
    assert_eq!(reading.failure, Some(Failure::Refused(Refusal::NeedsEncoding)));
    assert!(state.are_choices_unfolded() && reading.has_encoding());
    let choices = Choices { encoding: Some(Encoding::Utf16Le), ..Choices::default() };
    assert_eq!(pairs(&after(state, [Action::Choose(choices)])), ["apple=사과", "tiger=호랑이"]);
}

#[test]
fn reading_again_sets_edited_cells_aside() {
    let choose = Action::Choose(Choices { separator: Some(Separator::Comma), ..Choices::default() });
    assert!(after(typed("cat,고양이"), [choose.clone()]).set_aside.is_empty());
    let state = after(typed("cat,고양이"), [cell(0, 1, "고양이", "야옹이"), choose]);
    assert_eq!(pairs(&state), ["cat=고양이"]);
    assert_eq!(pairs(&after(state, [Action::BringBack(0)])), ["cat=야옹이"]);
}

#[test]
fn rows_are_edited_added_removed_and_put_back() {
    let edits = [
        cell(1, 0, "mp3", " music \n player "),
        cell(0, 0, "another text", "lost"),
        Action::EditTable(TableEdit::InsertRow(3)),
        cell(3, 0, "", "owl"),
        Action::EditTable(TableEdit::SetRowKind { row: 2, kind: RowKind::Removed }),
    ];
    let state = reloaded(&after(typed("cat\t고양이\nmp3\t엠피\ndog\t개"), edits));
    assert_eq!(pairs(&state), ["cat=고양이", "music player=엠피", "owl="]);
    assert_eq!(
        pairs(&after(state, [Action::EditTable(TableEdit::SetRowKind { row: 2, kind: RowKind::Data })]))[2],
        "dog=개"
    );
}

#[test]
fn one_choice_swaps_two_columns_or_finds_the_header() {
    let state = typed("big\tlarge\nsmall\tlittle\nfast\tquick");
    let swapped = after(
        state,
        [
            Action::EditTable(TableEdit::SetRole { column: 1, role: Role::Word }),
            Action::EditTable(TableEdit::SetHeader(true)),
        ],
    );
    assert_eq!(pairs(&swapped), ["little=small", "quick=fast"]);
    assert_eq!(pairs(&after(swapped, [Action::EditTable(TableEdit::SetHeader(false))]))[0], "large=big");
}

#[test]
fn an_edit_goes_on_after_a_reload_with_its_options() {
    let state = reloaded(&editing(week_1()));
    assert_eq!(list(&state, Some(&week_1())), week_1());
    assert_eq!(state.draft.id, week_1().id);
}

#[test]
fn only_other_words_under_another_name_are_another_list() {
    let id_after = |text: &str, name: &str| {
        list(&after(editing(week_1()), [typing(text), Action::Name(name.into())]), Some(&week_1())).id
    };
    assert_eq!(id_after("cat 고양이\nfox 여우\nowl 부엉이", "Week 2"), week_1().id);
    assert_eq!(id_after("fox 여우", "Week 1"), week_1().id);
    assert_ne!(id_after("fox 여우", "Week 2"), week_1().id);
}

#[test]
fn sections_are_taken_or_saved_each_with_a_name() {
    let book = after(State::default(), [file("Book.txt", BOOK)]);
    let lists = section_lists(&book);
    let sizes: Vec<_> =
        lists.iter().map(|shared| (shared.list.name.as_str(), shared.list.entries.len())).collect();
    assert_eq!(sizes, [("Book Day 1", 2), ("Book Day 2", 2), ("Book Day 3", 1)]);

    let first = after(book, [Action::ToggleSection("Day 1".into())]);
    let first = reloaded(&after(first.clone(), [saved_as(&first, "a")]));
    let second = after(first, ["Day 1", "Day 2"].map(|name| Action::ToggleSection(name.into())));
    assert_eq!(pairs(&second), ["fox=여우", "cat=고양이"]);
    assert_eq!(second.draft.name, "Book Day 2");
    assert_eq!(second.draft.id, None);
}

#[test]
fn the_packs_fill_only_what_is_empty_and_it_stays_marked() {
    let packs = all_words();
    let first = packs[0].entry.clone();
    let second = packs[1].entry.clone();
    let text = format!("{}\t\n{}\t내 뜻\nzzyzx\t", first.word.capitals(), second.word);
    let state = reloaded(&after(typed(&text), [Action::EditTable(TableEdit::Fill(packs.into()))]));
    let entries = list(&state, None).list.entries;
    let cells: Vec<_> = entries.iter().map(|entry| (entry.meaning.as_str(), entry.clue.as_str())).collect();
    assert_eq!(cells, [(first.meaning.as_str(), first.clue.as_str()), ("내 뜻", ""), ("", "")]);
    assert_eq!(state.draft.suggested, [first.meaning, first.clue].into());
}

#[test]
fn a_list_that_is_opened_again_or_was_deleted_meanwhile_makes_no_twin() {
    let again = after(State::default(), [file("Week 1.csv", "cat,고양이\nfox,여우")]);
    assert_eq!(list(&again, Some(&week_1())).id, week_1().id);
    assert_eq!(list(&editing(week_1()), None).id, week_1().id);
    let other = after(State::default(), [file("Week 1.csv", "owl,부엉이")]);
    assert_ne!(list(&other, Some(&week_1())).id, week_1().id);
}

#[test]
fn a_first_save_keeps_the_link_that_was_shared_before_it() {
    let list = list(&typed("cat 고양이"), None);
    assert!(list.id.is_some());
    assert_eq!(list.to_token(), SharedList { id: None, ..list }.to_token());
}

#[test]
fn an_edit_can_be_undone() {
    let merged =
        after(typed(BOOK), [Action::EditTable(TableEdit::SetRowKind { row: 3, kind: RowKind::Data })]);
    assert_eq!(merged.section_plans(&[]).len(), 2);
    assert_eq!(after(merged, [Action::Undo, Action::Undo]).section_plans(&[]).len(), 3);
}

#[test]
fn an_answer_about_earlier_text_is_ignored() {
    let mut state = State::default();
    state.apply(typing("cat 고양이"));
    let late_answer = answer_to(state.request().unwrap());
    state.apply(typing("dog 개"));
    state.apply(late_answer);
    assert!(state.table.is_none());
    assert_eq!(pairs(&after(state, [])), ["dog=개"]);
}

#[test]
fn each_file_that_fails_unfolds_the_choices_until_the_teacher_folds_them() {
    let unmarked_utf16: Vec<u8> =
        "apple\t사과\ntiger\t호랑이\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(!State::default().are_choices_unfolded());
    let doubted = after(State::default(), [file("a.txt", &unmarked_utf16)]);
    assert!(doubted.are_choices_unfolded());
    let folded = after(doubted, [Action::UnfoldChoices(false)]);
    assert!(!folded.are_choices_unfolded());
    assert!(after(folded, [file("b.txt", &unmarked_utf16)]).are_choices_unfolded());
}

#[test]
fn saving_adds_a_list_does_nothing_or_replaces_one() {
    assert_eq!(plan(&typed("owl 부엉이"), Some(&week_1())).effect, SaveEffect::Adds);
    assert_eq!(plan(&editing(week_1()), Some(&week_1())).effect, SaveEffect::Nothing);

    let longer = after(editing(week_1()), [typing("cat 고양이\ndog 개\nowl 부엉이")]);
    assert_eq!(plan(&longer, Some(&week_1())).effect, SaveEffect::Replaces(week_1()));
    assert_eq!(plan(&longer, Some(&week_1())).list_losing_words(), None);
    let shorter = after(editing(week_1()), [typing("cat 고양이")]);
    assert_eq!(plan(&shorter, Some(&week_1())).list_losing_words(), Some(&week_1()));
}

#[test]
fn a_renamed_list_is_shared_without_the_old_ones_id() {
    let shared_id = |name: &str| {
        let state = after(editing(week_1()), [typing("cat 고양이"), Action::Name(name.into())]);
        plan(&state, Some(&week_1())).list_to_share().id
    };
    assert_eq!(shared_id("Week 1"), week_1().id);
    assert_eq!(shared_id("Week 2"), None);
}

/// 단어, as macOS spells it in a file's name.
const DECOMPOSED: &str = "\u{1103}\u{1161}\u{11ab}\u{110b}\u{1165}";

#[test]
fn a_name_is_cleaned_whether_it_is_typed_a_files_or_a_sections() {
    let messy = format!(" \u{202e}{DECOMPOSED}  1");
    assert_eq!(list(&after(typed("cat 고양이"), [Action::Name(messy.clone())]), None).list.name, "단어 1");

    let book = after(State::default(), [file(&format!("{messy}.txt"), BOOK)]);
    assert_eq!(book.draft.name, "단어 1");
    let renamed = after(book, [cell(0, 0, "Day 1", "Day\u{202e} 9")]);
    assert_eq!(section_lists(&renamed)[0].list.name, "단어 1 Day 9");
}

#[test]
fn a_file_is_still_an_edit_of_a_list_that_was_saved_with_a_decomposed_name() {
    let mut old = week_1();
    old.list.name = DECOMPOSED.into();
    let again = after(State::default(), [file(&format!("{DECOMPOSED}.csv"), "cat,고양이\nfox,여우")]);
    assert_eq!(plan(&again, Some(&old)).list_to_share().id, old.id);
}

fn fill() -> Action {
    Action::EditTable(TableEdit::Fill(all_words().into()))
}

#[test]
fn a_book_that_is_opened_again_asks_before_it_overwrites_typed_meanings() {
    let book = after(State::default(), [file("Book.txt", "Day 1\ncat\ndog\nDay 2\nfox\nowl")]);
    let mut saved = Vec::new();
    for list in section_lists(&book) {
        saved.push(SavedList::new(&list.identity(), 1, list));
    }
    saved[0].shared.list.entries[0].meaning = "고양이".into();
    let asks: Vec<bool> = book.section_plans(&saved).iter().map(|plan| plan.needs_consent).collect();
    assert_eq!(asks, [true, false]);

    let day_1 = after(book, [Action::ToggleSection("Day 1".into())]);
    assert!(plan(&day_1, Some(&saved[0].shared)).needs_consent);
    let opened = after(editing(week_1()), [typing("cat\ndog")]);
    assert!(!plan(&opened, Some(&week_1())).needs_consent);
}

#[test]
fn a_word_that_an_earlier_day_has_too_is_filled_in_its_own_day() {
    let book = typed("Day 1\ncat\ndog\nDay 2\nfox\ncat");
    let day_2 = after(book.clone(), [Action::ToggleSection("Day 2".into()), fill()]);
    assert_eq!(pairs(&day_2), ["fox=여우", "cat=고양이"]);

    let with_own_meaning = after(book, [cell(1, 1, "", "야옹이"), fill()]);
    assert_eq!(pairs(&with_own_meaning)[0], "cat=야옹이");
    assert_eq!(section_lists(&with_own_meaning)[1].list.entries[1].meaning, "야옹이");
}

#[test]
fn marks_are_saved_with_a_list_and_stay_until_their_cell_is_edited() {
    let save = |state: &State| {
        let saved = SavedList::new("0000000a", 1, list(state, None)).marking(&state.draft.suggested);
        SavedList::from_line(&saved.to_line()).unwrap()
    };
    let filled = after(typed("cat\nfox"), [fill()]);
    let reopened = opened(save(&filled), Purpose::Edit);
    assert_eq!(reopened.draft.suggested, filled.draft.suggested);
    let marks = save(&after(reopened, [cell(0, 1, "고양이", "야옹이")])).suggested;
    assert!(marks.contains("여우"));
    assert!(!marks.contains("고양이") && !marks.contains("야옹이"));
}

#[test]
fn long_names_keep_their_ends_and_their_sections() {
    let start = "a".repeat(59);
    let book = after(State::default(), [file(&format!("{start}2.txt"), BOOK)]);
    let expected = format!("{}…{}2 Day 1", "a".repeat(27), "a".repeat(25));
    assert_eq!(section_lists(&book)[0].list.name, expected);
    assert_eq!(after(book, [Action::ToggleSection("Day 1".into())]).list_name(), expected);
}

#[test]
fn a_list_of_the_same_name_with_a_word_in_common_is_another_list() {
    let old = list(&after(State::default(), [file("Day 1.csv", "cat,고양이\ndog,개\nfox,여우")]), None);
    let other = after(State::default(), [file("Day 1.csv", "cat,고양이\nowl,부엉이\nhen,암탉")]);
    assert_eq!(plan(&other, Some(&old)).effect, SaveEffect::Adds);
}
