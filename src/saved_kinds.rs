//! Every kind of thing that is saved. The backup and the upgrade go by this list.

use guesswork::engine::bulls_cows::Side;
use guesswork_storage::backup::Kinds;
use guesswork_storage::line::kind_of;
use guesswork_storage::{RecordKind, Saved, SlotKind};

use crate::features::class::model::{Assignment, Class, PupilResult, Sender};
use crate::features::computer::game::ComputerGuessing;
use crate::features::duel::session::DuelStage;
use crate::features::homework::run::{ListRun, OpenList};
use crate::features::lesson::plan::Lesson;
use crate::features::lists::draft::{Drafts, ListDraft};
use crate::features::lists::saved_list::SavedList;
use crate::features::matches::contest::{MatchNews, MatchRun};
use crate::features::puzzles::attempt::{PuzzleAttempt, PuzzleResult};
use crate::features::puzzles::saved::DealtPuzzle;
use crate::features::rivals::saved::KeptLetter;
use crate::features::teams::game::TeamGame;
use crate::features::vocabulary::event::WordEvent;
use crate::games::round::Round;
use crate::names::comparable;
use crate::settings::Settings;
use crate::settings::language::LanguageTag;
use crate::words::deck::Deck;

pub const KINDS: Kinds = Kinds {
    records: &[
        RecordKind::of::<Round>(),
        RecordKind::of::<SavedList>(),
        RecordKind::of::<WordEvent>(),
        RecordKind::of::<PuzzleResult>(),
        RecordKind::of::<MatchNews>(),
        RecordKind::of::<KeptLetter>(),
        RecordKind::of::<Class>(),
        RecordKind::of::<Assignment>(),
        RecordKind::of::<Sender>(),
        RecordKind::of::<PupilResult>(),
    ],
    slots: &[
        SlotKind::of::<LanguageTag>(),
        SlotKind::of::<Settings>(),
        SlotKind::of::<Round>(),
        SlotKind::of::<Deck>(),
        SlotKind::of::<DuelStage>(),
        SlotKind::of::<ComputerGuessing>(),
        SlotKind::of::<PuzzleAttempt>(),
        SlotKind::of::<DealtPuzzle>(),
        SlotKind::of::<MatchRun>(),
        SlotKind::of::<Lesson>(),
        SlotKind::of::<Drafts>(),
        SlotKind::of::<ListRun>(),
        SlotKind::of::<OpenList>(),
        SlotKind::of::<TeamGame>(),
    ],
    is_begun,
    is_same_name: |one, other| comparable(one) == comparable(other),
};

/// Merely opening a screen can fill its slot. A lesson's answers are records, and its word is a round.
fn is_begun(line: &str) -> bool {
    match kind_of(line).unwrap_or_default() {
        Round::KIND => Round::from_line(line).is_ok_and(|round| round.under_way()),
        DuelStage::KIND => DuelStage::from_line(line).is_ok_and(|duel| match duel {
            DuelStage::OneSecretSet(_) => true,
            DuelStage::Begun(session) => session.guesses_of(Side::First) > 0 && !session.over(),
        }),
        ComputerGuessing::KIND => {
            ComputerGuessing::from_line(line).is_ok_and(|game| game.begun() && !game.over())
        }
        PuzzleAttempt::KIND => PuzzleAttempt::from_line(line).is_ok_and(|attempt| attempt.is_half_done()),
        MatchRun::KIND => MatchRun::from_line(line).is_ok_and(|run| !run.is_finished()),
        Drafts::KIND => Drafts::from_line(line)
            .is_ok_and(|drafts| drafts.current.at_risk() || drafts.set_aside.iter().any(ListDraft::at_risk)),
        ListRun::KIND => ListRun::from_line(line).is_ok_and(|run| !run.attempts.is_empty()),
        TeamGame::KIND => TeamGame::from_line(line).is_ok_and(|game| !game.moves.is_empty()),
        _ => false,
    }
}
