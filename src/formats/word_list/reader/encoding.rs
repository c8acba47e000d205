//! Finds a text file's encoding from its bytes.

pub const WESTERN: &str = "windows-1252";

/// Decodes bytes in the encoding that has this label in the Encoding Standard, with U+FFFD for what
/// is broken. The worker passes the browser's, which keeps every table out of the download.
pub type Decoder = fn(label: &str, bytes: &[u8]) -> Option<String>;

/// The [`Decoder`] for where there is no browser.
pub fn decode_natively(label: &str, bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::Encoding::for_label(label.as_bytes())?.decode_with_bom_removal(bytes).0.into_owned())
}

/// The text in `bytes` and its encoding's label, unless they are not text.
pub fn decode(bytes: &[u8], decoder: Decoder) -> Option<(String, &'static str)> {
    let encoding = guess(bytes);
    let text = decoder(encoding, bytes)?;
    // Old tools end or pad a file with these.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let is_text = controls <= 2 + text.len() / 100;
    is_text.then(|| (text.to_owned(), encoding))
}

fn guess(bytes: &[u8]) -> &'static str {
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        _ => utf_16(bytes).unwrap_or_else(|| {
            if is_mostly_utf_8(bytes) {
                "utf-8"
            } else if is_mostly_korean(bytes) {
                // In the standard, this label means all of CP949.
                "euc-kr"
            } else {
                WESTERN
            }
        }),
    }
}

/// In UTF-16 every English letter has a zero byte, always on the same side.
fn utf_16(bytes: &[u8]) -> Option<&'static str> {
    let letters = |letter: usize| {
        let units = bytes.chunks_exact(2);
        units.filter(|unit| unit[letter].is_ascii_alphabetic() && unit[1 - letter] == 0).count()
    };
    let (little, big) = (letters(0), letters(1));
    let encoding = if little > big { "utf-16le" } else { "utf-16be" };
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
