//! Texts that follow the rules in force: their names, their help, and why a code breaks them.

use guesswork::engine::bulls_cows::{CodeError, Rules, TurnLimit, Zero};

use super::pegs::are_pegs;
use crate::i18n::grammar::{Grouped, as_subject, as_topic};
use crate::i18n::{Lang, texts};

texts! {
    pegs(pegs: usize) => "{pegs} pegs", "{pegs}칸";
    range(lowest: u8, highest: u8) => "{lowest}–{highest}", "{lowest}~{highest}";
    range_not_first(highest: u8) => "0–{highest}, not 0 first", "0~{highest}, 맨 앞 0 빼고";
    range_of_pegs(highest: u8) => "colours 1–{highest}", "색깔 1~{highest}";
    with_repeats => "repeats", "겹쳐도 됨";
    next_game_has(rules: &str) => "Next game: {rules}", "다음 판: {rules}";

    different_digits(digits: usize) => "{digits} different digits", "서로 다른 숫자 {digits}개";
    any_digits(digits: usize) => "{digits} digits", "숫자 {digits}개";
    different_pegs(pegs: usize) => "{pegs} different colours", "서로 다른 색깔 {pegs}개";
    any_pegs(pegs: usize) => "{pegs} pegs", "색깔 {pegs}개";
    digits_may_repeat => "Digits may repeat.", "겹쳐도 돼요.";
    pegs_may_repeat => "Colours may repeat.", "겹쳐도 돼요.";
    enter_digits(code: &str) => "Enter {code}.", "{code}를 입력하세요.";
    pick_pegs(code: &str) => "Pick {code}.", "{code}를 고르세요.";

    not_a_digit(found: char) => "“{found}” is not a digit. Use digits only.", "숫자가 아닌 글자({found})가 있어요.";
    not_a_peg(found: char, highest: u8) => "“{found}” is not a digit. The colours are 1 to {highest}.",
        "숫자가 아닌 글자({found})가 있어요. 색깔은 1~{highest}번이에요.";
    nothing_entered(expected: usize) => "Nothing is typed yet. Enter {expected} digits.",
        "아직 비어 있어요. 숫자 {expected}개를 입력하세요.";
    nothing_picked(expected: usize) => "Nothing is picked yet. Pick {expected} pegs.",
        "아직 비어 있어요. 색깔 {expected}개를 고르세요.";
    wrong_length(expected: usize, found: usize) => "Enter exactly {expected} digits, not {}." [Grouped(found)],
        "{expected}자리를 입력하세요. 지금은 {}자리예요." [Grouped(found)];
    wrong_peg_count(expected: usize, found: usize) => "Pick exactly {expected} pegs, not {}." [Grouped(found)],
        "색깔 {expected}개를 고르세요. 지금은 {}개예요." [Grouped(found)];
    repeated(digit: u8) => "{digit} is repeated. Use different digits.",
        "{} 겹쳐요. 서로 다른 숫자를 입력하세요." [as_subject(&digit)];
    repeated_peg(digit: u8) => "{digit} is repeated. Use different colours.", "{digit}번이 겹쳐요. 서로 다른 색깔을 고르세요.";
    has_zero => "0 is not used in this game. Use 1 to 9.", "이번 판에는 0을 안 써요. 1~9만 입력하세요.";
    out_of_range(digit: u8, lowest: u8, highest: u8) => "{digit} is not used in this game. Use {lowest} to {highest}.",
        "{} 이번 판에 안 써요. {lowest}~{highest}만 입력하세요." [as_topic(&digit)];
    leading_zero => "In this game a number cannot start with 0.", "이번 판에서는 0으로 시작할 수 없어요.";

    help_find(code: &str) => "Find the secret: {code}.", "{code}로 된 정답을 찾아요.";
    help_colour_keys(highest: u8) => "The keys 1 to {highest} are the colours.", "1~{highest} 키로 색깔을 골라요.";
    help_zero_anywhere => "It may start with 0.", "정답은 0으로 시작할 수도 있어요.";
    help_zero_not_first => "It does not start with 0.", "정답은 0으로 시작하지 않아요.";
    help_zero_never => "It has no 0.", "정답에 0은 없어요.";
    help_ten_turns => "You have ten guesses.", "기회는 10번이에요.";
    help_twelve_turns => "You have twelve guesses.", "기회는 12번이에요.";
    help_no_limit => "Guess as often as you like.", "맞힐 때까지 할 수 있어요.";

    option_presets => "Game", "게임 종류";
    preset_standard => "Standard", "기본";
    about_standard => "The classic", "네 자리";
    preset_three => "Three digits", "세 자리";
    about_three => "Quicker", "더 빠르게";
    preset_five => "Five digits", "다섯 자리";
    about_five => "Harder", "더 어렵게";
    about_colours => "4 of 6, with repeats", "6색 4칸, 겹쳐도 됨";
    preset_hard_colours => "Hard colours", "어려운 색깔";
    about_hard_colours => "5 of 8, with repeats", "8색 5칸, 겹쳐도 됨";
    single_rules => "More rules", "규칙 직접 정하기";
    option_length => "Length", "길이";
    option_digits => "Digits", "쓰는 숫자";
    option_repeats => "Repeats", "겹치기";
    repeats_explained => "A digit or a colour may be used more than once.", "같은 숫자나 색깔을 여러 번 쓸 수 있어요.";
    option_limit => "Turns", "기회";
    rules_wait => "This game stays as it is. Your choice starts with the next.", "이번 판은 그대로예요. 고른 규칙은 다음 판부터 써요.";
    play_colours_now => "Play Colours now, and finish this later", "이번 판은 두고 지금 색깔로 하기";
    colours_wait => "If you pick another game, this one waits for you under Colours.",
        "다른 게임을 골라도 이번 판은 첫 화면의 ‘색깔’에 남아 있어요.";
}

impl Lang {
    /// `4 digits`, or `4 pegs`.
    pub fn places(self, rules: Rules) -> String {
        let places = rules.length.digits();
        if are_pegs(rules) { self.pegs(places) } else { self.digits(places) }
    }

    /// `0–9`, or `colours 1–6`.
    pub fn digit_range(self, rules: Rules) -> String {
        let highest = rules.highest.digit();
        if are_pegs(rules) {
            self.range_of_pegs(highest)
        } else if rules.zero == Zero::NotFirst {
            self.range_not_first(highest)
        } else {
            self.range(*rules.digits().start(), highest)
        }
    }

    /// The rules without their limit: `4 digits · 0–9`, or `4 pegs · colours 1–6 · repeats`.
    pub fn code_rules(self, rules: Rules) -> String {
        let text = format!("{} · {}", self.places(rules), self.digit_range(rules));
        if rules.repeats { format!("{text} · {}", self.with_repeats()) } else { text }
    }

    /// `4 digits · 0–9 · 10 turns`.
    pub fn rules(self, rules: Rules) -> String {
        format!("{} · {}", self.code_rules(rules), self.limit(rules.limit))
    }

    /// Puts what a code is made of, such as `4 different digits`, into `sentence`, and says if they may repeat.
    pub fn about_code(self, rules: Rules, sentence: fn(Self, &str) -> String) -> String {
        let places = rules.length.digits();
        let pegs = are_pegs(rules);
        if rules.repeats {
            let code = if pegs { self.any_pegs(places) } else { self.any_digits(places) };
            let may_repeat = if pegs { self.pegs_may_repeat() } else { self.digits_may_repeat() };
            format!("{} {may_repeat}", sentence(self, &code))
        } else {
            let code = if pegs { self.different_pegs(places) } else { self.different_digits(places) };
            sentence(self, &code)
        }
    }

    /// Asks for a guess or a secret.
    pub fn enter_code(self, rules: Rules) -> String {
        self.about_code(rules, if are_pegs(rules) { Self::pick_pegs } else { Self::enter_digits })
    }

    pub fn code_error(self, rules: Rules, error: CodeError) -> String {
        let pegs = are_pegs(rules);
        match error {
            CodeError::NotADigit(found) if pegs => self.not_a_peg(found, rules.highest.digit()),
            CodeError::NotADigit(found) => self.not_a_digit(found),
            CodeError::WrongLength { expected, found: 0 } if pegs => self.nothing_picked(expected),
            CodeError::WrongLength { expected, found: 0 } => self.nothing_entered(expected),
            CodeError::WrongLength { expected, found } if pegs => self.wrong_peg_count(expected, found),
            CodeError::WrongLength { expected, found } => self.wrong_length(expected, found),
            CodeError::Repeated(digit) if pegs => self.repeated_peg(digit),
            CodeError::Repeated(digit) => self.repeated(digit),
            CodeError::HasZero => self.has_zero().to_owned(),
            CodeError::OutOfRange { digit, lowest, highest } => self.out_of_range(digit, lowest, highest),
            CodeError::LeadingZero => self.leading_zero().to_owned(),
        }
    }

    pub fn rules_explained(self, rules: Rules) -> String {
        let secret = self.about_code(rules, Self::help_find);
        let digits = match rules.zero {
            Zero::Anywhere => self.help_zero_anywhere().to_owned(),
            Zero::NotFirst => self.help_zero_not_first().to_owned(),
            Zero::Never if are_pegs(rules) => self.help_colour_keys(rules.highest.digit()),
            Zero::Never => self.help_zero_never().to_owned(),
        };
        let limit = match rules.limit {
            TurnLimit::Ten => self.help_ten_turns(),
            TurnLimit::Twelve => self.help_twelve_turns(),
            TurnLimit::Unlimited => self.help_no_limit(),
        };
        format!("{secret} {digits} {limit}")
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Length;

    use super::*;

    #[test]
    fn a_refusal_names_its_cause_in_the_words_of_the_game() {
        let five = Rules { length: Length::Five, ..Rules::default() };
        let no_repeats = Rules { repeats: false, ..Rules::COLOURS };
        for (rules, typed, message) in [
            (five, "1234", "Enter exactly 5 digits, not 4."),
            (Rules::COLOURS, "", "Nothing is picked yet. Pick 4 pegs."),
            (Rules::COLOURS, "12345", "Pick exactly 4 pegs, not 5."),
            (Rules::COLOURS, "1r23", "“r” is not a digit. The colours are 1 to 6."),
            (Rules::COLOURS, "1170", "7 is not used in this game. Use 1 to 6."),
            (Rules::HARD_COLOURS, "11023", "0 is not used in this game. Use 1 to 8."),
            (no_repeats, "1223", "2 is repeated. Use different colours."),
        ] {
            assert_eq!(Lang::English.code_error(rules, rules.parse(typed).unwrap_err()), message);
        }
    }

    #[test]
    fn a_prompt_says_what_a_code_is_made_of() {
        let any_digits = Rules { repeats: true, ..Rules::default() };
        let different_pegs = Rules { repeats: false, ..Rules::COLOURS };
        for (rules, english, korean) in [
            (Rules::default(), "Enter 4 different digits.", "서로 다른 숫자 4개를 입력하세요."),
            (any_digits, "Enter 4 digits. Digits may repeat.", "숫자 4개를 입력하세요. 겹쳐도 돼요."),
            (different_pegs, "Pick 4 different colours.", "서로 다른 색깔 4개를 고르세요."),
            (Rules::COLOURS, "Pick 4 pegs. Colours may repeat.", "색깔 4개를 고르세요. 겹쳐도 돼요."),
        ] {
            assert_eq!(Lang::English.enter_code(rules), english);
            assert_eq!(Lang::Korean.enter_code(rules), korean);
        }
    }

    #[test]
    fn the_rules_are_named_whole() {
        let with_repeats = Rules { repeats: true, zero: Zero::NotFirst, ..Rules::default() };
        assert_eq!(
            [Rules::default(), with_repeats, Rules::HARD_COLOURS].map(|rules| Lang::English.rules(rules)),
            [
                "4 digits · 0–9 · 10 turns",
                "4 digits · 0–9, not 0 first · repeats · 10 turns",
                "5 pegs · colours 1–8 · repeats · 12 turns",
            ]
        );
    }
}
