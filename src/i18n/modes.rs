//! Texts of the other ways to play: dailies, challenges, two players and the computer.

use super::Lang;
use super::grammar::{Grouped, count};
use crate::engine::bulls_cows::Code;
use crate::player::stats::DayState;
use crate::solver::Strength;

texts! {
    daily => "Daily", "오늘의 문제";
    todays_puzzle => "Today’s puzzle", "오늘의 문제 풀기";
    archive => "Past puzzles", "지난 문제";
    past_puzzle(date: &str) => "Past puzzle · {date}", "지난 문제 · {date}";
    day_waiting => "not played yet", "풀기 전";
    day_under_way => "under way", "푸는 중";
    day_won => "won", "맞힘";
    day_late => "won late", "늦게 맞힘";
    day_lost => "lost", "놓침";
    finish_yesterday => "Finish yesterday’s puzzle", "어제 문제 이어 풀기";
    daily_too_late(date: &str) => "The puzzle for {date} is not out yet.", "{date} 문제는 아직 안 나왔어요.";
    daily_too_early(first: &str) => "Daily puzzles begin on {first}.", "문제는 {first}부터 있어요.";
    daily_streak(days: usize) => "Daily streak: {}" [count(days, "day")], "연속 {days}일";
    next_daily(hours: u32, minutes: u32) => "Next puzzle in {hours} h {minutes} min", "다음 문제까지 {hours}시간 {minutes}분";

    challenge => "Challenge", "문제 내기";
    challenge_received => "A challenge", "받은 문제";
    challenge_known => "This link is from a game that you have played, so it is not counted again.",
        "이미 푼 문제라서 기록에 다시 넣지 않아요.";
    challenge_back => "Make your own", "나도 문제 내기";
    challenge_how => "Set a secret, and send the link to a friend.", "정답을 정하고 친구에게 링크를 보내세요.";
    secret_number => "Secret number", "정답 숫자";
    secret_word => "Secret word or phrase", "정답 단어나 짧은 말";
    optional_clue => "Clue (optional)", "단서 (안 써도 돼요)";
    clue_too_long(most: usize) => "The clue is longer than {most} characters.", "단서가 너무 길어요. {most}자까지 쓸 수 있어요.";
    make_link => "Make the link", "링크 만들기";
    link_ready => "The link is ready, and hides the secret.", "링크를 만들었어요. 링크만 봐서는 정답을 몰라요.";
    invitation => "Can you guess my secret?", "내가 낸 문제, 맞혀 보세요!";
    change_rules => "Change the rules", "규칙 바꾸기";

    two_players => "Two players", "둘이서";
    word_for_a_friend => "One of you sets a word, and the other guesses it.", "한 사람이 단어를 정하면 다른 사람이 맞혀요.";
    start => "Start", "시작";
    player(number: usize) => "Player {number}", "{number}번 선수";
    set_secret(player: &str) => "{player}, set your secret.", "{player}, 정답을 정하세요.";
    look_away => "The other player should look away.", "상대는 잠깐 눈을 감아 주세요.";
    to_guess(player: &str) => "{player} to guess.", "{player} 차례예요.";
    pass_the_phone(player: &str) => "Pass the phone to {player}.", "{player}에게 넘겨주세요.";
    sought(secret: Code) => "Had to find {secret}", "찾던 숫자 {secret}";
    guess_waits(guess: Code) => "{guess} will be played once the computer has moved.", "컴퓨터 차례가 끝나면 낼 숫자: {guess}";
    guess_too_early => "That guess was not taken: one is already waiting for the computer.",
        "먼저 낸 숫자가 기다리고 있어요. 컴퓨터 차례가 끝나면 다시 입력하세요.";
    help_duel => "Each side guesses the other’s secret, and both get the same number of turns.",
        "서로 상대가 숨긴 숫자를 맞혀요. 기회는 똑같아요.";
    winner(player: &str) => "{player} wins!", "{player} 승리!";
    draw => "A draw.", "비겼어요.";
    last_chance => "Find it now for a draw.", "이번에 맞히면 비겨요.";
    answer_is(secret: Code) => "Answer: {secret}", "정답: {secret}";
    start_over => "Start over", "새로 시작";
    start_over_question => "End this game and start over?", "이번 판을 끝내고 새로 시작할까요?";
    start_over_cost => "Your guesses so far will be lost.", "지금까지 입력한 내용이 사라져요.";

    versus_computer => "Computer", "컴퓨터 대결";
    duel => "Duel", "대결하기";
    you => "You", "나";
    computer => "Computer", "컴퓨터";
    set_secret_for_computer => "Set a secret for the computer to find.", "컴퓨터가 맞힐 정답을 정하세요.";
    your_turn => "Your turn.", "내 차례예요.";
    you_win => "You win!", "이겼어요!";
    option_strength => "The computer’s strength", "컴퓨터 실력";
    easy => "Easy", "쉬움";
    normal => "Normal", "보통";
    perfect => "Perfect", "완벽";

    computer_guesses => "Computer guesses", "컴퓨터가 맞히기";
    think_of_a_secret(digits: usize) => "Think of {digits} different digits, and score each guess.",
        "서로 다른 숫자 {digits}개를 마음속으로 정하고, 컴퓨터가 물으면 판정을 골라 주세요.";
    is_it(guess: Code) => "Is it {guess}?", "혹시 {guess}일까요?";
    verdict_on(guess: Code) => "What did {guess} get?", "{guess}의 판정을 골라 주세요.";
    possible(secrets: usize) => "{} possible" [count(secrets, "secret")], "남은 후보 {}개" [Grouped(secrets)];
    use_guess(guess: Code) => "Go with {guess}", "이 숫자로 하기: {guess}";
    undo => "Undo", "되돌리기";
    other_guess => "Other guess", "다른 숫자 입력";
    contradictory => "No secret fits all these verdicts. Undo one, or enter your secret to see which was wrong.",
        "지금까지 고른 판정에 모두 맞는 숫자가 없어요. 되돌리거나, 정답을 입력해서 틀린 판정을 찾아보세요.";
    wrong_verdict(turn: usize, guess: Code, right: &str) => "Guess {turn}, {guess}, should have been {right}.",
        "{turn}번째 입력({guess})에 맞는 판정: {right}";
    found_in(guesses: usize) => "Found in {}!" [count(guesses, "guess")], "{guesses}번 만에 맞혔어요!";
}

impl Lang {
    pub fn day_state(self, state: DayState) -> &'static str {
        match state {
            DayState::Waiting => self.day_waiting(),
            DayState::UnderWay => self.day_under_way(),
            DayState::Won => self.day_won(),
            DayState::Late => self.day_late(),
            DayState::Lost => self.day_lost(),
        }
    }

    pub fn strength(self, strength: Strength) -> &'static str {
        match strength {
            Strength::Easy => self.easy(),
            Strength::Normal => self.normal(),
            Strength::Perfect => self.perfect(),
        }
    }
}
