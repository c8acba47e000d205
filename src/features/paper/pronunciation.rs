//! Takes the pronunciation out of a meaning, since it all but spells the word.

/// `[rívər] 강`, `/pen/ 펜` and `ǽpl 사과` keep only their Korean.
pub fn without_pronunciation(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let starts_a_word = !kept.ends_with(|last: char| last.is_ascii_alphanumeric());
        if let Some(after) = after_notation(rest, starts_a_word) {
            kept.push(' ');
            rest = after;
        } else {
            kept.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    let words: Vec<&str> = kept.split_whitespace().filter(|word| !is_notation(word)).collect();
    words.join(" ")
}

/// What follows, if `text` starts with a pronunciation between marks.
fn after_notation(text: &str, starts_a_word: bool) -> Option<&str> {
    // Square brackets may also hold the sound in Hangul, as in `[리버]`.
    if let Some(rest) = text.strip_prefix(['[', '［']) {
        return Some(rest.split_once([']', '］'])?.1);
    }
    if let Some(rest) = text.strip_prefix('(') {
        let (inside, after) = rest.split_once(')')?;
        return if is_notation(inside) { Some(after) } else { None };
    }
    // Slashes also part alternatives, as in `he/she/it` and `그 / 그녀 / 그것`.
    let (inside, after) = text.strip_prefix('/')?.split_once('/')?;
    let is_a_sound = starts_a_word && !inside.starts_with(' ') && !inside.contains(is_of_another_script);
    if is_a_sound { Some(after) } else { None }
}

fn is_notation(text: &str) -> bool {
    text.contains(is_phonetic) && !text.contains(is_of_another_script)
}

fn is_phonetic(character: char) -> bool {
    matches!(character, 'ɐ'..='˿' | 'æ' | 'ǽ' | 'ð' | 'θ' | 'ŋ')
}

/// Hangul, Cyrillic, or a Greek letter that the phonetic alphabet has not borrowed.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '가'..='힣' | 'Ά'..='ӿ') && !matches!(character, 'β' | 'θ' | 'χ')
}
