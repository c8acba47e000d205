//! Texts of the review. They suit pegs as well as digits.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Code;
use guesswork::solver::Review;

use super::Reviewed;
use super::judgement::{Luck, Rating, Reason};
use super::key_turn::KeyTurn;
use super::rounded::Rounded;
use super::split::Split;
use crate::games::bulls_cows::sentence::Marked;
use crate::i18n::grammar::{Grouped, Hundredths, as_subject, as_topic, count};
use crate::i18n::{Lang, texts};
use crate::settings::Notation;

type Guess = Marked<Code>;

texts! {
    review_won(guesses: usize) => "You found the secret in {}." [count(guesses, "guess")], "{guesses}번 만에 맞혔어요.";
    review_won_well(guesses: usize) => "You found the secret in {}, and chose as well as the coach." [count(guesses, "guess")],
        "{guesses}번 만에 맞혔고, 코치만큼 잘 골랐어요.";
    review_won_devious(guesses: usize) => "You cornered the moving secret in {}." [count(guesses, "guess")],
        "도망 다니는 정답을 {guesses}번 만에 잡았어요.";
    review_out_of_turns(left: usize) => "Your turns ran out with {} still possible." [count(left, "secret")],
        "정답 후보가 {}개 남았는데 기회를 다 썼어요." [Grouped(left)];
    review_gave_up(guesses: usize, left: usize) =>
        "You gave up after {}, with {} still possible." [count(guesses, "guess"), count(left, "secret")],
        "{guesses}번 해 보고 그만뒀어요. 정답 후보는 {}개였어요." [Grouped(left)];
    review_outrun(left: usize) => "The duel ended first, with {} still possible." [count(left, "secret")],
        "정답 후보가 {}개 남았을 때 대결이 끝났어요." [Grouped(left)];
    key_turn => "The turn that mattered most", "가장 중요했던 순간";
    key_costly(turn: usize, played: Guess) => "Guess {turn}, {played}, was your costliest choice.",
        "{turn}번째에 고른 {} 조금 아쉬웠어요." [as_topic(&played)];
    key_gamble(turn: usize, played: Guess) => "Guess {turn}, {played}, found the secret, but it was a gamble.",
        "{turn}번째에 고른 {} 정답이었지만, 운이 따른 선택이었어요." [as_topic(&played)];
    key_repetition(turn: usize, played: Guess, earlier: usize) =>
        "Guess {turn}, {played}, was the same as guess {earlier}, so it told nothing new.",
        "{turn}번째에 고른 {} {earlier}번째와 같아서 새로 알 게 없었어요." [as_topic(&played)];
    key_instead(best: Guess) => "The coach would have tried {best}.", "코치라면 {best}부터 해 봤을 거예요.";
    key_telling(turn: usize, played: Guess, before: usize, after: usize) =>
        "Guess {turn}, {played}, cut the possible answers from {} to {}." [Grouped(before), Grouped(after)],
        "{turn}번째에 고른 {played} 덕분에 정답 후보가 {}개에서 {}개로 줄었어요." [Grouped(before), Grouped(after)];
    review_details => "Every turn, in numbers", "숫자로 자세히 보기";
    column_played => "Played", "입력";
    column_left => "Left", "후보";
    column_best => "Best", "추천";
    key_contradiction(turn: usize, guess: Guess, earlier: usize, earlier_guess: Guess, verdict: &str) =>
        "Guess {turn}, {guess}, could not be the secret: guess {earlier}, {earlier_guess}, had got {verdict}.",
        "{turn}번째에 고른 {} 정답일 수 없었어요. {earlier}번째 판정({earlier_guess}, {verdict})과 맞지 않거든요." [as_topic(&guess)];
    review_sentence(par: Hundredths, choices: &str, luck: &str) =>
        "Perfect play averages {par} guesses; {choices}, and {luck}.", "완벽하게 풀면 평균 {par}번 걸려요. 이번 판에서는 {choices}, {luck}.";
    review_sentence_estimated(par: Hundredths, choices: &str, luck: &str) =>
        "The coach averages {par} guesses. By its estimate, {choices}, and {luck}.",
        "코치는 평균 {par}번 걸려요. 어림잡아 보면 이번 판에서는 {choices}, {luck}.";
    estimated => "Estimate:", "어림값:";
    estimates_explained =>
        "≈ marks an estimate: too many secrets were possible to prove the best guess. A guess loses stars only if it is clearly worse.",
        "≈ 표시는 어림값이에요. 후보가 너무 많아서 끝까지 따져 보지는 못했어요. 확실히 아쉬운 선택만 별이 줄어요.";
    guesses_reviewed => "Guesses reviewed", "살펴본 입력";
    review_still_needed(guesses: Hundredths) => "From where it ended, the coach would need {guesses} more.",
        "여기서부터 코치가 풀어도 평균 {guesses}번이 더 필요했어요.";
    dodging_cost(guesses: Hundredths) => "the computer’s dodging changed the count by {}" [guesses.signed()],
        "컴퓨터가 도망 다녀서 {}번만큼 달라졌어요" [guesses.signed()];
    column_dodge => "Dodge", "도망";
    choices_perfect => "your choices cost nothing", "선택 때문에 늘어난 횟수는 없고";
    choices_nearly_perfect => "your choices cost next to nothing", "선택 때문에 늘어난 횟수는 거의 없고";
    choices_cost(cost: Hundredths) => "your choices cost {cost} more", "아쉬운 선택으로 {cost}번이 늘었고";
    luck_saved(luck: Hundredths) => "good luck saved you {luck}", "운이 좋아서 {luck}번을 아꼈어요";
    luck_cost(luck: Hundredths) => "bad luck added {luck}", "운이 나빠서 {luck}번이 늘었어요";
    luck_even => "luck made no difference", "운은 좋지도 나쁘지도 않았어요";
    column_choice => "Choice", "선택";
    column_luck => "Luck", "운";
    try_as_puzzle(guesses: usize) => "After guess {guesses}, only one secret fitted. Try it as a puzzle",
        "{guesses}번째 판정으로 정답이 하나만 남았어요. 퍼즐로 풀어 보기";
    review_no_guess => "You made no guess. Here is how the coach would play.", "한 번도 입력하지 않았어요. 코치가 푸는 모습을 보세요.";
    your_game => "You", "나";
    coachs_game => "Coach", "코치";
    guess_count(guesses: usize) => "{}" [count(guesses, "guess")], "{guesses}번";
    coach_was_dodged => "The secret dodges the coach too, so its game may end on another secret.",
        "정답이 코치한테서도 도망 다녀서, 마지막 정답이 다를 수 있어요.";
    your_choices => "Your choices", "선택 점수";
    out_of_100(score: u32) => "{score} out of 100", "100점 중 {score}점";
    your_luck => "Your luck", "이번 판의 운";
    luck_good => "Lucky", "운 좋음";
    luck_ordinary => "Ordinary", "보통";
    luck_bad => "Unlucky", "운 나쁨";
    rating_best => "Best", "최고";
    rating_good => "Good", "좋아요";
    rating_weak => "Weak", "아쉬워요";
    rating_wasted => "No help", "헛스윙";
    open_a_turn => "Open a guess to see why", "줄을 누르면 이유가 보여요";
    left_before(left: usize) => "Before this guess, {} {} possible." [count(left, "secret"), if left == 1 { "was" } else { "were" }],
        "입력하기 전에 정답 후보는 {}개였어요." [Grouped(left)];
    left_after(left: usize) => "Its verdict left {}." [Grouped(left)], "판정을 보고 {}개로 줄었어요." [Grouped(left)];
    split_explained => "How many secrets each verdict would leave. ◀\u{a0}marks the verdict that came.",
        "판정마다 남는 후보의 수예요. ◀\u{a0}표시는 실제로 나온 판정이에요.";
    column_verdict => "Verdict", "판정";
    column_tried => "Try", "만약";
    verdict_came => "This verdict came.", "실제로 나온 판정";
    reason_found(guess: Guess) => "{guess} was the only secret left, so it was the one to play.",
        "남은 후보가 {guess} 하나뿐이라, 딱 맞는 선택이에요.";
    reason_missed(best: Guess) => "{best} was the only secret left, so the coach would have won with it.",
        "남은 후보가 {best} 하나뿐이라, 코치라면 바로 맞혔을 거예요.";
    reason_last_chance(guess: Guess) => "{guess} is as good as the coach’s guess: on the last turn, any guess that could win is.",
        "마지막 기회에는 정답이 될 수만 있으면 되니까, {guess}도 코치의 선택만큼 좋아요.";
    reason_no_chance(guess: Guess, best: Guess) => "The coach’s {best} is better: it was the last turn, and {guess} could not win.",
        "마지막 기회인데 {} 정답일 수 없어서, 코치의 {} 더 좋아요." [as_topic(&guess), as_subject(&best)];
    reason_as_good(guess: Guess) => "{guess} is as good as the coach’s guess: no guess finds the secret sooner, on average.",
        "{} 코치의 선택만큼 좋아요." [as_topic(&guess)];
    reason_seems_as_good(guess: Guess) => "{guess} is as good as the coach’s guess, as far as the coach can tell.",
        "코치가 어림잡아 보기에, {} 코치의 선택만큼 좋아요." [as_topic(&guess)];
    reason_nothing(guess: Guess, best: Guess) => "The coach’s {best} is better: {guess} could get only one verdict, so it tells nothing new.",
        "{} 나올 판정이 하나뿐이라 새로 알 게 없어서, 코치의 {} 더 좋아요." [as_topic(&guess), as_subject(&best)];
    reason_worst_case(guess: Guess, most: usize, best: Guess, best_most: usize) =>
        "The coach’s {best} is better: it leaves at most {}, and {guess} can leave {}." [count(best_most, "secret"), Grouped(most)],
        "{} 후보가 {}개까지 남지만 코치의 {} 많아야 {}개만 남아서 더 좋아요."
            [as_topic(&guess), Grouped(most), as_topic(&best), Grouped(best_most)];
    reason_can_win(guess: Guess, best: Guess) => "The coach’s {best} is better: it could be the secret, and {guess} could not.",
        "{} 정답일 수 없지만 코치의 {} 바로 맞힐 수도 있어서 더 좋아요." [as_topic(&guess), as_topic(&best)];
    reason_more_groups(guess: Guess, groups: usize, best: Guess, best_groups: usize) =>
        "The coach’s {best} is better: it sorts the secrets into {best_groups} groups, and {guess} into only {groups}.",
        "{} 후보를 {groups}묶음으로 나누지만 코치의 {} {best_groups}묶음으로 나눠서 더 좋아요." [as_topic(&guess), as_topic(&best)];
    reason_evener(guess: Guess, best: Guess) => "The coach’s {best} is better: on average it leaves fewer secrets than {guess} does.",
        "코치의 {} {guess}보다 후보가 대체로 적게 남아서 더 좋아요." [as_topic(&best)];
    reason_easier(guess: Guess, best: Guess) =>
        "The coach’s {best} is better: the secrets that it leaves are easier to tell apart than those that {guess} leaves.",
        "코치의 {} {guess}보다 남는 후보를 가려내기 쉬워서 더 좋아요." [as_topic(&best)];
    try_another => "Try another guess", "다르게 냈다면?";
    ask_the_coach => "Ask coach", "물어보기";
    tried_price(tried: Hundredths, played: Hundredths, best: Hundredths) =>
        "From here it wins in {tried} guesses on average. Yours takes {played}, and the coach’s {best}.",
        "여기서부터 평균 {tried}번이면 맞혀요. 내 선택은 {played}번, 코치의 선택은 {best}번이에요.";
    tried_price_estimated(tried: Hundredths, played: Hundredths, best: Hundredths) =>
        "Estimate: from here it wins in about {tried} guesses on average. Yours takes about {played}, and the coach’s {best}.",
        "어림잡아 여기서부터 평균 {tried}번쯤이면 맞혀요. 내 선택은 {played}번쯤, 코치의 선택은 {best}번쯤이에요.";
    tried_estimate(guesses: Hundredths) => "From here it wins in about {guesses} guesses on average. Still checking…",
        "여기서부터 평균 {guesses}번쯤이면 맞혀요. 더 계산하는 중…";
    review_key => "The last two columns count guesses saved. More is better: a bar to the right made the game shorter.",
        "마지막 두 칸은 아낀 횟수라서 클수록 좋아요. 막대가 오른쪽이면 그만큼 빨리 끝난 거예요.";
}

impl Lang {
    pub(super) fn rating(self, rating: Rating) -> &'static str {
        match rating {
            Rating::Wasted => self.rating_wasted(),
            Rating::Weak => self.rating_weak(),
            Rating::Good => self.rating_good(),
            Rating::Best => self.rating_best(),
        }
    }

    pub(super) fn luck(self, luck: Luck) -> &'static str {
        match luck {
            Luck::Bad => self.luck_bad(),
            Luck::Even => self.luck_ordinary(),
            Luck::Good => self.luck_good(),
        }
    }

    /// One sentence that sets `split` against the coach's.
    pub(super) fn compared_with_coach(self, reason: Reason, split: &Split, coachs: &Split) -> String {
        let guess = Marked(split.guess);
        let best = Marked(coachs.guess);
        match reason {
            Reason::FoundTheOnlySecret => self.reason_found(guess),
            Reason::MissedTheOnlySecret => self.reason_missed(best),
            Reason::CanWinOnLastTurn => self.reason_last_chance(guess),
            Reason::CannotWinOnLastTurn => self.reason_no_chance(guess, best),
            Reason::AsGood => self.reason_as_good(guess),
            Reason::SeemsAsGood => self.reason_seems_as_good(guess),
            Reason::TellsNothing => self.reason_nothing(guess, best),
            Reason::SmallerWorstCase => {
                self.reason_worst_case(guess, split.largest(), best, coachs.largest())
            }
            Reason::CoachCanWin => self.reason_can_win(guess, best),
            Reason::MoreGroups => self.reason_more_groups(guess, split.groups(), best, coachs.groups()),
            Reason::EvenerGroups => self.reason_evener(guess, best),
            Reason::EasierGroups => self.reason_easier(guess, best),
        }
    }

    /// The first line of a review.
    pub(super) fn review_opening(self, review: &Review, Reviewed { game, devious }: &Reviewed) -> String {
        let Some(last) = review.turns.last() else { return self.review_no_guess().to_owned() };
        let guesses = review.turns.len();
        let left = last.left_after as usize;
        match game.outcome() {
            Some(Outcome::Won) if *devious => self.review_won_devious(guesses),
            Some(Outcome::Won) if review.exact() && review.cost() == 0.0 => self.review_won_well(guesses),
            Some(Outcome::Won) => self.review_won(guesses),
            Some(Outcome::Lost) if game.given_up() => self.review_gave_up(guesses, left),
            Some(Outcome::Lost) => self.review_out_of_turns(left),
            None => self.review_outrun(left),
        }
    }

    pub(super) fn key_guess(self, review: &Review, key: KeyTurn, notation: Notation) -> String {
        let guess = |turn: usize| Marked(review.turns[turn].turn.guess);
        let instead = |text: String, turn: usize| {
            format!("{text} {}", self.key_instead(Marked(review.turns[turn].best_guess)))
        };
        match key {
            KeyTurn::Repetition { turn, earlier } => {
                instead(self.key_repetition(turn + 1, guess(turn), earlier + 1), turn)
            }
            KeyTurn::Contradiction { turn, earlier } => {
                let verdict = self.verdict(review.turns[earlier].turn.score, notation);
                instead(
                    self.key_contradiction(turn + 1, guess(turn), earlier + 1, guess(earlier), &verdict),
                    turn,
                )
            }
            KeyTurn::Costly(turn) => instead(self.key_costly(turn + 1, guess(turn)), turn),
            KeyTurn::Gamble(turn) => instead(self.key_gamble(turn + 1, guess(turn)), turn),
            KeyTurn::Telling(turn) => {
                let judged = &review.turns[turn];
                self.key_telling(turn + 1, guess(turn), judged.left as usize, judged.left_after as usize)
            }
        }
    }

    /// How the guesses add up: perfect play, the choices, and luck or dodging, less what was still needed.
    pub(super) fn review_sum(self, review: &Review, reviewed: &Reviewed) -> String {
        let Rounded { cost, luck } = Rounded::of_game(review);
        let choices = match cost {
            _ if review.cost() == 0.0 => self.choices_perfect().to_owned(),
            Hundredths(0) => self.choices_nearly_perfect().to_owned(),
            _ => self.choices_cost(cost),
        };
        let luck = match luck.0 {
            _ if reviewed.devious => self.dodging_cost(luck),
            ..0 => self.luck_saved(luck.abs()),
            0 => self.luck_even().to_owned(),
            1.. => self.luck_cost(luck),
        };
        let par = Hundredths::of(review.par());
        let sum = if review.exact() {
            self.review_sentence(par, &choices, &luck)
        } else {
            self.review_sentence_estimated(par, &choices, &luck)
        };
        match Hundredths::of(review.still_needed()) {
            Hundredths(0) => sum,
            needed => format!("{sum} {}", self.review_still_needed(needed)),
        }
    }
}
