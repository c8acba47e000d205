//! Texts of the hints and the reviews.

use super::grammar::{Grouped, as_topic, count, series};
use super::{Hundredths, Lang};
use crate::engine::bulls_cows::Code;
use crate::engine::hangman::Letter;
use crate::solver::{Advice, Deduction, Fact, Review};

texts! {
    thinking => "Thinking…", "생각하는 중…";
    coach_failed => "The coach could not start. Check your connection.", "코치를 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.";
    estimate => "Estimate: still searching", "예상값: 더 좋은 숫자를 찾는 중";
    close_hint => "Stop and close the hint", "힌트 닫기";
    more_hint => "Press Hint again for more.", "힌트를 한 번 더 누르면 다음 힌트가 나옵니다.";

    secrets_left(left: usize) => "{} still possible." [count(left, "secret")], "정답 후보가 {}개 남았습니다." [Grouped(left)];
    no_fact_yet => "Make a guess first: there is nothing to work out yet.", "첫 판정 전에는 알 수 있는 것이 없습니다.";
    proof(turns: &[usize], fact: &str) =>
        "{} {} {} that {fact}." [
            if turns.len() == 1 { "Guess" } else { "Guesses" },
            series(turns, " and "),
            if turns.len() == 1 { "shows" } else { "show" }
        ],
        "{}번째 판정을 보면 {fact}." [series(turns, ", ")];
    fact_absent(digit: u8) => "{digit} is not in the secret", "{} 정답에 없습니다" [as_topic(&digit)];
    fact_present(digit: u8) => "{digit} is in the secret", "{} 정답에 있습니다" [as_topic(&digit)];
    fact_at(digit: u8, place: usize) => "{digit} is in place {place}", "{} {place}번째 자리에 있습니다" [as_topic(&digit)];
    fact_not_at(digit: u8, place: usize) => "{digit} is not in place {place}", "{} {place}번째 자리가 아닙니다" [as_topic(&digit)];
    fact_exactly(number: usize, digits: &[usize]) => "the secret has exactly {number} of the digits {}" [series(digits, " and ")],
        "{} 중 {number}개만 정답에 있습니다" [series(digits, ", ")];
    best_guess(guess: Code) => "Best guess: {guess}.", "가장 좋은 숫자: {guess}.";
    best_so_far(guess: Code) => "Best so far: {guess}.", "지금까지 찾은 가장 좋은 숫자: {guess}.";
    why_certain => "It is the only secret left.", "남은 후보는 이것뿐입니다.";
    why_last_turn => "This is the last turn, so it is one that can win.", "마지막 기회이므로 정답일 수 있는 숫자를 골랐습니다.";
    why_splits(verdicts: usize, largest: usize, mean: Hundredths) =>
        "Its {verdicts} possible verdicts leave at most {}, and it wins in {mean} guesses on average." [Grouped(largest)],
        "판정 {verdicts}가지 중 무엇이 나와도 후보가 {}개 이하로 줄고, 평균 {mean}번이면 맞힙니다." [Grouped(largest)];
    why_not_a_candidate => "It cannot be the secret, but it tells the most.", "정답은 아니지만 후보를 줄이는 데 가장 좋습니다.";

    words_left(left: usize) => "{} in this pack still {}." [count(left, "word"), if left == 1 { "fits" } else { "fit" }],
        "이 단어 모음에서 후보가 {}개 남았습니다." [Grouped(left)];
    and_more(more: usize) => " and {} more" [Grouped(more)], " 외 {}개" [Grouped(more)];
    best_letter(letter: Letter, words: usize) => "Best letter: {letter}, in {} of them." [Grouped(words)],
        "가장 좋은 글자: {letter} (후보 {}개에 들어 있습니다)" [Grouped(words)];
    letter_exact => "Exact for this pack: no letter leads to fewer misses.", "이 단어 모음에서 가장 덜 틀리는 글자입니다. 정확히 계산했습니다.";
    letter_estimated => "An estimate: this letter is in the most words.", "가장 많은 후보에 들어 있는 글자입니다. 더 좋은 글자가 있을 수도 있습니다.";
    outside_pack => "This word is in none of the packs, so the coach cannot tell.",
        "단어 모음에 없는 단어여서 코치가 도울 수 없습니다.";

    review => "Review", "돌아보기";
    review_nothing => "There is no guess to review.", "돌아볼 입력이 없습니다.";
    review_sentence(par: Hundredths, choices: &str, luck: &str) =>
        "Perfect play averages {par} guesses; {choices}, and {luck}.", "완벽하게 풀면 평균 {par}번인데, {choices} {luck}.";
    choices_perfect => "your choices cost nothing", "매번 가장 좋은 숫자를 골랐고";
    choices_cost(cost: Hundredths) => "your choices cost {cost} more", "아쉬운 선택으로 {cost}번이 늘었고";
    luck_saved(luck: Hundredths) => "good luck saved you {luck}", "운이 좋아 {luck}번을 아꼈습니다";
    luck_cost(luck: Hundredths) => "bad luck added {luck}", "운이 나빠 {luck}번이 늘었습니다";
    luck_even => "luck made no difference", "운의 영향은 없었습니다";
    review_key => "Choice and luck are measured in guesses. Bars to the right made the game longer; bars to the left, shorter.",
        "선택과 운의 단위는 입력 횟수입니다. 막대가 오른쪽이면 그만큼 더 걸렸고, 왼쪽이면 덜 걸렸다는 뜻입니다.";
    hit => "hit", "있음";
    miss => "miss", "없음";
    column_played => "Played", "입력";
    column_left => "Left", "후보";
    column_best => "Best", "최선";
    column_choice => "Choice", "선택";
    column_luck => "Luck", "운";
    column_misses => "Cost", "손해";
    letter_review_sentence(best: usize, letters: usize) => "{best} of your {} matched the coach’s." [count(letters, "letter")],
        "고른 글자 {letters}개 중 {best}개가 최선이었습니다.";
    letter_review_key => "Relative to the words of this pack. Cost is in expected misses, and exact; ≈ marks a turn where the best letter is an estimate.",
        "이 단어 모음을 기준으로 정확히 계산했습니다. 손해는 평균 몇 번 더 틀리는지를 뜻합니다. ≈는 어림한 결과입니다.";
}

impl Lang {
    pub fn deduction(self, Deduction { fact, proof }: &Deduction) -> String {
        let fact = match *fact {
            Fact::Absent(digit) => self.fact_absent(digit),
            Fact::Present(digit) => self.fact_present(digit),
            Fact::At { digit, place } => self.fact_at(digit, place + 1),
            Fact::NotAt { digit, place } => self.fact_not_at(digit, place + 1),
            Fact::Exactly { count, ref digits } => {
                self.fact_exactly(count, &digits.iter().map(|&digit| digit.into()).collect::<Vec<_>>())
            }
        };
        self.proof(&proof.iter().map(|index| index + 1).collect::<Vec<_>>(), &fact)
    }

    /// Why the advised guess is the one to play.
    pub fn why(self, advice: &Advice) -> String {
        if advice.left == 1 {
            return self.why_certain().to_owned();
        }
        if advice.last_turn {
            return self.why_last_turn().to_owned();
        }
        let mean = Hundredths::of(f64::from(advice.total) / f64::from(advice.left));
        let splits = self.why_splits(advice.verdicts as usize, advice.largest_group as usize, mean);
        if advice.can_win { splits } else { format!("{} {splits}", self.why_not_a_candidate()) }
    }

    pub fn review_summary(self, review: &Review) -> String {
        let (cost, luck) = (Hundredths::of(review.cost()), Hundredths::of(review.luck()));
        let choices = if cost.0 == 0 { self.choices_perfect().to_owned() } else { self.choices_cost(cost) };
        let luck = match luck.0 {
            ..0 => self.luck_saved(luck.abs()),
            0 => self.luck_even().to_owned(),
            1.. => self.luck_cost(luck),
        };
        self.review_sentence(Hundredths::of(review.par()), &choices, &luck)
    }
}
