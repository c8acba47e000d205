//! Texts that several screens share, and those of the selector.

use super::Lang;
use crate::engine::Date;
use crate::formats::envelope::LinkError;
use crate::player::round::Kind;

texts! {
    tag => "en", "ko";
    own_name => "English", "한국어";
    app_name => "Guesswork", "맞혀봐";
    bulls_cows => "Bulls and Cows", "숫자야구";
    bulls_cows_pitch => "Crack the secret number", "숨은 숫자를 찾아봐요";
    hangman => "Hangman", "단어 맞히기";
    hangman_pitch => "Find the word, letter by letter", "영어 단어를 한 글자씩 맞혀요";
    in_progress => "In progress", "하는 중";
    home => "Home", "처음으로";
    close => "Close", "닫기";
    cancel => "Cancel", "취소";
    retry => "Try again", "다시 시도";
    loading => "Loading…", "불러오는 중…";

    help => "Help", "도움말";
    options => "Options", "설정";
    options_apply_next => "If you have begun this game, these apply from the next.", "이미 시작했다면 다음 판부터 바뀌어요.";
    option_sound => "Sound", "소리";
    sound_explained => "A short tune for each move.", "답을 낼 때마다 짧은 소리가 나요.";
    option_vibration => "Vibration", "진동";
    vibration_explained => "A tick for each move.", "답을 낼 때마다 살짝 떨려요.";
    show_secret => "Show the secret", "정답 보기";
    hint => "Hint", "힌트";
    give_up => "Give up", "포기";
    give_up_question => "Give up this game?", "이번 판을 포기할까요?";
    give_up_cost => "The answer is shown, and the game counts as a loss.", "정답을 볼 수 있지만, 진 걸로 기록돼요.";
    the_answer => "The answer:", "정답:";
    helped => "helped", "도움 받음";
    devious => "Devious mode", "심술 모드";
    devious_explained => "The computer keeps changing its secret, but never lies.",
        "컴퓨터가 정답을 자꾸 바꿔요. 그래도 거짓말은 안 해요.";

    replay_question => "Play again?", "한 판 더 할까요?";
    next_question => "Keep going?", "계속할까요?";
    new_game => "New game", "새 게임";
    continue_game => "Continue your game", "하던 게임 이어 하기";
    next_word => "Next word", "다음 단어";
    quit => "Quit", "그만하기";
    replay_error => "Press 1 to play on, or 0 to quit.", "계속하려면 1, 그만하려면 0을 눌러 주세요.";

    share => "Share", "공유";
    share_result => "Share result", "결과 공유";
    copy_link => "Copy link", "링크 복사";
    copied => "Copied", "복사했어요";
    copy_by_hand => "The text is selected. Copy it from here.", "선택된 글을 직접 복사해 주세요.";
    link => "Link", "링크";
    link_damaged => "This link is cut short or damaged. Ask for it again, and copy all of it.",
        "링크가 잘렸거나 망가졌어요. 링크를 다시 받아 끝까지 복사해 주세요.";
    link_newer => "A newer version made this link. Reload the page to update.",
        "새 버전에서 만든 링크예요. 페이지를 새로 고쳐 주세요.";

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
    in_app_browser => "KakaoTalk keeps your games to itself.", "카카오톡 안에서는 기록이 따로 저장돼요.";
    open_in_browser => "Open in your browser", "브라우저로 열기";
    save_newer => "A newer version saved some data, which is left untouched. Reload to update.",
        "새 버전에서 저장한 기록은 그대로 두었어요. 페이지를 새로 고쳐 주세요.";

    date(date: Date) => "{} {}, {}" [month_name(date), date.day(), date.year()],
        "{}년 {}월 {}일" [date.year(), date.month(), date.day()];
    month(date: Date) => "{} {}" [month_name(date), date.year()], "{}년 {}월" [date.year(), date.month()];
}

fn month_name(date: Date) -> &'static str {
    let names = "January February March April May June July August September October November December";
    names.split(' ').nth(usize::from(date.month()) - 1).unwrap_or_default()
}

impl Lang {
    pub fn game_name(self, kind: Kind) -> &'static str {
        match kind {
            Kind::BullsCows => self.bulls_cows(),
            Kind::Hangman => self.hangman(),
        }
    }

    pub fn link_error(self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged(),
            LinkError::Newer => self.link_newer(),
        }
    }
}
