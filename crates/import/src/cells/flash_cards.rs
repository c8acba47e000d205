//! What Anki, Quizlet and Excel add to delimited text.

use html5gum::{Token, Tokenizer};

use crate::text::{headword, is_cased};

/// What the lines above a list say about it.
#[derive(Default)]
pub struct Directives {
    pub lines: usize,
    pub delimiter: Option<char>,
    pub is_html: bool,
    /// The names of the columns that it knows, such as `guid` and `deck`.
    known_columns: Vec<String>,
    /// The names after `#columns:`, not yet parted.
    columns: String,
}

impl Directives {
    /// The names of the columns, or none.
    pub fn header(&self, delimiter: char) -> Vec<&str> {
        let mut header: Vec<_> = self.columns.split_terminator(delimiter).collect();
        header.resize(header.len().max(self.known_columns.len()), "");
        for (name, known) in header.iter_mut().zip(&self.known_columns) {
            if !known.is_empty() {
                *name = known;
            }
        }
        header
    }
}

/// Takes out Excel's `sep=;`, and Anki's `#separator:tab`, `#html:true`, `#columns:` and `#deck column:3`.
pub fn take_directives(text: &mut String) -> Directives {
    let mut found = Directives::default();
    for line in text.lines().take(20).map(|line| line.trim_matches('"')) {
        let excel = line.strip_prefix("sep=").map(|value| ("#separator", value));
        let Some((key, value)) = excel.or(line.split_once(':')) else { break };
        match key {
            "#separator" => found.delimiter = delimiter_named(value),
            "#columns" => value.clone_into(&mut found.columns),
            "#html" => found.is_html = value.starts_with("true"),
            "#tags" | "#deck" | "#notetype" | "#if matches" => {}
            _ => {
                let Some((name, column)) = named_column(key, value) else { break };
                if found.known_columns.len() <= column {
                    found.known_columns.resize(column + 1, String::new());
                }
                found.known_columns[column] = name.to_owned();
            }
        }
        found.lines += 1;
    }
    // Their line breaks stay, so that the lines keep their numbers.
    let length: usize = text.split_inclusive('\n').take(found.lines).map(str::len).sum();
    text.replace_range(..length, &"\n".repeat(found.lines));
    found
}

/// `#deck column:3` gives the name `deck` to the column at place 2.
fn named_column<'a>(key: &'a str, value: &str) -> Option<(&'a str, usize)> {
    let name = key.strip_prefix('#')?.strip_suffix(" column")?;
    let number: u8 = value.trim().parse().ok()?;
    Some((name, usize::from(number).checked_sub(1)?))
}

fn delimiter_named(value: &str) -> Option<char> {
    let value = value.to_ascii_lowercase();
    let known =
        [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
    for (name, sign) in known {
        if value.trim_start().starts_with(name) {
            return Some(sign);
        }
    }
    value.chars().next().filter(|&first| known.iter().any(|&(_, sign)| sign == first))
}

/// `<b>사다리</b><br>사닥다리[sound:a.mp3]` is `사다리 사닥다리`.
pub fn without_html(field: &str) -> String {
    let breaks_line = |tag: &[u8]| matches!(tag, b"br" | b"div" | b"p" | b"li");
    let mut text = String::new();
    for Ok(token) in Tokenizer::new(field) {
        match token {
            Token::String(piece) => text += &String::from_utf8_lossy(&piece),
            Token::StartTag(tag) if breaks_line(&tag.name) => text.push(' '),
            Token::EndTag(tag) if breaks_line(&tag.name) => text.push(' '),
            _ => {}
        }
    }
    without_sounds(&text)
}

fn without_sounds(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, sound)) = text.split_once("[sound:")
        && let Some((_, after)) = sound.split_once(']')
    {
        kept += before;
        text = after;
    }
    kept + text
}

/// Whether it is like `ladder,사다리;bucket,양동이`, with semicolons where line breaks would be.
pub fn has_cards_on_one_line(text: &str) -> bool {
    let cards: Vec<_> = text.split(';').map(str::trim).filter(|card| !card.is_empty()).collect();
    let is_card = |card: &&str| {
        let sides = card.split_once(['\t', ',']).or(card.split_once(" - "));
        sides.is_some_and(|(front, back)| headword::is_playable(front) || headword::is_playable(back))
    };
    // A card may hold a line break of its own.
    let breaks = text.trim().matches('\n').count();
    cards.iter().filter(|card| is_card(card)).count() > (2 * breaks + 1).max(cards.len() / 2)
}

/// A card to a line. The semicolon in `light,빛; 가벼운` ends no card.
pub fn cards_as_lines(text: &str) -> String {
    let mut lines = String::new();
    for (index, piece) in text.split(';').enumerate() {
        if index > 0 {
            let starts_card = piece.contains(is_cased) || piece.trim().is_empty();
            lines.push(if starts_card { '\n' } else { ';' });
        }
        lines += piece;
    }
    lines
}
