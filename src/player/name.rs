//! A name that a player gives, as others will see it.

/// With single spaces, and without characters that are unseen or turn the text around.
pub fn tidy_name(typed: &str) -> String {
    let is_unseen = |character: &char| {
        character.is_control() && !character.is_whitespace()
            || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}')
    };
    let seen: String = typed.chars().filter(|character| !is_unseen(character)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}
