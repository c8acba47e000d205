//! The wrapping of every shared link: unreadable at a glance, and checked for damage.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use guesswork::engine::bulls_cows::Rules;
use guesswork::engine::hangman::Language;
use guesswork::engine::{Entropy, Seeded};

use super::rules_name::is_in_first_release;

const VERSION: u8 = 1;
/// Added to the version for words that are not English, so that a release with no other alphabet asks for an update.
const OTHER_ALPHABETS: u8 = 0x80;
/// Added in the same way for rules of Bulls and Cows that the first release lacks.
const FURTHER_RULES: u8 = 0x40;
/// Added in the same way for a link that says who sent it, which the first two releases cannot read.
const WITH_SENDER: u8 = 0x20;
const CHECKSUM_DIGITS: usize = 8;

/// The longest token that is made or opened. Chat apps and older browsers cut longer addresses.
pub const MAX_TOKEN: usize = 8000;
/// The most bytes of a payload for which `/play/TOKEN` and `/duel/TOKEN` stay under 300 characters.
pub const SHORT_PAYLOAD: usize = 212;

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It was cut short or changed on the way.
    Damaged,
    /// A later release made it.
    Newer,
}

/// The CRC-32 of `bytes`, as zip files compute it.
pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// Wraps `payload` as a token for a link. The checksum comes last and in hex, so that a token never
/// ends in the `-` or `_` that chat apps leave out of a link.
pub fn seal(payload: &[u8]) -> String {
    seal_as(VERSION, payload)
}

/// As [`seal`], for a payload that holds words in `language`.
pub fn seal_words(payload: &[u8], language: Language) -> String {
    let version = if language == Language::English { VERSION } else { VERSION | OTHER_ALPHABETS };
    seal_as(version, payload)
}

/// As [`seal`], for a payload that holds codes under `rules`.
pub fn seal_codes(payload: &[u8], rules: Rules) -> String {
    let version = if is_in_first_release(rules) { VERSION } else { VERSION | FURTHER_RULES };
    seal_as(version, payload)
}

/// As [`seal`], for a challenge or a duel's letter that says who sent it.
pub fn seal_with_sender(payload: &[u8]) -> String {
    seal_as(VERSION | WITH_SENDER, payload)
}

fn seal_as(version: u8, payload: &[u8]) -> String {
    let mut bytes = vec![version];
    bytes.extend_from_slice(payload);
    let sum = checksum(&bytes);
    scramble(&mut bytes, sum);
    format!("{}{sum:08x}", URL_SAFE_NO_PAD.encode(bytes))
}

/// How many characters [`seal`] makes of so many bytes.
pub fn token_length(payload_length: usize) -> usize {
    let with_version = 1 + payload_length;
    (with_version * 4).div_ceil(3) + CHECKSUM_DIGITS
}

/// The payload of a token that [`seal`] made.
pub fn open(token: &str) -> Result<Vec<u8>, LinkError> {
    let bytes = checked_bytes(token).ok_or(LinkError::Damaged)?;
    let (version, payload) = bytes.split_first().ok_or(LinkError::Damaged)?;
    match version & !(OTHER_ALPHABETS | FURTHER_RULES | WITH_SENDER) {
        0 => Err(LinkError::Damaged),
        VERSION => Ok(payload.to_vec()),
        _ => Err(LinkError::Newer),
    }
}

/// The version and the payload, if they match the token's checksum.
fn checked_bytes(token: &str) -> Option<Vec<u8>> {
    if token.len() > MAX_TOKEN {
        return None;
    }
    let body_length = token.len().checked_sub(CHECKSUM_DIGITS)?;
    let (body, digits) = token.split_at_checked(body_length)?;
    let sum = u32::from_str_radix(digits, 16).ok()?;
    // Only the one spelling: `from_str_radix` alone would take `A` for `a`, and `+` for a leading 0.
    if format!("{sum:08x}") != digits {
        return None;
    }
    let mut bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    scramble(&mut bytes, sum);
    if checksum(&bytes) == sum { Some(bytes) } else { None }
}

/// Its own inverse. It hides a secret from a glance, not from a programmer.
fn scramble(bytes: &mut [u8], seed: u32) {
    let mut stream = Seeded::new(u64::from(seed));
    for byte in bytes {
        *byte ^= stream.next_u32() as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_are_not_english_are_newer_to_the_first_release() {
        assert_eq!(seal_words(b"L", Language::English), seal(b"L"));
        let token = seal_words(b"L", Language::Korean);
        assert_eq!(checked_bytes(&token).unwrap(), b"\x81L");
        assert_eq!(open(&token).unwrap(), b"L");
        assert_eq!(open(&seal_as(0x82, b"L")), Err(LinkError::Newer));
    }

    #[test]
    fn only_the_first_releases_12_sets_of_rules_keep_its_version() {
        let versions: Vec<u8> = Rules::all()
            .into_iter()
            .map(|rules| checked_bytes(&seal_codes(b"B", rules)).unwrap()[0])
            .collect();
        assert_eq!(versions.iter().filter(|&&version| version == 0x01).count(), 12);
        assert_eq!(versions.iter().filter(|&&version| version == 0x41).count(), 204);
        assert_eq!(open(&seal_as(0x42, b"B")), Err(LinkError::Newer));
    }
}
