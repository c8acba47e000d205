//! Each language's keyboard: its rows of keys, and the key at a hardware key's position.

use guesswork::engine::hangman::{Language, LetterError};
use yew::prelude::*;

use super::alphabet_ui::{AlphabetUi, QWERTY};
use crate::i18n::{Lang, texts};
use crate::platform::keystroke::Keystroke;

texts! {
    pick_any_letter => "Pick a letter.", "글자를 하나 고르세요.";
    no_key_pressed => "Nothing was entered. Type one letter.", "아직 비어 있어요. 한 글자를 입력하세요.";
    not_on_the_keys(found: char) => "“{found}” is not a letter of this word’s alphabet.", "이 자판에 없는 글자({found})는 쓸 수 없어요.";
    two_keys(found: char, first: char, second: char) => "“{found}” is two keys, {first} and {second}. Pick them one at a time.",
        "두 글자를 합친 글자({found})예요. {first}, {second} 키를 하나씩 눌러 주세요.";
    help_any_alphabet => "Find the word one letter at a time. The ninth miss ends the game.",
        "글자를 하나씩 골라 단어를 맞혀요. 9번 틀리면 끝나요.";
    help_accents => "A letter with an accent appears with its plain letter, unless it has a key of its own.",
        "악센트 같은 표시가 붙은 글자는 자판에 따로 없으면 기본 글자와 함께 열려요.";
    help_positions => "On any keyboard, each key types the letter that is in its place on the screen.",
        "키보드에서는 화면의 자판과 같은 자리에 있는 키를 누르면 돼요.";
}

/// The keys of a US keyboard that hold a letter in some language, as `KeyboardEvent.code` names them.
const POSITIONS: [&str; 3] = [
    "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight",
    "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backslash",
    "KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period",
];

pub struct Layout {
    language: Language,
    pub rows: &'static [&'static str],
}

impl Layout {
    pub fn of(language: Language) -> &'static Self {
        use Language::*;
        match language {
            English => &Self { language: English, rows: QWERTY },
            Italian => &Self { language: Italian, rows: QWERTY },
            Portuguese => &Self { language: Portuguese, rows: QWERTY },
            Other => &Self { language: Other, rows: QWERTY },
            Spanish => &Self { language: Spanish, rows: &["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"] },
            French => &Self { language: French, rows: &["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"] },
            German => &Self { language: German, rows: &["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"] },
            Russian => &Self {
                language: Russian, rows: &["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭЁ", "ЯЧСМИТЬБЮ"]
            },
            Ukrainian => &Self {
                language: Ukrainian, rows: &["ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄҐ", "ЯЧСМИТЬБЮ"]
            },
            Greek => {
                &Self { language: Greek, rows: &["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"] }
            }
            Korean => &Self {
                language: Korean,
                rows: &["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
            },
        }
    }

    /// The letter that this language's keyboard has at the position `code`.
    pub fn key_at(&self, code: &str) -> Option<char> {
        let (row, column) = POSITIONS.iter().enumerate().find_map(|(row, codes)| {
            let column = codes.split(' ').position(|known| known == code)?;
            Some((row, column))
        })?;
        // The Greek top row begins with `;` and the final `ς`, which have no keys on the screen.
        if self.language == Language::Greek && row == 0 {
            return if column == 1 { Some('Σ') } else { self.rows[0].chars().nth(column.checked_sub(2)?) };
        }
        self.rows[row].chars().nth(column)
    }

    /// Whether `typed` is written in this alphabet.
    pub fn has(&self, typed: char) -> bool {
        self.language.alphabet().keys_of(typed).next().is_some()
    }

    fn is_latin(&self) -> bool {
        self.has('A')
    }
}

impl AlphabetUi for Layout {
    fn language(&self) -> Language {
        self.language
    }

    fn rows(&self, _: bool) -> &'static [&'static str] {
        self.rows
    }

    /// A letter of the alphabet is itself, wherever its key is. Any other key goes by its position.
    fn typed(&self, stroke: &Keystroke) -> Option<char> {
        let typed = if self.is_latin() { stroke.as_letter() } else { stroke.character() };
        let in_its_place = match (self.language, stroke.code.as_str()) {
            (Language::Russian, "Backquote") => Some('Ё'),
            (Language::Spanish, "Semicolon") => Some('Ñ'),
            _ if self.is_latin() => None,
            (_, code) => self.key_at(code),
        };
        match typed {
            Some(typed) if self.has(typed) => Some(typed),
            Some(typed) => Some(in_its_place.unwrap_or(typed)),
            None if stroke.is_hidden() => in_its_place,
            None => None,
        }
    }

    fn prompt(&self, t: Lang) -> &'static str {
        t.pick_any_letter()
    }

    fn letter_error(&self, t: Lang, error: LetterError) -> String {
        match error {
            LetterError::Empty => t.no_key_pressed().to_owned(),
            LetterError::TooMany => t.many_letters().to_owned(),
            LetterError::NotALetter(found) => t.not_on_the_keys(found),
            LetterError::Compound(found, [first, second]) => t.two_keys(found, first.into(), second.into()),
        }
    }

    fn help(&self, t: Lang) -> Option<Html> {
        Some(html! {
            <>
                <p>{ t.help_any_alphabet() }</p>
                <p>{ t.example_hit() }{ " " }{ t.help_accents() }</p>
                <p>{ t.example_miss() }</p>
                if !self.is_latin() {
                    <p>{ t.help_positions() }</p>
                }
            </>
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_has_each_key_of_its_alphabet_once() {
        for language in Language::ALL {
            let mut on_screen: Vec<char> = Layout::of(language).rows.concat().chars().collect();
            let mut keys: Vec<char> = language.alphabet().keys().map(char::from).collect();
            on_screen.sort_unstable();
            keys.sort_unstable();
            assert_eq!(on_screen, keys, "{language:?}");
        }
    }

    #[test]
    fn a_letter_of_the_alphabet_is_itself_and_another_key_goes_by_its_position() {
        use Language::*;
        for (language, key, code, typed) in [
            (Russian, "r", "KeyR", Some('К')),
            (Russian, ";", "Semicolon", Some('Ж')),
            (Russian, "`", "Backquote", Some('Ё')),
            (Russian, "Process", "Period", Some('Ю')),
            (Russian, "ㄱ", "KeyR", Some('К')),
            // A phonetic layout.
            (Russian, "р", "KeyR", Some('р')),
            (Russian, "1", "Digit1", Some('1')),
            (Ukrainian, "ы", "KeyS", Some('І')),
            (Greek, "u", "KeyU", Some('Θ')),
            (Greek, "w", "KeyW", Some('Σ')),
            (Greek, "q", "KeyQ", Some('q')),
            (Greek, "ά", "KeyA", Some('ά')),
            (Greek, "Dead", "Semicolon", None),
            (Spanish, ";", "Semicolon", Some('Ñ')),
            (Spanish, "m", "Semicolon", Some('m')),
            (Spanish, "ㅜ", "KeyN", Some('N')),
            (French, "q", "KeyQ", Some('q')),
            (French, "é", "Digit2", Some('é')),
            (French, "Dead", "BracketLeft", None),
            (German, "ß", "Minus", Some('ß')),
            (German, "Enter", "Enter", None),
        ] {
            let stroke = Keystroke { key: key.into(), code: code.into(), shift: false };
            assert_eq!(Layout::of(language).typed(&stroke), typed, "{language:?} {key} {code}");
        }
    }
}
