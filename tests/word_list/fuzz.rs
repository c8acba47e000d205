//! Random and damaged input never panics. `PROPTEST_CASES` makes the run longer.

use guesswork::formats::list_message::{Reply, Request, answer};
use guesswork::formats::message::{decode, encode};
use guesswork::formats::word_list::{
    Preview, Refusal, SharedList, WordList, decode_natively, read_file, read_text, to_csv,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generators::{mutated, scraps, seeded};
use crate::links::shared;
use crate::samples::FILES;
use crate::support::{EXPECTED, fixture, pairs, sample, workbook};
use crate::workbooks::sample_rows;

const SCRAPS: &str = "\n|\n|\n|\t|\t|,|;| |  | - |-|:|=|\"|'|(|)|[|]|/|#|1|2. |①|•|apple|T|é|n.|word|뜻|사과|의|Unit 3|3과|....|…|~|–|：|\
    \u{301}|\u{200b}|\u{200d}|\u{1100}|\u{1161}|😀|sep=|?";
const XML_SCRAPS: &str = "<row>|</row>|<row r='4294967295'/>|<c>|</c>|<c t='s'><v>0</v></c>|<c r='ZZZZ1' s='1'><v>1e308</v></c>|\
    <c s='2'><v>NaN</v></c>|<c s='1'><v>0</v></c>|&amp;|&#0;|_x00|_xD800_|<rPh/>|<![CDATA[a]]>";

/// Whatever was read keeps to the limits, and survives an export.
fn assert_sound(read: Result<Preview, Refusal>) {
    let entries = read.unwrap_or_default().entries;
    assert_eq!(read_file(&to_csv(&entries)).unwrap().entries, entries);
    assert!(entries.is_empty() || WordList { name: String::new(), entries }.is_valid());
}

#[test]
fn the_worker_answers_each_request_in_kind() {
    let ask = |request| decode::<Reply>(&answer(&encode(&request), decode_natively)).unwrap();
    let Reply::Read(Ok(preview)) = ask(Request::ReadText(EXPECTED.into())) else { panic!("not read") };
    assert_eq!(pairs(&preview), sample());
    let Reply::Csv(file) = ask(Request::Csv(preview.entries)) else { panic!("not written") };
    assert!(matches!(ask(Request::ReadFile(file)), Reply::Read(Ok(preview)) if pairs(&preview) == sample()));
    assert!(matches!(ask(Request::Qr("a".into())), Reply::Qr(Some(code)) if code.size == 29));
    assert_eq!(decode(&answer(&[], decode_natively)), Some(Reply::NotUnderstood));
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

    #[test]
    fn a_damaged_request_is_still_answered(bytes in mutated(select(vec![
        encode(&Request::ReadText(EXPECTED.into())),
        encode(&Request::Csv(shared(2).list.entries)),
        encode(&Request::Qr("link".into())),
    ]))) {
        prop_assert!(decode::<Reply>(&answer(&bytes, decode_natively)).is_some());
    }
}
