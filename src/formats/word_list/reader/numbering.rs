//! Numbers and bullets in front of entries.

use super::row::Row;

const BULLETS: &str = "•·∙◦‣▪▫■□●○◆◇▶▷►☐☑✓✔★☆※*ㆍ\u{f0a7}\u{f0b7}";

/// How freely the lines of one list may be taken to start with a mark.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// Only marks that cannot start an entry: `1.`, `1)`, `(1)`, `①`, `•`, `- `.
    Clear,
    /// Also `1 `, `a) ` and `-`. On one line alone, those are `100 dollars` and `-ing`.
    Habitual,
}

impl Numbering {
    pub fn of(rows: &[Row]) -> Self {
        let marked = rows.iter().filter(|row| Self::Habitual.mark_end(&row.cells[0].text).is_some()).count();
        if marked > 1 && marked * 2 > rows.len() { Self::Habitual } else { Self::Clear }
    }

    /// The text after its mark.
    pub fn strip(self, text: &str) -> &str {
        self.mark_end(text).map_or(text, |end| text[end..].trim_start())
    }

    fn mark_end(self, text: &str) -> Option<usize> {
        let first = text.chars().next()?;
        let after_first = &text[first.len_utf8()..];
        let habitual = matches!(self, Self::Habitual);
        let rest = match first {
            '①'..='⒛' | '❶'..='➓' | '㉑'..='㉟' | '㊱'..='㊿' => after_first,
            _ if BULLETS.contains(first) => after_first,
            '-' | '–' | '—' if habitual || after_first.is_empty() || after_first.starts_with(' ') => {
                after_first
            }
            'a'..='z' | 'A'..='Z' if habitual => {
                after_first.strip_prefix(") ").or(after_first.strip_prefix(". "))?
            }
            _ => after_number(text, habitual)?,
        };
        Some(text.len() - rest.len())
    }
}

fn after_number(text: &str, habitual: bool) -> Option<&str> {
    let digits = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    if !digits.starts_with(char::is_numeric) {
        return None;
    }
    let rest = digits.trim_start_matches(char::is_numeric);
    let closed = rest
        .strip_prefix(['.', ')', ']', ':', '．', '）'])
        .filter(|rest| !rest.starts_with(char::is_numeric));
    let dashed = || rest.trim_start().strip_prefix(['-', '–']).filter(|_| habitual);
    closed.or_else(dashed).or((rest.is_empty() || (habitual && rest.starts_with(' '))).then_some(rest))
}

/// Whether it is a number or a bullet and nothing else.
pub fn is_mark(text: &str) -> bool {
    !text.is_empty() && Numbering::Clear.strip(text).is_empty()
}

/// The number that `text` starts with.
pub fn number(text: &str) -> Option<u32> {
    text.trim_start_matches(['(', '[', '#']).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
