//! Texts of playing a list or a homework, and of handing it in.

use super::marks::{Mark, WordResult};
use super::score::Score;
use crate::i18n::grammar::count;
use crate::i18n::{Lang, texts};

texts! {
    learn_these => "Learn these words", "이 단어로 공부하기";
    homework_screen => "Homework", "숙제";
    first_attempts_stay => "Your first attempts still count. A word that you have begun counts as missed.",
        "처음 푼 결과는 그대로 남아요. 풀다 만 단어는 놓친 단어가 돼요.";
    number_and_name => "Number and name (7 Mina)", "번호와 이름 (예: 7 나도윤)";
    hand_in => "Hand it in", "제출하기";
    change_name => "Change", "바꾸기";
    same_pupil_question => "Is this still you?", "같은 사람인가요?";
    name_is_corrected => "Yes, correct my name", "네, 내 이름을 고칠게요";
    another_pupil => "No, I am another pupil", "아니요, 다른 학생이에요";
    another_pupil_explained => "Another pupil becomes a new player, and does the homework from the start.",
        "다른 학생은 새 플레이어가 되어 숙제를 처음부터 풀어요.";
    other_players_name => "That is another player’s name", "다른 플레이어의 이름이에요";
    other_players_name_explained(name: &str) =>
        "{name} has their own homework on this device. If you only share the name, add your number to it.",
        "{name}의 숙제는 이 기기에 따로 있어요. 이름만 같다면 앞에 번호를 붙여 주세요.";
    go_to_their_homework => "Change to that player", "그 플레이어로 바꾸기";
    only_teacher_sees => "Only your teacher can see your marks.", "점수는 선생님만 볼 수 있어요.";
    copy_for_teacher => "Copy the message", "메시지 복사";
    show_code_to_teacher => "You can also show this code to your teacher’s phone.", "선생님 휴대폰에 이 코드를 보여 줘도 돼요.";
    hand_in_not_made => "The message could not be made. Reload the page and try again.",
        "메시지를 만들지 못했어요. 페이지를 새로 고치고 다시 해 보세요.";
    has_handed_in(name: &str) => "Handed in by {name}", "{name} 제출했어요";
    words_known(known: usize, words: usize) => "{known} of {words} known", "{words}개 중 {known}개를 알고 있어요";
    known_word => "Known", "아는 단어";
    word_found_with_effort => "Found with effort", "어렵게 맞힘";
    share_score => "Share the score", "점수 공유하기";
    times_wrong(misses: usize) => "{}" [count(misses, "miss")], "{misses}번 틀림";
    with_help => "with help", "도움 받음";
    retries_left(words: usize) => "Another try: {words} left", "다시 풀기: {words}개 남음";
    projector => "Projector", "크게 보기";
    send_to_teacher => "Send to the teacher", "선생님께 보내기";
    retry_missed => "Try the missed words again", "놓친 단어 다시 풀기";
}

impl Lang {
    pub fn homework_title(self, title: &str) -> &str {
        if title.is_empty() { self.homework_screen() } else { title }
    }

    pub fn pupils_mark(self, mark: Mark) -> &'static str {
        match mark {
            Mark::Known => self.known_word(),
            Mark::FoundWithEffort => self.word_found_with_effort(),
            Mark::Missed => self.list_missed(),
        }
    }

    /// What a word's mark leaves unsaid.
    pub fn result_note(self, result: WordResult) -> String {
        let mut notes = Vec::new();
        if result.found && result.misses > 0 {
            notes.push(self.times_wrong(result.misses.into()));
        }
        if result.found && result.helped {
            notes.push(self.with_help().to_owned());
        }
        if result.found_later {
            notes.push(self.list_retried().to_owned());
        }
        notes.join(", ")
    }

    /// It names no word, since those who read it may still have the list to play.
    pub fn score_text(self, title: &str, score: &Score) -> String {
        let known = self.words_known(score.count(Mark::Known), score.answers.len());
        let mut lines = vec![format!("{} · {title}", self.app_name()), known];
        for mark in [Mark::FoundWithEffort, Mark::Missed] {
            if score.count(mark) > 0 {
                lines.push(format!("{}: {}", self.pupils_mark(mark), score.count(mark)));
            }
        }
        lines.join("\n")
    }

    /// The whole class may read it. The name is on the line before the link, which is how a damaged link is named.
    pub fn hand_in_text(self, title: &str, name: &str, link: &str) -> String {
        format!("{} · {}\n{}\n{link}", self.app_name(), self.homework_title(title), self.has_handed_in(name))
    }
}
