//! Texts for making, sharing and playing word lists.

use super::Lang;
use super::grammar::{Grouped, count};
use crate::formats::word_list::{
    MAX_BYTES, MAX_CLUE, MAX_ENTRIES, MAX_MEANING, Note, OtherFormat, Reason, Refusal,
};

texts! {
    lists => "My lists", "단어 목록";
    new_list => "New list", "새 목록";
    editing_list => "Edit list", "목록 수정";
    saved_lists => "Saved lists", "저장한 목록";
    untitled => "Untitled list", "이름 없는 목록";
    list_text => "Paste words and meanings, one per line", "단어와 뜻을 한 줄에 하나씩 붙여 넣으세요";
    choose_file => "Choose a file", "파일 선택";
    file_kinds => "or drop one here: CSV, TSV, TXT or XLSX", "CSV, TSV, TXT, XLSX 파일을 끌어다 놓아도 돼요";
    list_name => "Name (optional)", "목록 이름 (안 써도 돼요)";
    meanings_from_start => "Show meanings from the start", "뜻을 처음부터 보여 주기";
    meanings_explained => "Pupils see the meaning, and spell the word.", "학생이 뜻을 보고 철자를 맞혀요.";
    words(words: usize) => "{}" [count(words, "word")], "단어 {}개" [Grouped(words)];
    lines_left_out(lines: usize) => "{} left out" [count(lines, "line")], "빠진 줄 {}개" [Grouped(lines)];
    first_rows(rows: usize) => "The first {rows} are shown.", "처음 {rows}개만 보여요.";
    no_entries => "No word was found. Put one English word on each line.", "단어를 찾지 못했어요. 한 줄에 영어 단어를 하나씩 적어 주세요.";
    column_word => "Word", "단어";
    column_meaning => "Meaning", "뜻";
    line(line: u32) => "Line {line}", "{line}번째 줄";
    importer_failed => "The list reader could not start. Check your connection.", "목록 읽기 기능을 불러오지 못했어요. 인터넷 연결을 확인해 주세요.";

    save => "Save", "저장";
    saving => "Saving…", "저장 중…";
    saved => "Saved", "저장됨";
    play => "Play", "풀기";
    edit_or_share => "Edit or share", "수정·공유";
    delete => "Delete", "삭제";
    delete_question => "Delete this list?", "이 목록을 삭제할까요?";
    discard_question => "Leave this list unsaved?", "저장하지 않고 넘어갈까요?";
    discard_cost => "What you have typed will be lost.", "지금 입력한 내용이 사라져요.";
    discard => "Discard", "저장 안 함";
    share_list => "Get link and QR code", "링크와 QR 코드 만들기";
    download_csv => "Download CSV", "CSV 내려받기";
    copy_as_text => "Copy as text", "글로 복사";
    lists_may_be_cleared =>
        "Lists are kept in this browser only. Safari erases them after seven days with no visit, and an app on the home screen has its own. Keep the link or a file.",
        "단어 목록은 이 브라우저에만 저장돼요. 사파리는 7일 동안 들어오지 않으면 목록을 지우고, 홈 화면에 추가한 앱은 따로 저장해요. 링크나 파일을 보관해 두세요.";
    list_not_saved => "The list could not be saved: the browser’s storage is full, blocked or not answering.",
        "브라우저 저장 공간이 가득 찼거나 열리지 않아서 목록을 저장하지 못했어요.";
    list_not_deleted => "The list could not be deleted, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 목록을 삭제하지 못했어요.";
    qr_code => "QR code of the link", "링크의 QR 코드";
    too_long_for_code => "This list is too long for a QR code. Send the link, or the file.",
        "목록이 길어서 QR 코드에 담을 수 없어요. 링크나 파일로 보내 주세요.";
    too_long_for_link => "This list is too long for a link. Send the file: pupils open it under My lists.",
        "목록이 길어서 링크에 담을 수 없어요. 파일로 보내면 학생이 단어 목록 화면에서 열 수 있어요.";
    list_not_found => "This list is not saved on this device.", "이 기기에는 없는 단어 목록이에요.";

    word_of(place: usize, words: usize) => "Word {place} of {words}", "단어 {place} / {words}";
    retries_left(words: usize) => "Second try: {words} left", "다시 풀기: {words}개 남음";
    projector => "Projector", "크게 보기";
    list_result(found: usize, words: usize) => "{found} of {words} found", "{words}개 중 {found}개 정답";
    list_missed => "Missed", "놓친 단어";
    list_helped => "Found with help", "도움 받고 맞힌 단어";
    list_retried => "Found on a second try", "다시 풀어 맞힌 단어";
    list_found => "Found", "맞힌 단어";
    send_to_teacher => "Send to the teacher", "선생님께 보내기";
    retry_missed => "Try the missed words again", "놓친 단어 다시 풀기";

    reason_no_word => "There is a meaning but no English word.", "뜻만 있고 영어 단어가 없어요.";
    reason_duplicate(line: u32) => "It is the same word as line {line}.", "{line}번째 줄과 같은 단어예요.";
    reason_long_meaning(most: usize) => "The meaning is longer than {most} characters.", "뜻이 너무 길어요. {most}자까지 쓸 수 있어요.";
    reason_garbled => "Its text is broken. Save the original again as CSV UTF-8 or XLSX.",
        "글자가 깨져 있어요. 원본을 CSV UTF-8이나 XLSX로 다시 저장해 주세요.";
    note_title(line: u32, text: &str) => "Line {line} was taken as a title: {text}", "{line}번째 줄은 제목이라 건너뛰었어요: {text}";
    note_header(line: u32, text: &str) => "Line {line} was taken as the header: {text}", "{line}번째 줄은 머리글이라 건너뛰었어요: {text}";
    note_column(column: u32, text: &str) => "Column {column} was not used: {text}", "{column}번째 열은 쓰지 않았어요: {text}";
    note_sheet(name: &str) => "This sheet was not read: {name}", "읽지 않은 시트가 있어요: {name}";
    note_western => "The file was read as Western European text. Check the accents.",
        "한글이 아닌 서유럽 글자로 읽었어요. 글자가 맞는지 확인해 주세요.";
    list_too_large(megabytes: usize) => "This is larger than {megabytes} MB. Split it into smaller lists.",
        "{megabytes}MB보다 커요. 더 작은 목록으로 나눠 주세요.";
    list_too_large_unpacked(megabytes: usize) =>
        "Unpacked, this workbook is larger than {megabytes} MB. Save the sheet with the words as CSV.",
        "압축을 풀면 {megabytes}MB가 넘는 파일이에요. 단어가 있는 시트만 CSV로 저장해 주세요.";
    list_too_many(most: usize) => "A list can have at most {} entries. Split it into smaller lists." [Grouped(most)],
        "목록 하나에는 단어를 {}개까지 넣을 수 있어요. 더 작은 목록으로 나눠 주세요." [Grouped(most)];
    workbook_encrypted => "This workbook has a password. Save it without one, as XLSX or CSV.",
        "암호가 걸린 파일이에요. 암호 없이 XLSX나 CSV로 저장해 주세요.";
    workbook_damaged => "This workbook is damaged or cut short. Save it again as XLSX or CSV.",
        "파일이 망가졌거나 잘렸어요. XLSX나 CSV로 다시 저장해 주세요.";
    other_spreadsheet => "This kind of spreadsheet cannot be read. Save it as XLSX or CSV.",
        "이런 종류의 스프레드시트는 읽을 수 없어요. XLSX나 CSV로 저장해 주세요.";
    other_document => "Documents and PDFs cannot be read. Copy the words and paste them here, or save them as TXT or CSV.",
        "문서와 PDF는 읽을 수 없어요. 단어를 복사해 붙여 넣거나 TXT나 CSV로 저장해 주세요.";
    other_image => "Pictures cannot be read. Type the words here, or save them as CSV or XLSX.",
        "그림 파일은 읽을 수 없어요. 단어를 직접 입력하거나 CSV나 XLSX로 저장해 주세요.";
    other_format => "This kind of file cannot be read. Save the list as CSV, TXT or XLSX.",
        "이런 종류의 파일은 읽을 수 없어요. CSV, TXT, XLSX 중 하나로 저장해 주세요.";
}

impl Lang {
    pub fn list_title(self, name: &str) -> String {
        if name.is_empty() { self.untitled() } else { name }.to_owned()
    }

    pub fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::NoWord => self.reason_no_word().to_owned(),
            Reason::Word(error) => self.word_error(error),
            Reason::Duplicate(line) => self.reason_duplicate(line),
            Reason::MeaningTooLong => self.reason_long_meaning(MAX_MEANING),
            Reason::ClueTooLong => self.clue_too_long(MAX_CLUE),
            Reason::Garbled => self.reason_garbled().to_owned(),
        }
    }

    pub fn note(self, note: &Note) -> String {
        match note {
            Note::Title { line, text } => self.note_title(*line, text),
            Note::Header { line, text } => self.note_header(*line, text),
            Note::IgnoredColumn { column, text } => self.note_column(*column, text),
            Note::UnreadSheet(name) => self.note_sheet(name),
            Note::WesternEncoding => self.note_western().to_owned(),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let megabytes = MAX_BYTES >> 20;
        match refusal {
            Refusal::TooLarge => self.list_too_large(megabytes),
            Refusal::TooLargeUnpacked => self.list_too_large_unpacked(megabytes),
            Refusal::TooManyEntries => self.list_too_many(MAX_ENTRIES),
            Refusal::Encrypted => self.workbook_encrypted().to_owned(),
            Refusal::Damaged => self.workbook_damaged().to_owned(),
            Refusal::Format(OtherFormat::Spreadsheet) => self.other_spreadsheet().to_owned(),
            Refusal::Format(OtherFormat::Document | OtherFormat::Pdf) => self.other_document().to_owned(),
            Refusal::Format(OtherFormat::Image) => self.other_image().to_owned(),
            Refusal::Format(OtherFormat::Markup | OtherFormat::Unknown) => self.other_format().to_owned(),
        }
    }
}
