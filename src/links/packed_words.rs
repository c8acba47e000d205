//! Words in a link at five bits a letter or keystroke, so that thirty long ones fit in a short message.

use guesswork::engine::hangman::hangul::{compose, keystrokes};
use guesswork::engine::hangman::{Language, Word};

use super::compact_text::{read_text, write_dense_text};

const SYMBOL_BITS: usize = 5;

// The symbols below these are the language's `common_letters`.
const SPACE: u8 = 26;
/// The letters after it are in the other case. The first are in lower case.
const CHANGE_CASE: u8 = 27;
/// Eight bits follow, which are a byte of compact text.
const OTHER_BYTE: u8 = 28;
const END_OF_WORD: u8 = 29;
const END_OF_WORDS: u8 = 30;
/// It ends the tag of the language of the words after it. The first are English.
const END_OF_TAG: u8 = 31;

/// What the symbols mean at one point of the words.
#[derive(Clone, Copy, Default)]
struct Table {
    language: Language,
    in_capitals: bool,
}

impl Table {
    /// At most 26. Links depend on their order.
    fn common_letters(self) -> &'static str {
        let [small, capitals] = match self.language {
            Language::Korean => ["ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅐㅑㅓㅔㅕㅗㅛㅜㅠㅡㅣ", "ㄲㄸㅃㅆㅉㅒㅖ"],
            Language::Russian => ["абвгдежзийклмнопрстучшыьюя", "АБВГДЕЖЗИЙКЛМНОПРСТУЧШЫЬЮЯ"],
            Language::Ukrainian => ["абвгдежзиійклмнопрстуцчшья", "АБВГДЕЖЗИІЙКЛМНОПРСТУЦЧШЬЯ"],
            Language::Greek => ["αάγδεέηήθιίκλμνοόπρσςτυφχω", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
            _ => ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
        };
        if self.in_capitals { capitals } else { small }
    }

    fn symbol_of(self, letter: char) -> Option<u8> {
        self.common_letters().chars().position(|common| common == letter).map(|symbol| symbol as u8)
    }

    fn in_other_case(self) -> Self {
        Self { in_capitals: !self.in_capitals, ..self }
    }
}

pub fn write_words<'a>(bytes: &mut Vec<u8>, words: impl Iterator<Item = &'a Word>) {
    let mut bits = BitWriter { position: bytes.len() * 8, bytes };
    let mut table = Table::default();
    for word in words {
        if word.language() != table.language {
            write_letters(&mut bits, &mut table, word.language().tag());
            bits.write(END_OF_TAG, SYMBOL_BITS);
            table.language = word.language();
        }
        write_letters(&mut bits, &mut table, word.as_str());
        bits.write(END_OF_WORD, SYMBOL_BITS);
    }
    bits.write(END_OF_WORDS, SYMBOL_BITS);
}

fn write_letters(bits: &mut BitWriter, table: &mut Table, text: &str) {
    for letter in keystrokes(text) {
        if table.in_other_case().symbol_of(letter).is_some() {
            *table = table.in_other_case();
            bits.write(CHANGE_CASE, SYMBOL_BITS);
        }
        if let Some(symbol) = table.symbol_of(letter) {
            bits.write(symbol, SYMBOL_BITS);
        } else if letter == ' ' {
            bits.write(SPACE, SYMBOL_BITS);
        } else {
            for byte in bytes_of(letter) {
                bits.write(OTHER_BYTE, SYMBOL_BITS);
                bits.write(byte, 8);
            }
        }
    }
}

fn bytes_of(letter: char) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_dense_text(&mut bytes, letter.encode_utf8(&mut [0; 4]));
    bytes
}

/// Takes the words from the front of `bytes`.
pub fn read_words(bytes: &mut &[u8]) -> Option<Vec<Word>> {
    let mut bits = BitReader { bytes, position: 0 };
    let mut table = Table::default();
    let mut words = Vec::new();
    let mut text = Vec::new();
    loop {
        match bits.read(SYMBOL_BITS)? {
            symbol @ ..SPACE => text.extend(bytes_of(table.common_letters().chars().nth(symbol.into())?)),
            SPACE => text.push(b' '),
            CHANGE_CASE => table = table.in_other_case(),
            OTHER_BYTE => text.push(bits.read(8)?),
            END_OF_TAG => table.language = Language::from_tag(&take_text(&mut text)?)?,
            END_OF_WORD => words.push(Word::new(&take_text(&mut text)?, table.language).ok()?),
            END_OF_WORDS => break,
            _ => return None,
        }
    }
    *bytes = &bytes[bits.position.div_ceil(8)..];
    Some(words)
}

fn take_text(bytes: &mut Vec<u8>) -> Option<String> {
    let typed = read_text(&mut &std::mem::take(bytes)[..])?;
    Some(compose(typed.chars()))
}

/// The highest bit of each byte comes first.
struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    position: usize,
}

impl BitWriter<'_> {
    fn write(&mut self, value: u8, width: usize) {
        for place in (0..width).rev() {
            if self.position.is_multiple_of(8) {
                self.bytes.push(0);
            }
            let bit = value >> place & 1;
            self.bytes[self.position / 8] |= bit << (7 - self.position % 8);
            self.position += 1;
        }
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl BitReader<'_> {
    fn read(&mut self, width: usize) -> Option<u8> {
        let mut value = 0;
        for _ in 0..width {
            let bit = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1;
            value = value << 1 | bit;
            self.position += 1;
        }
        Some(value)
    }
}
