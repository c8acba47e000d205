//! The games of one set of rules that show a player's own skill, by the week in which they ended.

use guesswork::engine::bulls_cows::{Game, Rules};
use guesswork::engine::{Date, Outcome};

use crate::games::round::{BullsCowsRound, Origin, Round};
use crate::sorting::sort_by_key;

const DAYS_IN_WEEK: i16 = 7;

/// How far back a chart goes from the last week that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Span {
    Quarter,
    #[default]
    Year,
    All,
}

#[derive(Debug, PartialEq, Eq)]
pub struct WeeklyGames {
    pub rules: Rules,
    /// Those with a game, the oldest first.
    weeks: Vec<Week>,
    /// How many games were helped, given up, devious, or dated in the future by a wrong clock.
    pub left_out: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Week {
    /// A Sunday, as in the calendar's rows.
    pub start: Date,
    /// At least one, the oldest first.
    pub games: Vec<DatedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatedGame {
    pub date: Date,
    pub game: Game,
}

impl Span {
    const ALL: [Self; 3] = [Self::Quarter, Self::Year, Self::All];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Quarter => "quarter",
            Self::Year => "year",
            Self::All => "all",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|span| span.slug() == slug)
    }

    fn weeks(self) -> usize {
        match self {
            Self::Quarter => 13,
            Self::Year => 52,
            Self::All => usize::MAX,
        }
    }
}

/// Each set of rules in `rounds`, the most recently played first.
pub fn rules_played(rounds: &[Round]) -> Vec<Rules> {
    let mut played = Vec::new();
    for round in rounds.iter().rev() {
        if let Round::BullsCows(round) = round
            && !played.contains(&round.game.rules())
        {
            played.push(round.game.rules());
        }
    }
    played
}

/// How many weeks lie from the one that starts on `earlier` to the one that starts on `later`.
pub fn weeks_between(earlier: Date, later: Date) -> usize {
    // The calendar's very first week is a day short.
    (later.days_since(earlier) as usize).div_ceil(DAYS_IN_WEEK as usize)
}

impl WeeklyGames {
    pub fn new(rounds: &[Round], rules: Rules, today: Date) -> Self {
        let mut games = Vec::new();
        let mut left_out = 0;
        for round in rounds {
            if let Round::BullsCows(round) = round
                && round.game.rules() == rules
                && let Some(ended) = round.meta.ended
            {
                if shows_skill(round) && !ended.is_in_future(today) {
                    games.push(DatedGame { date: ended.date, game: round.game.clone() });
                } else {
                    left_out += 1;
                }
            }
        }
        Self { rules, weeks: by_week(games), left_out }
    }

    pub fn weeks_in(&self, span: Span) -> &[Week] {
        let Some(last) = self.weeks.last() else { return &[] };
        let older = self.weeks.partition_point(|week| weeks_between(week.start, last.start) >= span.weeks());
        &self.weeks[older..]
    }

    /// The shortest span that has every week.
    pub fn whole_span(&self) -> Span {
        let is_whole = |span: &Span| self.weeks_in(*span).len() == self.weeks.len();
        Span::ALL.into_iter().find(is_whole).unwrap_or(Span::All)
    }

    /// The spans that are worth offering.
    pub fn spans(&self) -> Vec<Span> {
        Span::ALL.into_iter().filter(|&span| span <= self.whole_span()).collect()
    }
}

/// Giving up early would score as perfect play, and a devious secret is never found in par.
fn shows_skill(round: &BullsCowsRound) -> bool {
    !round.meta.helped && !round.game.given_up() && round.meta.origin != Origin::Devious
}

fn by_week(mut games: Vec<DatedGame>) -> Vec<Week> {
    // A traveller's dates can be out of order.
    sort_by_key(&mut games, |game| game.date);
    let mut weeks: Vec<Week> = Vec::new();
    for game in games {
        let start = game.date.plus_days(-i16::from(game.date.weekday()));
        match weeks.last_mut() {
            Some(week) if week.start == start => week.games.push(game),
            _ => weeks.push(Week { start, games: vec![game] }),
        }
    }
    weeks
}

impl Week {
    /// A lost game needed at least one more guess than it got.
    pub fn average_guesses(&self) -> f64 {
        let guesses = |DatedGame { game, .. }: &DatedGame| {
            game.guesses().len() + usize::from(game.outcome() == Some(Outcome::Lost))
        };
        self.games.iter().map(guesses).sum::<usize>() as f64 / self.games.len() as f64
    }
}
