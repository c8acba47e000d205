//! A text or a file on its way through the reader.

use std::rc::Rc;

use guesswork_import::table::Table;
use guesswork_import::{Choices, Doubt, Found, MAX_TEXT_BYTES, Refusal};
use guesswork_list_worker::{ReadResult, Request};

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
        Self { found: self.found.clone(), ..Self::new(self.input.clone(), choices) }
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
                self.doubts = proposal.doubts;
                if proposal.table.rows.is_empty() {
                    self.failure = Some(Failure::NoRows);
                    return None;
                }
                Some(proposal.table)
            }
            Err(refused) => {
                self.found = Some(refused.found);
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
        let has_chosen = self.choices != Choices::default();
        self.failure.is_none() || has_chosen || found.sheets.len() > 1 || self.has_encoding()
    }

    /// Whether the teacher should look at the choices: the reader is unsure, or another choice may undo a failure.
    pub fn is_doubtful(&self) -> bool {
        self.has_choices() && (!self.doubts.is_empty() || self.failure.is_some())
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
