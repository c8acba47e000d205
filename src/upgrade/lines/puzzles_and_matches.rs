//! The old lines of puzzles and matches, in progress and finished.

use guesswork::solver::puzzle::Grade;

use super::OldLine;
use super::fields::{Fields, moment};
use super::games::{read_game, read_memo};
use crate::features::matches::contest::{MatchNews, MatchRun};
use crate::features::matches::link;
use crate::features::puzzles::attempt::{FirstAnswer, PuzzleAttempt, PuzzleResult};
use crate::links::puzzle_name::PuzzleName;
use crate::saved_form::SavedForm;

impl OldLine for PuzzleResult {
    const TAGS: &'static [(&'static str, u32)] = &[("puzzle-result", 1)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        read_result(PuzzleName::from_form(fields.whole_text()?)?, fields)
    }
}

impl OldLine for PuzzleAttempt {
    const TAGS: &'static [(&'static str, u32)] = &[("puzzle", 1)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let name = PuzzleName::from_form(fields.whole_text()?)?;
        let memo = read_memo(fields);
        let hints = fields.parse_field();
        let hints = fields.or_default(hints);
        let finished = fields.flag("finished");
        let result = if fields.flag("answered") { Some(read_result(name.clone(), fields)?) } else { None };
        Some(Self { name, memo, hints, result, finished, begun_late: false })
    }
}

fn read_result(name: PuzzleName, fields: &mut Fields<'_>) -> Option<PuzzleResult> {
    Some(PuzzleResult {
        name,
        grade: Grade::new(fields.parse_field()?)?,
        on_ladder: fields.flag("ladder"),
        verdict: match fields.raw() {
            "solved" => FirstAnswer::Solved,
            "helped" => FirstAnswer::Helped,
            "missed" => FirstAnswer::Missed,
            _ => return None,
        },
        answered: moment(fields.raw())?,
        begun_late: false,
    })
}

impl OldLine for MatchNews {
    const TAGS: &'static [(&'static str, u32)] = &[("match-news", 1)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let (contest, mut results) = link::open(fields.raw()).ok()?;
        Some(Self { contest, result: results.pop(), own: fields.flag("own"), since: None })
    }
}

impl OldLine for MatchRun {
    const TAGS: &'static [(&'static str, u32)] = &[("match", 1)];

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let (contest, _) = link::open(fields.raw()).ok()?;
        let [_, player @ ..] = fields.parse_field::<u32>()?.to_be_bytes();
        let name = fields.whole_text()?;
        let last_played = fields.parse_field()?;
        let seconds = fields.parse_field()?;
        let skill = fields.parse_field().filter(|&skill| skill > 0);
        let played: usize = fields.parse_field()?;
        let games =
            (0..played).map_while(|_| read_game(fields).filter(|game| game.outcome().is_some())).collect();
        Some(Self { games, seconds, skill, ..Self::new(contest, player, name, last_played) })
    }
}
