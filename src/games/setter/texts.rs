//! Texts of setting a secret.

use crate::i18n::texts;

texts! {
    secret_word => "Secret word or phrase", "정답 단어나 짧은 말";
    optional_clue => "Clue (optional)", "단서 (안 써도 돼요)";
    clue_too_long(most: usize) => "The clue is longer than {most} characters.", "단서가 너무 길어요. {most}자까지 쓸 수 있어요.";
    some_digit_repeated => "A digit is repeated. Use different digits.", "겹치는 숫자가 있어요. 서로 다른 숫자를 입력하세요.";
    some_peg_repeated => "A colour is repeated. Use different colours.", "겹치는 색깔이 있어요. 서로 다른 색깔을 고르세요.";
    some_lone_jamo => "One of the syllables is not whole.", "덜 쓴 글자가 있어요.";
    some_other_alphabet => "One of the letters is from another alphabet, and cannot be guessed.",
        "다른 언어의 글자가 섞여 있어서 맞힐 수 없어요.";
    secret_is_set => "This is your secret. The link hides it.", "내가 정한 정답이에요. 링크만 봐서는 몰라요.";
    make_link => "Make the link", "링크 만들기";
    link_ready => "The link is ready to send", "이제 링크를 보내세요";
    optional_name => "Your name (optional)", "내 이름 (안 써도 돼요)";
}
