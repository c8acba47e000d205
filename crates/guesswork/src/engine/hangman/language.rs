//! The languages that a word can be in.

use serde::{Deserialize, Serialize};

use super::Alphabet;
use super::characters::{Script, capital};

/// What sets a word's keys and its voice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Language {
    /// A to Z.
    #[default]
    English,
    /// The 26 unshifted keys of the two-set keyboard.
    Korean,
    /// A to Z, and Ñ.
    Spanish,
    /// A to Z.
    French,
    /// A to Z.
    German,
    /// A to Z.
    Italian,
    /// A to Z.
    Portuguese,
    /// 33 letters, with Ё.
    Russian,
    /// 33 letters, with Ґ, Є, І and Ї.
    Ukrainian,
    /// 24 letters.
    Greek,
    /// Any other language in Latin letters: A to Z.
    Other,
}

impl Language {
    /// Every language, English first.
    pub const ALL: [Self; 11] = [
        Self::English,
        Self::Korean,
        Self::Spanish,
        Self::French,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::Russian,
        Self::Ukrainian,
        Self::Greek,
        Self::Other,
    ];

    /// Its BCP 47 tag, such as `ko`. Saves and links depend on it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
            Self::Italian => "it",
            Self::Portuguese => "pt",
            Self::Russian => "ru",
            Self::Ukrainian => "uk",
            Self::Greek => "el",
            Self::Other => "und",
        }
    }

    /// The language with exactly this [`tag`](Self::tag).
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// The keys that its words are guessed with.
    pub fn alphabet(self) -> Alphabet {
        match self {
            Self::English => Alphabet::ENGLISH,
            Self::Korean => Alphabet::HANGUL,
            Self::Spanish => Alphabet::SPANISH,
            Self::French | Self::German | Self::Italian | Self::Portuguese | Self::Other => Alphabet::LATIN,
            Self::Russian => Alphabet::RUSSIAN,
            Self::Ukrainian => Alphabet::UKRAINIAN,
            Self::Greek => Alphabet::GREEK,
        }
    }

    /// The way that it is written.
    pub fn script(self) -> Script {
        match self {
            Self::Korean => Script::Hangul,
            Self::Russian | Self::Ukrainian => Script::Cyrillic,
            Self::Greek => Script::Greek,
            _ => Script::Latin,
        }
    }

    /// The likeliest language of `text`, by its letters alone: `café` is English, and `año` Spanish.
    ///
    /// The first letter sets the script. `None` if that cannot be played, or there is no letter.
    pub fn of(text: &str) -> Option<Self> {
        let has_any = |letters: &str| text.chars().any(|written| letters.contains(capital(written)));
        let language = match text.chars().find_map(Script::of)? {
            Script::Latin if text.contains(is_of_other_latin_language) => Self::Other,
            Script::Latin if has_any("Ñ¿¡") => Self::Spanish,
            Script::Latin if has_any("ÃÕ") => Self::Portuguese,
            Script::Latin if has_any("ÁÍÓÚ") => Self::Spanish,
            Script::Latin if has_any("ŒŸÂÊÎÔÛÇ") => Self::French,
            Script::Latin if has_any("ÄÖÜẞ") => Self::German,
            // French and Italian share the grave accent, and the other two are Nordic.
            Script::Latin if has_any("ÀÈÌÒÙÅØ") => Self::Other,
            Script::Latin => Self::English,
            Script::Hangul => Self::Korean,
            Script::Cyrillic if has_any("ҐЄІЇ") => Self::Ukrainian,
            Script::Cyrillic => Self::Russian,
            Script::Greek => Self::Greek,
            Script::Unplayable => return None,
        };
        Some(language)
    }
}

/// Whether it is a Latin letter that none of the named languages has, such as `ł` or `ơ`.
fn is_of_other_latin_language(written: char) -> bool {
    matches!(capital(written), 'Ð' | 'Þ' | 'Ā'..='ő' | 'Ŕ'..='ŷ' | 'Ź'..='ț' | 'Ạ'..='ỹ')
}
