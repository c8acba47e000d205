//! Texts of setting a challenge, and of a friend's word.

use crate::i18n::texts;

texts! {
    challenge_how => "Set a secret for a friend to find.", "친구가 맞힐 정답을 정하세요.";
    or_pass_the_phone => "Or pass the phone", "옆 친구에게 폰 넘겨주기";
    replace_game_question => "End the game on this phone?", "이 폰으로 하던 게임을 끝낼까요?";
    replace_game_cost => "Two players have a game under way here. It will be lost, and one with this secret starts.",
        "둘이서 하던 게임은 사라지고, 이 정답으로 새로 시작해요.";
    invitation => "Can you guess my secret?", "내가 낸 문제, 맞혀 보세요!";
    word_for_a_friend => "One of you sets a word, and the other guesses it.", "한 사람이 단어를 정하면 다른 사람이 맞혀요.";
}
