//! What the page knows of each jamo that has a slot or a key: its names and its strokes.

use crate::i18n::Lang;

/// Each jamo, its Korean name, and that name in the Revised Romanization, which an English voice can say.
const NAMES: &str = "ㄱ 기역 giyeok, ㄴ 니은 nieun, ㄷ 디귿 digeut, ㄹ 리을 rieul, ㅁ 미음 mieum, ㅂ 비읍 bieup, \
    ㅅ 시옷 siot, ㅇ 이응 ieung, ㅈ 지읒 jieut, ㅊ 치읓 chieut, ㅋ 키읔 kieuk, ㅌ 티읕 tieut, ㅍ 피읖 pieup, ㅎ 히읗 hieut, \
    ㄲ 쌍기역 ssang-giyeok, ㄸ 쌍디귿 ssang-digeut, ㅃ 쌍비읍 ssang-bieup, ㅆ 쌍시옷 ssang-siot, ㅉ 쌍지읒 ssang-jieut, \
    ㅏ 아 a, ㅐ 애 ae, ㅑ 야 ya, ㅒ 얘 yae, ㅓ 어 eo, ㅔ 에 e, ㅕ 여 yeo, ㅖ 예 ye, \
    ㅗ 오 o, ㅛ 요 yo, ㅜ 우 u, ㅠ 유 yu, ㅡ 으 eu, ㅣ 이 i";

/// Anything that has no name is its own.
pub fn name(t: Lang, jamo: char) -> String {
    let column = match t {
        Lang::Korean => 1,
        Lang::English => 2,
    };
    let row = NAMES.split(", ").find(|row| row.starts_with(jamo));
    match row.and_then(|row| row.split(' ').nth(column)) {
        Some(name) => name.to_owned(),
        None => jamo.to_string(),
    }
}

/// An SVG path in a square of 10. A font's jamo has one shape, but in a syllable it stretches to fit its place.
pub fn strokes(jamo: char) -> &'static str {
    match jamo {
        'ㄱ' => "M0 0H10V10",
        'ㄴ' => "M0 0V10H10",
        'ㄷ' => "M10 0H0V10H10",
        'ㄹ' => "M0 0H10V5H0V10H10",
        'ㅁ' => "M0 0H10V10H0Z",
        'ㅂ' => "M0 0V10H10V0M0 4.5H10",
        'ㅅ' => "M5 0Q5 7 0 10M5 0Q5 7 10 10",
        'ㅇ' => "M5 0A5 5 0 0 0 5 10A5 5 0 0 0 5 0",
        'ㅈ' => "M.5 0H9.5M5 0Q5 7 0 10M5 0Q5 7 10 10",
        'ㅊ' => "M5 0V2.8M.5 2.8H9.5M5 2.8Q5 8 0 10M5 2.8Q5 8 10 10",
        'ㅋ' => "M0 0H10V10M0 5H10",
        'ㅌ' => "M10 0H0V10H10M0 5H9.5",
        'ㅍ' => "M0 0H10M0 10H10M2.8 0V10M7.2 0V10",
        'ㅎ' => "M5 -.5V1.8M0 1.8H10M5 4.6A3.6 2.9 0 0 0 5 10.4A3.6 2.9 0 0 0 5 4.6",
        'ㅏ' => "M3 0V10M3 5H10",
        'ㅐ' => "M1.5 0V10M1.5 5H8.5M8.5 0V10",
        'ㅑ' => "M3 0V10M3 3.3H10M3 6.7H10",
        'ㅒ' => "M1.5 0V10M1.5 3.3H8.5M1.5 6.7H8.5M8.5 0V10",
        'ㅓ' => "M7 0V10M0 5H7",
        'ㅔ' => "M-.5 5H4.5M4.5 0V10M10 0V10",
        'ㅕ' => "M7 0V10M0 3.3H7M0 6.7H7",
        'ㅖ' => "M-.5 3.3H4.5M-.5 6.7H4.5M4.5 0V10M10 0V10",
        'ㅗ' => "M0 8.5H10M5 0V8.5",
        'ㅛ' => "M0 8.5H10M3.3 0V8.5M6.7 0V8.5",
        'ㅜ' => "M0 1.5H10M5 1.5V10",
        'ㅠ' => "M0 1.5H10M3.3 1.5V10M6.7 1.5V10",
        'ㅡ' => "M0 5H10",
        'ㅣ' => "M5 0V10",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::hangman::Language;

    use super::*;

    #[test]
    fn every_key_has_its_names_and_its_strokes() {
        let keys = Language::Korean.alphabet().keys().map(char::from);
        for jamo in keys.chain(['ㅒ', 'ㅖ']) {
            assert!(name(Lang::English, jamo).is_ascii(), "{jamo}");
            assert!(name(Lang::Korean, jamo).starts_with(|first| first >= '가'), "{jamo}");
            assert_ne!(strokes(jamo), "", "{jamo}");
        }
    }
}
