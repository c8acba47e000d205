//! Texts of the list editor and the saved lists.

use crate::i18n::texts;

texts! {
    allow_hints => "Allow hints", "힌트 허용";
    hints_explained => "Hints and clues can be asked for, and count as help.", "힌트와 단서를 볼 수 있고, 도움 받은 걸로 기록돼요.";
    shuffled_each_pupil => "Each pupil gets another order.", "학생마다 순서가 달라져요.";
    fill_screen => "Fill the screen", "화면 가득 보기";
    save_picture => "Save as a picture", "그림으로 저장";
    new_list => "New list", "새 목록";
    clear_list => "Clear", "비우기";
    editing_list => "Edit list", "목록 수정";
    saved_lists => "Saved lists", "저장한 목록";
    list_text => "Paste words and meanings, one per line", "단어와 뜻을 한 줄에 하나씩 붙여 넣으세요";
    list_example => "apple, a round fruit\nice cream, a cold sweet", "apple 사과\nice cream 아이스크림";
    choose_file => "Choose a file", "파일 선택";
    file_kinds => "or drop one here: Excel, ODS, Word, CSV or TXT", "엑셀, ODS, 워드, CSV, TXT 파일을 끌어다 놓아도 돼요";
    list_name => "Name (optional)", "목록 이름 (안 써도 돼요)";
    importer_failed => "The list reader could not start, or stopped. Check your connection: the first use needs the internet. If it is fine, the file is damaged: save it again.",
        "목록 읽기 기능을 불러오지 못했거나 읽다가 멈췄어요. 처음 쓸 때는 인터넷이 필요해요. 연결을 확인하고, 연결이 괜찮다면 파일을 다시 저장해 주세요.";
    save_as_new => "Save as new", "새 목록으로 저장";
    save_first => "Save your changes first?", "고친 내용을 먼저 저장할까요?";
    save_replaces(name: &str) => "Save replaces “{name}”. Save as new keeps both.",
        "저장하면 ‘{name}’ 목록이 바뀌어요. 새 목록으로 저장하면 둘 다 남아요.";
    replaced(name: &str) => "This replaced “{name}”. Until you leave, Saved lists can bring that back.",
        "‘{name}’ 목록을 바꿨어요. 이 창을 닫기 전에는 저장한 목록에서 되살릴 수 있어요.";
    list_name_shortened(name: &str) => "The name is too long, so it is saved as “{name}”.", "이름이 길어서 이렇게 줄여 저장해요: {name}";
    replace_question => "Replace what is saved?", "저장한 목록을 바꿀까요?";
    replace_cost => "These saved lists have words, meanings or clues that would be lost:", "바꾸면 아래 목록에만 있는 단어, 뜻, 단서가 사라져요.";
    replace_list => "Replace", "바꾸기";
    keep_saved_lists => "Keep these, save the rest", "그대로 두고 나머지만 저장";
    bring_back => "Bring it back", "다시 열기";
    long_text => "This text is long. Tap to see it.", "글이 길어서 접어 두었어요. 누르면 보여요.";
    saving => "Saving…", "저장 중…";
    play => "Play", "풀기";
    list_menu => "More", "더 보기";
    edit_list => "Edit", "수정";
    delete_question => "Delete this list?", "이 목록을 삭제할까요?";
    discard_question => "Leave this list unsaved?", "저장하지 않고 넘어갈까요?";
    discard_cost => "What you have typed will be lost.", "지금 입력한 내용이 사라져요.";
    discard => "Discard", "저장 안 함";
    set_as_homework => "Set as homework", "숙제로 내기";
    share_list => "Get a link to play", "연습 링크 만들기";
    lists_may_be_cleared =>
        "Lists are kept in this browser only. Safari erases them after seven days with no visit, and an app on the home screen has its own. Keep the link or a file.",
        "단어 목록은 이 브라우저에만 저장돼요. 사파리는 7일 동안 들어오지 않으면 목록을 지우고, 홈 화면에 추가한 앱은 따로 저장해요. 링크나 파일을 보관해 두세요.";
    list_not_deleted => "The list could not be deleted, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 목록을 삭제하지 못했어요.";
    too_long_for_code => "This list is too long for a QR code. Send the link, or the file.",
        "목록이 길어서 QR 코드에 담을 수 없어요. 링크나 파일로 보내 주세요.";
    too_long_for_link => "This list is too long for a link. Send the file: pupils open it under Teacher’s tools.",
        "목록이 길어서 링크에 담을 수 없어요. 파일로 보내면 학생이 선생님 도구 화면에서 열 수 있어요.";
    leave_clues_out => "Leave the clues out", "단서 빼고 보내기";
    then_fits_code => "The list then fits in a QR code.", "그러면 QR 코드에 담을 수 있어요.";
    then_fits_link => "The list then fits in a link.", "그러면 링크에 담을 수 있어요.";
    search_lists => "Search lists", "목록 찾기";
    search_lists_by => "Name, word, meaning", "이름, 단어, 뜻";
    sort_lists => "Sort", "순서";
    by_name => "A to Z", "이름순";
    by_latest_change => "Latest", "최근순";
    no_list_found => "No list has this name, word or meaning.", "이런 이름이나 단어, 뜻이 있는 목록이 없어요.";
    copy_list => "Duplicate", "사본 만들기";
    list_copied(name: &str) => "Saved a copy: {name}", "사본을 만들었어요: {name}";
    list_deleted(name: &str) => "Deleted: {name}", "삭제했어요: {name}";
    earlier_version(name: &str) => "Earlier version: {name}", "바꾸기 전 목록: {name}";
    keep_it => "Keep it too", "이것도 남기기";
    undo_deletion => "Undo", "되돌리기";
}
