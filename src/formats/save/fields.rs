//! The shape of a saved line: `v1`, fields, and a full stop, with tabs between them.

use std::fmt::Display;
use std::str::{FromStr, Split};

use super::{SaveError, VERSION};

/// Without it, a line cut between two fields would look whole.
const END: &str = ".";

pub struct Writer(String);

pub struct Reader<'a> {
    fields: Split<'a, char>,
    damaged: bool,
}

impl Writer {
    pub(super) fn new() -> Self {
        Self(format!("v{VERSION}\t"))
    }

    pub(super) fn put(&mut self, value: &dyn Display) -> &mut Self {
        for character in value.to_string().chars() {
            match character {
                '\\' => self.0.push_str("\\\\"),
                '\t' => self.0.push_str("\\t"),
                '\n' => self.0.push_str("\\n"),
                '\r' => self.0.push_str("\\r"),
                _ => self.0.push(character),
            }
        }
        self.0.push('\t');
        self
    }

    /// One field that holds `items`, with spaces between them.
    pub(super) fn put_all(&mut self, items: impl IntoIterator<Item = impl Display>) -> &mut Self {
        let mut field = String::new();
        for item in items {
            field.push_str(if field.is_empty() { "" } else { " " });
            field.push_str(&item.to_string());
        }
        self.put(&field)
    }

    /// A field that is `name` or empty.
    pub(super) fn put_flag(&mut self, name: &str, set: bool) -> &mut Self {
        self.put(&if set { name } else { "" })
    }

    pub(super) fn finish(self) -> String {
        self.0 + END
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(line: &'a str) -> Result<Self, SaveError> {
        let mut fields = line.split('\t');
        match fields.next().and_then(|first| first.strip_prefix('v')?.parse::<u32>().ok()) {
            Some(VERSION) => Ok(Self { fields, damaged: false }),
            Some(version) if version > VERSION => Err(SaveError::Newer),
            _ => Err(SaveError::Damaged),
        }
    }

    /// The next field as it stands, which is empty if the line has run out.
    pub(super) fn raw(&mut self) -> &'a str {
        let field = self.fields.next();
        self.or_default(field)
    }

    /// The next field as free text.
    pub(super) fn text(&mut self) -> String {
        let mut text = String::new();
        let mut characters = self.raw().chars();
        while let Some(character) = characters.next() {
            text.push(match (character == '\\').then(|| characters.next()) {
                Some(Some('t')) => '\t',
                Some(Some('n')) => '\n',
                Some(Some('r')) => '\r',
                _ => character,
            });
        }
        text
    }

    /// The next field, unless the line stops in it: `app` is not `apple`, and 1 is not 12.
    pub(super) fn uncut<T: FromStr>(&mut self) -> Option<T> {
        let field = self.raw();
        self.fields.clone().next().and(field.parse().ok())
    }

    pub(super) fn flag(&mut self, name: &str) -> bool {
        let field = self.raw();
        self.damaged |= !field.is_empty() && field != name;
        field == name
    }

    /// Gives `take` each item of the next field, until it refuses one.
    pub(super) fn each(&mut self, take: &mut dyn FnMut(&str) -> Option<()>) {
        let all = self.raw().split_terminator(' ').try_for_each(take);
        self.or_default(all);
    }

    /// The value if it could be read; otherwise the default, and the line is no longer whole.
    pub(super) fn or_default<T: Default>(&mut self, value: Option<T>) -> T {
        self.damaged |= value.is_none();
        value.unwrap_or_default()
    }

    pub(super) fn finish(mut self) -> bool {
        self.raw() == END && self.fields.next().is_none() && !self.damaged
    }
}
