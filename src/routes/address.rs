//! Reads and writes an address by its template, such as `{kind}/daily/{date..}`.

use guesswork::engine::Date;

use crate::game_kind::Kind;

/// A value that an address holds.
pub trait Field {
    fn read(segments: &[&str]) -> Option<Self>
    where
        Self: Sized;

    /// `None` leaves its segment out.
    fn write(&self) -> Option<String>;
}

impl Field for Kind {
    fn read(segments: &[&str]) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| segments == [kind.slug()])
    }

    fn write(&self) -> Option<String> {
        Some(self.slug().to_owned())
    }
}

impl Field for String {
    fn read(segments: &[&str]) -> Option<Self> {
        let path: Self = segments.iter().flat_map(|&segment| [segment, "/"]).collect();
        Some(path.trim_end_matches('/').to_owned())
    }

    fn write(&self) -> Option<String> {
        Some(self.clone())
    }
}

impl Field for Option<Date> {
    fn read(segments: &[&str]) -> Option<Self> {
        match segments {
            [] => Some(None),
            [date] => Some(Some(date.parse().ok()?)),
            _ => None,
        }
    }

    fn write(&self) -> Option<String> {
        self.map(|date| date.to_string())
    }
}

/// What lies between the slashes of a fragment that starts with `#/`.
pub fn segments(fragment: &str) -> Vec<&str> {
    let Some(mut path) = trim_tail(fragment).trim_start_matches('#').strip_prefix('/') else {
        return Vec::new();
    };
    // A slash after `daily` is where a date has been cut off. Any other last slash means nothing.
    if !path.ends_with("/daily/") {
        path = path.strip_suffix('/').unwrap_or(path);
    }
    path.split('/').collect()
}

/// Drops what a chat app leaves on a link: `.`, `)`, an escaped `”` or particle, a tracking query.
fn trim_tail(fragment: &str) -> &str {
    let ours =
        |character: char| character.is_ascii_alphanumeric() || matches!(character, '#' | '/' | '-' | '_');
    let end = fragment.find(|character| !ours(character)).unwrap_or(fragment.len());
    fragment[..end].trim_end_matches(['-', '_'])
}

/// The segments of each field, if `segments` fit `template`.
pub fn fields<'a>(template: &str, mut segments: &'a [&'a str]) -> Option<Vec<&'a [&'a str]>> {
    let mut fields = Vec::new();
    for expected in template.split('/') {
        let length = if expected.ends_with("..}") { segments.len() } else { 1 };
        let found = segments.split_off(..length)?;
        if expected.starts_with('{') {
            fields.push(found);
        } else if expected != "*" && found != [expected] {
            return None;
        }
    }
    if segments.is_empty() { Some(fields) } else { None }
}

/// The fragment, from `#` on, that `template` gives with these fields.
pub fn write(template: &str, fields: &[&dyn Field]) -> String {
    let mut fields = fields.iter();
    let mut fragment = String::from("#");
    for expected in template.split('/') {
        let segment = match expected {
            "*" => Some(String::new()),
            _ if expected.starts_with('{') => fields.next().and_then(|field| field.write()),
            _ => Some(expected.to_owned()),
        };
        if let Some(segment) = segment {
            fragment.push('/');
            fragment.push_str(&segment);
        }
    }
    fragment
}

/// How every address of `template` starts, when its game is `kind`.
pub fn prefix(template: &str, kind: Kind) -> String {
    let template = template.replace("{kind}", kind.slug());
    let end = template.find("/{").unwrap_or(template.len());
    format!("#/{}", &template[..end])
}
