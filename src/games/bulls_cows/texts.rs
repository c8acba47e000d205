//! Texts of the Bulls and Cows board.

use guesswork::engine::bulls_cows::{Code, Score};

use super::sentence::Marked;
use crate::games::memo::Mark;
use crate::i18n::grammar::{as_topic, count};
use crate::i18n::{Lang, texts};
use crate::settings::Notation;

texts! {
    verdict_line(verdict: &str, guesses: usize) => "Result: {verdict}, guesses: {guesses}",
        "판정: {verdict}, 입력한 횟수: {guesses}";
    correct_line(guesses: usize) => "Correct! Total guesses: {guesses}", "정답입니다. 총 입력한 횟수: {guesses}";
    answer_is(secret: Marked<Code>) => "Answer: {secret}", "정답: {secret}";
    out => "Out", "아웃";
    bulls_and_cows(bulls: usize, cows: usize) => "{}, {}" [count(bulls, "bull"), count(cows, "cow")],
        "자리까지 맞은 숫자 {bulls}개, 숫자만 맞은 것 {cows}개";
    strikes_and_balls(strikes: usize, balls: usize) => "{}, {}" [count(strikes, "strike"), count(balls, "ball")],
        "{strikes} 스트라이크, {balls} 볼";
    legend_bull => "B bull: right place", "B 자리까지 맞음";
    legend_cow => "C cow: wrong place", "C 숫자만 맞음";
    legend_cow_peg => "C cow: wrong place", "C 색깔만 맞음";
    legend_strike => "S strike: right place", "S 스트라이크: 자리까지 맞음";
    legend_ball => "B ball: wrong place", "B 볼: 숫자만 맞음";
    legend_ball_peg => "B ball: wrong place", "B 볼: 색깔만 맞음";
    notation_tip => "Options can write verdicts as 1S 2B.", "설정에서 1S 2B 표시로 바꿀 수 있어요.";
    guesses_so_far => "Guesses so far", "지금까지 입력한 숫자";
    your_guess => "Your guess", "숫자 입력";
    keypad => "Keypad", "숫자 키";
    enter_key => "Enter", "입력";
    backspace_key => "Delete", "지우기";
    contradicts(guess: Marked<Code>, turn: usize, earlier: Marked<Code>, verdict: &str) =>
        "{guess} cannot be the secret: guess {turn}, {earlier}, got {verdict}.",
        "{} {turn}번째 판정({earlier}, {verdict})과 맞지 않아요." [as_topic(&guess)];
    memo_how => "Memo: the keys now mark digits", "메모 중: 숫자를 눌러 표시하세요";
    memo_how_pegs => "Memo: the keys now mark colours", "메모 중: 색깔을 눌러 표시하세요";
    memo_undo => "Undo the last mark", "방금 한 표시 되돌리기";
    memo_done => "Close the memo", "메모 끝내기";
    mark_out => "No", "없음";
    mark_in => "Yes", "있음";
    mark_at(place: u8) => "Place {place}", "{place}번째 자리";
    example_secret => "Secret", "정답";
    example_guess => "Guess", "입력";
    example_bull(digit: u8) => "{digit} is the right digit in the right place.", "{} 숫자와 자리가 모두 맞아요." [as_topic(&digit)];
    example_bull_peg(digit: u8) => "{digit} is the right colour in the right place.", "{digit}번은 색깔과 자리가 모두 맞아요.";
    example_cows => "1 and 2 are in the secret, in other places.", "1과 2는 정답에 있지만 자리가 달라요.";
    example_three_cows => "1, 2 and 3 are in the secret, in other places.", "1, 2, 3은 정답에 있지만 자리가 달라요.";
    example_repeats => "Each place of the secret counts only once, and a right place comes first. This secret has one 1 and one 2, so any more earn nothing.",
        "정답의 한 칸은 한 번만 세고, 자리까지 맞은 것부터 세요. 이 정답에는 1과 2가 하나씩이라서 더 넣은 것은 세지 않아요.";
    help_memo_pegs => "A verdict never says which pegs it means. Keep notes with Memo.",
        "어느 색깔이 맞았는지는 알려 주지 않아요. 메모하면서 찾아봐요.";
    help_memo => "A verdict never says which digits it means. Keep notes with Memo.",
        "어느 숫자가 맞았는지는 알려 주지 않아요. 메모하면서 찾아봐요.";
    help_memo_key => "on a keyboard opens and closes the memo. While it is open, digits mark and Backspace undoes.",
        "키로 메모를 열고 닫아요. 메모 중에는 숫자 키로 표시하고 지우기 키로 되돌려요.";
    option_notation => "Verdicts", "판정 표시";
    notation_bulls => "1B2C", "1B2C";
    notation_baseball => "1S 2B, Out", "1S 2B, 아웃";
    option_warn => "Contradiction warning", "안 맞는 숫자 알림";
    warn_explained => "Points out a guess that an earlier verdict rules out.", "앞의 판정과 맞지 않는 숫자를 입력하면 알려 줘요.";
    secret_number => "Secret number", "정답 숫자";
    change_rules => "Change the rules", "규칙 바꾸기";
}

impl Lang {
    /// As it is written: `1B2C`, `1S 2B` or `아웃`.
    pub fn verdict(self, score: Score, notation: Notation) -> String {
        match notation {
            Notation::BullsCows => score.to_string(),
            Notation::Baseball if score == Score::default() => self.out().to_owned(),
            Notation::Baseball => format!("{}S {}B", score.bulls, score.cows),
        }
    }

    /// As it is said, for screen readers.
    pub fn verdict_in_words(self, score: Score, notation: Notation) -> String {
        let bulls = score.bulls.into();
        let cows = score.cows.into();
        match notation {
            Notation::BullsCows => self.bulls_and_cows(bulls, cows),
            Notation::Baseball => self.strikes_and_balls(bulls, cows),
        }
    }

    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Out => self.mark_out().to_owned(),
            Mark::In => self.mark_in().to_owned(),
            Mark::At(place) => self.mark_at(place + 1),
        }
    }
}
