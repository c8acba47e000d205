//! Opens XLSX, XLSB, XLS and ODS files through calamine, and gives a sheet's rows.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{
    Ods, OdsError, Reader, Sheet, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx,
};

use super::archive::Archive;
use super::number_formats::{self, Format};
use super::sheet_cells::{self, Place, Source};
use super::{Grid, MAX_CELLS, active_sheet, damaged, ods_size, zip_times};
use crate::proposal::{OtherFormat, Refusal};
use crate::table::Row;

/// XLS and ODS cannot be streamed, so this is the most cells in all their sheets, blank ones too.
const MAX_HELD_CELLS: usize = 500_000;
/// How many sheets are looked at for a list.
const SHEETS_TRIED: usize = 12;

pub struct Workbook<'a> {
    sheets: Sheets<Source<'a>>,
    /// The sheet that was in front when it was saved.
    active: Option<usize>,
    /// By style. Only an XLSX file has any.
    formats: Vec<Format>,
}

impl<'a> Workbook<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, Refusal> {
        if !file.starts_with(b"PK") {
            return Self::open_xls(file);
        }
        let file = zip_times::hidden(file);
        let mut archive = Archive::open(&file)?;
        if archive.has("xl/workbook.bin") {
            let active = active_sheet::of_xlsb(&archive.bytes("xl/workbook.bin"));
            Self::open_xlsb(file, active)
        } else if archive.has("xl/") {
            archive.check_xlsx()?;
            let active = active_sheet::of_xlsx(&archive.bytes("xl/workbook.xml"));
            let formats = number_formats::of_styles(&archive.bytes("xl/styles.xml"));
            Self::open_xlsx(file, active, formats)
        } else if String::from_utf8_lossy(&archive.bytes("mimetype")).contains("spreadsheet") {
            if ods_size::count_cells(&archive.bytes("content.xml")) > MAX_HELD_CELLS as u64 {
                return Err(Refusal::TooLargeUnpacked);
            }
            let settings = archive.bytes("settings.xml");
            Self::open_ods(file, &settings)
        } else if archive.has("collection.anki") {
            Err(Refusal::Format(OtherFormat::AnkiPackage))
        } else if archive.has("index/") {
            Err(Refusal::Format(OtherFormat::Spreadsheet))
        } else {
            let is_document = ["mimetype", "word/", "ppt/"].iter().any(|part| archive.has(part));
            Err(Refusal::Format(if is_document { OtherFormat::Document } else { OtherFormat::Unknown }))
        }
    }

    fn open_xls(file: &'a [u8]) -> Result<Self, Refusal> {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_HELD_CELLS;
        // calamine still panics on a few broken XLS records. Where that aborts, the worker fails instead.
        let opened =
            std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(Cow::from(file)), options));
        let xls = opened.map_err(damaged)?.map_err(|error| match error {
            XlsError::Password => Refusal::Encrypted,
            XlsError::CellLimitExceeded { .. } => Refusal::TooLargeUnpacked,
            _ => Refusal::Damaged,
        })?;
        Ok(Self { sheets: Sheets::Xls(xls), active: active_sheet::of_xls(file), formats: Vec::new() })
    }

    fn open_xlsb(file: Cow<'a, [u8]>, active: Option<usize>) -> Result<Self, Refusal> {
        let xlsb = Xlsb::new(Cursor::new(file)).map_err(damaged)?;
        Ok(Self { sheets: Sheets::Xlsb(xlsb), active, formats: Vec::new() })
    }

    fn open_xlsx(file: Cow<'a, [u8]>, active: Option<usize>, formats: Vec<Format>) -> Result<Self, Refusal> {
        let xlsx = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
        Ok(Self { sheets: Sheets::Xlsx(xlsx), active, formats })
    }

    fn open_ods(file: Cow<'a, [u8]>, settings: &[u8]) -> Result<Self, Refusal> {
        let ods = Ods::new(Cursor::new(file)).map_err(|error| match error {
            OdsError::Password => Refusal::Encrypted,
            _ => Refusal::Damaged,
        })?;
        let active = active_sheet::of_ods(settings, &ods.sheet_names());
        Ok(Self { sheets: Sheets::Ods(ods), active, formats: Vec::new() })
    }

    pub fn names(&self) -> Vec<String> {
        self.sheets.sheet_names()
    }

    /// The visible sheets, starting with the one that was in front.
    pub fn likely_sheets(&self) -> Vec<usize> {
        let is_shown = |it: &Sheet| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet;
        let all = self.sheets.sheets_metadata();
        let mut order: Vec<_> = (0..all.len()).filter(|&index| is_shown(&all[index])).collect();
        order.sort_by_key(|&index| Some(index) != self.active);
        order.truncate(SHEETS_TRIED);
        order
    }

    pub fn is_empty(&mut self, sheet: usize) -> bool {
        self.cells(sheet, 0).is_ok()
    }

    /// A run of empty columns becomes one, so a far-away cell costs no more than a near one, and a note in the
    /// margin still stands apart.
    pub fn rows(&mut self, sheet: usize) -> Result<Vec<Row>, Refusal> {
        let cells = self.cells(sheet, MAX_CELLS)?;
        let filled: BTreeSet<u32> = cells.keys().map(|place| place.column).collect();
        let gaps = filled.iter().skip(1).map(|column| column - 1);
        let columns = Vec::from_iter(BTreeSet::from_iter(filled.iter().copied().chain(gaps)));
        let mut grid = Grid::default();
        let mut row = Vec::new();
        let mut cells = cells.into_iter().peekable();
        while let Some((place, text)) = cells.next() {
            row.resize(columns.partition_point(|&column| column < place.column), String::new());
            row.push(text);
            let ends_row = cells.peek().is_none_or(|(next, _)| next.row != place.row);
            if ends_row {
                if row.len() < columns.len() {
                    row.push(String::new());
                }
                grid.push(place.row.saturating_add(1), &row)?;
                row.clear();
            }
        }
        Ok(grid.rows)
    }

    fn cells(&mut self, sheet: usize, most: usize) -> Result<BTreeMap<Place, String>, Refusal> {
        let name = &self.names()[sheet];
        sheet_cells::read(&mut self.sheets, name, &self.formats, most)
    }
}
