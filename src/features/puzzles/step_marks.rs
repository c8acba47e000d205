//! What a puzzle's steps mark on its rows and keys. Each kind of fact has its own sign, and so has a supposition.

use std::rc::Rc;

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::Fact;
use guesswork::solver::puzzle::Step;

use crate::games::bulls_cows::{Remark, Spot};
use crate::games::memo::{Mark, Memo};
use crate::i18n::Lang;

pub struct StepMarks<'a> {
    rules: Rules,
    /// The facts that stand, those that rest on a supposition among them.
    standing: Vec<&'a Fact>,
    proven: Vec<&'a Fact>,
}

/// A fact as it is written beside a digit, and as a screen reader says it.
struct Note {
    sign: String,
    words: String,
}

impl<'a> StepMarks<'a> {
    pub fn after(rules: Rules, steps: &'a [Step]) -> Self {
        let mut marks = Self { rules, standing: Vec::new(), proven: Vec::new() };
        for (index, step) in steps.iter().enumerate() {
            // A step's depth is how many suppositions it rests on, so a shallower step later means that one was refuted.
            let is_withdrawn = steps[index + 1..].iter().any(|later| later.depth < step.depth);
            if !is_withdrawn {
                marks.standing.extend(&step.facts);
            }
            if step.depth == 0 {
                marks.proven.extend(&step.facts);
            }
        }
        marks
    }

    pub fn written_over(&self, own: Memo) -> Memo {
        self.write(&self.standing, own)
    }

    /// What the memo has no marks for.
    pub fn remarks(&self, t: Lang) -> Rc<[Remark]> {
        let mut remarks = self.suppositions(t);
        for digit in self.rules.digits() {
            // Of a digit that is out, there is no more to say.
            if !self.standing.contains(&&Fact::Absent(digit)) {
                remarks.extend(self.places_ruled_out(t, digit));
                remarks.extend(self.count(t, digit));
            }
        }
        remarks.into()
    }

    fn write(&self, facts: &[&Fact], mut memo: Memo) -> Memo {
        for fact in facts {
            match **fact {
                Fact::Absent(digit) => memo.set(digit, Some(Mark::Out)),
                Fact::Present(digit) | Fact::AtLeast { digit, .. } | Fact::Times { digit, .. } => {
                    let has_a_place = matches!(memo.mark(digit), Some(Mark::At(_)));
                    if !has_a_place {
                        memo.set(digit, Some(Mark::In));
                    }
                }
                Fact::At { digit, place } => {
                    let mark = Mark::At(place as u8);
                    if !self.rules.repeats {
                        memo.set(digit, Some(mark));
                    } else if !memo.has(digit, mark) {
                        memo.toggle_place(digit, place as u8);
                    }
                }
                Fact::NotAt { .. } | Fact::Exactly { .. } | Fact::AtMost { .. } => {}
            }
        }
        memo
    }

    /// A `?` on each mark that would not be there but for a supposition.
    fn suppositions(&self, t: Lang) -> Vec<Remark> {
        let shown = self.write(&self.standing, Memo::default());
        let proven = self.write(&self.proven, Memo::default());
        let mut remarks = Vec::new();
        for digit in self.rules.digits() {
            let doubt =
                |spot| Remark { digit, spot, kind: "supposed", sign: "?".into(), words: t.supposed().into() };
            if !shown.marks(digit).eq(proven.marks(digit)) {
                remarks.push(doubt(Spot::Key));
            }
            for place in 0..self.rules.length.digits() {
                if shown.mark_in_place(digit, place) != proven.mark_in_place(digit, place) {
                    remarks.push(doubt(Spot::Place(place)));
                }
            }
        }
        remarks
    }

    /// A `×` where the digit cannot stand, and those places on its key, until it has its only one.
    /// There `×2` would read as "twice", so it is `≠2`.
    fn places_ruled_out(&self, t: Lang, digit: u8) -> Vec<Remark> {
        let remark = |spot, Note { sign, words }| Remark { digit, spot, kind: "not-at", sign, words };
        let mut remarks = Vec::new();
        let mut signs = Vec::new();
        let mut words = Vec::new();
        for place in 0..self.rules.length.digits() {
            let fact = Fact::NotAt { digit, place };
            if self.standing.contains(&&fact) {
                let number = place + 1;
                let note = |sign| self.note(t, &fact, Note { sign, words: t.not_in_place(number) });
                remarks.push(remark(Spot::Place(place), note("×".into())));
                let on_key = note(number.to_string());
                signs.push(on_key.sign);
                words.push(on_key.words);
            }
        }
        let is_placed = matches!(self.written_over(Memo::default()).mark(digit), Some(Mark::At(_)));
        if !signs.is_empty() && (self.rules.repeats || !is_placed) {
            let note = Note { sign: format!("≠{}", signs.join(" ")), words: words.join(", ") };
            remarks.push(remark(Spot::Key, note));
        }
        remarks
    }

    /// The latest bounds on how many times a digit occurs, on its key.
    fn count(&self, t: Lang, digit: u8) -> Option<Remark> {
        let mut least = None;
        let mut most = None;
        for &fact in &self.standing {
            match *fact {
                Fact::AtLeast { digit: counted, count } if counted == digit => {
                    let note = Note { sign: format!("≥{count}"), words: t.at_least(count) };
                    least = Some(self.note(t, fact, note));
                }
                Fact::AtMost { digit: counted, count } if counted == digit => {
                    let note = Note { sign: format!("≤{count}"), words: t.at_most(count) };
                    most = Some(self.note(t, fact, note));
                }
                _ => {}
            }
        }
        let Note { sign, words } = match (least, most) {
            (Some(least), Some(most)) => Note {
                sign: format!("{} {}", least.sign, most.sign),
                words: format!("{}, {}", least.words, most.words),
            },
            (Some(bound), None) | (None, Some(bound)) => bound,
            (None, None) => return None,
        };
        Some(Remark { digit, spot: Spot::Key, kind: "count", sign, words })
    }

    /// `note`, with a `?` if its fact is only supposed.
    fn note(&self, t: Lang, fact: &Fact, note: Note) -> Note {
        if self.proven.contains(&fact) {
            return note;
        }
        Note { sign: format!("{}?", note.sign), words: format!("{} ({})", note.words, t.supposed()) }
    }
}
