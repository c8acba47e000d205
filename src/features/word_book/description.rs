//! What the word book tells of a word, and what a search finds it by.

use guesswork::engine::hangman::Language;

use crate::features::vocabulary::book::Card;
use crate::search::searchable;
use crate::words::emoji;
use crate::words::pack::{GradedWord, find_in_sense};

/// A card's own texts, with what the packs add. Any of them may be empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Description {
    pub emoji: Option<&'static str>,
    pub part_of_speech: String,
    pub meaning: String,
    pub clue: String,
    pub example: String,
    search_keys: Vec<String>,
}

/// The packs' Korean for an English word is only for someone who is learning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meanings {
    All,
    TeachersOnly,
}

impl Description {
    pub fn of(card: &Card, graded: &[GradedWord], meanings: Meanings) -> Self {
        let entry = &card.entry;
        let mut told = Self { meaning: entry.meaning.clone(), clue: entry.clue.clone(), ..Self::default() };
        if let Some(word) = find_in_sense(graded, entry) {
            told.complete_from(word);
        }
        told.search_keys = vec![searchable(entry.word.as_str()), searchable(&told.meaning)];
        let is_english = entry.word.language() == Language::English;
        if meanings == Meanings::TeachersOnly && is_english && !card.has_teachers_meaning() {
            told.meaning.clear();
        }
        // Clues are sentences, and would match most queries. One counts only where it stands in for the meaning.
        if told.meaning.is_empty() {
            told.search_keys.push(searchable(&told.clue));
        }
        told
    }

    fn complete_from(&mut self, word: &GradedWord) {
        if self.meaning.is_empty() {
            self.meaning.clone_from(&word.entry.meaning);
        }
        if self.clue.is_empty() {
            self.clue.clone_from(&word.entry.clue);
        }
        self.emoji = emoji::of(word);
        self.part_of_speech.clone_from(&word.part_of_speech);
        self.example.clone_from(&word.example);
    }

    /// `query` has been through [`searchable`].
    pub fn matches(&self, query: &str) -> bool {
        self.search_keys.iter().any(|key| key.contains(query))
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::hangman::{Entry, Word};

    use super::*;
    use crate::features::vocabulary::book::WordBook;
    use crate::features::vocabulary::event::WordEvent;
    use crate::games::round::Origin;
    use crate::test_rounds::{date, ended, meta, word};
    use crate::words::tests::packs::words_of_both_languages;

    fn described(origin: Origin, secret: &str, meaning: &str, meanings: Meanings) -> Description {
        let lost = word(ended(meta("lost", origin), "2026-03-01", 1), "any", "!");
        let mut event = WordEvent::of(&lost).unwrap();
        event.entry = Entry { meaning: meaning.into(), ..Word::from_tagged(secret).unwrap().into() };
        let book = WordBook::of(&[event], date("2026-03-01"));
        Description::of(book.cards().next().unwrap(), &words_of_both_languages(), meanings)
    }

    #[test]
    fn the_packs_korean_is_for_learners_and_the_clue_and_example_for_everyone() {
        let learners = described(Origin::Free, "bat", "", Meanings::All);
        assert_eq!(learners.meaning, "박쥐; (야구) 방망이");
        let others = described(Origin::Free, "bat", "박쥐", Meanings::TeachersOnly);
        assert_eq!(others.meaning, "");
        assert_eq!(others.clue, "It looks like a mouse and flies at night");
        assert_eq!(others.emoji, Some("🦇"));
        assert!(others.example.contains("bat"));
    }

    #[test]
    fn a_teachers_meaning_always_shows_and_takes_nothing_from_another_sense() {
        let told = described(Origin::List, "bat", "방망이", Meanings::TeachersOnly);
        assert_eq!(told.meaning, "방망이");
        assert_eq!(told.emoji, None);
        assert!(told.clue.is_empty() && told.example.is_empty());
    }

    #[test]
    fn a_word_takes_only_from_the_pack_of_its_own_language() {
        let spanish = described(Origin::List, "es:pan", "", Meanings::All);
        assert_eq!([spanish.meaning, spanish.clue, spanish.example], ["", "", ""]);
        assert_eq!(described(Origin::List, "fr:train", "기차", Meanings::All).emoji, None);
        let korean = described(Origin::Free, "ko:사과", "", Meanings::TeachersOnly);
        assert_eq!((korean.meaning.as_str(), korean.emoji), ("apple", Some("🍎")));
        assert!(korean.example.contains("사과") && korean.matches("사과") && korean.matches("apple"));
    }

    #[test]
    fn a_search_finds_a_word_or_its_meaning_in_any_case() {
        let told = described(Origin::List, "Namsan", "Seoul에 있는 TV 탑", Meanings::All);
        for query in ["TV", "tv", "Seoul", " SEOUL ", "namsan", "tv탑", ""] {
            assert!(told.matches(&searchable(query)), "{query}");
        }
        assert!(!told.matches(&searchable("Busan")));
    }

    #[test]
    fn a_clue_is_searched_only_where_it_stands_in_for_the_meaning() {
        assert!(described(Origin::Free, "bat", "", Meanings::TeachersOnly).matches("mouse"));
        assert!(!described(Origin::Free, "bat", "", Meanings::All).matches("mouse"));
    }
}
