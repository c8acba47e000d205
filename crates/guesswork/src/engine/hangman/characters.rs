//! The little of Unicode that Hangman needs: scripts, capitals and accents. Its full tables are too large to download.

use crate::engine::width::narrow;

/// The plain letter of each character from `À` to `ž`, with a space where there is none or there are two.
const PLAIN_LATIN: &[u8; 191] = b"\
    AAAAAA CEEEEIIIIDNOOOOO OUUUUYTSAAAAAA CEEEEIIIIDNOOOOO OUUUUYTY\
    AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII  JJKK LLLLLLL\
    LLLNNNNNN NNOOOOOO  RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZ";

/// A way of writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Script {
    /// A to Z, with or without accents.
    Latin,
    /// That of Russian and Ukrainian.
    Cyrillic,
    /// That of modern Greek.
    Greek,
    /// That of Korean.
    Hangul,
    /// One that no alphabet has keys for, such as Chinese, kana, Arabic or Thai.
    Unplayable,
}

impl Script {
    /// Every script, Latin first.
    pub const ALL: [Self; 5] = [Self::Latin, Self::Cyrillic, Self::Greek, Self::Hangul, Self::Unplayable];

    /// Whether it has capitals and small letters.
    pub fn is_cased(self) -> bool {
        matches!(self, Self::Latin | Self::Cyrillic | Self::Greek)
    }

    /// `None` for a digit, a mark or a symbol.
    pub(super) fn of(written: char) -> Option<Self> {
        match capital(narrow(written)) {
            '가'..='힣' | 'ㄱ'..='ㆎ' | '\u{1100}'..='\u{11ff}' => Some(Self::Hangul),
            'А'..='Я' | 'Ё' | 'Ґ' | 'Є' | 'І' | 'Ї' => Some(Self::Cyrillic),
            'Ά' | 'Έ'..='Ϋ' => Some(Self::Greek),
            letter if plain(letter).is_ascii_uppercase() || ligature(letter).is_some() => Some(Self::Latin),
            // From the rest of Cyrillic to Balinese, and ancient Greek.
            '\u{400}'..='\u{1cff}' | '\u{1f00}'..='\u{1fff}'
            // Kana, Chinese characters and their neighbours.
            | '\u{3040}'..='\u{312f}' | '\u{3400}'..='\u{abff}' | '\u{f900}'..='\u{faff}'
            | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}'
            // The presentation forms of Hebrew and Arabic.
            | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some(Self::Unplayable),
            _ => None,
        }
    }
}

/// The capital of any letter that a word may hold, with its accent. `ß` is `ẞ`, so it stays one character.
pub(super) fn capital(written: char) -> char {
    let code = u32::from(written);
    let capital = match written {
        'ß' => 'ẞ'.into(),
        'ÿ' => 'Ÿ'.into(),
        'ı' => 'I'.into(),
        'ς' => 'Σ'.into(),
        'ά' => 'Ά'.into(),
        'ΐ' => 'Ϊ'.into(),
        'ΰ' => 'Ϋ'.into(),
        'ό' => 'Ό'.into(),
        'έ'..='ί' => code - 0x25,
        'ύ' | 'ώ' => code - 0x3f,
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ϋ' | 'а'..='я' => code - 0x20,
        'ѐ'..='џ' => code - 0x50,
        // These come in pairs, the capital first: at an even code, and then at an odd one.
        'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ơ' | 'ơ' | 'Ș'..='ț' | 'Ґ' | 'ґ' | 'Ạ'..='ỹ' => code & !1,
        'Ĺ'..='ň' | 'Ź'..='ž' | 'Ư' | 'ư' | 'Ǎ'..='ǜ' => (code - 1) | 1,
        _ => code,
    };
    char::from_u32(capital).unwrap_or(written)
}

/// Greek drops its stress mark from a word in capitals.
pub(super) fn without_tonos(capital: char) -> char {
    match capital {
        'Ά' => 'Α',
        'Έ' => 'Ε',
        'Ή' => 'Η',
        'Ί' => 'Ι',
        'Ό' => 'Ο',
        'Ύ' => 'Υ',
        'Ώ' => 'Ω',
        _ => capital,
    }
}

/// A Latin or Greek capital without its accent, or else the character itself.
pub(super) fn plain(capital: char) -> char {
    match capital {
        'À'..='ž' => match PLAIN_LATIN[capital as usize - 'À' as usize] {
            b' ' => capital,
            letter => letter.into(),
        },
        // Vietnamese, pinyin and Romanian.
        'Ạ'..='Ặ' | 'Ǎ' => 'A',
        'Ẹ'..='Ệ' => 'E',
        'Ỉ'..='Ị' | 'Ǐ' => 'I',
        'Ọ'..='Ợ' | 'Ơ' | 'Ǒ' => 'O',
        'Ụ'..='Ự' | 'Ư' | 'Ǔ'..='Ǜ' => 'U',
        'Ỳ'..='Ỹ' => 'Y',
        'Ș' | 'ẞ' => 'S',
        'Ț' => 'T',
        'Ϊ' => 'Ι',
        'Ϋ' => 'Υ',
        _ => without_tonos(capital),
    }
}

/// The two letters that a capital such as `Œ` joins.
pub(super) fn ligature(capital: char) -> Option<[char; 2]> {
    match capital {
        'Æ' => Some(['A', 'E']),
        'Œ' => Some(['O', 'E']),
        'Ĳ' => Some(['I', 'J']),
        _ => None,
    }
}
