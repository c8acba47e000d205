//! A text or a file on its way through the reader.

use std::mem;
use std::rc::Rc;

use guesswork_import::table::Table;
use guesswork_import::{Choices, Doubt, Found, MAX_TEXT_BYTES, Refusal};
use guesswork_list_worker::{ReadResult, Request};

use crate::features::lists::draft::Sides;
use crate::names::tidy_name;

#[derive(Clone, PartialEq)]
pub enum Input {
    Text(Rc<str>),
    File { name: String, bytes: Rc<[u8]> },
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    pub input: Input,
    pub choices: Choices,
    /// What to ask the worker, until it has answered.
    pub request: Option<Rc<[u8]>>,
    /// The sheet, encoding and separator that the reader last used.
    pub found: Option<Found>,
    pub doubts: Vec<Doubt>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Refused(Refusal),
    /// The browser could not give the file's bytes.
    Unreadable,
    NoRows,
}

impl Input {
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File { .. })
    }
}

impl Reading {
    pub fn new(input: Input, choices: Choices) -> Self {
        let mut reading =
            Self { input, choices, request: None, found: None, doubts: Vec::new(), failure: None };
        match &reading.input {
            Input::Text(text) if text.len() > MAX_TEXT_BYTES => {
                reading.failure = Some(Failure::Refused(Refusal::TooLarge));
            }
            Input::Text(text) => {
                reading.request = Some(Request::ReadText(choices).followed_by(text.as_bytes()).into());
            }
            Input::File { bytes, .. } => {
                reading.request = Some(Request::ReadFile(choices).followed_by(bytes).into());
            }
        }
        reading
    }

    /// A file that never reached the reader.
    pub fn failed(failure: Failure) -> Self {
        Self {
            input: Input::Text("".into()),
            choices: Choices::default(),
            request: None,
            found: None,
            doubts: Vec::new(),
            failure: Some(failure),
        }
    }

    /// The same input with other choices. What was found stays on show meanwhile.
    pub fn again(&self, choices: Choices) -> Self {
        Self {
            found: self.found.clone(),
            doubts: self.doubts.clone(),
            ..Self::new(self.input.clone(), choices)
        }
    }

    /// The same cells with other sides. The language may settle an encoding that is in doubt, but changes no other.
    pub fn with_sides(&self, sides: Sides) -> Self {
        let Choices { mut sheet, mut encoding, separator, keep_layout, .. } = self.choices;
        if let Some(found) = &self.found {
            if found.sheets.len() > 1 {
                sheet = Some(found.sheet);
            }
            if self.failure.is_none() && !self.doubts.contains(&Doubt::Encoding) {
                encoding = found.encoding;
            }
        }
        self.again(Choices { sheet, encoding, separator, keep_layout, ..sides.choices() })
    }

    pub fn sides(&self) -> Sides {
        let Choices { page, swap, language, .. } = self.choices;
        Sides { page, is_swapped: swap, language, meanings_language: None }
    }

    /// The sheet that was read.
    pub fn sheet(&self) -> Option<usize> {
        self.found.as_ref().map(|found| found.sheet)
    }

    /// Whether anything but the sides has been chosen.
    pub fn has_chosen_a_form(&self) -> bool {
        self.choices != self.sides().choices()
    }

    /// Whether the teacher has made the choice that mends `doubt`.
    fn has_answered(&self, doubt: Doubt) -> bool {
        match doubt {
            Doubt::Sheet => self.choices.sheet.is_some(),
            Doubt::Encoding => self.choices.encoding.is_some(),
            Doubt::Separator => self.choices.separator.is_some(),
            Doubt::Roles => self.choices.keep_layout,
            Doubt::Header | Doubt::Language | Doubt::Script => false,
        }
    }

    pub fn is_waiting_for(&self, request: &[u8]) -> bool {
        self.request.as_deref() == Some(request)
    }

    /// Takes in the worker's answer, and gives the table if it has rows.
    pub fn finish(&mut self, result: ReadResult) -> Option<Table> {
        self.request = None;
        match result {
            Ok(proposal) => {
                self.found = Some(proposal.found);
                // A doubt that was answered stays, so that its choice is still there to try again.
                for doubt in mem::replace(&mut self.doubts, proposal.doubts) {
                    if self.has_answered(doubt) && !self.doubts.contains(&doubt) {
                        self.doubts.push(doubt);
                    }
                }
                if proposal.table.rows.is_empty() {
                    self.failure = Some(Failure::NoRows);
                    return None;
                }
                Some(proposal.table)
            }
            Err(refused) => {
                self.found = Some(refused.found);
                self.doubts.clear();
                self.failure = Some(Failure::Refused(refused.refusal));
                None
            }
        }
    }

    /// Whether it is a text file, whose encoding can be chosen.
    pub fn has_encoding(&self) -> bool {
        let has_no_sheets = self.found.as_ref().is_some_and(|found| found.sheets.is_empty());
        let may_be_text = match self.failure {
            None
            | Some(Failure::NoRows | Failure::Refused(Refusal::NeedsEncoding | Refusal::UnplayableScript)) => {
                true
            }
            // The teacher's choice may be what failed.
            Some(_) => self.choices.encoding.is_some(),
        };
        self.input.is_file() && has_no_sheets && may_be_text
    }

    /// Whether another choice could give another table.
    pub fn has_choices(&self) -> bool {
        let Some(found) = &self.found else { return false };
        self.failure.is_none() || self.has_chosen_a_form() || found.sheets.len() > 1 || self.has_encoding()
    }

    /// A file's name without its ending, and the sheet's if it has several.
    pub fn list_name(&self) -> Option<String> {
        let Input::File { name, .. } = &self.input else { return None };
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _ending)| stem);
        if let Some(found) = &self.found
            && found.sheets.len() > 1
            && let Some(sheet) = found.sheets.get(found.sheet)
        {
            return Some(tidy_name(&format!("{stem} {sheet}")));
        }
        Some(tidy_name(stem))
    }
}
