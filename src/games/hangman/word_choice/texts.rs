//! Texts of the choice of words.

use crate::i18n::grammar::Grouped;
use crate::i18n::{Lang, texts};
use crate::words::category_file::Category;
use crate::words::difficulty::Difficulty;
use crate::words::pack::KOREAN;

texts! {
    choose_words => "Choose words", "단어 고르기";
    words_chosen => "Done", "다 골랐어요";
    words_wait => "Use from the next game", "다음 판부터 바꾸기";
    categories => "Categories", "주제 꾸러미";
    pack_classic => "Classic", "기본 단어";
    pack_graded => "By level and topic", "수준·주제별";
    pack_korean => "Korean words", "한국어 단어";
    korean_level(level: &str) => "Korean {level}", "한국어 {level}";
    all_levels => "All levels", "모든 수준";
    elementary_words => "Elementary", "초등";
    secondary_words => "Secondary", "중·고등";
    option_level => "Level", "수준";
    option_topic => "Topic", "주제";
    word_topic(topic: &str) => "Topic: {topic}", "주제: {topic}";
    with_count(name: &str, words: usize) => "{name} ({})" [Grouped(words)], "{name} ({}개)" [Grouped(words)];
    difficulty => "Difficulty", "난이도";
    mixed => "Mixed", "골고루";
    easy_words => "Easy", "쉬움";
    normal_words => "Normal", "보통";
    hard_words => "Hard", "어려움";
}

impl Lang {
    pub fn category_name(self, category: &Category) -> &str {
        match self {
            Self::English => &category.english,
            Self::Korean => &category.korean,
        }
    }

    /// Short enough for the chip.
    pub fn graded_name(self, shelf: Option<&'static str>) -> String {
        match shelf {
            None => self.all_levels().to_owned(),
            Some("elementary") => self.elementary_words().to_owned(),
            Some("secondary") => self.secondary_words().to_owned(),
            Some(KOREAN) => self.pack_korean().to_owned(),
            Some(level) => match level.strip_prefix("ko-") {
                Some(grade) => self.korean_level(grade),
                None => level.to_owned(),
            },
        }
    }

    pub fn difficulty_name(self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => self.easy_words(),
            Difficulty::Normal => self.normal_words(),
            Difficulty::Hard => self.hard_words(),
        }
    }
}
