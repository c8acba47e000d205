//! Texts of the workbook and its button.

use crate::i18n::grammar::count;
use crate::i18n::texts;

texts! {
    workbook_download => "Download for Excel", "엑셀로 내려받기";
    workbook_writing => "Making the file…", "파일 만드는 중…";
    workbook_failed => "The Excel file could not be made. Check your connection: the first use needs the internet.",
        "엑셀 파일을 만들지 못했어요. 처음 쓸 때는 인터넷이 필요해요.";
    workbook_file(class: &str) => "{class} homework.xlsx", "{class} 숙제.xlsx";
    workbook_term => "Term", "학기";
    workbook_term_found => "Term (found)", "학기 (맞힌 단어)";
    workbook_teach_again => "Teach again", "다시 가르칠 단어";
    workbook_hard_words => "Hard words", "학생별 어려운 단어";
    workbook_legend => "Legend", "읽는 법";
    workbook_handed_in => "Handed in", "낸 숙제";
    workbook_week(title: &str, words: usize) => "{title}\n({})" [count(words, "word")], "{title}\n({words}단어)";
    workbook_missing => "missing", "안 냄";
    workbook_found => "Found", "맞힌 단어";
    workbook_known => "Known", "아는 단어";
    workbook_with_effort => "With effort", "어렵게 맞힘";
    workbook_missed => "Missed", "놓침";
    workbook_pupils_known => "Knew it", "아는 학생";
    workbook_word => "Word", "단어";
    workbook_meaning => "Meaning", "뜻";
    workbook_homework => "Homework", "숙제";
    workbook_mark => "Mark", "표시";
    workbook_known_means(misses: u8) =>
        "Known: found at the first attempt, with no help and at most {misses} misses. In spelling, with none.",
        "아는 단어: 처음 풀 때 도움 없이 {misses}번 이하로 틀리고 맞혔어요. 철자 쓰기에서는 한 번에 맞혔어요.";
    workbook_effort_means => "With effort: found at the first attempt, with help or more misses.",
        "어렵게 맞힘: 처음 풀 때 맞혔지만, 도움을 받았거나 더 많이 틀렸어요.";
    workbook_missed_means => "Missed at the first attempt.", "놓침: 처음 풀 때 맞히지 못했어요.";
    workbook_later_means => "Missed at the first attempt, and found on a later try. A number is the tries in all.",
        "처음에는 놓쳤고, 다시 풀어서 맞혔어요. 숫자는 시도한 횟수예요.";
    workbook_missing_means => "The pupil has not handed this homework in.", "이 숙제를 내지 않았어요.";
    workbook_term_means => "Under each homework: the words known, marked ○.", "숙제 아래의 숫자는 아는 단어(○)의 수예요.";
    workbook_term_found_means => "Under each homework: the words found at the first attempt, ○ and △ together.",
        "숙제 아래의 숫자는 처음 풀 때 맞힌 단어 수(○와 △)예요.";
    workbook_words_mean => "A word that was set twice counts as each pupil last played it.",
        "두 번 나온 단어는 학생마다 마지막으로 푼 결과만 넣었어요.";
    workbook_caveat => "Results are reported by the pupils’ own devices.", "결과는 학생의 기기가 직접 보낸 것이에요.";
}
