//! Texts of the chart by week, and of the kinds of costly turn.

use guesswork::engine::Date;

use super::weeks::Span;
use crate::games::coach::TurnKind;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, month_name, texts};

texts! {
    which_rules => "Rules", "규칙";
    which_span => "Period", "기간";
    span_quarter => "3 months", "3개월";
    span_year => "Year", "1년";
    span_all => "All", "전체";
    week_of(date: &str) => "Week of {date}", "{date}부터 한 주";
    your_average => "Your guesses", "내 평균 횟수";
    luck_taken_out => "Luck taken out", "운을 빼면";
    coachs_average => "The coach", "코치";
    short_day(date: Date) => "{} {}" [&month_name(date)[..3], date.day()], "{}월 {}일" [date.month(), date.day()];
    short_date(date: Date) => "{} {}, {}" [&month_name(date)[..3], date.day(), date.year()],
        "{}년 {}월 {}일" [date.year(), date.month(), date.day()];
    short_month(date: Date) => "{} {}" [&month_name(date)[..3], date.year()], "{}. {}." [date.year(), date.month()];
    chart_described => "A line chart of your average guesses in each week, with and without luck, above the coach’s. The table below has its figures.",
        "주마다 평균 횟수와 운을 뺀 횟수를 코치와 비교한 그래프예요. 숫자는 아래 표에 있어요.";
    week_by_week => "Week by week", "주마다 표로 보기";
    column_week => "Week of", "주 첫날";
    table_caption(par: &str) => "Average guesses a game. The coach’s: {par}", "한 판에 입력한 평균 횟수예요. 코치: {par}";
    nothing_to_plot => "Finish a game with no help, and your chart begins.", "도움 없이 한 판을 끝내면 그래프가 시작돼요.";
    reviewing(done: usize, games: usize) => "Reviewing: {done} of {games}…", "{games}판 중 {done}판을 돌아봤어요…";
    reviewed_all(games: usize) => "The coach has reviewed {}." [count(games, "game")], "코치가 {games}판을 돌아봤어요.";
    reviewed_some(done: usize, games: usize) =>
        "The coach has reviewed {done} of {} games, each week’s latest, and takes the luck out of those." [Grouped(games)],
        "코치가 {}판 중 주마다 마지막 게임들로 {done}판을 골라 돌아보고 운을 뺐어요." [Grouped(games)];
    partly_estimated => "Some of its figures are estimates.", "어림한 값도 있어요.";
    games_counted => "Fewer is better. A lost game counts one guess more. Games with help, given up or in devious mode are left out.",
        "적을수록 좋아요. 실패한 판은 한 번 더 입력한 걸로 쳐요. 도움 받은 판, 포기한 판, 심술 모드는 빼요.";
    games_left_out(games: usize) => "That is {} so far." [count(games, "game")], "지금까지 {}판을 뺐어요." [Grouped(games)];

    costliest_turn => "What costs you most", "가장 아까운 습관";
    extra_guesses => "Extra guesses a game", "한 판마다 더 쓰는 횟수";
    no_costly_turn => "Nothing stands out: you choose as well as the coach.", "눈에 띄는 게 없어요. 코치만큼 잘 고르고 있어요.";
    own_puzzle => "Solve a puzzle from your game", "내 게임에서 나온 문제 풀기";
    any_puzzle => "Practise on a puzzle", "추리 퍼즐로 연습하기";
    kind_repeated_guess => "Repeating a guess", "같은 수 또 내기";
    kind_missed_win => "Missing a chance to win", "맞힐 기회 놓치기";
    kind_told_nothing => "Asking what you already know", "이미 아는 것 또 묻기";
    kind_weak_opening => "A weak first guess", "아쉬운 첫 수";
    kind_ignored_verdict => "Ignoring an earlier verdict", "앞의 판정 놓치기";
    kind_uneven_split => "Narrowing down too slowly", "후보를 조금만 줄이기";
    tip_repeated_guess => "The same guess gets the same verdict. Look over your rows first.",
        "같은 수를 내면 판정도 같아요. 내기 전에 앞의 줄을 살펴보세요.";
    tip_missed_win => "With one secret or one turn left, play a guess that fits every row.",
        "후보나 기회가 하나만 남았을 때는 모든 줄에 맞는 수를 내세요.";
    tip_told_nothing => "If you can tell a guess’s verdict before you play it, choose another.",
        "내기 전에 판정을 알 수 있는 수라면 다른 수를 골라 보세요.";
    tip_weak_opening => "Open a game’s review to see how the coach begins.", "돌아보기에서 코치가 어떻게 시작하는지 살펴보세요.";
    tip_ignored_verdict => "Before you guess, check it against each row: could it be the secret?",
        "내기 전에 앞의 줄과 하나씩 맞춰 보세요. 정답일 수 있는 수인가요?";
    tip_uneven_split => "Choose a guess that leaves few secrets, whichever verdict it gets.",
        "어떤 판정이 나와도 후보가 조금만 남는 수를 골라 보세요.";
}

impl Lang {
    pub(super) fn span(self, span: Span) -> &'static str {
        match span {
            Span::Quarter => self.span_quarter(),
            Span::Year => self.span_year(),
            Span::All => self.span_all(),
        }
    }

    pub(super) fn turn_kind(self, kind: TurnKind) -> &'static str {
        match kind {
            TurnKind::RepeatedGuess => self.kind_repeated_guess(),
            TurnKind::MissedWin => self.kind_missed_win(),
            TurnKind::ToldNothing => self.kind_told_nothing(),
            TurnKind::WeakOpening => self.kind_weak_opening(),
            TurnKind::IgnoredVerdict => self.kind_ignored_verdict(),
            TurnKind::UnevenSplit => self.kind_uneven_split(),
        }
    }

    pub(super) fn turn_kind_tip(self, kind: TurnKind) -> &'static str {
        match kind {
            TurnKind::RepeatedGuess => self.tip_repeated_guess(),
            TurnKind::MissedWin => self.tip_missed_win(),
            TurnKind::ToldNothing => self.tip_told_nothing(),
            TurnKind::WeakOpening => self.tip_weak_opening(),
            TurnKind::IgnoredVerdict => self.tip_ignored_verdict(),
            TurnKind::UnevenSplit => self.tip_uneven_split(),
        }
    }
}
