//! Hangul: how a syllable breaks into keys, and how a two-set keyboard puts it together.
//!
//! Every jamo here is a compatibility jamo, such as `ㄱ` (U+3131), which is what a keyboard reports.
//!
//! ```
//! use guesswork::engine::hangman::hangul::{compose, keystrokes};
//!
//! assert_eq!(compose("ㄱㅏㅂ".chars()), "갑");
//! assert_eq!(compose("ㄱㅏㅂㅏㅇ".chars()), "가방");
//! assert_eq!(String::from_iter(keystrokes("꽃과")), "ㄲㅗㅊㄱㅗㅏ");
//! ```

// These are in the order in which Unicode numbers the syllables. The vowels are ㅏ to ㅣ.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const VOWEL_COUNT: u32 = 21;
/// The finals, and having none.
const ENDING_COUNT: u32 = 28;

/// Each key that Shift changes, and what it then types.
const SHIFTED: [[char; 2]; 7] =
    [['ㄱ', 'ㄲ'], ['ㄷ', 'ㄸ'], ['ㅂ', 'ㅃ'], ['ㅅ', 'ㅆ'], ['ㅈ', 'ㅉ'], ['ㅐ', 'ㅒ'], ['ㅔ', 'ㅖ']];

/// Each jamo that takes two keystrokes, and those keystrokes.
#[rustfmt::skip]
const COMPOUNDS: [[char; 3]; 18] = [
    ['ㄳ', 'ㄱ', 'ㅅ'], ['ㄵ', 'ㄴ', 'ㅈ'], ['ㄶ', 'ㄴ', 'ㅎ'], ['ㄺ', 'ㄹ', 'ㄱ'], ['ㄻ', 'ㄹ', 'ㅁ'], ['ㄼ', 'ㄹ', 'ㅂ'],
    ['ㄽ', 'ㄹ', 'ㅅ'], ['ㄾ', 'ㄹ', 'ㅌ'], ['ㄿ', 'ㄹ', 'ㅍ'], ['ㅀ', 'ㄹ', 'ㅎ'], ['ㅄ', 'ㅂ', 'ㅅ'], ['ㅘ', 'ㅗ', 'ㅏ'],
    ['ㅙ', 'ㅗ', 'ㅐ'], ['ㅚ', 'ㅗ', 'ㅣ'], ['ㅝ', 'ㅜ', 'ㅓ'], ['ㅞ', 'ㅜ', 'ㅔ'], ['ㅟ', 'ㅜ', 'ㅣ'], ['ㅢ', 'ㅡ', 'ㅣ'],
];

/// One of the 11,172 blocks from `가` to `힣`. [`slots`] breaks each of its parts into one or two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Syllable {
    /// The first consonant (초성), such as `ㄲ`.
    pub initial: char,
    /// The vowel (중성), such as `ㅘ`.
    pub vowel: char,
    /// The consonant under both (받침), such as `ㅄ`.
    pub final_consonant: Option<char>,
}

/// Where a vowel stands, seen from the initial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VowelPlace {
    /// To the right, as in `가`.
    Beside,
    /// Underneath, as in `고`.
    Below,
    /// Its first key underneath and its second to the right, as in `과`.
    Around,
}

impl Syllable {
    /// The parts of `written`, if it is a syllable.
    pub fn of(written: char) -> Option<Self> {
        if !('가'..='힣').contains(&written) {
            return None;
        }
        let number = u32::from(written) - u32::from('가');
        let open = number / ENDING_COUNT;
        let final_consonant = match number % ENDING_COUNT {
            0 => None,
            ending => FINALS.chars().nth(ending as usize - 1),
        };
        Some(Self {
            initial: INITIALS.chars().nth((open / VOWEL_COUNT) as usize)?,
            vowel: char::from_u32(u32::from('ㅏ') + open % VOWEL_COUNT)?,
            final_consonant,
        })
    }

    /// The initial, the vowel and any final.
    pub fn jamo(self) -> impl Iterator<Item = char> {
        [self.initial, self.vowel].into_iter().chain(self.final_consonant)
    }

    /// Where its vowel stands.
    pub fn vowel_place(self) -> VowelPlace {
        match self.vowel {
            'ㅗ' | 'ㅛ' | 'ㅜ' | 'ㅠ' | 'ㅡ' => VowelPlace::Below,
            vowel if halves(vowel).is_some() => VowelPlace::Around,
            _ => VowelPlace::Beside,
        }
    }

    /// A number that two syllables share if their empty blocks look the same.
    pub(super) fn shape(self) -> u8 {
        let initials = slots(self.initial).len() as u8;
        let finals = self.final_consonant.map_or(0, |jamo| slots(jamo).len() as u8);
        initials << 4 | (self.vowel_place() as u8) << 2 | finals
    }
}

/// The syllable with these parts, if each can stand in its place.
pub fn syllable(initial: char, vowel: char, final_consonant: Option<char>) -> Option<char> {
    let place_in = |all: &str, jamo: char| all.chars().position(|other| other == jamo);
    if !is_vowel(vowel) {
        return None;
    }
    let ending = match final_consonant {
        Some(jamo) => place_in(FINALS, jamo)? as u32 + 1,
        None => 0,
    };
    let open = place_in(INITIALS, initial)? as u32 * VOWEL_COUNT + (u32::from(vowel) - u32::from('ㅏ'));
    char::from_u32(u32::from('가') + open * ENDING_COUNT + ending)
}

/// The keyboard's jamo for one that was cut from decomposed text, which looks the same. Anything else is itself.
pub(super) fn standalone(typed: char) -> char {
    let place_after = |first: char| typed as usize - first as usize;
    let jamo = match typed {
        '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(place_after('\u{1100}')),
        '\u{1161}'..='\u{1175}' => char::from_u32(u32::from('ㅏ') + place_after('\u{1161}') as u32),
        '\u{11a8}'..='\u{11c2}' => FINALS.chars().nth(place_after('\u{11a8}')),
        _ => None,
    };
    jamo.unwrap_or(typed)
}

/// Whether `jamo` is one of the 21 vowels.
pub fn is_vowel(jamo: char) -> bool {
    ('ㅏ'..='ㅣ').contains(&jamo)
}

/// What a key types with Shift: `ㄲ` for `ㄱ`, and for most keys the same.
pub fn shifted(key: char) -> char {
    SHIFTED.iter().find(|&&[plain, _]| plain == key).map_or(key, |&[_, shifted]| shifted)
}

/// The key that a keystroke is on: `ㄱ` for `ㄲ`, and for most the same.
pub fn unshifted(keystroke: char) -> char {
    SHIFTED.iter().find(|&&[_, shifted]| shifted == keystroke).map_or(keystroke, |&[plain, _]| plain)
}

/// What a jamo's one or two slots show in Hangman: `ㄱㄱ` for `ㄲ`, `ㅗㅏ` for `ㅘ`, and `ㅖ` for `ㅖ`.
pub fn slots(jamo: char) -> Vec<char> {
    let key = unshifted(jamo);
    match halves(jamo) {
        Some(keys) => keys.into(),
        None if key != jamo && !is_vowel(jamo) => vec![key, key],
        None => vec![jamo],
    }
}

/// The two keystrokes of a jamo that has no key, such as `ㅘ` or `ㅄ`.
pub(super) fn halves(jamo: char) -> Option<[char; 2]> {
    COMPOUNDS.iter().find(|&&[whole, ..]| whole == jamo).map(|&[_, first, second]| [first, second])
}

fn joined(first: char, second: char) -> Option<char> {
    COMPOUNDS.iter().find(|[_, keys @ ..]| *keys == [first, second]).map(|&[whole, ..]| whole)
}

/// What to press for `text`, Shift included. Anything but Hangul stands for itself.
///
/// Backspace takes back one keystroke: [`compose`] all but the last.
pub fn keystrokes(text: &str) -> impl Iterator<Item = char> + use<> {
    let mut pressed = Vec::new();
    let mut press = |jamo: char| match halves(jamo) {
        Some(keys) => pressed.extend(keys),
        None => pressed.push(jamo),
    };
    for written in text.chars() {
        match Syllable::of(written) {
            Some(syllable) => syllable.jamo().for_each(&mut press),
            None => press(written),
        }
    }
    pressed.into_iter()
}

/// The text that a two-set keyboard makes of `keystrokes`. Anything but a jamo stands for itself.
pub fn compose(keystrokes: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for keystroke in keystrokes {
        press(&mut text, keystroke);
    }
    text
}

fn press(text: &mut String, keystroke: char) {
    let Some(last) = text.pop() else { return text.push(keystroke) };
    match grown(last, keystroke) {
        Some(grown) => text.push(grown),
        None => text.extend(with_final_moved_on(last, keystroke).unwrap_or([last, keystroke])),
    }
}

/// The one character that `last` becomes, if it has room for `keystroke`.
fn grown(last: char, keystroke: char) -> Option<char> {
    let Some(Syllable { initial, vowel, final_consonant }) = Syllable::of(last) else {
        return if is_vowel(last) { joined(last, keystroke) } else { syllable(last, keystroke, None) };
    };
    match final_consonant {
        Some(first) => syllable(initial, vowel, Some(joined(first, keystroke)?)),
        None if is_vowel(keystroke) => syllable(initial, joined(vowel, keystroke)?, None),
        None => syllable(initial, vowel, Some(keystroke)),
    }
}

/// A vowel takes the last keystroke of the final before it: `갑` and `ㅏ` are `가바`, and `값` and `ㅏ` are `갑사`.
fn with_final_moved_on(last: char, vowel: char) -> Option<[char; 2]> {
    let before = Syllable::of(last)?;
    let final_consonant = before.final_consonant?;
    let (staying, moving) = match halves(final_consonant) {
        Some([first, second]) => (Some(first), second),
        None => (None, final_consonant),
    };
    Some([syllable(before.initial, before.vowel, staying)?, syllable(moving, vowel, None)?])
}
