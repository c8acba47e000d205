//! Texts of a duel.

use guesswork::engine::bulls_cows::{Code, Rules};
use guesswork::solver::Strength;
use guesswork::solver::book::is_provable;

use crate::games::bulls_cows::Marked;
use crate::i18n::{Lang, texts};

texts! {
    set_secret(player: &str) => "{player}, set your secret.", "{player}, 정답을 정하세요.";
    to_guess(player: &str) => "{player} to guess.", "{player} 차례예요.";
    pass_the_phone(player: &str) => "Pass the phone to {player}.", "{player}에게 넘겨주세요.";
    sought(secret: Marked<Code>) => "Had to find {secret}", "찾던 정답 {secret}";
    guess_waits(guess: Marked<Code>) => "{guess} will be played once the computer has moved.",
        "컴퓨터 차례가 끝나면 낼 답: {guess}";
    guess_too_early => "That guess was not taken: one is already waiting for the computer.",
        "먼저 낸 답이 기다리고 있어요. 컴퓨터 차례가 끝나면 다시 입력하세요.";
    help_duel => "Each side guesses the other’s secret, and both get the same number of turns.",
        "서로 상대가 숨긴 정답을 맞혀요. 기회는 똑같아요.";
    winner(player: &str) => "{player} wins!", "{player} 승리!";
    draw => "A draw.", "비겼어요.";
    last_chance => "Find it now for a draw.", "이번에 맞히면 비겨요.";
    you => "You", "나";
    computer => "Computer", "컴퓨터";
    set_secret_for_computer => "Set a secret for the computer to find.", "컴퓨터가 맞힐 정답을 정하세요.";
    your_turn => "Your turn.", "내 차례예요.";
    you_win => "You win!", "이겼어요!";
    option_strength => "The computer’s strength", "컴퓨터 실력";
    easy => "Easy", "쉬움";
    normal => "Normal", "보통";
    perfect => "Perfect", "완벽";
    expert => "Expert", "고수";
}

impl Lang {
    /// The strongest is called perfect only under rules where its every guess is proven best.
    pub fn strength(self, rules: Rules, strength: Strength) -> &'static str {
        match strength {
            Strength::Easy => self.easy(),
            Strength::Normal => self.normal(),
            Strength::Perfect if is_provable(rules) => self.perfect(),
            Strength::Perfect => self.expert(),
        }
    }
}
