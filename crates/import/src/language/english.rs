//! Knows everyday English: the words of the packs, with their clues and examples.

use std::collections::BTreeSet;
use std::sync::LazyLock;

const PACK_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/english.txt"));
/// English words that keep another language's letters.
const LOANS: &str = "café cafés piñata piñatas jalapeño naïve résumé cliché fiancé fiancée façade décor déjà vu \
    entrée sauté soufflé crêpe purée crème brûlée touché protégé exposé matinée pokémon";
/// Spellings that are common in English, and rare in the other languages.
const CLUSTERS: &str = "sh th wh ph oo ee ow aw ght";
const ENDINGS: &str = "y ous ful ness less ing ism ize ate ive ed ic sis";

static WORDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| PACK_WORDS.lines().chain(LOANS.split(' ')).collect());

/// Whether every word of `text` is known, or it starts as only English does.
pub fn knows(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    text.starts_with("to ") || text.starts_with("the ") || words.all(|word| WORDS.contains(word))
}

/// Whether a word that may be too rare for the packs, such as `meticulous`, is spelt as English ones are.
pub fn is_spelt_so(word: &str) -> bool {
    let has_cluster = CLUSTERS.split(' ').any(|cluster| word.contains(cluster));
    let has_ending = word.len() > 4 && ENDINGS.split(' ').any(|ending| word.ends_with(ending));
    word.is_ascii() && (has_cluster || has_ending)
}

pub fn count_known(texts: &[&str]) -> usize {
    texts.iter().filter(|text| knows(text)).count()
}
