//! When the ladder deals a puzzle, and which.

use guesswork::solver::puzzle::Grade;
use guesswork_storage::{Slot, Store};

use super::attempt::{PuzzleAttempt, PuzzleResult};
use super::ladder::Ladder;
use super::saved::{DealtPuzzle, dealt_attempt};
use crate::links::puzzle_name::PuzzleName;

/// What the ladder's screen does next.
#[derive(Debug, PartialEq)]
pub enum PlayOrDeal<'a> {
    Play(&'a PuzzleAttempt),
    Deal(Grade),
}

/// `left_over` is the puzzle that was already finished when the player came from another screen. An end screen
/// outlives a reload, but not such a trip.
pub fn play_or_deal<'a>(
    dealt: Option<&'a PuzzleAttempt>,
    left_over: Option<&PuzzleName>,
    ladder: &Ladder,
) -> PlayOrDeal<'a> {
    let Some(attempt) = dealt else { return PlayOrDeal::Deal(ladder.grade) };
    let Some(first) = ladder.result_of(&attempt.name) else { return PlayOrDeal::Play(attempt) };
    let was_answered_in_another_attempt = attempt.result.as_ref() != Some(first);
    if was_answered_in_another_attempt || left_over == Some(&attempt.name) {
        PlayOrDeal::Deal(grade_after(first, ladder))
    } else {
        PlayOrDeal::Play(attempt)
    }
}

/// The grade to deal after a result. An answer through a link leaves the player at the grade that they chose.
pub fn grade_after(result: &PuzzleResult, ladder: &Ladder) -> Grade {
    if result.on_ladder { ladder.grade } else { result.grade }
}

pub fn deal_if_due(store: &Store, left_over: Option<&PuzzleName>, ladder: &Ladder) {
    let dealt = dealt_attempt(store);
    if let PlayOrDeal::Deal(grade) = play_or_deal(dealt.as_ref(), left_over, ladder) {
        deal(store, dealt.map(|attempt| attempt.name), ladder.next_of(grade));
    }
}

/// Deals `next` in place of `replacing`. A second tap finds that gone, and does nothing.
pub fn deal(store: &Store, replacing: Option<PuzzleName>, next: PuzzleName) {
    store.update(&Slot::only(), |dealt: Option<DealtPuzzle>| {
        let is_still_dealt = dealt.as_ref().map(|dealt| &dealt.name) == replacing.as_ref();
        if is_still_dealt { Some(DealtPuzzle { name: next }) } else { dealt }
    });
}
