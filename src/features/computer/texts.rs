//! Texts of the game in which the computer guesses.

use guesswork::engine::bulls_cows::Code;

use crate::games::bulls_cows::Marked;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::texts;

texts! {
    think_of(code: &str) => "Think of {code}, and score each guess.",
        "{code}를 마음속으로 정하고, 컴퓨터가 물으면 판정을 골라 주세요.";
    scoring_repeats => "If your secret has one 3 and the guess has two, only one counts.",
        "내 정답에 3이 하나뿐이면, 컴퓨터가 3을 두 번 써도 하나만 세요.";
    is_it(guess: Code) => "Is it {guess}?", "혹시 {guess}일까요?";
    verdict_on(guess: Code) => "What did {guess} get?", "{guess}의 판정을 골라 주세요.";
    possible(secrets: usize) => "{} possible" [count(secrets, "secret")], "남은 후보 {}개" [Grouped(secrets)];
    use_guess(guess: Marked<Code>) => "Go with {guess}", "이걸로 하기: {guess}";
    other_guess => "Other guess", "직접 입력";
    contradictory => "No secret fits all these verdicts. Undo one, or enter your secret to see which was wrong.",
        "지금까지 고른 판정에 모두 맞는 답이 없어요. 되돌리거나, 정답을 입력해서 틀린 판정을 찾아보세요.";
    wrong_verdict(turn: usize, guess: Marked<Code>, right: &str) => "Guess {turn}, {guess}, should have been {right}.",
        "{turn}번째 입력({guess})에 맞는 판정: {right}";
    mend_verdict => "Correct it and go on", "고치고 계속하기";
    mend_verdicts => "Correct them and go on", "모두 고치고 계속하기";
    your_secret_is(secret: Marked<Code>) => "Your secret: {secret}", "내 정답: {secret}";
    retype_secret => "Retype", "다시 입력";
    verdict_mended(turn: usize, right: &str) => "Verdict {turn} is now {right}.", "{turn}번째 판정을 고쳤어요: {right}";
    found_in(guesses: usize) => "Found in {}!" [count(guesses, "guess")], "{guesses}번 만에 맞혔어요!";
}
