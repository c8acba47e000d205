//! Opens an XLSX workbook within the size limit, and chooses the sheet that holds the list.
//!
//! `calamine` would lay a sheet out in full, so that one far-away cell could cost gigabytes.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::collector::excerpt;
use super::row::Rows;
use super::sheet::Shared;
use super::xml::{Node, attribute, walk};
use super::{layout, signature};
use crate::formats::word_list::{MAX_BYTES, Note, Preview, Refusal};

const WORKBOOK: &str = "xl/workbook.xml";

pub fn read(bytes: &[u8]) -> Result<Preview, Refusal> {
    let mut package = Package::open(bytes)?;
    let (sheets, shared) = package.contents()?;
    let mut rows = Rows::default();
    let mut filled = Vec::new();
    for sheet in sheets {
        shared.read_sheet(&package.part(&sheet.path)?, &mut rows)?;
        let rows = rows.take();
        if !rows.is_empty() {
            filled.push((sheet, layout::read(&rows)?));
        }
    }
    // The first visible sheet that is a list, rather than a cover or a page of instructions.
    let rank = |(sheet, preview): &(Sheet, Preview)| {
        let meanings = preview.entries.iter().filter(|entry| !entry.meaning.is_empty()).count();
        let is_list = meanings > 1 && meanings > preview.problems.len();
        (!sheet.is_hidden, if is_list { usize::MAX } else { preview.entries.len() })
    };
    let Some(best) = (0..filled.len()).rev().max_by_key(|&index| rank(&filled[index])) else {
        return Ok(Preview::default());
    };
    let (_, mut preview) = filled.remove(best);
    preview.notes.extend(filled.iter().map(|(sheet, _)| Note::UnreadSheet(excerpt(&sheet.name))));
    Ok(preview)
}

struct Sheet {
    name: String,
    path: String,
    is_hidden: bool,
}

struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked. It counts real bytes, because a zip's headers can lie.
    allowance: usize,
}

impl<'a> Package<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::Damaged)?;
        let mut package = Self { archive, allowance: MAX_BYTES };
        if package.archive.index_for_name(WORKBOOK).is_none() {
            let mimetype = package.part("mimetype").unwrap_or_default();
            let has =
                |start: &str| package.archive.file_names_raw().any(|name| name.starts_with(start.as_bytes()));
            return Err(Refusal::Format(signature::of_archive(has, &mimetype)));
        }
        if package.archive.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
            return Err(Refusal::TooLargeUnpacked);
        }
        Ok(package)
    }

    fn part(&mut self, path: &str) -> Result<String, Refusal> {
        let file = self.archive.by_name(path).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Refusal::Encrypted,
            _ => Refusal::Damaged,
        })?;
        let mut bytes = Vec::new();
        file.take(self.allowance as u64 + 1).read_to_end(&mut bytes).map_err(|_| Refusal::Damaged)?;
        self.allowance = self.allowance.checked_sub(bytes.len()).ok_or(Refusal::TooLargeUnpacked)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The sheets in the order of their tabs, and what their cells refer to.
    fn contents(&mut self) -> Result<(Vec<Sheet>, Shared), Refusal> {
        let mut shared = Shared::default();
        let mut paths = BTreeMap::new();
        walk(&self.part("xl/_rels/workbook.xml.rels")?, &mut |node| {
            let Node::Open("Relationship", tag) = node else { return Ok(()) };
            let target = attribute(tag, "Target");
            let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
            match attribute(tag, "Type").rsplit('/').next() {
                Some("sharedStrings") => shared.read_strings(&self.part(&path)?)?,
                Some("styles") => shared.read_styles(&self.part(&path)?)?,
                Some("worksheet") => drop(paths.insert(attribute(tag, "Id"), path)),
                _ => {}
            }
            Ok(())
        })?;
        let mut sheets = Vec::new();
        walk(&self.part(WORKBOOK)?, &mut |node| {
            match node {
                Node::Open("workbookPr", tag) => {
                    shared.counts_from_1904 = matches!(attribute(tag, "date1904").as_str(), "1" | "true");
                }
                Node::Open("sheet", tag) => {
                    let is_hidden = matches!(attribute(tag, "state").as_str(), "hidden" | "veryHidden");
                    let path = paths.remove(&attribute(tag, "id"));
                    sheets.extend(path.map(|path| Sheet { name: attribute(tag, "name"), path, is_hidden }));
                }
                _ => {}
            }
            Ok(())
        })?;
        if sheets.is_empty() { Err(Refusal::Damaged) } else { Ok((sheets, shared)) }
    }
}
