//! Runs the stages from bytes to a proposed table, and chooses a workbook's sheet.

use guesswork::engine::hangman::{Language, Script, WordError};

use crate::bytes::FileKind;
use crate::cells::{self, Workbook, word_file};
use crate::encoding::{self, Encoding};
use crate::entries::{Fate, Reason, extract, sections};
use crate::proposal::{Choices, Doubt, MAX_TEXT_BYTES, Proposal, Refusal, Refused};
use crate::rows::Sheet;
use crate::table::Row;
use crate::text::most;
use crate::word_list::MAX_ENTRIES;
use crate::{bytes, doubts, language, roles, rows};

/// Reads pasted text.
///
/// ```
/// use guesswork_import::{Choices, extract, read_text};
///
/// let proposal = read_text("1. ice cream - 아이스크림", &Choices::default())?;
/// assert_eq!(extract(&proposal.table, &[]).entries[0].meaning, "아이스크림");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_text(text: &str, choices: &Choices) -> Result<Proposal, Refused> {
    propose(|proposal| {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Refusal::TooLarge);
        }
        from_text(text, choices, proposal)
    })
}

/// Reads a text file, a workbook or a Word file. Its kind is told from its bytes, because names lie.
pub fn read_file(file: &[u8], choices: &Choices) -> Result<Proposal, Refused> {
    propose(|proposal| match bytes::kind_of(file)? {
        FileKind::Workbook => match word_file::text_of(file)? {
            Some(text) => from_text(&text, choices, proposal),
            None => from_workbook(&mut Workbook::open(file)?, choices, proposal),
        },
        FileKind::Text => from_text_file(file, choices, proposal),
    })
}

fn propose(fill: impl FnOnce(&mut Proposal) -> Result<(), Refusal>) -> Result<Proposal, Refused> {
    let mut proposal = Proposal::default();
    match fill(&mut proposal) {
        Ok(()) => Ok(proposal),
        Err(refusal) => Err(Refused { refusal, found: proposal.found }),
    }
}

fn from_text_file(file: &[u8], choices: &Choices, proposal: &mut Proposal) -> Result<(), Refusal> {
    let decoded = encoding::decode_list(file, choices.encoding, choices.language);
    proposal.found.encoding = decoded.encoding;
    let is_sure = match decoded.encoding {
        Some(Encoding::Utf8 | Encoding::Utf16Le | Encoding::Utf16Be) => true,
        Some(Encoding::Cp949) => encoding::is_korean(&decoded.text),
        _ => false,
    };
    if decoded.has_errors || (!is_sure && choices.encoding.is_none()) {
        proposal.doubts.push(Doubt::Encoding);
    }
    from_text(&decoded.text, choices, proposal)
}

fn from_text(text: &str, choices: &Choices, proposal: &mut Proposal) -> Result<(), Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    bytes::refuse_other_text(text)?;
    let rows = cells::of_text(text, choices.separator, proposal)?;
    from_rows(rows, choices, proposal)?;
    Ok(())
}

/// The sheet that it was saved on, or else the first that holds a list, or else the one with most entries.
fn from_workbook(book: &mut Workbook<'_>, choices: &Choices, proposal: &mut Proposal) -> Result<(), Refusal> {
    proposal.found.sheets = book.names();
    let order = match choices.sheet {
        Some(sheet) if sheet < proposal.found.sheets.len() => vec![sheet],
        _ => book.likely_sheets(),
    };
    let mut best = None;
    let mut refusal = Some(Refusal::Damaged);
    for &sheet in &order {
        let mut tried = Proposal::default();
        tried.found.sheets = book.names();
        tried.found.sheet = sheet;
        let read = book.rows(sheet).and_then(|rows| from_rows(rows, choices, &mut tried));
        // A sheet that is too long is more likely the list than a cover is.
        let rank = read.unwrap_or(Worth::Refused);
        if best.is_none_or(|best| rank > best) {
            best = Some(rank);
            refusal = read.err();
            *proposal = tried;
        }
        if rank == Worth::List {
            break;
        }
    }
    if order.iter().any(|&sheet| sheet != proposal.found.sheet && !book.is_empty(sheet)) {
        proposal.doubts.push(Doubt::Sheet);
    }
    match refusal {
        Some(refusal) => Err(refusal),
        None => Ok(()),
    }
}

/// How much a sheet looks like the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Scraps { entries: usize },
    Refused,
    List,
}

fn from_rows(rows: Vec<Row>, choices: &Choices, proposal: &mut Proposal) -> Result<Worth, Refusal> {
    let mut sheet = rows::sort(rows, choices)?;
    proposal.table = roles::assign(&mut sheet, choices, &mut proposal.doubts)?;
    proposal.found.rearranged = sheet.is_rearranged;
    proposal.table.language = match choices.language.or(sheet.language) {
        Some(language) => language,
        None => guess_language(proposal, &sheet),
    };

    let read = extract(&proposal.table, &[]);
    let entries = read.entries.len();
    if entries > MAX_ENTRIES && sections(&proposal.table).is_empty() {
        return Err(Refusal::TooManyEntries);
    }
    let left_out = read.fates.iter().filter(|fate| matches!(fate, Fate::LeftOut(_)));
    let is_unplayable =
        |fate: &Fate| matches!(fate, Fate::LeftOut(Reason::Word(WordError::UnplayableScript(_))));
    // After a swap the table stays, so that it can be swapped back.
    if entries == 0 && !choices.swap && most(left_out, is_unplayable) {
        return Err(Refusal::UnplayableScript);
    }
    doubts::add(proposal, &read, choices);
    let meanings = read.entries.iter().filter(|entry| !entry.meaning.is_empty()).count();
    let is_list = !doubts::is_mostly_bad(&read) && (meanings > 1 || entries > 4);
    Ok(if is_list { Worth::List } else { Worth::Scraps { entries } })
}

fn guess_language(proposal: &mut Proposal, sheet: &Sheet) -> Language {
    let guess = language::of_table(&proposal.table);
    if guess.is_sure {
        return guess.language;
    }
    proposal.doubts.push(Doubt::Language);
    // Our own export has no tag only if it is English, so a mere guess does not overrule that.
    let may_be_english = guess.language.script() == Script::Latin;
    if sheet.is_exported && may_be_english { Language::English } else { guess.language }
}
