//! Texts of the hints and the reviews.

use std::fmt::Display;

use super::grammar::{Grouped, as_topic, count, series};
use super::{Hundredths, Lang};
use crate::engine::Outcome;
use crate::engine::bulls_cows::{Code, Game, Notation};
use crate::engine::hangman::Letter;
use crate::player::key_turn::KeyTurn;
use crate::solver::hangman::LetterReview;
use crate::solver::{Advice, Deduction, Fact, Review};

texts! {
    thinking => "Thinking…", "생각하는 중…";
    coach_failed => "The coach could not start. Check your connection.", "코치를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.";
    estimate => "Estimate: still searching", "더 좋은 숫자가 있는지 찾는 중";
    close_hint => "Stop and close the hint", "힌트 닫기";
    more_hint => "Press Hint again for more.", "힌트를 한 번 더 누르면 더 알려 줘요.";

    secrets_left(left: usize) => "{} still possible." [count(left, "secret")], "정답 후보가 {}개 남았어요." [Grouped(left)];
    no_fact_yet => "Make a guess first: there is nothing to work out yet.", "아직은 단서가 없어요. 먼저 숫자를 입력해 보세요.";
    proof(turns: &[usize], fact: &str) =>
        "{} {} {} that {fact}." [
            if turns.len() == 1 { "Guess" } else { "Guesses" },
            series(turns, " and "),
            if turns.len() == 1 { "shows" } else { "show" }
        ],
        "{}번째 판정을 보면 {fact}." [series(turns, ", ")];
    fact_absent(digit: u8) => "{digit} is not in the secret", "{} 정답에 없어요" [as_topic(&digit)];
    fact_present(digit: u8) => "{digit} is in the secret", "{} 정답에 있어요" [as_topic(&digit)];
    fact_at(digit: u8, place: usize) => "{digit} is in place {place}", "{} {place}번째 자리에 있어요" [as_topic(&digit)];
    fact_not_at(digit: u8, place: usize) => "{digit} is not in place {place}", "{} {place}번째 자리에 없어요" [as_topic(&digit)];
    fact_exactly(number: usize, digits: &[usize]) => "the secret has exactly {number} of the digits {}" [series(digits, " and ")],
        "{} 중 딱 {number}개가 정답에 있어요" [series(digits, ", ")];
    best_guess(guess: Code) => "Best guess: {guess}.", "가장 좋은 숫자: {guess}.";
    best_so_far(guess: Code) => "Best so far: {guess}.", "지금까지 찾은 가장 좋은 숫자: {guess}.";
    why_certain => "It is the only secret left.", "남은 후보는 이것뿐이에요.";
    why_last_turn => "This is the last turn, so it is one that can win.", "마지막 기회라서 정답이 될 수 있는 숫자를 골랐어요.";
    why_splits(verdicts: usize, largest: usize, mean: Hundredths) =>
        "Its {verdicts} possible verdicts leave at most {}, and it wins in {mean} guesses on average." [Grouped(largest)],
        "판정 {verdicts}가지 중 무엇이 나와도 후보는 많아야 {}개만 남아요. 평균 {mean}번이면 맞혀요." [Grouped(largest)];
    why_not_a_candidate => "It cannot be the secret, but it tells the most.", "정답은 아니지만 후보를 줄이기에 가장 좋아요.";

    letter_revealed(letter: Letter) => "Here is a letter: {letter}.", "글자 하나를 열어 줄게요: {letter}";
    more_letter_hint => "Press Hint again for the coach’s best letter.", "힌트를 한 번 더 누르면 코치가 다음 글자를 골라 줘요.";
    and_more(more: usize) => " and {} more" [Grouped(more)], " 외 {}개" [Grouped(more)];
    best_letter(letter: Letter) => "Try {letter} next.", "다음에 눌러 볼 글자: {letter}";
    letter_exact => "Exact for this pack: no letter leads to fewer misses.", "이 꾸러미의 단어를 모두 따져 보면, 이 글자를 골라야 가장 덜 틀려요.";
    letter_estimated => "An estimate: this letter is in the most words.", "가장 많은 후보에 들어 있는 글자예요. 더 좋은 글자가 있을 수도 있어요.";
    outside_pack => "This word is in none of the packs, so the coach cannot tell.",
        "꾸러미에 없는 단어라서 코치도 모르겠대요.";

    review => "Review", "돌아보기";
    review_nothing => "There is no guess to review.", "입력한 게 없어서 돌아볼 수 없어요.";
    review_won_well(guesses: usize) => "You won in {}, and chose as well as the coach." [count(guesses, "guess")],
        "{guesses}번 만에 맞혔고, 코치만큼 잘 골랐어요.";
    review_won(guesses: usize, par: usize) => "You won in {}; the coach takes about {par}." [count(guesses, "guess")],
        "{guesses}번 만에 맞혔어요. 코치는 보통 {par}번쯤이면 맞혀요.";
    review_won_devious(guesses: usize) => "You cornered the moving secret in {}." [count(guesses, "guess")],
        "도망 다니는 정답을 {guesses}번 만에 잡았어요.";
    review_out_of_turns(left: usize) => "Your turns ran out with {} still possible." [count(left, "secret")],
        "정답이 될 수 있는 숫자가 {}개 남았는데 기회를 다 썼어요." [Grouped(left)];
    review_gave_up(guesses: usize, left: usize) =>
        "You gave up after {}, with {} still possible." [count(guesses, "guess"), count(left, "secret")],
        "{guesses}번 해 보고 그만뒀어요. 정답이 될 수 있는 숫자는 {}개였어요." [Grouped(left)];
    review_outrun(left: usize) => "The duel ended first, with {} still possible." [count(left, "secret")],
        "정답이 될 수 있는 숫자가 {}개 남았을 때 대결이 끝났어요." [Grouped(left)];
    key_turn => "The turn that mattered most", "가장 중요했던 순간";
    key_contradiction(turn: usize, guess: Code, earlier: usize, earlier_guess: Code, verdict: &str) =>
        "Guess {turn}, {guess}, could not be the secret: guess {earlier}, {earlier_guess}, had got {verdict}.",
        "{turn}번째에 고른 {} 정답일 수 없었어요. {earlier}번째 판정({earlier_guess}, {verdict})과 맞지 않거든요." [as_topic(&guess)];
    key_costly(turn: usize, played: &dyn Display) => "Turn {turn}, {played}, told you less than it could have.",
        "{turn}번째에 고른 {} 조금 아쉬웠어요." [as_topic(played)];
    key_instead(best: &dyn Display) => "The coach would have tried {best}.", "코치의 선택: {best}";
    key_telling(turn: usize, played: &dyn Display, before: usize, after: usize) =>
        "Turn {turn}, {played}, cut the possible answers from {} to {}." [Grouped(before), Grouped(after)],
        "{turn}번째에 고른 {played} 덕분에 정답 후보가 {}개에서 {}개로 줄었어요." [Grouped(before), Grouped(after)];
    review_details => "Every turn, in numbers", "숫자로 자세히 보기";
    review_sentence(par: Hundredths, choices: &str, luck: &str) =>
        "Perfect play averages {par} guesses; {choices}, and {luck}.", "완벽하게 풀면 평균 {par}번 걸려요. 이번 판에서는 {choices}, {luck}.";
    review_still_needed(guesses: Hundredths) => "From where it ended, perfect play would need {guesses} more.",
        "여기서부터 완벽하게 풀어도 평균 {guesses}번이 더 필요했어요.";
    dodging_cost(guesses: Hundredths) => "the computer’s dodging came to {}" [guesses.signed()],
        "컴퓨터가 도망 다녀서 {}번만큼 달라졌어요" [guesses.signed()];
    column_dodge => "Dodge", "도망";
    choices_perfect => "your choices cost nothing", "매번 가장 좋은 숫자를 골랐고";
    choices_cost(cost: Hundredths) => "your choices cost {cost} more", "아쉬운 선택으로 {cost}번이 늘었고";
    luck_saved(luck: Hundredths) => "good luck saved you {luck}", "운이 좋아서 {luck}번을 아꼈어요";
    luck_cost(luck: Hundredths) => "bad luck added {luck}", "운이 나빠서 {luck}번이 늘었어요";
    luck_even => "luck made no difference", "운은 좋지도 나쁘지도 않았어요";
    review_key => "The last two columns are in guesses. Bars to the right made the game longer; bars to the left, shorter.",
        "마지막 두 칸은 입력한 횟수로 나타냈어요. 막대가 오른쪽이면 그만큼 더 걸렸고, 왼쪽이면 덜 걸린 거예요.";
    hit => "hit", "있음";
    miss => "miss", "없음";
    column_played => "Played", "입력";
    column_left => "Left", "후보";
    column_best => "Best", "추천";
    column_choice => "Choice", "선택";
    column_luck => "Luck", "운";
    column_misses => "Cost", "손해";
    letter_review_sentence(best: usize, letters: usize) => "{best} of your {} matched the coach’s." [count(letters, "letter")],
        "글자 {letters}개 중 {best}개를 코치만큼 잘 골랐어요.";
    letter_review_key => "Relative to the words of this pack. Cost is in expected misses, and exact; ≈ marks a turn where the best letter is an estimate.",
        "이 꾸러미의 단어로 계산했어요. 손해는 평균 몇 번 더 틀리는지를 정확히 센 값이에요. ≈ 표시는 어림해서 고른 추천 글자예요.";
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

    /// The first line of a review.
    pub fn review_opening(self, review: &Review, game: &Game, devious: bool) -> String {
        let (guesses, left) =
            (review.turns.len(), review.turns.last().map_or(0, |last| last.left_after as usize));
        match game.outcome() {
            Some(Outcome::Won) if devious => self.review_won_devious(guesses),
            Some(Outcome::Won) if Hundredths::of(review.cost()).0 < 10 => self.review_won_well(guesses),
            Some(Outcome::Won) => self.review_won(guesses, (review.par() + 0.5) as usize),
            Some(Outcome::Lost) if game.given_up() => self.review_gave_up(guesses, left),
            Some(Outcome::Lost) => self.review_out_of_turns(left),
            None => self.review_outrun(left),
        }
    }

    pub fn key_guess(self, review: &Review, key: KeyTurn, notation: Notation) -> String {
        let guess = |turn: usize| review.turns[turn].turn.guess;
        let instead = |text: String, turn: usize| {
            format!("{text} {}", self.key_instead(&review.turns[turn].best_guess))
        };
        match key {
            KeyTurn::Contradiction { turn, earlier } => {
                let verdict = self.verdict(review.turns[earlier].turn.score, notation);
                instead(
                    self.key_contradiction(turn + 1, guess(turn), earlier + 1, guess(earlier), &verdict),
                    turn,
                )
            }
            KeyTurn::Costly(turn) => instead(self.key_costly(turn + 1, &guess(turn)), turn),
            KeyTurn::Telling(turn) => {
                let judged = &review.turns[turn];
                self.key_telling(turn + 1, &guess(turn), judged.left as usize, judged.left_after as usize)
            }
        }
    }

    /// `None` where no letter ruled any word out, as when only one ever fitted.
    pub fn key_letter(self, letters: &[LetterReview], key: KeyTurn) -> Option<String> {
        match key {
            KeyTurn::Costly(turn) | KeyTurn::Contradiction { turn, .. } => {
                let judged = &letters[turn];
                Some(format!(
                    "{} {}",
                    self.key_costly(turn + 1, &judged.letter),
                    self.key_instead(&judged.best_letter)
                ))
            }
            KeyTurn::Telling(turn) => {
                let LetterReview { letter, left, left_after, .. } = letters[turn];
                (left > left_after)
                    .then(|| self.key_telling(turn + 1, &letter, left as usize, left_after as usize))
            }
        }
    }

    /// How the guesses add up: perfect play, the choices, and luck or dodging, less what was still needed.
    pub fn review_sum(self, review: &Review, devious: bool) -> String {
        let (cost, luck) = (Hundredths::of(review.cost()), Hundredths::of(review.luck()));
        let choices = if cost.0 == 0 { self.choices_perfect().to_owned() } else { self.choices_cost(cost) };
        let luck = match luck.0 {
            _ if devious => self.dodging_cost(luck),
            ..0 => self.luck_saved(luck.abs()),
            0 => self.luck_even().to_owned(),
            1.. => self.luck_cost(luck),
        };
        let sum = self.review_sentence(Hundredths::of(review.par()), &choices, &luck);
        match Hundredths::of(review.still_needed()) {
            Hundredths(0) => sum,
            needed => format!("{sum} {}", self.review_still_needed(needed)),
        }
    }
}
