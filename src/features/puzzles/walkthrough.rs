//! The steps of a puzzle's reasoning that are on show, and which of them is selected.

use guesswork::solver::puzzle::Step;

use super::attempt::PuzzleAttempt;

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
}

impl<'a> Walkthrough<'a> {
    /// The steps that have been asked for as hints, with the latest selected.
    pub fn of_hints(all_steps: &'a [Step], attempt: &PuzzleAttempt) -> Self {
        let shown = attempt.hints.min(all_steps.len());
        Self { steps: &all_steps[..shown], selected: shown.checked_sub(1) }
    }

    /// Every step, with the first selected.
    pub fn whole(all_steps: &'a [Step]) -> Self {
        let selected = if all_steps.is_empty() { None } else { Some(0) };
        Self { steps: all_steps, selected }
    }

    pub fn select(&mut self, tap: Tap) {
        if tap.steps_shown == self.steps.len() {
            self.selected = Some(tap.index);
        }
    }

    /// The steps up to the selected one, and that one.
    pub fn steps_taken(&self) -> &[Step] {
        match self.selected {
            Some(index) => &self.steps[..=index],
            None => &[],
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
