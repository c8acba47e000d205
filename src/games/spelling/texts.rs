//! Texts of the spelling board.

use guesswork::engine::hangman::Language;

use crate::i18n::grammar::count;
use crate::i18n::{Lang, texts};

texts! {
    spell_it => "Spell the whole word.", "단어의 철자를 끝까지 써 보세요.";
    spell_in_hangul => "Spell the word. ⇧ gives ㄲ or ㅖ.", "단어를 써 보세요. ㄲ, ㅖ는 ⇧ 키로 써요.";
    spell_in_german => "Spell the word. Ä is A, and ß is SS.", "단어를 써 보세요. Ä는 A, ß는 SS예요.";
    spell_without_accents => "Spell the word. Accents are optional.", "단어를 써 보세요. 악센트는 빼도 돼요.";
    spell_first => "Nothing is typed yet. Have a try!", "아직 비어 있어요. 생각나는 대로 써 보세요.";
    check_spelling => "Check", "확인";
    typed_so_far(typed: &str, letters: usize) => "{}. Typed: {typed}" [count(letters, "letter")], "{letters}글자예요. 쓴 글자: {typed}";
    syllables_so_far(typed: &str, keys: &str, syllables: usize) => "{}. Typed: {typed} {keys}" [count(syllables, "syllable")],
        "{syllables}글자예요. 쓴 글자: {typed} {keys}";
    your_keys => "Your keys", "누른 키";
    right_keys => "Right keys", "맞는 키";
    key_differs(name: &str) => "{name} (differs)", "{name} (다른 곳)";
    you_typed(typed: &str) => "You typed {typed}", "내가 쓴 것: {typed}";
    spelt_right => "Spelt right!", "정확하게 썼어요!";
    spelt_wrong => "Not quite. Look at the marked letters.", "조금 달라요. 표시된 글자를 잘 봐 두세요.";
    fits_too(first: &str) => "That is another word, and no slip. This one starts with {first}.",
        "그건 다른 단어라서 틀린 걸로 치지 않아요. 찾는 단어의 첫 글자: {first}";
}

impl Lang {
    /// It says how to type what has no key of its own.
    pub fn spelling_prompt(self, language: Language) -> &'static str {
        match language {
            Language::English | Language::Russian | Language::Ukrainian => self.spell_it(),
            Language::Korean => self.spell_in_hangul(),
            Language::German => self.spell_in_german(),
            _ => self.spell_without_accents(),
        }
    }
}
