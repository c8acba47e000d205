//! Texts of the hint. They suit pegs as well as digits.

use guesswork::engine::bulls_cows::Code;
use guesswork::solver::{Advice, Deduction, Fact};

use super::sentence::Marked;
use crate::i18n::grammar::{Grouped, Hundredths, as_topic, count, series, times};
use crate::i18n::{Lang, texts};

type Digit = Marked<u8>;

texts! {
    more_hint => "Press Hint again for more.", "힌트를 한 번 더 누르면 더 알려 줘요.";
    secrets_left(left: usize) => "{} still possible." [count(left, "secret")], "정답 후보가 {}개 남았어요." [Grouped(left)];
    no_fact_yet => "Make a guess first: there is nothing to work out yet.", "아직은 단서가 없어요. 먼저 한 번 입력해 보세요.";
    nothing_certain => "Nothing is certain yet. Another guess will tell more.", "아직 확실한 건 없어요. 한 번 더 입력해 보세요.";
    proof(turns: &[usize], fact: &str) =>
        "{} {} {} that {fact}." [
            if turns.len() == 1 { "Guess" } else { "Guesses" },
            series(turns, " and "),
            if turns.len() == 1 { "shows" } else { "show" }
        ],
        "{}번째 판정을 보면 {fact}." [series(turns, ", ")];
    fact_absent(digit: Digit) => "{digit} is not in the secret", "{} 정답에 없어요" [as_topic(&digit)];
    fact_present(digit: Digit) => "{digit} is in the secret", "{} 정답에 있어요" [as_topic(&digit)];
    fact_at(digit: Digit, place: usize) => "{digit} is in place {place}", "{} {place}번째 자리에 있어요" [as_topic(&digit)];
    fact_not_at(digit: Digit, place: usize) => "{digit} is not in place {place}", "{} {place}번째 자리에 없어요" [as_topic(&digit)];
    fact_exactly(number: usize, digits: &[Digit]) =>
        "exactly {number} of {} {} in the secret" [series(digits, " and "), if number == 1 { "is" } else { "are" }],
        "{} 중 딱 {number}가지가 정답에 있어요" [series(digits, ", ")];
    fact_times(digit: Digit, number: usize) => "{digit} is in the secret exactly {}" [times(number)],
        "{} 정답에 딱 {number}개 있어요" [as_topic(&digit)];
    fact_at_least(digit: Digit, number: usize) => "{digit} is in the secret at least {}" [times(number)],
        "{} 정답에 {number}개 이상 있어요" [as_topic(&digit)];
    fact_at_most(digit: Digit, number: usize) => "{digit} is in the secret at most {}, if at all" [times(number)],
        "{} 정답에 있더라도 {number}개까지예요" [as_topic(&digit)];
    best_guess(guess: Marked<Code>) => "Best guess: {guess}.", "가장 좋은 선택: {guess}.";
    best_yet(guess: Marked<Code>) => "Best so far: {guess}.", "지금까지 찾은 가장 좋은 선택: {guess}.";
    best_found(guess: Marked<Code>) => "Best found: {guess}.", "코치의 추천: {guess}.";
    why_certain => "It is the only secret left.", "남은 후보는 이것뿐이에요.";
    why_last_turn => "This is the last turn, so it is one that can win.", "마지막 기회라서 정답이 될 수 있는 것을 골랐어요.";
    why_splits(verdicts: usize, largest: usize, mean: Hundredths) =>
        "Its {verdicts} possible verdicts leave at most {}, and it wins in {mean} guesses on average." [Grouped(largest)],
        "판정 {verdicts}가지 중 무엇이 나와도 후보는 많아야 {}개만 남아요. 평균 {mean}번이면 맞혀요." [Grouped(largest)];
    why_estimated(largest: usize, mean: Hundredths) =>
        "Estimate: it leaves at most {}, and wins in about {mean} guesses on average." [Grouped(largest)],
        "후보는 많아야 {}개만 남아요. 어림잡아 평균 {mean}번쯤이면 맞혀요." [Grouped(largest)];
    why_not_a_candidate => "It cannot be the secret, but it tells a lot.", "정답은 아니지만 후보를 줄이기에 좋아요.";
}

impl Lang {
    pub(super) fn deduction(self, Deduction { fact, proof }: &Deduction) -> String {
        let fact = match *fact {
            Fact::Absent(digit) => self.fact_absent(Marked(digit)),
            Fact::Present(digit) => self.fact_present(Marked(digit)),
            Fact::At { digit, place } => self.fact_at(Marked(digit), place + 1),
            Fact::NotAt { digit, place } => self.fact_not_at(Marked(digit), place + 1),
            Fact::Exactly { count, ref digits } => {
                self.fact_exactly(count, &digits.iter().copied().map(Marked).collect::<Vec<_>>())
            }
            Fact::Times { digit, count } => self.fact_times(Marked(digit), count),
            Fact::AtLeast { digit, count } => self.fact_at_least(Marked(digit), count),
            Fact::AtMost { digit, count } => self.fact_at_most(Marked(digit), count),
        };
        self.proof(&proof.iter().map(|index| index + 1).collect::<Vec<_>>(), &fact)
    }

    /// Names the advised guess, and claims no more for it than the coach knows.
    pub(super) fn advised(self, advice: &Advice) -> String {
        let guess = Marked(advice.guess);
        if advice.exact {
            self.best_guess(guess)
        } else if advice.settled {
            self.best_found(guess)
        } else {
            self.best_yet(guess)
        }
    }

    /// Why the advised guess is the one to play.
    pub(super) fn why(self, advice: &Advice) -> String {
        if advice.left == 1 {
            return self.why_certain().to_owned();
        }
        if advice.last_turn {
            return self.why_last_turn().to_owned();
        }
        let mean = Hundredths::of(f64::from(advice.total) / f64::from(advice.left));
        let largest = advice.largest_group as usize;
        let splits = if advice.exact {
            self.why_splits(advice.verdicts as usize, largest, mean)
        } else {
            self.why_estimated(largest, mean)
        };
        if advice.can_win { splits } else { format!("{} {splits}", self.why_not_a_candidate()) }
    }
}
