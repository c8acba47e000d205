//! Texts that several features share.

use guesswork::engine::Date;
use guesswork::engine::bulls_cows::TurnLimit;
use guesswork::engine::hangman::Language;
use guesswork_storage::Player;

use super::grammar::{Grouped, count};
use super::{Lang, texts};
use crate::game_kind::Kind;
use crate::links::envelope::LinkError;
use crate::names::without_direction_controls;

texts! {
    memo => "Memo", "메모";
    digits(digits: usize) => "{digits} digits", "{digits}자리";
    colours => "Colours", "색깔";
    ten_turns => "10 turns", "10번";
    twelve_turns => "12 turns", "12번";
    no_limit => "No limit", "제한 없음";
    shuffle_words => "Shuffle the words", "단어 순서 섞기";
    class_results => "Class results", "숙제 모아 보기";
    tag => "en", "ko";
    own_name => "English", "한국어";
    app_name => "Guesswork", "맞혀봐";
    bulls_cows => "Bulls and Cows", "숫자야구";
    hangman => "Hangman", "단어 맞히기";
    home => "Home", "처음으로";
    other_ways => "Other ways to play", "다른 방법으로 하기";
    close => "Close", "닫기";
    cancel => "Cancel", "취소";
    retry => "Try again", "다시 시도";
    loading => "Loading…", "불러오는 중…";
    help => "Help", "도움말";
    show_secret => "Show the secret", "정답 보기";
    hint => "Hint", "힌트";
    helped => "helped", "도움 받음";
    devious => "Devious mode", "심술 모드";
    continue_game => "Continue your game", "하던 게임 이어 하기";
    next_word => "Next word", "다음 단어";
    share => "Share", "공유";
    copy_link => "Copy link", "링크 복사";
    copied => "Copied", "복사했어요";
    copy_by_hand => "The text is selected. Copy it from here.", "선택된 글을 직접 복사해 주세요.";
    link => "Link", "링크";
    link_damaged => "This link is cut short or damaged. Ask for it again, and copy all of it.",
        "링크가 잘렸거나 망가졌어요. 링크를 다시 받아 끝까지 복사해 주세요.";
    link_newer => "A newer version made this link. Reload the page to update.",
        "새 버전에서 만든 링크예요. 페이지를 새로 고쳐 주세요.";
    export_cut => "The export was not finished. Export again.", "내보내기를 끝내지 못했어요. 다시 내보내 주세요.";
    import_cut => "The import was cut short. Import the file again: nothing is added twice.",
        "가져오기가 중간에 멈췄어요. 파일을 다시 가져와 주세요. 같은 기록이 두 번 들어가지는 않아요.";
    cannot_save => "This browser cannot save. You can play, but progress is lost when you leave.",
        "이 브라우저에서는 저장이 안 돼요. 게임은 할 수 있지만, 나가면 기록이 사라져요.";
    save_damaged => "A damaged save was set aside. Everything readable was kept.",
        "기록 일부가 망가져서 따로 빼 두었어요. 나머지는 그대로 있어요.";
    storage_not_answering => "The browser’s storage is not answering, so what is saved cannot be shown.",
        "브라우저 저장 공간이 열리지 않아서 저장한 내용을 볼 수 없어요.";
    part_failed => "This could not be loaded. Check your connection.", "불러오지 못했어요. 인터넷 연결을 확인해 주세요.";
    site_moved => "This site has moved. Your games and lists stay here unless you take them along.",
        "사이트 주소가 바뀌었어요. 기록과 단어 목록은 백업해서 옮겨 주세요.";
    take_a_backup => "Take a backup", "백업하기";
    go_to_new_home => "Go to the new address", "새 주소로 가기";
    save_newer => "A newer version saved some data, which is left untouched. Reload to update.",
        "새 버전에서 저장한 기록은 그대로 두었어요. 페이지를 새로 고쳐 주세요.";
    date(date: Date) => "{} {}, {}" [month_name(date), date.day(), date.year()],
        "{}년 {}월 {}일" [date.year(), date.month(), date.day()];
    parts_of_speech => "noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|number|interjection",
        "명사|동사|형용사|부사|대명사|전치사|접속사|한정사|수|감탄사";
    due => "Due", "복습할 단어";
    words_due(words: usize) => "{} due" [count(words, "word")], "복습할 단어 {}개" [Grouped(words)];
    line(line: u32) => "Line {line}", "{line}번째 줄";
    teachers_tools => "Teacher’s tools", "선생님 도구";
    untitled => "Untitled list", "이름 없는 목록";
    meanings_from_start => "Show meanings from the start", "뜻을 처음부터 보여 주기";
    meanings_explained => "Pupils see the meaning as they guess.", "학생이 뜻을 보면서 단어를 맞혀요.";
    words(words: usize) => "{}" [count(words, "word")], "단어 {}개" [Grouped(words)];
    save => "Save", "저장";
    set_aside(start: &str) => "Your unsaved list is kept: {start}", "저장하지 않은 목록은 따로 두었어요: {start}";
    saved => "Saved", "저장됨";
    delete => "Delete", "삭제";
    download_csv => "Download CSV", "CSV 내려받기";
    copy_as_text => "Copy as text", "글로 복사";
    list_not_saved => "The list could not be saved: the browser’s storage is full, blocked or not answering.",
        "브라우저 저장 공간이 가득 찼거나 열리지 않아서 목록을 저장하지 못했어요.";
    qr_code => "QR code of the link", "링크의 QR 코드";
    list_not_found => "This list is not saved on this device.", "이 기기에는 없는 단어 목록이에요.";
    word_of(place: usize, words: usize) => "Word {place} of {words}", "단어 {place} / {words}";
    list_missed => "Missed", "놓침";
    list_retried => "Found on a later try", "다시 풀어 맞힘";
    match_title => "Match", "단체전";
    name_needed => "Nothing is typed yet.", "아직 비어 있어요.";
    column_name => "Name", "이름";
    day_waiting => "not played yet", "풀기 전";
    day_under_way => "under way", "푸는 중";
    day_won => "won", "성공";
    day_late => "won late", "늦게 성공";
    day_lost => "lost", "실패";
    daily_streak(days: usize) => "Daily streak: {}" [count(days, "day")], "연속 {days}일";
    daily_number => "Daily number", "오늘의 숫자";
    daily_word => "Daily word", "오늘의 단어";
    daily_puzzle => "Daily puzzle", "오늘의 퍼즐";
    todays_card => "Today’s card", "오늘의 카드";
    with_friends => "With friends", "친구와";
    challenge => "Challenge", "문제 내기";
    two_players => "Two players", "둘이서";
    start => "Start", "시작";
    player(number: usize) => "Player {number}", "{number}번 선수";
    players => "Players", "플레이어";
    unnamed_player(number: usize) => "Player {number}", "플레이어 {number}";
    look_away => "The other player should look away.", "상대는 잠깐 눈을 감아 주세요.";
    start_over => "Start over", "새로 시작";
    start_over_question => "End this game and start over?", "이번 판을 끝내고 새로 시작할까요?";
    start_over_cost => "Your guesses so far will be lost.", "지금까지 입력한 내용이 사라져요.";
    duel => "Duel", "대결하기";
    computer_guesses => "Computer guesses", "컴퓨터가 맞히기";
    undo => "Undo", "되돌리기";
    stats => "Statistics", "내 기록";
    played => "Played", "게임 수";
    won => "Won", "성공";
    lost => "Lost", "실패";
    gave_up => "Gave up", "포기";
    guesses_taken(guesses: usize) => "{}" [count(guesses, "guess")], "{guesses}번 입력";
    misses_made(misses: usize) => "{}" [count(misses, "miss")], "{misses}번 틀림";
    skill => "Skill over time", "실력 변화";
    file_unreadable => "The file could not be read.", "파일을 읽지 못했어요.";
    erase => "Erase everything", "모두 지우기";
    next_puzzle => "Next puzzle", "다음 문제";
    more_lists(left: usize) => "Show more ({} left)" [Grouped(left)], "더 보기 ({}개 남음)" [Grouped(left)];
    class_game => "Class game", "모둠 게임";
    place(place: usize) => "No. {place}", "{place}등";
    print => "Print", "인쇄";
    print_puzzles => "Print puzzles", "추리 퍼즐 인쇄";
}

impl Lang {
    pub fn limit(self, limit: TurnLimit) -> &'static str {
        match limit {
            TurnLimit::Ten => self.ten_turns(),
            TurnLimit::Twelve => self.twelve_turns(),
            TurnLimit::Unlimited => self.no_limit(),
        }
    }

    pub fn game_name(self, kind: Kind) -> &'static str {
        match kind {
            Kind::BullsCows => self.bulls_cows(),
            Kind::Hangman => self.hangman(),
        }
    }

    pub fn daily_name(self, kind: Kind) -> &'static str {
        match kind {
            Kind::BullsCows => self.daily_number(),
            Kind::Hangman => self.daily_word(),
        }
    }

    pub fn link_error(self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged(),
            LinkError::Newer => self.link_newer(),
        }
    }

    pub fn language_name(self, language: Language) -> &'static str {
        let (english, korean) = match language {
            Language::English => ("English", "영어"),
            Language::Korean => ("Korean", "한국어"),
            Language::Spanish => ("Spanish", "스페인어"),
            Language::French => ("French", "프랑스어"),
            Language::German => ("German", "독일어"),
            Language::Italian => ("Italian", "이탈리아어"),
            Language::Portuguese => ("Portuguese", "포르투갈어"),
            Language::Russian => ("Russian", "러시아어"),
            Language::Ukrainian => ("Ukrainian", "우크라이나어"),
            Language::Greek => ("Greek", "그리스어"),
            Language::Other => ("Other (A–Z)", "그 밖의 언어 (A–Z)"),
        };
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }

    /// Empty if the packs do not use `name`.
    pub fn part_of_speech(self, name: &str) -> &'static str {
        let mut names = Self::English.parts_of_speech().split('|').zip(self.parts_of_speech().split('|'));
        names.find(|&(known, _)| known == name).map_or("", |(_, own)| own)
    }

    /// A player with no name goes by their cat's number, which stays as others come and go.
    pub fn player_label(self, player: &Player) -> String {
        match &player.name {
            Some(name) => without_direction_controls(name),
            None => self.unnamed_player(player.colour + 1),
        }
    }

    pub fn list_title(self, name: &str) -> String {
        if name.is_empty() { self.untitled() } else { name }.to_owned()
    }

    /// `4:07`, or `1:04:07`.
    pub fn duration(self, seconds: u16) -> String {
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

pub fn month_name(date: Date) -> &'static str {
    let names = "January February March April May June July August September October November December";
    names.split(' ').nth(usize::from(date.month()) - 1).unwrap_or_default()
}
