//! Random lists are read right in any shape, and damaged input never panics.
//! `PROPTEST_CASES` makes the run longer.

use guesswork::engine::hangman::Language;
use guesswork_generators::{mutated, scraps, seeded};
use guesswork_import::export::to_csv;
use guesswork_import::sections;
use guesswork_import::word_list::WordList;
use guesswork_import::{Doubt, Proposal, Refusal, to_text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::samples::FILES;
use crate::support::{Preview, fixture, pairs, read_file, read_text, reasons, sheet_rows, workbook};
use crate::workbooks::{OTHER_WORKBOOKS, sample_rows};

const SCRAPS: &str = "\n|\n|\n|\t|\t|,|;| |  | - |-|:|=|\"|'|(|)|[|]|/|#|1|2. |①|•|apple|T|é|n.|word|뜻|사과|의|Unit 3|3과|....|…|~|–|：|\
    \u{301}|\u{200b}|\u{200d}|\u{1100}|\u{1161}|😀|sep=|?|+|**|`|#html:true|<b>|Day 1|✅|뜻 2";
const XML_SCRAPS: &str = "<row>|</row>|<row r='4294967295'/>|<c>|</c>|<c t='s'><v>0</v></c>|<c r='ZZZZ1' s='1'><v>1e308</v></c>|\
    <c s='2'><v>NaN</v></c>|<c s='1'><v>0</v></c>|&amp;|&#0;|_x00|_xD800_|<rPh/>|<![CDATA[a]]>";

/// Whatever was read keeps to the limits, and survives an export.
fn assert_sound(read: Result<Preview, Refusal>) {
    let Preview { entries, proposal, .. } = read.unwrap_or_default();
    let again = read_text(&to_text(&proposal.table)).unwrap();
    assert_eq!((&again.entries, sections(&again.proposal.table)), (&entries, sections(&proposal.table)));
    assert_eq!(read_file(&to_csv(&entries)).unwrap().entries, entries);
    assert!(entries.is_empty() || WordList { name: String::new(), entries }.is_valid());
}

/// Different words, each with a Korean meaning. A `q` keeps a word from being a column's name.
fn lists() -> impl Strategy<Value = Vec<(String, String)>> {
    let word = "[a-zA-Z][a-z]{0,5}q([ -][a-z]{1,5})?";
    let meaning = "~?[가-깋][나-닣]{0,3}(, [다-딯]{1,3}| [라-맇]{1,3})?";
    let lists = vec((word, meaning), 4..30).prop_map(|mut list| {
        let mut seen = std::collections::BTreeSet::new();
        list.retain(|(word, _)| seen.insert(word.to_lowercase()));
        list
    });
    lists.prop_filter("two sections", |list| list.len() > 3)
}

fn render(list: &[(String, String)], form: &str) -> String {
    let line = |(index, (word, meaning)): (usize, &(String, String))| {
        let day = format!("Day {}", index / 3 + 1);
        let (merged, heading) =
            if index % 3 == 0 { (day.clone(), format!("{day}\n")) } else { Default::default() };
        let numbered = form.replace("{n}", &(index + 1).to_string());
        let sectioned =
            numbered.replace("{day}", &day).replace("{merged}", &merged).replace("{heading}", &heading);
        sectioned.replace("{w}", word).replace("{m}", meaning) + "\n"
    };
    list.iter().enumerate().map(line).collect()
}

/// A header, and the form of each row under it.
const TABLES: [(&str, &str); 8] = [
    ("", "{w}\t{m}"),
    ("", "{m}\t{w}"),
    ("", "{heading}{n}\t{w}\t{m}"),
    ("", "{day}\t{w}\tn.\t{m}"),
    ("", "{merged}\t{n}\t{w}\t{m}\tWe say {w} a lot."),
    ("단어\t뜻\n", "{heading}{w}\t{m}"),
    ("영어 단어 목록\n\nNo.\tDay\t뜻\t영어\n", "{n}\t{merged}\t{m}\t{w}"),
    ("seq\tlemma\tgloss\n", "{n}\t{w}\t{m}"),
];

fn assert_gives(read: Result<Preview, Refusal>, list: &[(String, String)], form: &str) {
    let preview = read.unwrap();
    let expected: Vec<_> = list.iter().map(|(word, meaning)| (word.as_str(), meaning.as_str())).collect();
    assert!(preview.entries.iter().all(|entry| entry.clue.is_empty()));
    // Random letters may look like another language, but never beyond doubt.
    let Proposal { table, doubts, .. } = &preview.proposal;
    assert!(table.language == Language::English || doubts.contains(&Doubt::Language), "{table:?}");
    assert_eq!((pairs(&preview), reasons(&preview)), (expected, vec![]));
    let has_days = ["{day}", "{merged}", "{heading}"].iter().any(|mark| form.contains(mark));
    assert_eq!(sections(&preview.proposal.table).len(), if has_days { list.len().div_ceil(3) } else { 0 });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_list_is_read_from_any_table(list in lists(), (header, form) in select(&TABLES[..]), saved_as in 0..5) {
        let text = header.to_owned() + &render(&list, form);
        let quoted = |separator: &str| -> String {
            let cell = |cell: &str| if cell.contains(',') { format!("\"{cell}\"") } else { cell.to_owned() };
            text.lines().map(|line| line.split('\t').map(cell).collect::<Vec<_>>().join(separator) + "\r\n").collect()
        };
        let file = match saved_as {
            0 => quoted(",").into_bytes(),
            1 => encoding_rs::EUC_KR.encode(&quoted(";")).0.into_owned(),
            2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => workbook("", &[&sheet_rows(&text)]),
            _ => text.into_bytes(),
        };
        assert_gives(read_file(&file), &list, form);
    }

    #[test]
    fn any_list_is_read_as_it_is_typed(
        list in lists(),
        before in select(&["", "{n}. ", "{n}) ", "- ", "✅ ", "{heading}", "{heading}{n}. ", "{day} "][..]),
        line in select(&["{w} {m}", "{w} - {m}", "{w}: {m}", "{w}={m}", "{w} ({m})", "{m} {w}", "**{w}** {m}"][..]),
    ) {
        let form = [before, line].concat();
        assert_gives(read_text(&render(&list, &form)), &list, &form);
    }

    #[test]
    fn damaged_workbooks_are_read_or_refused(bytes in mutated(select(&OTHER_WORKBOOKS[..]).prop_map(fixture))) {
        assert_sound(read_file(&bytes));
    }

    #[test]
    fn random_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..80)) {
        assert_sound(read_file(&bytes));
    }

    #[test]
    fn random_text_is_read_or_refused(text in scraps(SCRAPS, 40)) {
        assert_sound(read_text(&text));
    }

    #[test]
    fn damaged_files_are_read_or_refused(bytes in mutated(select(&FILES[..]).prop_map(fixture))) {
        assert_sound(read_file(&bytes));
    }

    #[test]
    fn odd_sheets_are_read_or_refused(before in scraps(XML_SCRAPS, 4), after in scraps(XML_SCRAPS, 4)) {
        assert_sound(read_file(&workbook("<si><t>a</t></si>", &[&(before + &sample_rows() + &after)])));
    }
}
