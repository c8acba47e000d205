//! Texts of both boards.

use guesswork::engine::Outcome;

use super::praise::Praise;
use super::round::Round;
use crate::game_kind::Kind;
use crate::i18n::{Lang, texts};

texts! {
    praise_brilliant => "Home run!", "홈런!";
    praise_great => "A triple!", "3루타!";
    praise_good => "A hit!", "안타!";
    praise_close => "Safe, just in time!", "아슬아슬하게 세이프!";
    options => "Options", "설정";
    options_apply_next => "If you have begun this game, changes apply from the next.", "이미 시작했다면 다음 판부터 바뀌어요.";
    option_sound => "Sound", "소리";
    sound_explained => "A short tune for each move.", "답을 낼 때마다 짧은 소리가 나요.";
    option_vibration => "Vibration", "진동";
    vibration_explained => "A tick for each move.", "답을 낼 때마다 살짝 떨려요.";
    help_cost => "max 1 star", "별 최대 1개";
    help_stars => "A win earns up to three stars, or one if you took help.", "맞히면 별을 3개까지 받아요. 도움을 받으면 1개예요.";
    help_hint_key => "on a keyboard gives a hint.", "키를 누르면 힌트가 나와요.";
    give_up => "Give up", "포기";
    give_up_question => "Give up this game?", "이번 판을 포기할까요?";
    give_up_cost => "The answer is shown, and the game counts as a loss.", "정답을 볼 수 있지만, 진 걸로 기록돼요.";
    devious_explained => "The computer keeps changing its secret, but never lies.",
        "컴퓨터가 정답을 자꾸 바꿔요. 그래도 거짓말은 안 해요.";
    replay_question => "Play again?", "한 판 더 할까요?";
    next_question => "Keep going?", "계속할까요?";
    new_game => "New game", "새 게임";
    quit => "Quit", "그만하기";
    replay_error => "Press 1 to play on, or 0 to quit.", "계속하려면 1, 그만하려면 0을 눌러 주세요.";
    share_result => "Share result", "결과 공유";
    word_brilliant => "Not one miss!", "한 번도 안 틀렸어요!";
    word_great => "Excellent!", "정말 잘했어요!";
    word_good => "Well done!", "잘했어요!";
    word_close => "Phew, just in time!", "휴, 아슬아슬했어요!";
    next_game => "Next game", "다음 판";
    see_results => "See the results", "결과 보기";
}

impl Lang {
    /// `Won · 5 guesses · helped`.
    pub fn round_result(self, round: &Round) -> String {
        let outcome = match round.outcome() {
            Some(Outcome::Won) => self.won(),
            _ if round.given_up() => self.gave_up(),
            _ => self.lost(),
        };
        let text = format!("{outcome} · {}", self.cost(round.kind(), round.cost()));
        if round.meta().helped { format!("{text} · {}", self.helped()) } else { text }
    }

    /// `5 guesses`, or `2 misses`.
    pub fn cost(self, kind: Kind, cost: usize) -> String {
        match kind {
            Kind::BullsCows => self.guesses_taken(cost),
            Kind::Hangman => self.misses_made(cost),
        }
    }

    pub fn praise(self, kind: Kind, praise: Praise) -> &'static str {
        match (kind, praise) {
            (Kind::BullsCows, Praise::Brilliant) => self.praise_brilliant(),
            (Kind::BullsCows, Praise::Great) => self.praise_great(),
            (Kind::BullsCows, Praise::Good) => self.praise_good(),
            (Kind::BullsCows, Praise::Close) => self.praise_close(),
            (Kind::Hangman, Praise::Brilliant) => self.word_brilliant(),
            (Kind::Hangman, Praise::Great) => self.word_great(),
            (Kind::Hangman, Praise::Good) => self.word_good(),
            (Kind::Hangman, Praise::Close) => self.word_close(),
        }
    }
}
