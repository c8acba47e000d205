//! Texts of the doors.

use crate::i18n::texts;

texts! {
    far_apart => "Far apart", "멀리 있는 친구와";
    about_far_apart => "Set a secret and send a link. Your friend can send one back.", "문제를 내서 링크로 보내요. 친구도 문제로 답해요.";
    on_this_phone => "On this phone", "이 폰으로 둘이서";
    about_numbers_on_this_phone => "Each of you sets a secret, and you take turns to guess.", "서로 정답을 숨기고 번갈아 맞혀요.";
    a_group => "A group", "여럿이 함께";
    about_group => "A match: the same five secrets for everyone. Fewest guesses wins.", "모두 같은 문제 5개를 풀고 순위를 겨루는 단체전이에요.";
    other_matches => "Another match", "다른 단체전 하기";
    with_computer => "With the computer", "컴퓨터와";
    about_computer_duel => "Each of you has a secret. Who finds the other’s first?", "서로 정답을 숨겨요. 누가 먼저 맞힐까요?";
    about_computer_guesses => "Think of a secret, and tell the computer how close it gets.",
        "정답을 마음속으로 정하고, 컴퓨터의 답을 판정해 주세요.";
}
