//! Texts of the Hangul board.

use crate::i18n::grammar::as_topic;
use crate::i18n::texts;

texts! {
    pick_a_jamo => "Pick a consonant or a vowel.", "자음이나 모음을 하나 고르세요.";
    no_jamo => "Nothing was entered. Type one consonant or vowel.", "아직 비어 있어요. 자음이나 모음 하나를 입력하세요.";
    many_jamo => "That is more than one character. Type one consonant or vowel.", "자음이나 모음을 한 번에 하나만 입력하세요.";
    whole_syllable(found: char) => "“{found}” is not a letter but a whole syllable. Pick one consonant or vowel.",
        "완성된 글자({found})는 쓸 수 없어요. 자음이나 모음을 하나만 고르세요.";
    not_a_jamo(found: char) => "“{found}” is not a letter of Hangul.", "한글 자음이나 모음이 아닌 글자({found})는 쓸 수 없어요.";
    compound_jamo(found: char, first: &str, second: &str) => "{found} is two keys: {first} and {second}.",
        "{} {first} + {second}! 하나씩 따로 골라 주세요." [as_topic(&found)];
    initials_revealed(initials: &str) => "The initial consonants (초성): {initials}", "초성을 열어 줄게요: {initials}";
    block_number(number: usize) => "Block {number}", "{number}번 글자";
    help_hangul => "Find the Korean word one consonant or vowel at a time. The ninth miss ends the game.",
        "자음과 모음을 하나씩 골라 우리말 단어를 맞혀요. 9번 틀리면 끝나요.";
    help_blocks => "This is 고양이 after ㄱ, ㅗ and ㅇ. Each slot is one key, and a full block turns into its syllable. The first hint gives the initial consonants.",
        "‘고양이’에서 ㄱ, ㅗ, ㅇ을 맞힌 모습이에요. 칸을 다 채우면 글자가 완성돼요. 첫 힌트는 초성이에요.";
    help_compounds => "ㄲ is ㄱ twice, ㅘ is ㅗ and ㅏ, and ㅄ is ㅂ and ㅅ. ㅐ also reveals ㅒ, and ㅔ reveals ㅖ.",
        "ㄲ은 ㄱ 두 칸, ㅘ는 ㅗ와 ㅏ, ㅄ은 ㅂ과 ㅅ이에요. ㅒ는 ㅐ로, ㅖ는 ㅔ로 열어요.";
}
