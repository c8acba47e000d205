//! Turns a file's bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use guesswork::engine::hangman::{Language, Script};
use serde::{Deserialize, Serialize};

use crate::text::{most, script_of_letter};

/// Those that a teacher can pick: every encoding of the languages that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    Utf8,
    Cp949,
    Utf16Le,
    Utf16Be,
    Western,
    WesternIso,
    WesternMac,
    Cyrillic,
    CyrillicIso,
    CyrillicMac,
    CyrillicDos,
    Koi8R,
    Koi8U,
    Greek,
    GreekIso,
}

impl Encoding {
    pub const ALL: [Self; 15] = [
        Self::Utf8,
        Self::Cp949,
        Self::Utf16Le,
        Self::Utf16Be,
        Self::Western,
        Self::WesternIso,
        Self::WesternMac,
        Self::Cyrillic,
        Self::CyrillicIso,
        Self::CyrillicMac,
        Self::CyrillicDos,
        Self::Koi8R,
        Self::Koi8U,
        Self::Greek,
        Self::GreekIso,
    ];

    /// What other programs call it, such as `windows-1251`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Cp949 => "cp949",
            Self::Utf16Le => "utf-16le",
            Self::Utf16Be => "utf-16be",
            Self::Western => "windows-1252",
            Self::WesternIso => "iso-8859-15",
            Self::WesternMac => "macintosh",
            Self::Cyrillic => "windows-1251",
            Self::CyrillicIso => "iso-8859-5",
            Self::CyrillicMac => "x-mac-cyrillic",
            Self::CyrillicDos => "ibm866",
            Self::Koi8R => "koi8-r",
            Self::Koi8U => "koi8-u",
            Self::Greek => "windows-1253",
            Self::GreekIso => "iso-8859-7",
        }
    }

    fn standard(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Cp949 => encoding_rs::EUC_KR,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Western => encoding_rs::WINDOWS_1252,
            Self::WesternIso => encoding_rs::ISO_8859_15,
            Self::WesternMac => encoding_rs::MACINTOSH,
            Self::Cyrillic => encoding_rs::WINDOWS_1251,
            Self::CyrillicIso => encoding_rs::ISO_8859_5,
            Self::CyrillicMac => encoding_rs::X_MAC_CYRILLIC,
            Self::CyrillicDos => encoding_rs::IBM866,
            Self::Koi8R => encoding_rs::KOI8_R,
            Self::Koi8U => encoding_rs::KOI8_U,
            Self::Greek => encoding_rs::WINDOWS_1253,
            Self::GreekIso => encoding_rs::ISO_8859_7,
        }
    }
}

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The encoding that was used, if it is one of those that can be picked.
    pub encoding: Option<Encoding>,
    /// Whether some bytes became U+FFFD.
    pub has_errors: bool,
}

/// The text of a file that a person saved: by its byte order mark, or else as `picked`, or else by a guess.
pub fn decode_text(file: &[u8], picked: Option<Encoding>) -> Decoded<'_> {
    decode_list(file, picked, None)
}

/// As [`decode_text`], with the list's language as a hint for the guess.
pub(crate) fn decode_list(file: &[u8], picked: Option<Encoding>, language: Option<Language>) -> Decoded<'_> {
    let wanted = picked.map_or_else(|| guess(file, language), Encoding::standard);
    let (text, used, has_errors) = wanted.decode(file);
    let encoding = Encoding::ALL.into_iter().find(|encoding| encoding.standard() == used);
    Decoded { text, encoding, has_errors }
}

fn guess(file: &[u8], language: Option<Language>) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not as the last bytes, so that a file cut short in a character keeps its encoding.
    detector.feed(file, false);
    // A list in any language may have Korean meanings. Greek or Cyrillic read as CP949 is mostly Chinese.
    let korean = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    if korean == encoding_rs::EUC_KR && is_korean(&korean.decode(file).0) {
        korean
    } else {
        detector.guess(language.and_then(country).map(str::as_bytes), Utf8Detection::Allow)
    }
}

/// Whether most of its letters beyond ASCII are Hangul.
pub(crate) fn is_korean(text: &str) -> bool {
    most(text.chars().filter(|c| !c.is_ascii()).filter_map(script_of_letter), |it| it == Script::Hangul)
}

/// The detector takes its hint as a country's top-level domain.
fn country(language: Language) -> Option<&'static str> {
    match language {
        Language::Korean => Some("kr"),
        Language::Ukrainian => Some("ua"),
        Language::Greek => Some("gr"),
        Language::English | Language::Other => None,
        _ => Some(language.tag()),
    }
}
