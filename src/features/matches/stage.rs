//! Where a player stands in a match, from all that this device knows of it.

use super::contest::{MatchNews, MatchResult, MatchRun, standings};

#[derive(Debug, PartialEq)]
pub enum Stage<'a> {
    /// The player has made the match, and not begun it.
    Hosting,
    NotJoined,
    Playing(&'a MatchRun),
    /// The player's result is at this index of the table.
    Finished {
        own: usize,
    },
}

pub struct Overview<'a> {
    /// Every known result, the best first.
    pub table: Vec<MatchResult>,
    pub stage: Stage<'a>,
}

/// `news` is what is stored of the match, and `linked` the results in the link that is open.
pub fn overview<'a>(run: Option<&'a MatchRun>, news: &[MatchNews], linked: &[MatchResult]) -> Overview<'a> {
    let played = run.and_then(MatchRun::result);
    let stored = news.iter().filter_map(|news| news.result.clone());
    let table = standings(stored.chain(linked.to_vec()).chain(played.clone()));

    // An own result that came in a backup stands, so the match is not played twice.
    let stored_own = news.iter().filter(|news| news.own).find_map(|news| news.result.clone());
    let own = played.or(stored_own).and_then(|own| table.iter().position(|result| result.is_same(&own)));
    let stage = match (own, run) {
        (Some(own), _) => Stage::Finished { own },
        (None, Some(run)) => Stage::Playing(run),
        (None, None) if news.iter().any(|news| news.own) => Stage::Hosting,
        (None, None) => Stage::NotJoined,
    };
    Overview { table, stage }
}
