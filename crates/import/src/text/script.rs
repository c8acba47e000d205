//! The ways of writing, by which the two sides of a list are told apart.

use guesswork::engine::hangman::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    Latin,
    Cyrillic,
    Greek,
    Hangul,
    /// One that has no keys, such as Chinese, kana, Arabic or Thai.
    Unplayable,
}

impl Script {
    const ALL: [Self; 5] = [Self::Latin, Self::Cyrillic, Self::Greek, Self::Hangul, Self::Unplayable];

    pub fn of_letter(character: char) -> Option<Self> {
        let script = match character {
            // Unicode counts Ukrainian's apostrophe as a letter.
            'ʼ' => return None,
            '\0'..='\u{36f}' | 'Ḁ'..='ỿ' | 'Ａ'..='ｚ' => Self::Latin,
            '\u{370}'..='\u{3ff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '가'..='힣' => return Some(Self::Hangul),
            '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ' => Self::Hangul,
            _ => Self::Unplayable,
        };
        character.is_alphabetic().then_some(script)
    }

    /// What most of `text` is written in. Brackets count only if there is nothing outside them.
    pub fn of(text: &str) -> Option<Self> {
        let outside = text.split([')', ']']).filter_map(|piece| piece.split(['(', '[']).next());
        Self::of_letters(outside.flat_map(str::chars)).or_else(|| Self::of_letters(text.chars()))
    }

    fn of_letters(letters: impl Iterator<Item = char>) -> Option<Self> {
        // A syllable says as much as three letters do.
        let weighted = |script: Self| std::iter::repeat_n(script, if script.is_cased() { 1 } else { 3 });
        Self::commonest(letters.filter_map(Self::of_letter).flat_map(weighted))
    }

    /// What most of the texts are written in.
    pub fn of_most(texts: &[&str]) -> Option<Self> {
        Self::commonest(texts.iter().filter_map(|text| Self::of(text)))
    }

    /// The earlier in [`ALL`](Self::ALL) wins a tie.
    pub fn commonest(scripts: impl Iterator<Item = Self>) -> Option<Self> {
        let mut counts = [0_usize; Self::ALL.len()];
        for script in scripts {
            counts[script as usize] += 1;
        }
        let found = Self::ALL.into_iter().filter(|&script| counts[script as usize] > 0);
        found.rev().max_by_key(|&script| counts[script as usize])
    }

    pub fn of_language(language: Language) -> Self {
        match language {
            Language::Korean => Self::Hangul,
            Language::Russian | Language::Ukrainian => Self::Cyrillic,
            Language::Greek => Self::Greek,
            _ => Self::Latin,
        }
    }

    /// Whether it has capitals and small letters.
    pub fn is_cased(self) -> bool {
        matches!(self, Self::Latin | Self::Cyrillic | Self::Greek)
    }
}

/// Whether it is a Latin, Cyrillic or Greek letter.
pub fn is_cased(character: char) -> bool {
    Script::of_letter(character).is_some_and(Script::is_cased)
}

/// Whether it is any other letter, such as Hangul or Chinese.
pub fn is_caseless(character: char) -> bool {
    Script::of_letter(character).is_some_and(|script| !script.is_cased())
}

/// Whether both have letters, and in different scripts.
pub fn scripts_differ(one: &str, other: &str) -> bool {
    Script::of(one).zip(Script::of(other)).is_some_and(|(one, other)| one != other)
}
