//! Texts for finding, copying and deleting saved lists.

use super::grammar::Grouped;

texts! {
    search_lists => "Search lists", "목록 찾기";
    search_lists_by => "Name, word, meaning", "이름, 단어, 뜻";
    sort_lists => "Sort", "순서";
    by_name => "A to Z", "이름순";
    by_latest_change => "Latest", "최근순";
    no_list_found => "No list has this name, word or meaning.", "이런 이름이나 단어, 뜻이 있는 목록이 없어요.";
    more_lists(left: usize) => "Show more ({} left)" [Grouped(left)], "더 보기 ({}개 남음)" [Grouped(left)];
    copy_list => "Copy", "복사";
    list_copied(name: &str) => "Saved a copy: {name}", "하나 더 만들었어요: {name}";
    list_deleted(name: &str) => "Deleted: {name}", "삭제했어요: {name}";
    earlier_version(name: &str) => "Earlier version: {name}", "바꾸기 전 목록: {name}";
    keep_it => "Keep it too", "이것도 남기기";
    undo_deletion => "Undo", "되돌리기";
}
