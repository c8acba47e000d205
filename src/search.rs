//! What every search field ignores.

use crate::names::tidy_name;

/// `text` without case, accents, spaces or invisible marks, and composed. A query and what it is sought in both go through it.
pub fn searchable(text: &str) -> String {
    let mut plain = String::new();
    for character in decomposed(&lowercase(text)).chars() {
        match character {
            '\u{300}'..='\u{36f}' => {}
            'ß' => plain.push_str("ss"),
            'œ' => plain.push_str("oe"),
            'ς' => plain.push('σ'),
            _ => plain.push(character),
        }
    }
    tidy_name(&plain).replace(' ', "")
}

#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

#[cfg(target_arch = "wasm32")]
fn lowercase(text: &str) -> String {
    // The browser has Unicode's tables, so the page need not download them.
    js_sys::JsString::from(text).to_lower_case().into()
}

#[cfg(not(target_arch = "wasm32"))]
fn lowercase(text: &str) -> String {
    text.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::searchable;

    #[test]
    fn case_accents_spaces_and_decomposed_letters_hide_nothing() {
        let decomposed = "\u{1109}\u{1161}\u{1100}\u{116a}";
        for (text, query) in [
            ("TV 채널", "tv"),
            ("seoul", "Seoul"),
            ("École", "éco"),
            ("árbol", "ARBOL"),
            ("cafe", "café"),
            ("Straße", "strasse"),
            ("cœur", "coeur"),
            ("Ёлка", "елка"),
            ("θάλασσα", "ΘΑΛΑΣ"),
            ("사과", decomposed),
            (decomposed, "사과"),
            ("ice  cream", " ice cream\u{3000}"),
            ("기차역", "기차 역"),
        ] {
            assert!(searchable(text).contains(&searchable(query)), "{query} in {text}");
        }
    }
}
