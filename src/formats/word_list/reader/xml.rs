//! Walks the XML parts of a workbook, with no tree and no recursion.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::formats::word_list::Refusal;

/// Names come without their prefixes, which differ from one program to the next.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub fn walk(xml: &str, visit: &mut dyn FnMut(Node<'_>) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(|_| Refusal::Damaged)? {
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().into_inner(), &tag))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => {
                visit(Node::Text(&unescape(&format!("&{};", &*name)).map_err(|_| Refusal::Damaged)?))?;
            }
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(Refusal::Damaged) },
            _ => {}
        }
    }
}

/// The value of an attribute, or nothing.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|it| it.key.local_name().into_inner() == name);
    found.and_then(|it| Some(unescape(&it.value).ok()?.into_owned())).unwrap_or_default()
}
