//! The first stage: what kind of file it is, and its text if it is text.

mod signatures;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use signatures::{Container, container, find, refuse_other_text};

use super::proposal::{Doubt, Encoding, Proposal};

pub fn decode<'a>(file: &'a [u8], picked: Option<Encoding>, proposal: &mut Proposal) -> Cow<'a, str> {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // Not as the last bytes, so that a file cut short in a character keeps its encoding.
        detector.feed(file, false);
        detector.guess(Some(b"kr"), Utf8Detection::Allow)
    };
    let (text, used, has_errors) = picked.map_or_else(guess, standard).decode(file);
    let found = Encoding::ALL.into_iter().find(|&encoding| standard(encoding) == used);
    proposal.found.encoding = found;
    if has_errors || (picked.is_none() && matches!(found, None | Some(Encoding::Western))) {
        proposal.doubts.push(Doubt::Encoding);
    }
    text
}

fn standard(encoding: Encoding) -> &'static encoding_rs::Encoding {
    match encoding {
        Encoding::Utf8 => encoding_rs::UTF_8,
        Encoding::Cp949 => encoding_rs::EUC_KR,
        Encoding::Utf16Le => encoding_rs::UTF_16LE,
        Encoding::Utf16Be => encoding_rs::UTF_16BE,
        Encoding::Western => encoding_rs::WINDOWS_1252,
    }
}
