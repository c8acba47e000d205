//! Tells apart the languages in Latin letters. A list is English until something shows that it is not.
//!
//! Letters and articles come first, because trigrams are often wrong about a few words on their own.

use guesswork::engine::hangman::Language;
use whatlang::{Detector, Lang};

use super::{Guess, english};
use crate::text::{count_words, is_among, most};

/// Trigrams are some evidence against English for a list with this many words.
const FEWEST_FOR_TRIGRAMS: usize = 8;

/// What shows that a word may be of one language.
struct Signs {
    language: Language,
    trigrams: Lang,
    letters: &'static str,
    /// Articles, and other small words that start a phrase.
    openers: &'static str,
}

const SIGNS: [Signs; 6] = [
    Signs {
        language: Language::Spanish,
        trigrams: Lang::Spa,
        letters: "ñ¿¡áéíóú",
        openers: "el la los las un una",
    },
    Signs {
        language: Language::French,
        trigrams: Lang::Fra,
        letters: "œçàâéèêëîïôùû",
        openers: "le la les l un une des du se s",
    },
    Signs {
        language: Language::German,
        trigrams: Lang::Deu,
        letters: "ßäöü",
        openers: "der die das ein eine sich",
    },
    Signs {
        language: Language::Italian,
        trigrams: Lang::Ita,
        letters: "àèìòù",
        openers: "il lo la l i gli le un uno una",
    },
    Signs {
        language: Language::Portuguese,
        trigrams: Lang::Por,
        letters: "ãõçáâéêíóôú",
        openers: "o os um uma",
    },
    Signs {
        language: Language::Other,
        trigrams: Lang::Nld,
        letters: "åæøłąęśźżńćčřšžěůőűğışțșăđơưāēīōūǎǐǒǔǚǜ",
        openers: "het een",
    },
];

impl Signs {
    fn are_in(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let opener = word.split_once([' ', '\'', '’', '/']).map(|(opener, _)| opener);
        word.contains(|c| self.letters.contains(c)) || opener.is_some_and(|it| is_among(it, self.openers))
    }
}

pub fn guess(words: &[&str], meanings: &[&str]) -> Guess {
    let unknown = Vec::from_iter(words.iter().copied().filter(|word| !english::knows(word)));
    let known = words.len() - unknown.len();
    let count = |signs: &Signs| unknown.iter().filter(|word| signs.are_in(word)).count();
    let signed = SIGNS.iter().map(count).max().unwrap_or(0);

    // Other languages share some words with English, such as `table` and `Hand`, but not half of them.
    let is_mostly_english = known * 2 >= words.len();
    if !is_mostly_english && signed * 2 > known && signed * 10 >= words.len() {
        let leaders = Vec::from_iter(SIGNS.iter().filter(|signs| count(signs) == signed));
        let language = by_trigrams(words, leaders.iter().map(|signs| signs.trigrams).collect());
        return Guess { language, is_sure: leaders.len() == 1 && signed > 1 };
    }

    let spelt_as_english = unknown.iter().filter(|word| english::is_spelt_so(word)).count();
    if spelt_as_english * 3 >= unknown.len() {
        return Guess { language: Language::English, is_sure: signed * 5 < words.len() };
    }
    // Short meanings in everyday English are more often translations than synonyms.
    let is_translated = most(meanings, |meaning| count_words(meaning) < 3 && english::knows(meaning));
    if is_mostly_english {
        let may_be_foreign = is_translated && unknown.len() > 1 && unknown.len() * 3 >= words.len();
        return Guess { language: Language::English, is_sure: !may_be_foreign && signed * 5 < words.len() };
    }

    let likeliest = by_trigrams(words, SIGNS.iter().map(|signs| signs.trigrams).chain([Lang::Eng]).collect());
    let has_enough = words.len() >= FEWEST_FOR_TRIGRAMS && known * 5 < words.len();
    // Trigrams take one list of rare English words in twenty for another language, but few such words end so.
    let has_open_endings = most(words, |word| word.ends_with(['a', 'i', 'o']));
    let hints = [has_enough, has_open_endings, is_translated].into_iter().filter(|&holds| holds).count();
    if hints > 1 && likeliest != Language::English {
        let language = if has_enough { likeliest } else { spanish_or_italian(words) };
        Guess { language, is_sure: false }
    } else {
        Guess { language: Language::English, is_sure: likeliest == Language::English && !is_translated }
    }
}

/// A few words with open endings are too few for trigrams. Spanish hardly ever doubles these letters.
fn spanish_or_italian(words: &[&str]) -> Language {
    let is_italian = |word: &&str| "bb ff gg mm pp ss tt zz".split(' ').any(|double| word.contains(double));
    if words.iter().any(is_italian) { Language::Italian } else { Language::Spanish }
}

fn by_trigrams(words: &[&str], candidates: Vec<Lang>) -> Language {
    let found = Detector::with_allowlist(candidates).detect_lang(&words.join(" "));
    let signs = SIGNS.iter().find(|signs| Some(signs.trigrams) == found);
    signs.map_or(Language::English, |signs| signs.language)
}
