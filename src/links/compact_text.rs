//! Text in a link. A Hangul syllable takes two bytes, where UTF-8 takes three, and the bytes 0 and 1 are free.

/// It comes before the three bytes of a code point that is neither printable ASCII nor a syllable.
const ESCAPE: u8 = 2;
/// What is taken from a syllable's code point, so that `가` is `80 00`.
const SYLLABLE_SHIFT: u32 = '가' as u32 - 0x8000;
/// Dense text has one byte for each small Greek letter, `AC` to `CE`, and each small Cyrillic one, `D0` to `FF`.
const GREEK_SHIFT: u32 = 'ά' as u32 - 0xac;
const CYRILLIC_SHIFT: u32 = 'а' as u32 - 0xd0;
/// It has two for any other code point below U+0500: this is added to the higher.
const FIRST_PAGE: u8 = 3;
const LAST_PAGE: u8 = FIRST_PAGE + 4;

/// As [`write_text`], but shorter for accents, Greek and Cyrillic. It is for links that no release has spelt otherwise.
pub fn write_dense_text(bytes: &mut Vec<u8>, text: &str) {
    for character in text.chars() {
        let code = u32::from(character);
        match character {
            'ά'..='ώ' => bytes.push((code - GREEK_SHIFT) as u8),
            'а'..='џ' => bytes.push((code - CYRILLIC_SHIFT) as u8),
            '\u{80}'..='\u{4ff}' => bytes.extend_from_slice(&[FIRST_PAGE + (code >> 8) as u8, code as u8]),
            _ => write_text(bytes, character.encode_utf8(&mut [0; 4])),
        }
    }
}

pub fn write_text(bytes: &mut Vec<u8>, text: &str) {
    for character in text.chars() {
        let code = u32::from(character);
        match character {
            ' '..='~' => bytes.push(code as u8),
            '가'..='힣' => {
                let [_, _, high, low] = (code - SYLLABLE_SHIFT).to_be_bytes();
                bytes.extend_from_slice(&[high, low]);
            }
            _ => {
                let [_, plane, high, low] = code.to_be_bytes();
                bytes.extend_from_slice(&[ESCAPE, plane, high, low]);
            }
        }
    }
}

/// Takes text of either kind from the front of `bytes`, up to the first byte that starts no character.
pub fn read_text(bytes: &mut &[u8]) -> Option<String> {
    let mut text = String::new();
    loop {
        let (code, rest) = match *bytes {
            [ascii @ b' '..=b'~', rest @ ..] => (u32::from(*ascii), rest),
            [greek @ 0xac..=0xce, rest @ ..] => (u32::from(*greek) + GREEK_SHIFT, rest),
            [cyrillic @ 0xd0..=0xff, rest @ ..] => (u32::from(*cyrillic) + CYRILLIC_SHIFT, rest),
            [page @ FIRST_PAGE..=LAST_PAGE, low, rest @ ..] => {
                (u32::from_be_bytes([0, 0, page - FIRST_PAGE, *low]), rest)
            }
            [high @ 0x80..=0xab, low, rest @ ..] => {
                (u32::from_be_bytes([0, 0, *high, *low]) + SYLLABLE_SHIFT, rest)
            }
            [ESCAPE, plane, high, low, rest @ ..] => (u32::from_be_bytes([0, *plane, *high, *low]), rest),
            _ => return Some(text),
        };
        text.push(char::from_u32(code)?);
        *bytes = rest;
    }
}

/// The next `N` bytes, if there are so many.
pub fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (&first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(first)
}
