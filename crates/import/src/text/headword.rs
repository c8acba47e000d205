//! Frees a word from what a word book prints around it.

use guesswork::engine::hangman::{Script, Word};

use super::numbering::is_symbol;
use super::{
    count_words, inside, is_among, is_any_word, is_cased, is_caseless, is_word, script_of, scripts_differ,
};

/// The most bytes in a word with all that is printed around it.
const LONGEST: usize = 8 * Word::MAX_LENGTH;
/// With the genders, and the articles that stand for them.
const PARTS_OF_SPEECH: &str = "n v a ad adj adv prep pron conj int interj vi vt aux phr art det noun verb \
    adjective adverb preposition pronoun conjunction interjection phrase idiom \
    m f nm nf mf pl der die das el la le м ж ср ч \
    명 동 형 부 전 대 접 감 명사 동사 형용사 부사 전치사 대명사 접속사 감탄사 조동사 숙어 구";

/// The word to guess and what belongs in front of its meaning, if `text` holds a word in any language.
pub fn parts(text: &str) -> Option<(String, String)> {
    if text.len() > LONGEST {
        return None;
    }
    let text = without_alternatives(&without_slots(&without_latin_stress(text)));
    let (word, notation) = split_notation(&text);
    // Stars mark the important words.
    let word = word.trim_end_matches(|c| c == ' ' || is_symbol(c));
    let notation = match notation.strip_prefix(", ") {
        Some(form) => format!("({form})"),
        None => notation.trim_start_matches(['-', '–', ' ']).to_owned(),
    };
    if is_any_word(word) { Some((word.to_owned(), notation)) } else { None }
}

/// Parts `(n.) 사과` or `v. 달리다` into what a dictionary writes before a meaning, and the meaning itself.
pub fn split_labels(text: &str) -> (&str, &str) {
    let mut rest = text;
    while let Some(after) = after_label(rest).or_else(|| after_brackets(rest)) {
        rest = after;
    }
    (text[..text.len() - rest.len()].trim_end(), rest)
}

/// What follows the `v.` or `(명)` that `text` starts with.
pub fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once(' ')?;
    if label.ends_with(['.', ')', ']']) && is_part_of_speech(label) { Some(rest) } else { None }
}

fn after_brackets(text: &str) -> Option<&str> {
    let (_, after) = text.strip_prefix(['(', '['])?.split_once([')', ']'])?;
    after.strip_prefix(' ')
}

/// Cyrillic has no stressed vowels of its own, so `собáка` is often typed with a Latin one.
fn without_latin_stress(text: &str) -> String {
    let plain = |letter| match letter {
        'á' => 'а',
        'é' | 'ѐ' => 'е',
        'ó' => 'о',
        'ý' => 'у',
        'ѝ' => 'и',
        _ => letter,
    };
    let mend = |word: &str| match script_of(word) {
        Some(Script::Cyrillic) => word.chars().filter(|&c| c != '\u{300}').map(plain).collect(),
        _ => word.to_owned(),
    };
    if text.is_ascii() { text.to_owned() } else { text.split_inclusive(' ').map(mend).collect() }
}

/// Whether it holds a word in cased letters.
pub fn is_playable(text: &str) -> bool {
    is_word(text) || (text.contains(is_cased) && parts(text).is_some_and(|(word, _)| is_word(&word)))
}

/// `keep on + 동명사` is `keep on`, and `want + 명사 + to 부정사` is `want`.
pub fn without_slots(text: &str) -> String {
    let cut = text.split_once('+').filter(|(word, _)| is_word(word) && text.len() <= 4 * LONGEST);
    let Some((word, slot)) = cut else { return text.into() };
    let slot = slot.trim_start().trim_start_matches("to ");
    let (name, after) = slot.split_at(slot.find([' ', ':', '+']).unwrap_or(slot.len()));
    let rest = [word.trim_end(), after.trim_start_matches(" 원형")].concat();
    if name.contains(char::is_alphabetic) { without_slots(&rest) } else { text.into() }
}

/// `take a bus[train] home` is `take a bus home`, and `colo(u)r` is `color`.
fn without_alternatives(text: &str) -> String {
    let cut = text.match_indices(['[', '(']).find_map(|(start, open)| {
        let before = &text[..start];
        let (other, after) = text[start + 1..].split_once([']', ')'])?;
        let is_glued = before.ends_with(is_cased);
        let is_other = match open {
            "[" => other.is_ascii() && (is_glued || (is_word(after) && !is_part_of_speech(after))),
            _ => is_glued && is_among(other, "a e l u s es me ue"),
        };
        let is_notation = is_part_of_speech(other) && !after.starts_with(is_cased);
        if is_other && !is_notation { Some([before.trim_end(), after].concat()) } else { None }
    });
    cut.map_or_else(|| text.into(), |text| without_alternatives(&text))
}

/// Parts `apple [ǽpl] (n.)` or `big (=large)` into the word and what a dictionary writes after it.
pub fn split_notation(text: &str) -> (&str, &str) {
    if text.len() > LONGEST {
        return (text, "");
    }
    let is_notation = |word: &str, rest: &str| {
        let is_marked = rest.starts_with('(') || (rest.ends_with('.') && rest.len() <= "prep.".len());
        let is_remark = (rest.starts_with('(') && rest[1..].starts_with(['=', '≒', '≠', '↔', '⇔', '<']))
            || inside(rest, "()")
                .is_some_and(|remark| remark.contains(is_caseless) || scripts_differ(word, remark));
        rest.starts_with('[')
            || is_remark
            || inside(rest, "//").is_some()
            || (is_marked && is_part_of_speech(rest))
    };
    let starts = text.match_indices(['[', '(', ' ', ',']);
    let mut cuts = starts.map(|(start, _)| (&text[..start], text[start..].trim_start()));
    cuts.find(|(word, rest)| {
        let is_grammar = || are_forms(word, rest) || is_inflection(word, rest) || is_stem_change(rest);
        !word.is_empty() && (is_notation(word, rest) || is_grammar())
    })
    .unwrap_or((text, ""))
}

/// What follows the noun in `der Hund, -e`, `der Hund, die Hunde`, `das Haus (¨-er)` or `Hund, der`.
fn is_inflection(word: &str, text: &str) -> bool {
    let Some(form) = text.strip_prefix(", ").or(inside(text, "()")) else { return false };
    let is_ending = form.starts_with(['-', '–', '¨']) && count_words(form) == 1;
    let has_article = word.split_once(' ').is_some_and(|(article, _)| is_among(article, "der die das"));
    is_ending || (has_article && form.starts_with("die ")) || is_among(form, "der die das")
}

/// What follows a Spanish verb in `querer (e>ie)`, `dormir (o:ue)` or `pensar (ie)`.
fn is_stem_change(text: &str) -> bool {
    let Some(change) = inside(text, "()") else { return false };
    let vowels = Vec::from_iter(change.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    matches!(vowels[..], ["ie" | "ue" | "i"] | ["e" | "i" | "o" | "u", "ie" | "ue" | "i"])
}

/// Whether `text` is other forms of `word`: `(went-gone)`, `(pl. children)` or `- ate - eaten`.
pub fn are_forms(word: &str, text: &str) -> bool {
    let bracketed = inside(text, "()");
    if let Some((label, _)) = bracketed.and_then(|inner| inner.split_once([' ', '.', ':']))
        && is_among(label, "pl plural sg sing singular past pt pp")
    {
        return true;
    }
    let forms: Vec<_> = match bracketed {
        Some(inner) => inner.split(['-', '–', ',']).map(str::trim).collect(),
        None if text.starts_with(['-', '–']) => text.split(['-', '–']).skip(1).map(str::trim).collect(),
        None => return false,
    };
    let [_, last] = forms[..] else { return false };
    // The `(on, off)` after `turn` starts otherwise. So do `best` and `worst`.
    let is_akin =
        last.to_lowercase().chars().next().is_some_and(|initial| word.to_lowercase().starts_with(initial));
    let are_words = forms.iter().all(|form| is_word(form) && count_words(form) <= count_words(word));
    are_words && (is_akin || is_among(last, "best worst"))
}

/// `n.`, `(명)` or `adj./adv.`
pub fn is_part_of_speech(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(|part| is_among(part, PARTS_OF_SPEECH))
}

/// `[ǽpl]`, `/pen/` or `美 [ˈlædər]`, but not `[ǽpl] 사과`.
pub fn is_pronunciation(text: &str) -> bool {
    let is_phonetic = |c| matches!(c, 'ɐ'..='˿' | 'æ' | 'ǽ' | 'ð' | 'θ' | 'ŋ');
    let is_label = |c| "美英미영국식 ".contains(c);
    // Greek has θ too, and Ukrainian ʼ.
    let is_latin = || !matches!(script_of(text), Some(Script::Greek | Script::Cyrillic));
    inside(text.trim_start_matches(is_label), "[]//").is_some()
        || (text.contains(is_phonetic) && is_latin() && !text.contains(|c| is_caseless(c) && !is_label(c)))
}
