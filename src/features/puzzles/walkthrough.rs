//! The steps of a puzzle's reasoning that are on show, and what the selected one marks on the board.

use guesswork::solver::Fact;
use guesswork::solver::puzzle::Step;

use super::attempt::PuzzleAttempt;
use crate::games::memo::{Mark, Memo};

/// A step that the player has tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub index: usize,
    /// How many steps were on show. The tap lapses when more appear.
    pub steps_shown: usize,
}

pub struct Walkthrough<'a> {
    pub steps: &'a [Step],
    /// An index into `steps`, unless there are none.
    pub selected: Option<usize>,
    /// The marks over which the steps write theirs.
    base_memo: Memo,
}

impl<'a> Walkthrough<'a> {
    /// The steps that have been asked for as hints, with the latest selected.
    pub fn of_hints(all_steps: &'a [Step], attempt: &PuzzleAttempt) -> Self {
        let shown = attempt.hints.min(all_steps.len());
        Self { steps: &all_steps[..shown], selected: shown.checked_sub(1), base_memo: attempt.memo }
    }

    /// Every step, with the first selected and the memo blank.
    pub fn whole(all_steps: &'a [Step]) -> Self {
        let selected = if all_steps.is_empty() { None } else { Some(0) };
        Self { steps: all_steps, selected, base_memo: Memo::default() }
    }

    pub fn select(&mut self, tap: Tap) {
        if tap.steps_shown == self.steps.len() {
            self.selected = Some(tap.index);
        }
    }

    /// The memo as it stands after the selected step.
    pub fn memo(&self) -> Memo {
        match self.selected {
            Some(index) => memo_after(self.base_memo, &self.steps[..=index]),
            None => self.base_memo,
        }
    }

    /// The puzzle's rows from which the selected step reasons.
    pub fn cited_rows(&self) -> Vec<usize> {
        self.selected_step().map(Step::cites).unwrap_or_default()
    }

    /// Whether the selected step rests on a supposition.
    pub fn is_supposing(&self) -> bool {
        self.selected_step().is_some_and(|step| step.depth > 0)
    }

    fn selected_step(&self) -> Option<&Step> {
        self.steps.get(self.selected?)
    }
}

/// `memo`, with the marks of `steps` written over it.
pub fn memo_after(mut memo: Memo, steps: &[Step]) -> Memo {
    for (index, step) in steps.iter().enumerate() {
        // A step's depth is how many suppositions it rests on, so a shallower step later means that one was refuted.
        let is_withdrawn = steps[index + 1..].iter().any(|later| later.depth < step.depth);
        if !is_withdrawn {
            for fact in &step.facts {
                write_fact(&mut memo, fact);
            }
        }
    }
    memo
}

fn write_fact(memo: &mut Memo, fact: &Fact) {
    match *fact {
        Fact::Absent(digit) => memo.set(digit, Some(Mark::Out)),
        Fact::Present(digit) | Fact::AtLeast { digit, .. } | Fact::Times { digit, .. } => {
            let has_a_place = matches!(memo.mark(digit), Some(Mark::At(_)));
            if !has_a_place {
                memo.set(digit, Some(Mark::In));
            }
        }
        Fact::At { digit, place } => memo.set(digit, Some(Mark::At(place as u8))),
        // The memo has no mark for these.
        Fact::NotAt { .. } | Fact::Exactly { .. } | Fact::AtMost { .. } => {}
    }
}
