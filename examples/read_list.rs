//! Reads a word list as the page does: `cargo run --example read_list -- FILE`.
//!
//! Entries go to standard output as tab-separated text, and problems and notes to standard error.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use guesswork::engine::hangman::Entry;
use guesswork::formats::word_list::{MAX_BYTES, Problem, Refusal, read_file};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("usage: read_list FILE");
        return ExitCode::from(2);
    };
    let path = Path::new(path);
    if let Err(error) = print_list(path) {
        eprintln!("{}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn print_list(path: &Path) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let preview = read_file(&bytes).map_err(explain)?;
    for note in &preview.notes {
        eprintln!("note: {note:?}");
    }
    for Problem { line, text, reason } in &preview.problems {
        eprintln!("line {line} left out: {reason:?}: {text}");
    }
    let mut out = io::stdout().lock();
    for Entry { word, meaning, clue } in &preview.entries {
        let tab = if clue.is_empty() { "" } else { "\t" };
        writeln!(out, "{word}\t{meaning}{tab}{clue}")?;
    }
    if preview.entries.is_empty() { Err("no entries".into()) } else { Ok(()) }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLarge => "larger than 5 MB".into(),
        Refusal::TooLargeUnpacked => "larger than 5 MB once unpacked".into(),
        Refusal::TooManyEntries => "more than 5,000 entries".into(),
        Refusal::Encrypted => "locked with a password; save it without one".into(),
        Refusal::Damaged => "a damaged workbook; save it again".into(),
        Refusal::Format(format) => format!("not a format that is read ({format:?}); save it as CSV or XLSX"),
    }
}
