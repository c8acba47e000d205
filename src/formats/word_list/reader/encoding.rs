//! Finds a text file's encoding from its bytes.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, unless they are not text. Broken characters become U+FFFD, so that only
/// their lines are lost.
pub fn decode(bytes: &[u8]) -> Option<(String, &'static Encoding)> {
    let (text, encoding, _) = guess(bytes).decode(bytes);
    // Old tools end or pad a file with these.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let is_text = controls <= 2 + text.len() / 100;
    is_text.then(|| (text.to_owned(), encoding))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf_16(bytes) {
        encoding
    } else if is_mostly_utf_8(bytes) {
        UTF_8
    } else if is_mostly_korean(bytes) {
        EUC_KR
    } else {
        WINDOWS_1252
    }
}

/// In UTF-16 every English letter has a zero byte, always on the same side.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let letters = |letter: usize| {
        let units = bytes.chunks_exact(2);
        units.filter(|unit| unit[letter].is_ascii_alphabetic() && unit[1 - letter] == 0).count()
    };
    let (little, big) = (letters(0), letters(1));
    let encoding = if little > big { UTF_16LE } else { UTF_16BE };
    (little.max(big) > 1 + bytes.len() / 50).then_some(encoding)
}

/// Korean in CP949 is sometimes valid UTF-8 by chance, but seldom in runs of three bytes.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| c.len_utf8() > 2).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    whole >= broken
}

/// Everyday Korean is pairs of high bytes. In Western text, `é` and `’` stand alone.
fn is_mostly_korean(bytes: &[u8]) -> bool {
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (alone, paired) = runs.fold((0, 0), |(alone, paired), run| match run.len() {
        1 => (alone + 1, paired),
        length => (alone, paired + length),
    });
    paired > alone
}
