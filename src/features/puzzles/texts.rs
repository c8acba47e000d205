//! Texts of deduction puzzles.

use guesswork::engine::bulls_cows::Code;
use guesswork::solver::puzzle::Grade;

use crate::games::bulls_cows::Marked;
use crate::i18n::grammar::{Grouped, as_topic, times};
use crate::i18n::{Lang, texts};

texts! {
    puzzles => "Puzzles", "추리 퍼즐";
    grade(grade: Grade) => "Grade {}" [grade.number()], "{}단계" [grade.number()];
    puzzle_number(number: u32) => "No. {}" [Grouped(number as usize)], "{}번" [Grouped(number as usize)];
    from_a_game => "From a game", "실전에서 나온 문제";
    puzzle_task => "Only one secret fits every row. Which?", "모든 줄에 맞는 답은 하나뿐이에요. 무엇일까요?";
    puzzle_help => "The guesses have been made for you, and only one secret fits them all. Work it out: your first answer counts. Each hint is one step.",
        "이미 던진 숫자와 판정이 있어요. 모든 줄에 맞는 정답은 딱 하나예요. 처음 낸 답으로 기록돼요. 힌트는 풀이를 한 걸음씩 보여 줘요.";
    answer_contradicts(answer: Marked<Code>, row: usize, guess: Marked<Code>, would: &str, did: &str) =>
        "{answer} does not fit row {row}: {guess} would get {would}, not {did}.",
        "{} {row}번 줄과 맞지 않아요. 그게 정답이라면 {guess}의 판정은 {would}일 거예요. (실제 판정: {did})" [as_topic(&answer)];
    only_supposed => "A trial: marks with a ? are only supposed.", "가정해 보는 중이에요. ? 표시는 확실하지 않아요.";
    remarks_explained => "Hints mark the rows and the keys. × means “not in this place”, ≠2 means “not in place 2”, and ? means “only supposed”.",
        "힌트는 줄과 숫자 키에 표시를 남겨요. × 표시는 ‘이 자리는 아님’, ≠2 표시는 ‘2번째 자리는 아님’, ? 표시는 ‘가정해 본 것’이에요.";
    supposed => "only supposed", "가정해 본 것";
    not_in_place(place: usize) => "not place {place}", "{place}번째 자리는 아님";
    at_least(number: usize) => "at least {}" [times(number)], "{number}개 이상";
    at_most(number: usize) => "at most {}" [times(number)], "많아야 {number}개";
    finish_anyway => "It counts as missed, but you can finish it.", "틀린 걸로 기록됐지만, 끝까지 풀 수 있어요.";
    puzzle_solved(secret: Marked<Code>) => "Correct! It is {secret}.", "맞았어요! 정답: {secret}";
    counted_missed => "Your first answer was wrong, so it counts as missed.", "처음 낸 답이 틀려서 틀린 걸로 기록됐어요.";
    counted_helped => "Solved with hints.", "힌트를 보고 풀었어요.";
    play_anyway => "Play anyway", "그래도 풀기";
    reasoning => "The reasoning", "풀이";
    show_reasoning => "Show the reasoning", "풀이 보기";
    choose_grade => "Grade", "단계";
    grade_up(grade: u8) => "Up to grade {grade}!", "{grade}단계로 올라가요!";
    grade_down(grade: u8) => "Grade {grade} is next.", "다음은 {grade}단계예요.";
    grade_1_needs => "Count one row at a time", "한 줄씩 세어 보기";
    grade_2_needs => "Rule things out", "안 되는 것 지우기";
    grade_3_needs => "Compare two rows", "두 줄 비교하기";
    grade_4_needs => "Try a case", "만약을 따져 보기";
    grade_5_needs => "Follow a case further", "만약을 깊이 따져 보기";
    ladder_explained(run: usize) => "Solve {run} in a row to go up a grade. Two misses take you down one.",
        "{run}문제를 잇달아 풀면 한 단계 올라가고, 두 번 틀리면 한 단계 내려가요.";
    own_puzzles => "From your own games", "내 게임에서 나온 문제";
    own_puzzles_explained => "Only one secret was left here, and you guessed another.", "정답이 하나만 남았는데 다른 수를 낸 순간이에요.";
    no_own_puzzles => "When only one secret is left in a game and you guess another, that moment comes here.",
        "게임에서 정답이 하나만 남았는데 다른 수를 내면, 그 순간이 여기에 문제로 나와요.";
    game_of(date: &str) => "A game on {date}", "{date}에 한 게임";
}

impl Lang {
    /// The kind of reasoning that a grade calls for.
    pub fn grade_needs(self, grade: Grade) -> &'static str {
        match grade.number() {
            1 => self.grade_1_needs(),
            2 => self.grade_2_needs(),
            3 => self.grade_3_needs(),
            4 => self.grade_4_needs(),
            _ => self.grade_5_needs(),
        }
    }
}
