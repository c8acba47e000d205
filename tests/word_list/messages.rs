//! The list worker answers as the reader does.

use guesswork::formats::message::encode;
use guesswork::import::message::{Reply, Request, answer};
use guesswork::import::{Choices, read_file, read_text};

use crate::support::{EXPECTED, fixture};

#[test]
fn a_text_or_a_file_follows_its_request() {
    let (choices, file) = (Choices::default(), fixture("workbook.xlsx"));
    assert_eq!(
        answer(&Request::ReadText(choices).followed_by(EXPECTED.as_bytes())),
        encode(&Reply::Read(read_text(EXPECTED, &choices)))
    );
    assert_eq!(
        answer(&Request::ReadFile(choices).followed_by(&file)),
        encode(&Reply::Read(read_file(&file, &choices)))
    );
    assert_eq!(answer(&[9]), encode(&Reply::NotUnderstood));
}
