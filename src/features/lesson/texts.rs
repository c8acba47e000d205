//! Texts of the lesson.

use guesswork::engine::hangman::{Language, Letter, Word};

use super::plan::WORDS;
use super::question::Asks;
use crate::features::vocabulary::event::Step;
use crate::i18n::grammar::{Grouped, count};
use crate::i18n::{Lang, texts};

texts! {
    lesson_offer => "Learn ten words a day", "하루 10단어 공부해 볼까요?";
    lesson => "Today’s lesson", "오늘의 공부";
    lesson_explained => "Ten words a day, in under ten minutes. A word is known once you can spell it.",
        "하루에 10단어, 10분이면 돼요. 철자를 다 쓸 수 있으면 아는 단어가 돼요.";
    which_words => "Which words will you learn?", "어떤 단어를 공부할까요?";
    my_lists => "My lists", "단어 목록";
    words_language => "Language", "언어";
    any_topic => "All topics", "모든 주제";

    new_word => "A new word", "새 단어";
    learn_it => "Next", "다음";
    know_it => "I know it", "아는 단어예요";
    know_it_explained => "Know it already? You’ll spell it later.", "이미 아는 단어라면 조금 뒤에 철자를 써 볼 거예요.";

    numbered_step(number: usize, task: &str) => "Step {number}: {task}", "{number}단계: {task}";
    by_meaning => "its meaning", "뜻 보고 맞히기";
    by_sentence => "in a sentence", "문장 보고 맞히기";
    by_letters => "its letters", "글자 보고 맞히기";
    by_spelling => "spell it", "철자 쓰기";
    second_try => "Once more", "한 번 더";
    word_length(letters: usize) => "{}" [count(letters, "letter")], "{letters}글자";
    syllable_count(syllables: usize) => "{}" [count(syllables, "syllable")], "{syllables}글자";
    in_dictionary_form => "Dictionary form, ending in 다", "‘-다’로 끝나는 기본형";
    missing_word => "blank", "빈칸";
    starts_with(first: Letter) => "It starts with {first}.", "첫 글자: {first}";

    lesson_done => "That’s today’s lesson!", "오늘 공부 끝!";
    tally_new => "New", "새 단어";
    tally_up => "Up a step", "한 단계 위로";
    tally_spelt => "Spelt right", "철자 성공";
    new_today => "New today", "오늘 새로 배운 단어";
    spelt_today => "Spelt right today", "오늘 철자까지 맞힌 단어";
    moved_up => "Up a step today", "한 단계 오른 단어";
    again_tomorrow => "Again tomorrow", "내일 다시 볼 단어";
    again_soon => "Again soon", "곧 다시 볼 단어";
    more_are_due => "More words are waiting to be reviewed.", "복습할 단어가 더 있어요.";
    no_new_words => "There is no new word left here.", "여기에는 새 단어가 더 없어요.";
    ten_more => "Ten more", "10개 더 하기";
    a_few_more(words: usize) => "{words} more", "{words}개 더 하기";
    other_words => "Other words", "단어 바꾸기";
    learn_new_words => "Learn new words", "새 단어 배우기";

    words_to_meet(words: usize) => "{} to meet" [count(words, "word")], "배울 단어 {}개" [Grouped(words)];
    met_of(met: usize, all: usize) => "{} of {} met" [Grouped(met), Grouped(all)], "{1}개 중 {0}개 배웠어요" [Grouped(met), Grouped(all)];
    known_of(known: usize, all: usize) => "{} of {} known" [Grouped(known), Grouped(all)], "{1}개 중 {0}개 알아요" [Grouped(known), Grouped(all)];
    known_once_spelt => "A word is known once you have spelt it.", "철자까지 맞히면 아는 단어가 돼요.";
    word_book => "Word book", "복습 노트";
    nothing_due => "No word is due today.", "오늘은 복습할 단어가 없어요.";
}

impl Lang {
    /// It names what is really asked, since a word may have no sentence.
    pub fn lesson_step(self, step: Step, asks: Asks) -> String {
        let task = match asks {
            _ if step == Step::Spelling => self.by_spelling(),
            Asks::Meaning | Asks::Clue => self.by_meaning(),
            Asks::Sentence => self.by_sentence(),
            Asks::Letters => self.by_letters(),
        };
        self.numbered_step(step as usize + 1, task)
    }

    pub fn length_of(self, word: &Word) -> String {
        let length = word.spelling().chars().count();
        if word.language() == Language::Korean {
            self.syllable_count(length)
        } else {
            self.word_length(length)
        }
    }

    pub fn more_words(self, words: usize) -> String {
        if words == WORDS { self.ten_more().to_owned() } else { self.a_few_more(words) }
    }
}
