//! The command line, and its help.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use guesswork::engine::hangman::Language;
use guesswork_import::{Choices, Encoding, PageLanguage, Separator};

const OUTPUT: &str = "\
Output: a line for each entry, with tabs between its columns.
  word     The word or phrase
  meaning  It may be empty
  clue     Only if the entry has one
Notes, such as the rows that were left out, go to standard error. It exits with 1 if there are no entries.";

/// Reads a word list as the page does. Each option overrules one of its guesses.
#[derive(Parser)]
#[command(name = "read_list", override_usage = "read_list FILE [OPTIONS]")]
#[command(after_help = OUTPUT, args_override_self = true)]
pub struct Arguments {
    /// A text file, an XLSX, XLSB, XLS or ODS workbook, or a DOCX file
    pub file: PathBuf,
    /// The encoding of a text file
    #[arg(long, ignore_case = true, value_parser = encodings())]
    encoding: Option<Encoding>,
    /// What stands between its columns; typed is a dash, a colon or only a space
    #[arg(long, ignore_case = true)]
    separator: Option<SeparatorName>,
    /// The sheet of a workbook, counted from 1
    #[arg(long, value_name = "NUMBER")]
    sheet: Option<NonZeroUsize>,
    /// The language of the words; und is any other in Latin letters
    #[arg(long, value_name = "TAG", ignore_case = true, value_parser = languages())]
    language: Option<Language>,
    /// Take the meanings as the words
    #[arg(long)]
    swap: bool,
    /// Read as this page does: ko plays the side that is not Korean, and en the first column
    #[arg(long, ignore_case = true, default_value = "ko")]
    page: PageName,
}

fn encodings() -> impl TypedValueParser<Value = Encoding> {
    PossibleValuesParser::new(Encoding::ALL.map(Encoding::label)).try_map(|label| {
        Encoding::ALL.into_iter().find(|it| it.label().eq_ignore_ascii_case(&label)).ok_or("no such encoding")
    })
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::tag))
        .try_map(|tag| Language::from_tag(&tag.to_lowercase()).ok_or("no such language"))
}

#[derive(Clone, Copy, ValueEnum)]
enum PageName {
    Ko,
    En,
}

#[derive(Clone, Copy, ValueEnum)]
enum SeparatorName {
    Tab,
    Comma,
    Semicolon,
    Bar,
    Typed,
    NextLine,
    FirstSpace,
}

impl Arguments {
    pub fn choices(&self) -> Choices {
        let separator = self.separator.map(|name| match name {
            SeparatorName::Tab => Separator::Tab,
            SeparatorName::Comma => Separator::Comma,
            SeparatorName::Semicolon => Separator::Semicolon,
            SeparatorName::Bar => Separator::Bar,
            SeparatorName::Typed => Separator::Typed,
            SeparatorName::NextLine => Separator::NextLine,
            SeparatorName::FirstSpace => Separator::FirstSpace,
        });
        let sheet = self.sheet.map(|number| number.get() - 1);
        let page = match self.page {
            PageName::Ko => PageLanguage::Korean,
            PageName::En => PageLanguage::English,
        };
        Choices {
            sheet,
            encoding: self.encoding,
            separator,
            keep_layout: false,
            language: self.language,
            swap: self.swap,
            page,
        }
    }
}
