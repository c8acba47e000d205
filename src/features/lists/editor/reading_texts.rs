//! Texts for reading a list, and for editing its table.

use guesswork::engine::hangman::{Language, WordError};
use guesswork_import::table::Role;
use guesswork_import::word_list::{MAX_ENTRIES, MAX_MEANING};
use guesswork_import::{
    Doubt, Encoding, MAX_FILE_BYTES, MAX_TEXT_BYTES, OtherFormat, Reason, Refusal, Separator,
};

use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, texts};

const MEGABYTE: usize = 1024 * 1024;

texts! {
    lines_left_out(lines: usize) => "{} left out" [count(lines, "line")], "빠진 줄 {}개" [Grouped(lines)];
    no_entries => "No word was found. Put one word on each line.", "단어를 찾지 못했어요. 한 줄에 단어를 하나씩 적어 주세요.";
    no_playable_rows => "No line can be played. Check the language, or swap the sides.",
        "게임에 쓸 수 있는 줄이 없어요. 언어를 확인하거나 단어와 뜻을 바꿔 보세요.";
    language_of_words => "Language of the words", "단어의 언어";
    swap_sides => "Swap sides", "단어·뜻 바꾸기";
    file_has_no_words => "No word was found in that file.", "그 파일에서는 단어를 찾지 못했어요.";
    column(column: usize) => "Column {column}", "{column}번째 열";
    table_of_words => "The words. Arrow keys move, and Enter edits.", "단어 표. 화살표 키로 움직이고 Enter로 고쳐요.";
    cell_keys => "Enter keeps it, and Escape does not.", "Enter를 누르면 바뀌고, Esc를 누르면 그대로예요.";
    empty_cell(role: &str, line: u32) => "{role}, line {line}: empty", "{line}번째 줄 {role}: 비어 있음";
    remove_or_use => "Remove or use", "빼기·넣기";
    remove_line(line: u32) => "Remove line {line}", "{line}번째 줄 빼기";
    use_line(line: u32) => "Use line {line} as a word", "{line}번째 줄을 단어로 넣기";
    add_row => "Add a word", "단어 추가";
    only_left_out => "Only those left out", "빠진 줄만 보기";
    previous_page => "Previous page", "이전 쪽";
    next_page => "Next page", "다음 쪽";
    taken_as_title(line: u32) => "Line {line} was taken as a title.", "{line}번째 줄은 제목이라 건너뛰었어요.";
    taken_as_header(line: u32) => "Line {line} was taken as the header.", "{line}번째 줄은 머리글이라 건너뛰었어요.";
    taken_as_section(line: u32) => "Line {line} starts a section.", "{line}번째 줄에서 새 단원이 시작돼요.";
    joined_to(word: &str) => "Added to “{word}”.", "‘{word}’의 뜻에 더했어요.";
    cut_to(most: usize) => "It is cut to {most} characters.", "너무 길어서 {most}자까지만 써요.";
    joined_from_lines => "This was joined from more than one line.", "여러 줄을 하나로 이어 붙였어요.";
    part_lines => "Part them", "줄 나누기";
    reason_no_word => "There is a meaning but no word.", "뜻만 있고 단어가 없어요.";
    reason_other_letters(language: &str) => "It is not in the letters of the list’s language, {language}.",
        "목록의 언어({language})로 쓴 단어가 아니에요.";
    reason_other_letter(found: char, language: &str) => "“{found}” is not a letter of the list’s language, {language}.",
        "목록의 언어({language})에 없는 글자({found})가 있어요.";
    reason_duplicate(line: u32) => "It is the same word as line {line}.", "{line}번째 줄과 같은 단어예요.";
    reason_garbled => "Its text is broken. Try another encoding, or type it again.",
        "글자가 깨져 있어요. 다른 인코딩을 고르거나 다시 입력해 주세요.";
    reading_choices => "Not right? Change how it is read", "잘못 읽었나요? 읽는 방법 바꾸기";
    automatic => "Automatic", "자동";
    sheet => "Sheet", "시트";
    separator => "Separator", "칸을 나누는 기호";
    encoding => "Encoding", "인코딩";
    first_row_is_header => "The first row is a header", "첫 줄은 머리글";
    header_explained => "It names the columns, and is not a word.", "열의 이름이라서 단어로 쓰지 않아요.";
    rearrange => "One word to a row", "한 줄에 한 단어씩 정리";
    rearrange_explained => "Turn it off to see the cells as the file has them.", "끄면 파일에 있는 모양 그대로 보여요.";
    add_clues => "Add a column of clues", "단서 열 추가";
    role_word => "Word", "단어";
    role_meaning => "Meaning", "뜻";
    role_clue => "Clue", "단서";
    role_section => "Section", "단원";
    role_unused => "Not used", "안 씀";
    by_tab => "Tab", "탭";
    by_comma => "Comma", "쉼표";
    by_semicolon => "Semicolon", "쌍반점 (;)";
    by_bar => "Bar (|)", "세로줄 (|)";
    by_typing => "Space, dash or colon", "띄어쓰기, -, :";
    by_next_line => "Meaning on the next line", "뜻은 다음 줄에";
    by_first_space => "Meaning after the first word", "뜻은 첫 단어 뒤에";
    western_letters => "Western European", "서유럽어";
    cyrillic_letters => "Cyrillic", "키릴 문자";
    doubt_sheet => "Other sheets have words too. Check that this is the right one.", "다른 시트에도 단어가 있어요. 이 시트가 맞는지 확인해 주세요.";
    doubt_encoding => "Check the letters. If they look wrong, pick another encoding.", "글자가 이상하게 보이면 다른 인코딩을 골라 주세요.";
    doubt_separator => "Check where each line is split.", "줄이 알맞은 곳에서 나뉘었는지 확인해 주세요.";
    doubt_header => "Check whether the first row is a word or a header.", "첫 줄이 단어인지 머리글인지 확인해 주세요.";
    doubt_roles => "Check what each column holds. Change it at the top of the table.",
        "열마다 단어, 뜻이 맞는지 확인해 주세요. 표 맨 위에서 바꿀 수 있어요.";
    doubt_language => "Check the language of the words.", "단어의 언어가 맞는지 확인해 주세요.";
    doubt_script => "The script of the first column cannot be played, so it is used as the meanings.",
        "첫 번째 열의 문자로는 게임을 할 수 없어서 뜻으로 넣었어요.";
    take_sections(sections: usize) => "{sections} sections. Pick some, or none for all.", "단원 {sections}개. 고르지 않으면 모두 써요.";
    no_section => "(first rows)", "(맨 앞)";
    save_each(lists: usize) => "Save as {lists} lists, one for each section", "단원별로 목록 {lists}개 저장";
    sections_saved => "Each section is saved.", "단원별로 저장했어요.";
    too_many_sections(most: usize) => "There are more than {most} sections, too many to pick from.", "단원이 {most}개보다 많아서 고를 수 없어요.";
    take_fewer(most: usize) => "A list can have at most {} entries. Take fewer sections or rows." [Grouped(most)],
        "목록 하나에는 단어를 {}개까지 넣을 수 있어요. 단원이나 줄을 줄여 주세요." [Grouped(most)];
    fill_meanings => "Fill in the meanings", "뜻 자동으로 채우기";
    suggested_mark => "Marked", "표시된 칸";
    check_suggestions => "cells came from the game’s own words, which a model wrote. Check them.",
        "– AI가 쓴 게임 사전에서 가져왔어요. 맞는지 확인해 주세요.";
    not_in_packs(words: usize) => "The game has no meaning for {}. Tap a cell to type one." [count(words, "word")],
        "단어 {}개는 게임 사전에 없어요. 칸을 눌러 직접 적어 주세요." [Grouped(words)];
    list_too_large(text: usize, workbook: usize) =>
        "This is larger than {text} MB, or {workbook} MB for a workbook. Split it into smaller lists.",
        "{text}MB(엑셀 파일은 {workbook}MB)보다 커요. 더 작은 목록으로 나눠 주세요.";
    list_too_large_unpacked => "Unpacked, this workbook is too large. Save the sheet with the words as CSV.",
        "압축을 풀면 너무 큰 파일이에요. 단어가 있는 시트만 CSV로 저장해 주세요.";
    needs_encoding => "This looks like UTF-16 with no byte order mark. Pick its encoding.",
        "표시 없는 UTF-16 파일 같아요. 인코딩을 골라 주세요.";
    list_too_many(most: usize) => "A list can have at most {} entries. Split it into smaller lists." [Grouped(most)],
        "목록 하나에는 단어를 {}개까지 넣을 수 있어요. 더 작은 목록으로 나눠 주세요." [Grouped(most)];
    workbook_encrypted => "This workbook has a password. Save it without one, as XLSX or CSV.",
        "암호가 걸린 파일이에요. 암호 없이 XLSX나 CSV로 저장해 주세요.";
    workbook_damaged => "This workbook is damaged or cut short. Save it again as XLSX or CSV.",
        "파일이 망가졌거나 잘렸어요. XLSX나 CSV로 다시 저장해 주세요.";
    other_spreadsheet => "This kind of spreadsheet cannot be read. Save it as XLSX or CSV.",
        "이런 종류의 스프레드시트는 읽을 수 없어요. XLSX나 CSV로 저장해 주세요.";
    other_document => "This document cannot be read. Open it, copy the words and paste them here, or save them as TXT or CSV.",
        "이 문서는 읽을 수 없어요. 문서를 열고 단어를 복사해 붙여 넣거나 TXT나 CSV로 저장해 주세요.";
    pdf => "PDFs cannot be read. Copy the words and paste them here.",
        "PDF는 읽을 수 없어요. 단어를 복사해 붙여 넣어 주세요.";
    anki_package => "In Anki, export the deck as “Notes in Plain Text”, and pick that file.",
        "Anki에서 덱을 텍스트 파일(.txt)로 내보낸 다음 그 파일을 골라 주세요.";
    other_image => "Pictures cannot be read. Type the words here, or save them as CSV or XLSX.",
        "그림 파일은 읽을 수 없어요. 단어를 직접 입력하거나 CSV나 XLSX로 저장해 주세요.";
    list_script => "This script cannot be played. Words must be in Latin, Hangul, Cyrillic or Greek letters.",
        "이 문자로는 게임을 할 수 없어요. 단어는 로마자, 한글, 키릴 문자, 그리스 문자로 써 주세요.";
    other_format => "This kind of file cannot be read. Save the list as CSV, TXT or XLSX.",
        "이런 종류의 파일은 읽을 수 없어요. CSV, TXT, XLSX 중 하나로 저장해 주세요.";
}

impl Lang {
    pub fn was_cut(self) -> String {
        self.cut_to(MAX_MEANING)
    }

    /// Why a row is left out, whose cell for a word in `language` holds `text`.
    pub fn reason(self, reason: Reason, text: &str, language: Language) -> String {
        let name = self.language_name(language);
        match reason {
            Reason::NoWord if Language::of(text).is_some() => self.reason_other_letters(name),
            Reason::NoWord => self.reason_no_word().to_owned(),
            Reason::Word(WordError::OtherAlphabet(found)) => self.reason_other_letter(found, name),
            Reason::Word(error) => self.word_error(error),
            Reason::Duplicate(line) => self.reason_duplicate(line),
            Reason::Garbled => self.reason_garbled().to_owned(),
        }
    }

    pub fn role_name(self, role: Role) -> &'static str {
        match role {
            Role::Word => self.role_word(),
            Role::Meaning => self.role_meaning(),
            Role::Clue => self.role_clue(),
            Role::Section => self.role_section(),
            Role::Unused => self.role_unused(),
        }
    }

    pub fn separator_name(self, separator: Separator) -> &'static str {
        match separator {
            Separator::Tab => self.by_tab(),
            Separator::Comma => self.by_comma(),
            Separator::Semicolon => self.by_semicolon(),
            Separator::Bar => self.by_bar(),
            Separator::Typed => self.by_typing(),
            Separator::NextLine => self.by_next_line(),
            Separator::FirstSpace => self.by_first_space(),
        }
    }

    pub fn encoding_name(self, encoding: Encoding) -> String {
        let named = |letters: &str, variant: &str| format!("{letters} ({variant})");
        match encoding {
            Encoding::Utf8 => "UTF-8".to_owned(),
            Encoding::Utf16Le => "UTF-16 LE".to_owned(),
            Encoding::Utf16Be => "UTF-16 BE".to_owned(),
            Encoding::Cp949 => named(self.language_name(Language::Korean), "CP949"),
            Encoding::Western => named(self.western_letters(), "Windows"),
            Encoding::WesternIso => named(self.western_letters(), "ISO"),
            Encoding::WesternMac => named(self.western_letters(), "Mac"),
            Encoding::Cyrillic => named(self.cyrillic_letters(), "Windows"),
            Encoding::CyrillicIso => named(self.cyrillic_letters(), "ISO"),
            Encoding::CyrillicMac => named(self.cyrillic_letters(), "Mac"),
            Encoding::CyrillicDos => named(self.cyrillic_letters(), "DOS"),
            Encoding::Koi8R => named(self.language_name(Language::Russian), "KOI8-R"),
            Encoding::Koi8U => named(self.language_name(Language::Ukrainian), "KOI8-U"),
            Encoding::Greek => named(self.language_name(Language::Greek), "Windows"),
            Encoding::GreekIso => named(self.language_name(Language::Greek), "ISO"),
        }
    }

    pub fn doubt(self, doubt: Doubt) -> &'static str {
        match doubt {
            Doubt::Sheet => self.doubt_sheet(),
            Doubt::Encoding => self.doubt_encoding(),
            Doubt::Separator => self.doubt_separator(),
            Doubt::Header => self.doubt_header(),
            Doubt::Roles => self.doubt_roles(),
            Doubt::Language => self.doubt_language(),
            Doubt::Script => self.doubt_script(),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let text = match refusal {
            Refusal::TooLarge => {
                return self.list_too_large(MAX_TEXT_BYTES / MEGABYTE, MAX_FILE_BYTES / MEGABYTE);
            }
            Refusal::TooManyEntries => return self.list_too_many(MAX_ENTRIES),
            Refusal::TooLargeUnpacked => self.list_too_large_unpacked(),
            Refusal::Encrypted => self.workbook_encrypted(),
            Refusal::Damaged => self.workbook_damaged(),
            Refusal::NeedsEncoding => self.needs_encoding(),
            Refusal::UnplayableScript => self.list_script(),
            Refusal::Format(OtherFormat::Spreadsheet) => self.other_spreadsheet(),
            Refusal::Format(OtherFormat::Document) => self.other_document(),
            Refusal::Format(OtherFormat::Pdf) => self.pdf(),
            Refusal::Format(OtherFormat::AnkiPackage) => self.anki_package(),
            Refusal::Format(OtherFormat::Image) => self.other_image(),
            Refusal::Format(OtherFormat::Markup | OtherFormat::Unknown) => self.other_format(),
        };
        text.to_owned()
    }
}
