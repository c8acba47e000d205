//! Reads a word list as the page does: `cargo run --example read_list -- FILE`.

mod arguments;
mod ceiling;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use guesswork::engine::hangman::{Entry, Language};
use guesswork_command::{Console, Failure};
use guesswork_import::table::RowKind;
use guesswork_import::word_list::MAX_ENTRIES;
use guesswork_import::{
    Choices, Doubt, Fate, MAX_FILE_BYTES, OtherFormat, Proposal, Refusal, Separator, extract, read_file,
};

use self::arguments::Arguments;

fn main() -> ExitCode {
    guesswork_command::main(read_list)
}

fn read_list(arguments: Arguments, console: &mut Console<'_>) -> Result<(), Failure> {
    let name = arguments.file.display().to_string();
    report_calamine_panics_as_damage(name.clone());
    let entries = read_entries(&arguments.file, &arguments.choices(), console)
        .map_err(|cause| Failure::Failed(format!("{name}: {cause}")))?;
    for Entry { word, meaning, clue } in &entries {
        let tab = if clue.is_empty() { "" } else { "\t" };
        writeln!(console.out, "{word}\t{meaning}{tab}{clue}")?;
    }
    Ok(())
}

/// A release build aborts on a panic, so the reader cannot catch calamine's.
fn report_calamine_panics_as_damage(name: String) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|place| place.file().contains("calamine")) {
            eprintln!("{name}: {}", explain(Refusal::Damaged));
            std::process::exit(1);
        }
        usual_hook(panic);
    }));
}

fn read_entries(path: &Path, choices: &Choices, console: &mut Console<'_>) -> Result<Vec<Entry>, String> {
    let bytes = read_bytes(path).map_err(|error| error.to_string())?;
    let proposal = propose(&bytes, choices, console)?;
    let list = extract(&proposal.table, &[]);
    if list.entries.len() > MAX_ENTRIES {
        return Err(explain(Refusal::TooManyEntries));
    }
    note_guesses(&proposal, console);
    note_rows(&proposal, &list.fates, console);
    if proposal.table.rows.is_empty() {
        Err("no entries: it is empty".into())
    } else if list.entries.is_empty() {
        Err("no entries: no row has a word that can be played".into())
    } else {
        Ok(list.entries)
    }
}

/// At most one byte more than the reader takes, which is enough for it to refuse.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let most = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn propose(bytes: &[u8], choices: &Choices, console: &mut Console<'_>) -> Result<Proposal, String> {
    let read = read_file(bytes, choices);
    let found = match &read {
        Ok(proposal) => &proposal.found,
        Err(refused) if refused.found.sheets.is_empty() => return Err(explain(refused.refusal)),
        Err(refused) => &refused.found,
    };
    let sheets = &found.sheets;
    if let Some(sheet) = choices.sheet
        && sheet >= sheets.len()
    {
        return Err(format!("there is no sheet {}; it has {}", sheet + 1, sheets.len()));
    }
    if sheets.len() > 1 {
        console.note(format!("note: this is sheet {} of {sheets:?}; --sheet picks another", found.sheet + 1));
    }
    read.map_err(|refused| explain(refused.refusal))
}

fn note_guesses(Proposal { table, found, doubts }: &Proposal, console: &mut Console<'_>) {
    console.note(format!("note: the columns are {:?}", table.roles));
    if table.language != Language::English {
        console
            .note(format!("note: the words are in {:?}; --language and --swap change that", table.language));
    }
    if found.rearranged {
        console.note("note: lines were joined or parted, to give one entry to a row");
    }
    for doubt in doubts {
        match doubt {
            Doubt::Encoding => console.note("note: the encoding may be wrong; --encoding picks another"),
            Doubt::Separator => {
                let separator = found.separator.unwrap_or(Separator::Typed);
                console.note(format!("note: cut at {separator:?}; --separator picks another"));
            }
            Doubt::Header | Doubt::Roles => {
                console.note("note: the columns are a guess; a header such as word,meaning settles them");
            }
            Doubt::Language => console.note("note: the language is a guess; --language picks another"),
            Doubt::Script => {
                console.note("note: the first side's script cannot be played, so it is the meanings")
            }
            Doubt::Sheet => {}
        }
    }
}

fn note_rows(proposal: &Proposal, fates: &[Fate], console: &mut Console<'_>) {
    for (row, fate) in proposal.table.rows.iter().zip(fates) {
        let what = match fate {
            Fate::LeftOut(reason) => format!("left out: {reason:?}"),
            Fate::Entry { cut: true, .. } => "cut to 200 characters".into(),
            Fate::Joined { place } => format!("added to entry {}", place + 1),
            Fate::Skipped if row.kind == RowKind::Wrapped => "joined to the meaning above".into(),
            Fate::Skipped if row.kind != RowKind::Data => format!("is a {:?}", row.kind),
            _ => continue,
        };
        console.note(format!("line {} {what}: {:.60}", row.line, row.cells.join(" ").trim()));
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLarge => "larger than 5 MB, or than 30 MB if it is a workbook".into(),
        Refusal::TooLargeUnpacked => ceiling::MESSAGE.into(),
        Refusal::TooManyEntries => "more than 5,000 entries".into(),
        Refusal::Encrypted => "locked with a password; save it without one".into(),
        Refusal::Damaged => "a damaged workbook; save it again".into(),
        Refusal::NeedsEncoding => {
            "it looks like UTF-16 with no byte order mark; add --encoding utf-16le or --encoding utf-16be"
                .into()
        }
        Refusal::UnplayableScript => {
            "its script cannot be played; words must be in Latin, Hangul, Cyrillic or Greek letters".into()
        }
        Refusal::Format(OtherFormat::AnkiPackage) => {
            "an Anki package; export it from Anki as Notes in Plain Text".into()
        }
        Refusal::Format(format) => format!("not a format that is read ({format:?}); save it as CSV or XLSX"),
    }
}

#[cfg(test)]
mod tests {
    use guesswork_command::capture;

    use super::read_list;

    const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/lists/excel-cp949.csv");
    const EXPECTED: &str = include_str!("../../../../tests/fixtures/lists/expected.tsv");

    #[test]
    fn it_prints_tab_separated_entries() {
        assert_eq!(capture(read_list, &[SAMPLE]).out, EXPECTED);
        assert_eq!(
            capture(read_list, &["--encoding", "CP949", SAMPLE, "--separator", "comma"]).out,
            EXPECTED
        );
    }

    #[test]
    fn a_swap_or_a_language_picks_the_side() {
        for option in [&["--swap"][..], &["--language", "ko"]] {
            let run = capture(read_list, &[&[SAMPLE], option].concat());
            assert!(run.out.starts_with("사과\tapple\n") && run.notes.contains("in Korean"), "{run:?}");
        }
    }

    #[test]
    fn bad_arguments_get_their_cause_and_an_exit_code() {
        for (arguments, code, cause) in [
            (&[][..], 2, "usage: read_list FILE"),
            (&[SAMPLE, "--encoding", "morse"], 2, "utf-8, cp949, utf-16le, utf-16be, windows-1252"),
            (&[SAMPLE, "--sheet", "0"], 2, "--sheet"),
            (&[SAMPLE, "--sheet", "2"], 1, "there is no sheet 2"),
            (&["no-such-list.csv"], 1, "no-such-list.csv: "),
        ] {
            let run = capture(read_list, arguments);
            assert!(run.code == code && run.out.is_empty() && run.notes.contains(cause), "{run:?}");
        }
    }
}
