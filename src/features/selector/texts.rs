//! Texts of the selector.

use crate::i18n::texts;

texts! {
    open_list => "Your list", "하던 목록";
    your_homework => "Your homework", "내 숙제";
    ready_to_send => "Ready to send", "보내기만 하면 돼요";
    hide_homework => "Take off the list", "목록에서 빼기";
    hide_homework_question => "Take this homework off the list?", "이 숙제를 목록에서 뺄까요?";
    hide_homework_cost => "What you have played is kept. Your teacher’s link brings it back.",
        "푼 내용은 그대로 남아요. 선생님이 보낸 링크를 열면 다시 나와요.";
    open_a_link => "Open a link", "링크 열기";
    open_a_link_explained => "A link that you tap in a chat may open outside this app. Copy it and paste it here instead.",
        "채팅에서 누른 링크는 이 앱 밖에서 열릴 수 있어요. 링크를 복사해서 여기에 붙여 넣어 주세요.";
    link_or_message => "The link, or the whole message", "링크나 메시지 전체";
    open_it => "Open", "열기";
    no_link_of_ours => "There is no Guesswork link in this.", "맞혀봐 링크를 찾지 못했어요.";
    bulls_cows_pitch => "Crack the secret number", "숨은 숫자를 찾아봐요";
    hangman_pitch => "Find the word, letter by letter", "숨은 단어를 한 글자씩 맞혀요";
    in_progress => "In progress", "하는 중";
    turn_waits => "Your turn", "내 차례";
    today_pitch => "Three games a day", "하루에 세 문제";
    today_done => "See your card", "오늘의 카드 보기";
    save_streak => "Save your streak", "연속 기록을 지켜요";
    lesson_pitch => "Ten words a day", "하루에 10단어";
    versus_computer => "Computer", "컴퓨터 대결";
}
