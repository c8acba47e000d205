//! Texts for making, sharing and playing word lists.

use super::Lang;
use super::grammar::{Grouped, count};

texts! {
    lists => "My lists", "단어 목록";
    new_list => "New list", "새 목록";
    clear_list => "Clear", "비우기";
    editing_list => "Edit list", "목록 수정";
    saved_lists => "Saved lists", "저장한 목록";
    untitled => "Untitled list", "이름 없는 목록";
    list_text => "Paste words and meanings, one per line", "단어와 뜻을 한 줄에 하나씩 붙여 넣으세요";
    choose_file => "Choose a file", "파일 선택";
    file_kinds => "or drop one here: Excel, ODS, CSV or TXT", "엑셀, ODS, CSV, TXT 파일을 끌어다 놓아도 돼요";
    list_name => "Name (optional)", "목록 이름 (안 써도 돼요)";
    meanings_from_start => "Show meanings from the start", "뜻을 처음부터 보여 주기";
    meanings_explained => "Pupils see the meaning, and spell the word.", "학생이 뜻을 보고 철자를 맞혀요.";
    words(words: usize) => "{}" [count(words, "word")], "단어 {}개" [Grouped(words)];
    importer_failed => "The list reader could not start, or stopped. Check your connection. If it is fine, the file is damaged: save it again.",
        "목록 읽기 기능을 불러오지 못했거나 읽다가 멈췄어요. 인터넷 연결을 확인하고, 연결이 괜찮다면 파일을 다시 저장해 주세요.";

    save => "Save", "저장";
    save_as_new => "Save as new", "새 목록으로 저장";
    save_first => "Save your changes first?", "고친 내용을 먼저 저장할까요?";
    save_replaces(name: &str) => "Save replaces “{name}”. Save as new keeps both.",
        "저장하면 ‘{name}’ 목록이 바뀌어요. 새 목록으로 저장하면 둘 다 남아요.";
    replaced(name: &str) => "This replaced “{name}”. Until you leave, Saved lists can bring that back.",
        "‘{name}’ 목록을 바꿨어요. 이 창을 닫기 전에는 저장한 목록에서 되살릴 수 있어요.";
    set_aside(start: &str) => "Your unsaved list is kept: {start}", "저장하지 않은 목록은 따로 두었어요: {start}";
    bring_back => "Bring it back", "다시 열기";
    long_text => "This text is long. Tap to see it.", "글이 길어서 접어 두었어요. 누르면 보여요.";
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
    leave_clues_out => "Leave the clues out", "단서 빼고 보내기";
    then_fits_code => "The list then fits in a QR code.", "그러면 QR 코드에 담을 수 있어요.";
    then_fits_link => "The list then fits in a link.", "그러면 링크에 담을 수 있어요.";
    list_not_found => "This list is not saved on this device.", "이 기기에는 없는 단어 목록이에요.";

    word_of(place: usize, words: usize) => "Word {place} of {words}", "단어 {place} / {words}";
    retries_left(words: usize) => "Another try: {words} left", "다시 풀기: {words}개 남음";
    projector => "Projector", "크게 보기";
    list_result(found: usize, words: usize) => "{found} of {words} found at first", "{words}개 중 {found}개를 한 번에 맞힘";
    list_missed => "Missed", "놓침";
    list_helped => "Found with help", "도움 받고 맞힘";
    list_retried => "Found on a later try", "다시 풀어 맞힘";
    list_found => "Found", "맞힘";
    send_to_teacher => "Send to the teacher", "선생님께 보내기";
    retry_missed => "Try the missed words again", "놓친 단어 다시 풀기";
}

impl Lang {
    pub fn list_title(self, name: &str) -> String {
        if name.is_empty() { self.untitled() } else { name }.to_owned()
    }
}
