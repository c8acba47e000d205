//! Texts of the class game.

use crate::i18n::texts;

texts! {
    team_rules(stake: i32) =>
        "Teams take turns to call a letter, and score a point for each one that it reveals. A team may risk the whole word: right, it scores the hidden letters and {stake} more; wrong, it loses {stake}.",
        "모둠이 돌아가며 글자를 부르고, 열린 글자 수만큼 점수를 얻어요. 단어에 도전해서 맞히면 남은 글자 수에 {stake}점을 더 얻고, 틀리면 {stake}점을 잃어요.";
    how_many_teams => "Teams", "모둠 수";
    lesson_clock => "Clock", "제한 시간";
    no_clock => "None", "없음";
    minutes(minutes: u64) => "{minutes} min", "{minutes}분";
    shuffled_each_game => "Each game has another order.", "할 때마다 순서가 달라져요.";
    start_class_game => "Start", "시작";
    team(team: usize) => "Team {team}", "{team}모둠";
    teams_turn(team: usize) => "Team {team}’s turn.", "{team}모둠 차례예요.";
    team_scored(team: usize, points: i32) => "Team {team}: {points:+}.", "{team}모둠 {points:+}점!";
    read_together => "Read the word together.", "정답을 함께 읽어 봐요.";
    risk_word => "Whole word", "단어 도전";
    team_risks(team: usize) => "Team {team} risks the word", "{team}모둠의 도전";
    stake(stake: i32) => "Right: the hidden letters and {stake} more. Wrong: −{stake}.", "맞히면 남은 글자 수에 {stake}점 더, 틀리면 −{stake}점이에요.";
    their_word => "Their word", "모둠이 말한 단어";
    skip_word => "Skip", "건너뛰기";
    end_class_game => "End", "끝내기";
    end_question => "End the game?", "게임을 끝낼까요?";
    end_cost => "The podium shows the scores as they stand.", "지금 점수로 순위를 보여 줘요.";
    last_word => "Time! Last word", "시간 끝! 마지막 단어";
    final_scores => "Final scores", "최종 순위";
    points(points: i32) => "{points} pts", "{points}점";
    new_game_question => "Start a new game?", "새 게임을 시작할까요?";
    new_game_cost => "The teams’ scores will be lost.", "지금까지 얻은 모둠 점수가 사라져요.";
    first_words_only(most: usize) => "A class game has at most {most} words, so it takes the first {most}. Shuffle to draw from them all.",
        "모둠 게임은 한 판에 단어 {most}개까지라서 앞에서부터 {most}개만 나와요. 순서를 섞으면 전체에서 뽑아요.";
    some_words_only(most: usize) => "A class game has at most {most} words, so it draws {most} of these.",
        "모둠 게임은 한 판에 단어 {most}개까지라서 이 가운데 {most}개를 뽑아요.";
    next_class => "New game", "새 게임";
}
