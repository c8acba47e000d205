//! Texts of the Bulls and Cows board.

use guesswork::engine::bulls_cows::{Code, CodeError, Rules, Score, TurnLimit, Zero};

use crate::games::memo::Mark;
use crate::i18n::grammar::{Grouped, as_subject, as_topic, count};
use crate::i18n::{Lang, texts};
use crate::settings::Notation;

texts! {
    enter_digits(digits: usize) => "Enter {digits} different digits.", "서로 다른 숫자 {digits}개를 입력하세요.";
    verdict_line(verdict: &str, guesses: usize) => "Result: {verdict}, guesses: {guesses}",
        "판정: {verdict}, 입력한 횟수: {guesses}";
    correct_line(guesses: usize) => "Correct! Total guesses: {guesses}", "정답입니다. 총 입력한 횟수: {guesses}";
    out => "Out", "아웃";
    bulls_and_cows(bulls: usize, cows: usize) => "{}, {}" [count(bulls, "bull"), count(cows, "cow")],
        "자리까지 맞은 숫자 {bulls}개, 숫자만 맞은 것 {cows}개";
    strikes_and_balls(strikes: usize, balls: usize) => "{}, {}" [count(strikes, "strike"), count(balls, "ball")],
        "{strikes} 스트라이크, {balls} 볼";
    legend_bull => "B bull: right place", "B 자리까지 맞음";
    legend_cow => "C cow: wrong place", "C 숫자만 맞음";
    legend_strike => "S strike: right place", "S 스트라이크: 자리까지 맞음";
    legend_ball => "B ball: wrong place", "B 볼: 숫자만 맞음";
    notation_tip => "Options can write verdicts as 1S 2B.", "설정에서 1S 2B 표시로 바꿀 수 있어요.";
    guesses_so_far => "Guesses so far", "지금까지 입력한 숫자";
    your_guess => "Your guess", "숫자 입력";
    keypad => "Keypad", "숫자 키";
    enter_key => "Enter", "입력";
    backspace_key => "Delete", "지우기";
    not_a_digit(found: char) => "“{found}” is not a digit. Use digits only.", "숫자가 아닌 글자({found})가 있어요.";
    nothing_entered(expected: usize) => "Nothing is typed yet. Enter {expected} digits.",
        "아직 비어 있어요. 숫자 {expected}개를 입력하세요.";
    wrong_length(expected: usize, found: usize) => "Enter exactly {expected} digits, not {}." [Grouped(found)],
        "{expected}자리를 입력하세요. 지금은 {}자리예요." [Grouped(found)];
    repeated(digit: u8) => "{digit} is repeated. Use different digits.",
        "{} 겹쳐요. 서로 다른 숫자를 입력하세요." [as_subject(&digit)];
    has_zero => "0 is not used in this game. Use 1 to 9.", "이번 판에는 0을 안 써요. 1~9만 입력하세요.";
    out_of_range(digit: u8, lowest: u8, highest: u8) => "{digit} is not used in this game. Use {lowest} to {highest}.",
        "{} 이번 판에 안 써요. {lowest}~{highest}만 입력하세요." [as_topic(&digit)];
    leading_zero => "In this game a number cannot start with 0.", "이번 판에서는 0으로 시작할 수 없어요.";
    contradicts(guess: Code, turn: usize, earlier: Code, verdict: &str) =>
        "{guess} cannot be the secret: guess {turn}, {earlier}, got {verdict}.",
        "{} {turn}번째 판정({earlier}, {verdict})과 맞지 않아요." [as_topic(&guess)];
    memo_how => "Memo: the keys now mark digits", "메모 중: 숫자를 눌러 표시하세요";
    memo_undo => "Undo the last mark", "방금 한 표시 되돌리기";
    memo_done => "Close the memo", "메모 끝내기";
    mark_out => "No", "없음";
    mark_in => "Yes", "있음";
    mark_at(place: u8) => "Place {place}", "{place}번째 자리";
    help_bulls_cows(digits: usize) => "Find the secret: {digits} different digits.", "서로 다른 숫자 {digits}개로 된 정답을 찾아요.";
    help_zero_anywhere => "It may start with 0.", "정답은 0으로 시작할 수도 있어요.";
    help_zero_not_first => "It does not start with 0.", "정답은 0으로 시작하지 않아요.";
    help_zero_never => "It has no 0.", "정답에 0은 없어요.";
    help_ten_turns => "You have ten guesses.", "기회는 10번이에요.";
    help_twelve_turns => "You have twelve guesses.", "기회는 12번이에요.";
    help_no_limit => "Guess as often as you like.", "맞힐 때까지 할 수 있어요.";
    example_secret => "Secret", "정답";
    example_guess => "Guess", "입력";
    example_bull(digit: u8) => "{digit} is the right digit in the right place.", "{} 숫자와 자리가 모두 맞아요." [as_topic(&digit)];
    example_cows => "1 and 2 are in the secret, in other places.", "1과 2는 정답에 있지만 자리가 달라요.";
    help_memo => "A verdict never says which digits it means. Keep notes with Memo.",
        "어느 숫자가 맞았는지는 알려 주지 않아요. 메모하면서 찾아봐요.";
    help_memo_key => "on a keyboard opens and closes the memo. While it is open, digits mark and Backspace undoes.",
        "키로 메모를 열고 닫아요. 메모 중에는 숫자 키로 표시하고 지우기 키로 되돌려요.";
    option_length => "Length", "길이";
    option_zero => "Digits", "쓰는 숫자";
    option_limit => "Turns", "기회";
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

    pub fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::NotADigit(found) => self.not_a_digit(found),
            CodeError::WrongLength { expected, found: 0 } => self.nothing_entered(expected),
            CodeError::WrongLength { expected, found } => self.wrong_length(expected, found),
            CodeError::Repeated(digit) => self.repeated(digit),
            CodeError::HasZero => self.has_zero().to_owned(),
            CodeError::OutOfRange { digit, lowest, highest } => self.out_of_range(digit, lowest, highest),
            CodeError::LeadingZero => self.leading_zero().to_owned(),
        }
    }

    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Out => self.mark_out().to_owned(),
            Mark::In => self.mark_in().to_owned(),
            Mark::At(place) => self.mark_at(place + 1),
        }
    }

    pub fn rules_explained(self, rules: Rules) -> String {
        let zero = match rules.zero {
            Zero::Anywhere => self.help_zero_anywhere(),
            Zero::NotFirst => self.help_zero_not_first(),
            Zero::Never => self.help_zero_never(),
        };
        let limit = match rules.limit {
            TurnLimit::Ten => self.help_ten_turns(),
            TurnLimit::Twelve => self.help_twelve_turns(),
            TurnLimit::Unlimited => self.help_no_limit(),
        };
        format!("{} {zero} {limit}", self.help_bulls_cows(rules.length.digits()))
    }
}
