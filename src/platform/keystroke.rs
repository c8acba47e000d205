//! What a key press means, whatever the keyboard's layout or input method.

/// Where Greek begins in Unicode, after the Latin letters and their accents.
const FIRST_NON_LATIN: char = '\u{370}';

/// The parts of a `keydown` event that say which key it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// What the layout types: `a`, `ㅔ`, `Process`, `Enter`.
    pub key: String,
    /// Where the key is on a US keyboard: `KeyP`, `Digit1`.
    pub code: String,
    pub shift: bool,
}

impl Keystroke {
    /// What it types, for a screen that wants digits. `None` for Enter, arrows and the like.
    pub fn as_digit(&self) -> Option<char> {
        let typed = self.typed()?;
        // AZERTY's top row types `&é"'` without Shift; with Shift, `!` is really meant.
        if typed.is_ascii_digit() || self.shift {
            return Some(typed);
        }
        Some(self.physical("Digit").or(self.physical("Numpad")).unwrap_or(typed))
    }

    /// What it types, for a screen that wants letters. `None` for Enter, arrows and the like.
    pub fn as_letter(&self) -> Option<char> {
        let typed = self.typed()?;
        // With a Hangul layout `key` is a jamo, so fall back to the physical key. Latin layouts such
        // as AZERTY report the real letter or mark in `key`, and must not fall back.
        let is_foreign = match (typed, self.code.as_str()) {
            // Greek and Hebrew put marks on Q and W, and Turkish has a dotless i.
            (';' | '/', "KeyQ") | ('\'', "KeyW") | ('ı', _) => true,
            _ => typed >= FIRST_NON_LATIN,
        };
        Some(if is_foreign { self.physical("Key").unwrap_or(typed) } else { typed })
    }

    /// Whether an input method hides the character, so that only the key's place is known.
    pub fn is_hidden(&self) -> bool {
        matches!(self.key.as_str(), "Process" | "Unidentified")
    }

    /// The character that the layout types. `None` for a named key, such as Enter, a dead key or `Process`.
    pub fn character(&self) -> Option<char> {
        let first = self.key.chars().next()?;
        // Some Arabic and Indic keys type several characters, but never ASCII ones.
        if self.key.len() > 1 && first.is_ascii() { None } else { Some(first) }
    }

    /// The capital letter that names it beside Alt. A Mac's Option key types `˙` for H, and a Hangul layout `ㅗ`.
    pub fn as_shortcut(&self) -> Option<char> {
        match self.typed() {
            Some(typed) if typed.is_ascii_alphabetic() => Some(typed.to_ascii_uppercase()),
            _ => self.physical("Key"),
        }
    }

    fn typed(&self) -> Option<char> {
        if self.is_hidden() {
            ["Key", "Digit", "Numpad"].into_iter().find_map(|row| self.physical(row))
        } else {
            self.character()
        }
    }

    fn physical(&self, row: &str) -> Option<char> {
        self.code.strip_prefix(row)?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Keystroke;

    #[test]
    fn only_a_foreign_key_falls_back_to_the_letter_in_its_place() {
        for (key, code, letter) in [
            ("ㅊ", "KeyC", Some('C')),
            ("Process", "KeyA", Some('A')),
            ("a", "KeyQ", Some('a')),
            ("é", "Digit2", Some('é')),
            ("Unidentified", "", None),
            ("Dead", "Quote", None),
            ("Enter", "Enter", None),
        ] {
            let stroke = Keystroke { key: key.into(), code: code.into(), shift: false };
            assert_eq!(stroke.as_letter(), letter, "{key} {code}");
        }
    }
}
