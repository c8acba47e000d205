//! Texts of matches.

use guesswork::engine::bulls_cows::Rules;

use super::contest::{Match, MatchResult, loss};
use crate::games::result_text::rules_line;
use crate::i18n::grammar::count;
use crate::i18n::{Lang, texts};
use crate::platform::clock::LocalTime;

texts! {
    match_slogan => "Who needs the fewest guesses?", "누가 가장 적은 횟수로 맞힐까요?";
    match_explained => "Everyone plays the same five secrets, with no hints. The fewest guesses win.",
        "모두 같은 다섯 문제를 힌트 없이 풀어요. 가장 적은 횟수로 맞힌 사람이 이겨요.";
    clock_explained => "Time settles a tie. It runs only while you can see the board.",
        "횟수가 같으면 시간으로 가려요. 시간은 게임판이 보일 때만 흘러요.";
    clock_stopped => "Your clock is stopped while this is open.", "이 창이 열려 있는 동안에는 시간이 멈춰요.";
    mascots => "Bear Crab Deer Duck Eagle Fox Frog Lion Otter Owl Panda Rabbit Shark Tiger Turtle Whale",
        "곰 꽃게 사슴 오리 독수리 여우 개구리 사자 수달 부엉이 판다 토끼 상어 호랑이 거북이 고래";
    cup(mascot: &str, number: usize) => "{mascot} Cup {number}", "{mascot} 대회 {number}";
    five_secrets => "Bulls and Cows match: five secrets", "숫자야구 단체전: 다섯 문제";
    your_name => "Your name", "이름";
    start_first_game => "Start game 1", "첫 판 시작하기";
    or_play_first => "or play first, and invite later", "먼저 풀고 나중에 초대해도 돼요";
    join_match => "Join the match", "참가하기";
    your_matches => "Your matches", "내 단체전";
    not_joined => "Not played yet", "아직 안 했어요";
    invite => "Invite", "초대";
    invite_friends => "Invite friends", "친구 초대하기";
    send_invitation => "Send the invitation", "초대장 보내기";
    copy_invitation => "Copy the invitation", "초대장 복사";
    game_of_match(place: usize, games: usize) => "Game {place} of {games}", "{games}판 중 {place}번째";
    match_total(guesses: usize) => "{}" [count(guesses, "guess")], "모두 {guesses}번";
    place_of(place: usize, players: usize) => "No. {place} of {players}", "{players}명 중 {place}등";
    send_to_group => "Send to the group", "친구들에게 보내기";
    link_holds(most: usize) => "A link holds {most} results: yours, and the best of the others.",
        "링크에는 내 기록과 잘한 기록을 합쳐 {most}개까지만 담겨요.";
    standings => "Standings", "순위";
    own_row => "You", "나";
    column_place => "No.", "등수";
    column_guesses => "Guesses", "횟수";
    column_time => "Time", "시간";
    column_skill => "Skill", "실력";
    standings_explained(loss: usize) =>
        "Fewest guesses first, then time. A lost game (×) costs {loss}. Skill scores the choices out of 100, with luck left out: more is better.",
        "횟수가 적은 순서이고, 같으면 빠른 순서예요. 진 판(×)은 {loss}번으로 쳐요. 실력은 운을 빼고 매긴 100점 만점 점수라서 높을수록 좋아요.";
    no_moves => "No guess was made.", "한 번도 입력하지 않았어요.";
    see_moves => "See the moves", "풀이 과정 보기";
    moves_on_tap => "Tap an underlined name for its moves.", "밑줄 친 이름을 누르면 풀이 과정이 보여요.";
    moves_later => "Moves show once you have finished.", "풀이 과정은 다 끝낸 뒤에 볼 수 있어요.";
    self_reported => "Results are self-reported: nobody checks them.", "기록은 각자 보낸 것이라, 따로 확인하지는 않아요.";
}

impl Lang {
    /// `Otter Cup 82`. It comes from the salt, so everyone in the group sees the same.
    pub fn match_name(self, contest: &Match) -> String {
        let mascots: Vec<&str> = self.mascots().split(' ').collect();
        let salt = contest.salt as usize;
        self.cup(mascots[salt % mascots.len()], salt / mascots.len() % 99 + 1)
    }

    /// What stands above a match's link in a chat.
    pub fn match_invitation(self, contest: &Match) -> String {
        let rules = rules_line(self, contest.rules);
        format!("{} · {}\n{}{rules}", self.app_name(), self.match_name(contest), self.five_secrets())
    }

    pub fn date_and_time(self, LocalTime { date, hour, minute }: LocalTime) -> String {
        format!("{} · {hour}:{minute:02}", self.date(date))
    }

    /// `5 · 6 · × · 4 · 7`
    pub fn costs(self, rules: Rules, result: &MatchResult) -> String {
        result
            .costs
            .map(|cost| if cost == loss(rules) { "×".to_owned() } else { cost.to_string() })
            .join(" · ")
    }

    pub fn match_line(self, rules: Rules, result: &MatchResult, place: usize, players: usize) -> String {
        let total = self.match_total(result.total().into());
        let time = self.duration(result.seconds);
        format!("{total} ({}), {time}\n{}", self.costs(rules, result), self.place_of(place, players))
    }
}
