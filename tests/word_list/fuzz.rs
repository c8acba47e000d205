//! Random and damaged input never panics. `PROPTEST_CASES` makes the run longer.

use guesswork::formats::word_list::{SharedList, WordList, to_csv};
use guesswork::import::{Refusal, sections, to_text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generators::{mutated, scraps, seeded};
use crate::links::shared;
use crate::samples::FILES;
use crate::support::{Preview, fixture, read_file, read_text, workbook};
use crate::workbooks::sample_rows;

const SCRAPS: &str = "\n|\n|\n|\t|\t|,|;| |  | - |-|:|=|\"|'|(|)|[|]|/|#|1|2. |①|•|apple|T|é|n.|word|뜻|사과|의|Unit 3|3과|....|…|~|–|：|\
    \u{301}|\u{200b}|\u{200d}|\u{1100}|\u{1161}|😀|sep=|?";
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

proptest! {
    #![proptest_config(seeded())]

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

    #[test]
    fn a_damaged_payload_is_refused_or_is_a_valid_list(bytes in mutated(Just(shared(2).to_bytes()))) {
        prop_assert!(SharedList::from_bytes(&bytes).is_none_or(|shared| shared.to_token().is_some()));
    }
}
