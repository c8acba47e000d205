//! The encodings that a teacher can pick: those of the languages that can be played.

use serde::{Deserialize, Serialize};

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

    pub(crate) fn standard(self) -> &'static encoding_rs::Encoding {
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
