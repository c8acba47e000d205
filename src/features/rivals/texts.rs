//! Texts of challenges and duels by links.

use super::duel::{Duel, Step};
use super::letter::{Score, Verdict};
use crate::game_kind::Kind;
use crate::games::attempt::Tally;
use crate::i18n::grammar::count;
use crate::i18n::{Lang, texts};
use crate::names::isolated;

texts! {
    challenge_received => "A challenge", "받은 문제";
    challenge_from(name: &str) => "A challenge from {name}", "{name} 님이 낸 문제";
    challenge_known => "This link is from a game that you have played, so it is not counted again.",
        "이미 푼 문제라서 기록에 다시 넣지 않아요.";
    own_challenge => "You set this secret", "내가 낸 문제예요";
    own_challenge_explained => "A friend who plays it can answer with a secret for you.",
        "친구가 풀고 나면 나에게도 문제를 낼 수 있어요.";
    how_friend_did => "How your friend did", "친구는 이렇게 풀었어요";
    set_another => "Set a new secret", "새 문제 내기";

    rivals => "Your rivals", "내 라이벌";
    more_rivals(duels: usize) => "{} more" [count(duels, "duel")], "대결 {duels}개 더 보기";
    unnamed_rival => "Friend", "친구";
    oneself => "You", "나";
    duel_round(number: u16) => "Round {number}", "{number}라운드";
    round_won => "You win!", "내가 이겼어요!";
    round_lost(name: &str) => "{name} wins", "{name} 승리";
    round_drawn => "A draw", "비겼어요";
    score_in_words(won: u16, lost: u16) => "You have won {won} and lost {lost}.", "지금까지 {won}승 {lost}패예요.";
    last_round => "The last round", "지난 라운드";
    both_boards => "Boards", "과정 보기";
    hint_counts_as_lost => "A hint counts as a loss", "힌트를 쓰면 실패로 쳐요";
    hint_loses_round => "You used a hint, so your game counts as lost.", "힌트를 써서 내 판은 실패로 쳐요.";
    board_not_here => "The moves are not on this device.", "푼 과정은 이 기기에 없어요.";
    tried_key_hit(key: char) => "{key}: hit", "{key} 맞음";
    tried_key_miss(key: char) => "{key}: miss", "{key} 틀림";
    tried_right_word => "The whole word", "단어 통째로";
    tried_wrong_word => "A wrong word", "틀린 단어";

    turn_to_guess => "Your turn to guess", "내가 맞힐 차례";
    turn_to_set => "Your turn to set a secret", "내가 문제 낼 차례";
    round_is_over => "Either can set the next secret", "누구든 다음 문제를 낼 수 있어요";
    rivals_turn => "Waiting for their link", "답장을 기다리는 중";
    play_round(number: u16) => "Play round {number}", "{number}라운드 풀기";
    reply_with_secret => "Set a secret in return", "나도 문제 내기";
    reply_with_next => "Set the next secret", "다음 문제 내기";
    reply_again => "Send your link again", "내 링크 다시 보내기";
    duel_moved_on => "This link is an old one. See the duel now", "지난 링크예요. 지금 대결 보기";
    see_duel => "See the duel", "대결 보기";
    send_result => "Send the result", "결과 보내기";
    reply_numbers => "Set a secret. Whoever needs fewer guesses wins the round.", "정답을 정하세요. 더 적은 횟수로 맞히면 이겨요.";
    reply_words => "Set a word. Whoever has fewer misses wins the round.", "단어를 정하세요. 더 적게 틀리면 이겨요.";
    reply_replaces => "A new secret has a new link. It counts unless your friend has begun on the old one.",
        "정답을 바꾸면 링크도 새로 보내야 해요. 친구가 벌써 풀기 시작했다면 바뀌지 않아요.";
    letter_invitation(number: u16) => "Round {number}: your turn to guess!", "{number}라운드, 이제 맞힐 차례예요!";
    letter_result(number: u16) => "Round {number} is over. See who won!", "{number}라운드가 끝났어요. 누가 이겼을까요?";

    sent_to(name: &str) => "This link was sent to {name}.", "{name} 님에게 보낸 링크예요.";
    sent_to_another => "This link was sent to someone’s rival.", "대결 상대에게 보낸 링크예요.";
    that_is_me => "That’s me", "바로 나예요";
    take_over_duel => "That’s me: go on with our duel", "바로 나예요! 대결 이어 가기";
    start_own_duel => "Start a duel of your own", "새 대결 신청하기";

    past_rounds => "Earlier rounds", "지난 라운드";
    no_round_yet => "The first round ends when both have played.", "둘 다 풀고 나면 첫 라운드 결과가 나와요.";
    duel_not_found => "This duel is not saved on this device.", "이 기기에는 없는 대결이에요.";
    remove_duel => "Remove this duel", "이 대결 지우기";
    remove_duel_question => "Remove this duel?", "이 대결을 지울까요?";
    remove_duel_cost => "Its rounds go from this device. Your rival’s latest link brings the score back.",
        "이 기기에서 지난 라운드가 사라져요. 상대가 보낸 마지막 링크를 열면 점수는 돌아와요.";
    duel_not_removed => "It could not be removed: the browser’s storage is not answering.",
        "브라우저 저장 공간이 열리지 않아서 지우지 못했어요.";
}

impl Lang {
    /// For a sentence or a title.
    pub fn rival(self, name: &str) -> String {
        if name.is_empty() { self.unnamed_rival().to_owned() } else { isolated(name) }
    }

    /// The rival's name, numbered if an earlier rival has it too.
    pub fn rival_in(self, duel: &Duel) -> String {
        let name = self.rival(&duel.rival_name);
        match duel.earlier_namesakes {
            0 => name,
            earlier => format!("{name} ({})", earlier + 1),
        }
    }

    pub fn whose_challenge(self, setter_name: &str) -> String {
        match setter_name {
            "" => self.challenge_received().to_owned(),
            name => self.challenge_from(&isolated(name)),
        }
    }

    pub fn addressee(self, receiver_name: &str) -> String {
        match receiver_name {
            "" => self.sent_to_another().to_owned(),
            name => self.sent_to(&isolated(name)),
        }
    }

    pub fn round_verdict(self, verdict: Verdict, duel: &Duel) -> String {
        match verdict {
            Verdict::Won => self.round_won().to_owned(),
            Verdict::Lost => self.round_lost(&self.rival_in(duel)),
            Verdict::Draw => self.round_drawn().to_owned(),
        }
    }

    /// `You 2 : 1 Mina`.
    pub fn score_line(self, duel: &Duel) -> String {
        let Score { won, lost } = duel.score();
        format!("{} {won} : {lost} {}", self.oneself(), self.rival_in(duel))
    }

    /// `5 guesses`, or `Lost · 9 misses`.
    pub fn tally(self, kind: Kind, tally: Tally) -> String {
        let cost = self.cost(kind, tally.cost.into());
        match tally {
            Tally { found: false, .. } => format!("{} · {cost}", self.lost()),
            Tally { helped: true, .. } => format!("{cost} · {}", self.helped()),
            _ => cost,
        }
    }

    pub fn duel_step(self, step: &Step, is_players_turn: bool) -> &'static str {
        match step {
            Step::Guess(_) => self.turn_to_guess(),
            Step::Set(draft) if draft.ends_its_round() && !is_players_turn => self.round_is_over(),
            Step::Set(_) => self.turn_to_set(),
            Step::Sent { .. } | Step::Wait => self.rivals_turn(),
        }
    }
}
