//! Texts of setting homework.

use super::plan::Refusal;
use crate::features::homework::Mode;
use crate::features::password::MIN_LENGTH;
use crate::i18n::grammar::count;
use crate::i18n::{Lang, texts};

texts! {
    setting_heading => "New homework", "새 숙제";
    setting_title => "Title", "숙제 이름";
    setting_mode => "How pupils answer", "푸는 방법";
    setting_spelling => "Spelling", "철자 쓰기";
    setting_shorter_link => "A shorter link may fit in a QR code.", "링크가 짧아져서 QR 코드에 담기 쉬워요.";
    setting_class => "Class", "반 이름";
    setting_class_explained => "Results are filed under it. With only one class, you can leave it empty.",
        "결과가 이 반으로 모여요. 반이 하나뿐이면 비워 둬도 돼요.";
    setting_known_classes => "Your classes", "내 반";
    setting_write_it_down => "Write it down: nobody can recover it.", "꼭 적어 두세요. 잊으면 아무도 찾아 줄 수 없어요.";
    setting_password_purpose => "It opens your pupils’ results, so keep it from them.",
        "결과를 여는 비밀번호예요. 학생에게는 보여 주지 마세요.";
    setting_copy_password => "Copy the password", "비밀번호 복사";
    setting_other_password(least: usize) =>
        "If you have one from another device, type that instead. One of your own needs {least} characters or more.",
        "다른 기기에서 쓰던 비밀번호가 있으면 그걸 입력하세요. 직접 정하려면 {least}자 이상이어야 해요.";
    setting_old_results_stay(least: usize) =>
        "It starts with this homework. Earlier results stay, and this device still opens them. One of your own needs {least} characters or more.",
        "이번 숙제부터 쓰여요. 예전 결과는 그대로 남고, 이 기기에서 계속 열려요. 직접 정하려면 {least}자 이상이어야 해요.";
    setting_no_phrase => "No password could be proposed. Check your connection, or type your own.",
        "추천 비밀번호를 만들지 못했어요. 인터넷 연결을 확인하거나 직접 입력해 주세요.";
    setting_new_password => "Choose a new password", "새 비밀번호 정하기";
    setting_submit => "Get the homework’s link", "숙제 링크 만들기";
    setting_done => "The homework is set.", "숙제를 만들었어요.";
    setting_what_next => "Send it to the class. For another class, change the class above and get its own link.",
        "이 링크를 반에 보내 주세요. 다른 반에도 내려면 위에서 반 이름을 바꾸고 링크를 새로 만드세요.";
    setting_key_not_kept =>
        "This browser could not keep your key, and will ask for the password again. Write it down before you send the link:",
        "이 브라우저에 열쇠를 저장하지 못해서 비밀번호를 다시 물어볼 거예요. 링크를 보내기 전에 꼭 적어 두세요.";
    setting_not_saved => "This browser could not save the homework, so keep its link. The link works, and its results can be read.",
        "이 브라우저에 숙제를 저장하지 못했으니 링크를 따로 보관해 주세요. 링크는 그대로 쓸 수 있고 결과도 읽을 수 있어요.";
    setting_meanings_missing(words: usize) =>
        "Spelling asks by the meaning, which is missing for {}. Add it in the table, or choose Hangman." [count(words, "word")],
        "철자 쓰기는 뜻을 보고 푸는데, 뜻이 없는 단어가 {words}개 있어요. 표에 뜻을 넣거나 단어 맞히기를 골라 주세요.";
    setting_too_long => "This list is too long for one homework’s link. Set it in parts.",
        "목록이 길어서 숙제 링크 하나에 담을 수 없어요. 나눠서 내 주세요.";
    setting_short_password(least: usize) => "A password needs at least {least} characters.", "비밀번호는 {least}자 이상이어야 해요.";
}

impl Lang {
    pub fn setting_mode_name(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Hangman => self.hangman(),
            Mode::Spelling => self.setting_spelling(),
        }
    }

    pub fn setting_refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::MeaningsMissing(words) => self.setting_meanings_missing(words),
            Refusal::TooLong => self.setting_too_long().to_owned(),
            Refusal::ShortPassword => self.setting_short_password(MIN_LENGTH),
        }
    }

    /// What a homework is called beside its link.
    pub fn setting_name(self, title: &str, class: &str) -> String {
        let title = self.homework_title(title);
        if class.is_empty() { title.to_owned() } else { format!("{title} · {class}") }
    }
}
