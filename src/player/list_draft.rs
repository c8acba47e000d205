//! A word list that is still being written.

/// The text as it was typed, with any lines that are not yet entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListDraft {
    pub name: String,
    pub text: String,
}
