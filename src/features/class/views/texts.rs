//! Texts of the teacher's screens.

use guesswork::engine::Date;

use crate::features::class::model::{Attempt, Class, Gradebook, Pupil, WordTally};
use crate::features::homework::{Mark, WordResult};
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, month_name, texts};
use crate::names::isolated;
use crate::platform::clock;

texts! {
    paste_results => "Paste hand-ins or a chat", "제출한 글이나 대화를 붙여 넣으세요";
    choose_chat => "Chat file", "대화 파일";
    reading_results => "Reading the results…", "결과를 읽는 중…";
    chat_too_large(megabytes: usize, links: usize) =>
        "That is over {megabytes} MB or {} links, so none of it was read. Paste a shorter stretch of the chat." [Grouped(links)],
        "{megabytes}MB나 링크 {}개를 넘어서 읽지 않았어요. 대화를 나눠서 넣어 주세요." [Grouped(links)];
    no_results_found => "No result link was found. If the chat is a ZIP file, unpack it and choose the text in it.",
        "결과 링크를 찾지 못했어요. 압축 파일이라면 풀어서 안에 있는 글 파일을 골라 주세요.";
    only_homework_links => "That has the link to the homework, and no result yet.", "숙제 링크만 있고, 제출한 결과는 없어요.";
    results_found(results: usize, new: usize) => "{} found, {} new." [count(results, "result"), Grouped(new)],
        "결과 {}개 중 {}개가 새 결과예요." [Grouped(results), Grouped(new)];
    results_updated(results: usize) => "{} updated." [Grouped(results)], "{}개는 새 내용으로 고쳤어요." [Grouped(results)];
    filed_under(class: &str) => "Class: {class}", "반: {class}";
    unread_links(links: usize) => "{} could not be read." [count(links, "link")], "링크 {}개는 읽지 못했어요." [Grouped(links)];
    results_locked(links: usize) => "Waiting for a password: {}." [count(links, "link")],
        "링크 {}개가 비밀번호를 기다려요." [Grouped(links)];
    results_not_saved(results: usize) =>
        "{} could not be saved. Their class shows only these for now, and they go when this page closes." [count(results, "result")],
        "결과 {}개를 저장하지 못했어요. 그 반에는 지금 이 결과만 보이고, 창을 닫으면 사라져요." [Grouped(results)];
    results_stay_here => "Results are self-reported, and stay on this device. Nothing else of a chat is kept.",
        "결과는 학생이 직접 보낸 것이고, 이 기기에만 저장돼요. 대화의 다른 내용은 남기지 않아요.";

    no_class_yet => "Set a list as homework, and paste what comes back above. Each result finds its own class.",
        "단어 목록을 숙제로 내고, 학생들이 보낸 글을 위에 붙여 넣으세요. 반별로 알아서 정리돼요.";
    no_homework_yet => "This class has no homework yet.", "이 반에는 아직 숙제가 없어요.";
    nothing_handed_in => "Nothing has come back yet. Paste the chat above when it has.",
        "아직 들어온 결과가 없어요. 학생들이 보내면 위에 붙여 넣으세요.";
    go_set_homework => "Set homework", "숙제 내러 가기";
    start_from_roll => "Or start a class from its roll", "명단으로 반 만들기";
    name_of_class => "Class name", "반 이름";
    class_name_too_long(most: usize) => "A class’s name has at most {most} characters.", "반 이름은 {most}자까지 쓸 수 있어요.";
    unnamed_class => "My class", "우리 반";
    choose_class => "Classes", "반 고르기";
    new_class => "New class", "새 반 만들기";
    choose_homework => "Choose homework", "숙제 고르기";
    homework_tab => "Homework", "숙제별";
    term_tab => "Term", "학기 전체";
    class_menu => "Class menu", "반 메뉴";
    send_link_again => "Send again", "다시 보내기";
    roll_heading => "The roll, to see who is missing", "명단 (안 낸 학생 찾기)";
    new_password_explained => "It starts with the next homework. Every result stays, and this device still opens earlier homework.",
        "다음 숙제부터 쓰여요. 결과는 모두 남고, 예전 숙제도 이 기기에서 계속 열려요.";
    new_password_chosen => "From now on, new homework is sealed to this password.", "이제부터 내는 숙제는 이 비밀번호로 잠겨요.";
    new_password_not_kept => "This browser could not keep the key, so the new password lasts only until this page closes.",
        "이 브라우저에 열쇠를 저장하지 못해서, 새 비밀번호는 창을 닫기 전까지만 쓰여요.";

    pupils(pupils: usize) => "{}" [count(pupils, "pupil")], "{}명" [Grouped(pupils)];
    homework_count(weeks: usize) => "{} of homework" [count(weeks, "piece")], "숙제 {weeks}개";
    handed_in_by(pupils: usize) => "{} handed in" [Grouped(pupils)], "{}명 제출" [Grouped(pupils)];
    done_of(done: usize, weeks: usize) => "{done} of {weeks} handed in", "{weeks}번 중 {done}번 제출";
    first_seen(moment: &str) => "since {moment}", "{moment}부터";
    off_roll => "not on the roll", "명단에 없음";
    sent_twice => "two first attempts", "두 번 풀어 제출";
    all_handed_in => "Everyone has handed in.", "모두 냈어요.";
    not_handed_in => "Not handed in", "안 냄";
    column_done => "Done", "제출";
    key_found_later => "Missed, then found", "놓쳤다가 다시 맞힘";
    tries_in_all(tries: usize) => "{tries} tries in all", "모두 {tries}번 시도";
    week_in_words(known: usize, with_effort: usize, missed: usize) =>
        "{known} known, {with_effort} with effort, {missed} missed", "아는 단어 {known}, 어렵게 맞힘 {with_effort}, 놓침 {missed}";
    term_explained => "A number is the words known: green from 80%, yellow from 50%.",
        "숫자는 아는 단어 수예요. 80%부터 초록, 50%부터 노랑이에요.";
    month_and_day(date: Date) => "{} {}" [&month_name(date)[..3], date.day()], "{}월 {}일" [date.month(), date.day()];

    hardest_words => "Hardest words", "어려워한 단어";
    teach_again => "Words to teach again", "다시 가르칠 단어";
    own_hard_words => "Hard words", "어려운 단어";
    more_hard_words(words: usize) => "and {} more" [Grouped(words)], "외 {}개" [Grouped(words)];
    missed_by(pupils: usize) => "{pupils} missed", "{pupils}명 놓침";
    effort_by(pupils: usize) => "{pupils} with effort", "{pupils}명 어렵게 맞힘";
    make_list => "Make a list of these", "이 단어로 목록 만들기";
    list_made => "It is saved in your lists.", "단어 목록에 저장했어요.";

    one_pupil_question => "Is this one pupil?", "같은 학생인가요?";
    pairs_to_check(pairs: usize) => "{} to check" [count(pairs, "pair")], "{pairs}쌍 남음";
    have_same_name => "The names are the same.", "이름이 같아요.";
    have_like_names => "The names differ by one key.", "이름이 아주 비슷해요.";
    have_same_number => "The numbers are the same.", "번호가 같아요.";
    join_rows => "Join them", "합치기";
    keep_rows_apart => "They are two", "다른 학생이에요";
    join_with => "Join with…", "다른 줄과 합치기";
    join_explained => "Choose the row that is the same pupil. You can undo it.", "같은 학생인 줄을 고르세요. 되돌릴 수 있어요.";
    sent_from(senders: usize) => "Sent from {senders} devices or runs", "{senders}곳에서 보냈어요";
    split_off => "Split off", "따로 나누기";
    rows_joined(name: &str) => "Joined into one row: {name}", "한 줄로 합쳤어요: {name}";
    rows_split(name: &str) => "Kept as a row of its own: {name}", "다른 학생으로 나눴어요: {name}";
    change_not_saved => "Nothing was changed, because the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 바꾸지 못했어요.";

    delete_class => "Delete this class", "이 반 삭제";
    delete_homework => "Delete this homework", "이 숙제 삭제";
    delete_pupil => "Delete this pupil", "이 학생 삭제";
    delete_one_result => "Delete one result", "결과 하나 삭제";
    really_delete => "Delete it?", "삭제할까요?";
    class_deletion(class: &str) => "{class}: its roll, its homework and every result go from this device.",
        "{class}: 명단과 숙제, 모든 결과가 이 기기에서 사라져요.";
    homework_deletion(title: &str, results: usize) => "{title}: it goes from this device, with {}." [count(results, "result")],
        "{title}: 숙제와 결과 {results}개가 이 기기에서 사라져요.";
    pupil_deletion(name: &str, results: usize) => "{name}: their row goes from this device, with {}." [count(results, "result")],
        "{name}: 이 학생의 결과 {results}개가 이 기기에서 사라져요.";
    result_deletion(name: &str, title: &str) => "{name}, {title}: this result goes from this device.",
        "{name}, {title}: 이 결과가 이 기기에서 사라져요.";

    only_teacher_opens => "Only the teacher can open this", "선생님만 열어 볼 수 있어요";
    sealed_explained => "It is someone’s homework, sealed like a letter. If it is yours, just send it to your teacher.",
        "편지처럼 봉해 둔 숙제예요. 내 숙제라면 그대로 선생님께 보내면 돼요.";
    go_and_play => "Play a game", "게임하러 가기";
    are_you_teacher => "Are you the teacher?", "선생님이신가요?";
    player_has_no_key(name: &str) => "{name} has not given its password on this device.",
        "{name} 플레이어는 이 기기에서 이 비밀번호를 넣은 적이 없어요.";
    open_as_player(name: &str) => "Open it as {name}", "{name} 플레이어로 열기";
    old_result_of(name: &str, title: &str) => "{name} has handed in {title}. The link is an older kind, which names no class.",
        "{name} 학생이 낸 {title} 결과예요. 예전 방식의 링크라서 반이 적혀 있지 않아요.";
    file_old_question => "Add this result to a class?", "이 결과를 반에 넣을까요?";
    file_old_result => "Add it", "표에 넣기";
}

impl Lang {
    pub fn class_title(self, class: &Class) -> String {
        if class.name.is_empty() { self.unnamed_class().to_owned() } else { isolated(&class.name) }
    }

    /// With its day, where the title alone would not tell it from another.
    pub(super) fn week_title(self, book: &Gradebook, week: usize) -> String {
        let assignment = &book.weeks[week].assignment;
        let heading = assignment.heading();
        let title = isolated(&heading);
        let alike = book.weeks.iter().filter(|other| other.assignment.heading() == heading).count();
        if alike > 1 { format!("{title} ({})", self.day_of(assignment.set)) } else { title }
    }

    pub(super) fn pupil_title(self, pupil: &Pupil) -> String {
        isolated(&pupil.name.to_string())
    }

    pub(super) fn pupil_note(self, book: &Gradebook, pupil: &Pupil) -> String {
        format!("{} · {}", self.done_of(pupil.done(), book.weeks.len()), self.since(pupil))
    }

    /// What stands under the name on a pupil's own page.
    pub(super) fn pupil_subtitle(self, book: &Gradebook, pupil: &Pupil) -> String {
        let done = self.done_of(pupil.done(), book.weeks.len());
        match self.remark_on(book, pupil) {
            Some(remark) => format!("{done} · {remark}"),
            None => done,
        }
    }

    /// What a teacher should know of a row: which namesake it is, that it may be two pupils, or that it is nobody's.
    pub(super) fn remark_on(self, book: &Gradebook, pupil: &Pupil) -> Option<String> {
        if book.pupils.iter().filter(|other| other.name == pupil.name).count() > 1 {
            Some(self.since(pupil))
        } else if pupil.attempts.len() > pupil.done() {
            Some(self.sent_twice().to_owned())
        } else if book.is_off_roll(pupil) {
            Some(self.off_roll().to_owned())
        } else {
            None
        }
    }

    fn since(self, pupil: &Pupil) -> String {
        self.first_seen(&self.moment_of(pupil.attempts[0].finished))
    }

    /// The words known, of those played.
    pub(super) fn score_of(self, attempt: &Attempt) -> String {
        format!("{}/{}", attempt.count(Mark::Known), attempt.played())
    }

    pub(super) fn effort_taken(self, result: WordResult) -> String {
        let mut parts = vec![self.word_found_with_effort().to_owned()];
        if result.misses > 0 {
            parts.push(self.misses_made(result.misses.into()));
        }
        if result.helped {
            parts.push(self.helped().to_owned());
        }
        parts.join(", ")
    }

    pub(super) fn how_missed(self, result: WordResult) -> String {
        let outcome = if result.found_later { self.key_found_later() } else { self.list_missed() };
        let mut parts = vec![outcome.to_owned()];
        if result.retries > 0 {
            parts.push(self.tries_in_all(usize::from(result.retries) + 1));
        }
        if result.helped {
            parts.push(self.helped().to_owned());
        }
        parts.join(", ")
    }

    pub(super) fn pupils_troubled(self, word: &WordTally) -> String {
        if word.missed > 0 { self.missed_by(word.missed) } else { self.effort_by(word.with_effort) }
    }

    pub(super) fn own_trouble(self, word: &WordTally) -> String {
        if word.missed > 0 { self.list_missed() } else { self.word_found_with_effort() }.to_owned()
    }

    pub fn day_of(self, millis: u64) -> String {
        self.month_and_day(clock::local_time(millis).date)
    }

    /// Release 1.0.0 kept no time, and its results have 0.
    pub(super) fn moment_of(self, millis: u64) -> String {
        if millis == 0 {
            return "?".to_owned();
        }
        let clock::LocalTime { date, hour, minute } = clock::local_time(millis);
        format!("{} {hour}:{minute:02}", self.month_and_day(date))
    }
}
