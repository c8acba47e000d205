//! Reads a sheet's cells as the text that a teacher sees in them.

use std::collections::BTreeMap;

use super::number_format::NumberFormat;
use super::row::Rows;
use super::xml::{Node, attribute, walk};
use crate::formats::word_list::Refusal;

/// What the cells of all sheets refer to.
#[derive(Default)]
pub struct Shared {
    strings: Vec<String>,
    styles: Vec<NumberFormat>,
    pub counts_from_1904: bool,
}

/// Gathers the text of a string or a cell, through its runs of rich text.
#[derive(Default)]
struct Content {
    value: String,
    formula: String,
    in_value: bool,
    in_formula: bool,
    /// A phonetic run tells how to say the text, and is not part of it.
    in_phonetic: bool,
}

impl Content {
    fn follow(&mut self, node: &Node<'_>) {
        let (name, is_open) = match *node {
            Node::Open(name, _) => (name, true),
            Node::Close(name) => (name, false),
            Node::Text(text) if self.in_value && !self.in_phonetic => return self.value.push_str(text),
            Node::Text(text) if self.in_formula => return self.formula.push_str(text),
            Node::Text(_) => return,
        };
        match name {
            "t" | "v" => self.in_value = is_open,
            "f" => self.in_formula = is_open,
            "rPh" => self.in_phonetic = is_open,
            _ => {}
        }
    }
}

impl Shared {
    pub fn read_strings(&mut self, xml: &str) -> Result<(), Refusal> {
        let mut content = Content::default();
        walk(xml, &mut |node| {
            match node {
                Node::Close("si") => self.strings.push(unescaped(&std::mem::take(&mut content).value)),
                _ => content.follow(&node),
            }
            Ok(())
        })
    }

    pub fn read_styles(&mut self, xml: &str) -> Result<(), Refusal> {
        let (mut custom, mut in_cell_styles) = (BTreeMap::new(), false);
        walk(xml, &mut |node| {
            let id = |tag| attribute(tag, "numFmtId").parse::<u32>().unwrap_or_default();
            match node {
                Node::Open("numFmt", tag) => {
                    custom.insert(id(tag), NumberFormat::of_code(&attribute(tag, "formatCode")));
                }
                Node::Open("cellXfs", _) => in_cell_styles = true,
                Node::Close("cellXfs") => in_cell_styles = false,
                Node::Open("xf", tag) if in_cell_styles => {
                    self.styles
                        .push(custom.get(&id(tag)).copied().unwrap_or(NumberFormat::built_in(id(tag))));
                }
                _ => {}
            }
            Ok(())
        })
    }

    pub fn read_sheet(&self, xml: &str, rows: &mut Rows) -> Result<(), Refusal> {
        let (mut line, mut next_column, mut column) = (0_u32, 0, 0);
        let (mut kind, mut style, mut content) = (String::new(), 0, Content::default());
        walk(xml, &mut |node| {
            match node {
                Node::Open("row", tag) => {
                    line = attribute(tag, "r").parse().unwrap_or(line.saturating_add(1));
                    next_column = 0;
                }
                Node::Open("c", tag) => {
                    column = column_of(&attribute(tag, "r")).unwrap_or(next_column);
                    next_column = column + 1;
                    (kind, style) = (attribute(tag, "t"), attribute(tag, "s").parse().unwrap_or_default());
                    content = Content::default();
                }
                Node::Close("c") => {
                    rows.push(line, column, &self.text(&kind, style, &std::mem::take(&mut content))?)?
                }
                _ => content.follow(&node),
            }
            Ok(())
        })
    }

    fn text(
        &self,
        kind: &str,
        style: usize,
        Content { value, formula, .. }: &Content,
    ) -> Result<String, Refusal> {
        Ok(match kind {
            // A formula that was never run shows as it was typed.
            "" | "n" if value.is_empty() && !formula.is_empty() => format!("={formula}"),
            _ if value.is_empty() => String::new(),
            "s" => {
                let string = value.trim().parse().ok().and_then(|index: usize| self.strings.get(index));
                string.ok_or(Refusal::Damaged)?.clone()
            }
            "b" => matches!(value.trim(), "1" | "true").to_string(),
            "e" => format!("\u{fffd}{value}"),
            "" | "n" => {
                let format = self.styles.get(style).copied().unwrap_or(NumberFormat::Plain);
                value
                    .trim()
                    .parse()
                    .map_or_else(|_| value.clone(), |number| format.show(number, self.counts_from_1904))
            }
            _ => unescaped(value),
        })
    }
}

/// The column of a reference such as `AB12`, counted from 0.
fn column_of(reference: &str) -> Option<u32> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| column * 26 + u32::from(letter - b'A') + 1).checked_sub(1)
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescaped(text: &str) -> String {
    let mut parts = text.split("_x");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part.split_at_checked(4).and_then(|(code, rest)| {
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest.strip_prefix('_')?))
        });
        match escape {
            Some((character, rest)) => plain.extend([character].into_iter().chain(rest.chars())),
            None => plain.extend(["_x", part]),
        }
    }
    plain
}
