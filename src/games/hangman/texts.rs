//! Texts of the Hangman board.

use guesswork::engine::hangman::{CHANCES, Cell, Game, Language, LetterError, Word, WordError};

use super::risk::Lengths;
use super::state::WordRefusal;
use crate::i18n::grammar::{as_subject, as_topic, count};
use crate::i18n::{Lang, texts};
use crate::words::pack::{KOREAN_LEVELS, SHELVES, TOPICS};

texts! {
    letter_revealed(letter: &str) => "Here is a letter: {letter}.", "글자 하나를 열어 줄게요: {letter}";
    no_hint_for_last_letter => "Only one letter is left. That one is yours to find!", "이제 한 글자 남았어요. 마지막은 직접 맞혀 보세요!";
    risk => "Guess the word", "단어 통째로";
    risk_prompt => "Type the whole word. A wrong one is one miss.", "단어를 통째로 써 보세요. 틀리면 기회가 하나 줄어요.";
    risk_field => "The whole word", "정답 단어";
    risk_submit => "Risk this word", "이 단어로 도전";
    risk_erase => "Erase a letter", "한 글자 지우기";
    risk_close => "Back to single letters", "한 글자씩 맞히기";
    letters_typed(typed: usize, letters: usize) => "{typed} of {}" [count(letters, "letter")], "{letters}글자 중 {typed}글자";
    risk_empty => "Type the word first.", "아직 비어 있어요. 단어를 먼저 써 주세요.";
    risk_in_hangul => "That is Hangul. Type the word in the letters A to Z.", "한글이 들어 있어요. 알파벳으로 써 주세요.";
    risk_other_alphabet(found: char) => "“{found}” is not of this word’s alphabet. Use the keys below.",
        "이 자판에 없는 글자({found})가 들어 있어요. 아래 자판으로 써 주세요.";
    risk_one_letter => "That is only one letter. Type the whole word.", "한 글자뿐이에요. 단어를 끝까지 써 주세요.";
    already_risked => "You have already tried that word.", "이미 써 본 단어예요.";
    not_the_word(risked: &str) => "It is not {risked}.", "정답이 아니에요: {risked}";
    risk_wrong_length(typed: usize, letters: usize) => "No: the word has {}, and yours has {typed}." [count(letters, "letter")],
        "아니에요. 정답은 {letters}글자인데, {typed}글자를 썼어요.";
    risk_wrong_syllables(typed: usize, syllables: usize) => "No: the word has {}, and yours has {typed}." [count(syllables, "syllable")],
        "아니에요. 정답은 {syllables}글자인데, {typed}글자를 썼어요.";
    the_answer => "The answer:", "정답:";
    pick_a_letter => "Pick a letter.", "알파벳을 하나 고르세요.";
    chances_line(chances: usize) => "Chances left: {chances}", "현재 남은기회: {chances}";
    letter_hit(letter: &str, places: usize) => "Yes, {letter} is in {}." [count(places, "place")],
        "{} {places}개 있어요!" [as_subject(&letter)];
    letter_missed(letter: &str) => "There is no {letter}.", "{} 없어요." [as_topic(&letter)];
    already_tried(letter: &str) => "You have already tried {letter}.", "{} 이미 고른 글자예요." [as_topic(&letter)];
    no_letter => "Nothing was entered. Type one letter.", "아직 비어 있어요. 알파벳 한 글자를 입력하세요.";
    many_letters => "That is more than one character. Type one letter.", "한 번에 한 글자만 입력하세요.";
    not_a_letter(found: char) => "“{found}” is not a letter from A to Z.", "알파벳이 아닌 글자({found})는 쓸 수 없어요.";
    letters => "Letters", "알파벳 키";
    blank => "blank", "빈칸";
    space => "space", "띄어쓰기";
    in_the_word => "in the word", "있음";
    not_in_the_word => "not in the word", "없음";
    picture_stage(misses: usize) => "Picture: {misses} of {CHANCES} misses", "그림: {CHANCES}번 중 {misses}번 틀림";
    show_meaning => "Show meaning", "뜻 보기";
    show_korean_meaning => "Show Korean meaning", "뜻 보기";
    show_english_meaning => "Show meaning", "영어 뜻 보기";
    show_clue => "Show clue", "영어 단서 보기";
    show_any_clue => "Show clue", "단서 보기";
    listen => "Listen", "발음 듣기";
    packs_failed => "The words could not be loaded. Check your connection.", "단어를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.";
    word_no_letters => "It needs at least one letter.", "맞힐 글자가 하나는 있어야 해요.";
    word_has_digit(digit: char) => "A digit ({digit}) cannot be guessed.", "숫자({digit})는 넣을 수 없어요.";
    word_unguessable(found: char) => "“{found}” cannot be guessed: no key has it.", "자판으로 맞힐 수 없는 글자({found})가 있어요.";
    word_other_alphabet(found: char) => "“{found}” cannot be guessed: it is from another alphabet.",
        "다른 언어의 글자({found})가 섞여 있어서 맞힐 수 없어요.";
    word_unplayable_script(found: char) => "“{found}” is in a script that cannot be played. Hangul and Latin, Cyrillic and Greek letters can.",
        "이 문자({found})로는 게임을 할 수 없어요. 한글, 알파벳, 키릴 문자, 그리스 문자만 돼요.";
    word_lone_jamo(found: char) => "“{found}” is not a whole syllable.", "덜 쓴 글자({found})가 있어요.";
    word_too_long(most: usize) => "It is longer than {most} characters.", "너무 길어요. {most}자까지 쓸 수 있어요.";
    help_hangman => "Find the English word one letter at a time. The ninth miss ends the game.",
        "알파벳을 하나씩 골라 영어 단어를 맞혀요. 9번 틀리면 끝나요.";
    example_hit => "A right letter appears in every place where it belongs.", "맞힌 글자가 단어에 여러 번 들어 있으면 한꺼번에 열려요.";
    example_miss => "A wrong letter costs one chance. A letter tried before costs nothing.",
        "없는 글자를 고르면 기회가 하나 줄어요. 이미 고른 글자는 다시 눌러도 괜찮아요.";
    help_risk => "Know the word? Guess it whole: a right word wins, and a wrong one is one miss. A daily is letters only.",
        "정답을 알겠으면 ‘단어 통째로’를 눌러요. 틀리면 기회가 하나 줄어요. 오늘의 문제는 한 글자씩만 맞혀요.";
    help_learning => "The button above the picture chooses a category and a difficulty. Words you miss come back in the word book.",
        "그림 위의 버튼을 누르면 주제와 난이도를 고를 수 있어요. 놓친 단어는 복습 노트에서 다시 만나요.";
    all => "All", "전체";
    model_labelled => "A language model wrote the levels, meanings, clues and examples.", "수준과 뜻, 단서, 예문은 AI가 만들었어요.";
    option_learning => "I'm learning words", "단어를 공부하고 있어요";
    option_learning_explained => "Show Korean meanings, and remind me of words to review.", "우리말 뜻을 보여 주고, 복습할 단어를 알려 줘요.";
    option_keys => "Keys", "자판";
    option_picture => "Picture", "그림";
    gallows => "Gallows", "행맨";
    balloons => "Cat and balloons", "고양이와 풍선";
    shelf_names => "Elementary school|Middle and high school|A1 Beginner|A2 Basic|B1 Intermediate|B2 Upper intermediate|\
        A Beginner|B Intermediate|C Advanced",
        "초등|중·고등|A1 입문|A2 초급|B1 중급|B2 중상급|A 초급|B 중급|C 고급";
    topic_names =>
        "Animals|Food|Home|Clothes|Body and health|Family and people|Feelings|School|Work|Money and shopping|\
        Town and places|Travel|Nature and weather|Time|Sports and play|Arts and media|Science|Society|Talking|\
        Thinking|Actions|Describing",
        "동물|음식|집|옷|몸과 건강|가족과 사람|감정과 성격|학교|일과 직업|돈과 쇼핑|\
        동네와 장소|여행과 교통|자연과 날씨|시간|운동과 놀이|예술과 미디어|과학과 기술|사회|말과 소통|\
        생각|동작|모양과 상태";
}

impl Lang {
    pub fn word_refusal(self, refusal: WordRefusal, language: Language) -> String {
        match refusal {
            WordRefusal::Malformed(WordError::NoLetters) => self.risk_empty().to_owned(),
            WordRefusal::Malformed(WordError::OtherAlphabet(found)) if language != Language::English => {
                self.risk_other_alphabet(found)
            }
            WordRefusal::Malformed(WordError::OtherAlphabet('ㄱ'..='ㅣ' | '가'..='힣')) => {
                self.risk_in_hangul().to_owned()
            }
            WordRefusal::Malformed(error) => self.word_error(error),
            WordRefusal::OneLetter => self.risk_one_letter().to_owned(),
            WordRefusal::AlreadyRisked => self.already_risked().to_owned(),
        }
    }

    pub fn wrong_word(self, risked: &Word, secret: &Word) -> String {
        let Lengths { typed, letters } = Lengths::of(risked.as_str(), secret);
        if typed == letters {
            self.not_the_word(&risked.capitals())
        } else if secret.language() == Language::Korean {
            self.risk_wrong_syllables(typed, letters)
        } else {
            self.risk_wrong_length(typed, letters)
        }
    }

    pub fn letter_error(self, error: LetterError) -> String {
        match error {
            LetterError::Empty => self.no_letter().to_owned(),
            LetterError::TooMany => self.many_letters().to_owned(),
            LetterError::NotALetter(found) | LetterError::Compound(found, _) => self.not_a_letter(found),
        }
    }

    pub fn word_error(self, error: WordError) -> String {
        match error {
            WordError::NoLetters => self.word_no_letters().to_owned(),
            WordError::Unguessable(digit @ '0'..='9') => self.word_has_digit(digit),
            WordError::Unguessable(found) => self.word_unguessable(found),
            WordError::OtherAlphabet(found) => self.word_other_alphabet(found),
            WordError::UnplayableScript(found) => self.word_unplayable_script(found),
            WordError::LoneJamo(found) => self.word_lone_jamo(found),
            WordError::TooLong => self.word_too_long(Word::MAX_LENGTH),
        }
    }

    /// The word as a screen reader should spell it: `E, blank, E, blank`.
    pub fn spelling(self, game: &Game) -> String {
        let mut spoken = String::new();
        for cell in game.shown() {
            if !spoken.is_empty() {
                spoken += ", ";
            }
            match cell {
                Cell::Blank => spoken += self.blank(),
                Cell::Gap => spoken += self.space(),
                shown => spoken.push(shown.symbol()),
            }
        }
        spoken
    }

    pub fn shelf(self, shelf: &str) -> &'static str {
        SHELVES
            .into_iter()
            .chain(KOREAN_LEVELS)
            .zip(self.shelf_names().split('|'))
            .find(|&(known, _)| known == shelf)
            .map_or("", |(_, name)| name)
    }

    pub fn topic(self, topic: &str) -> &'static str {
        let mut names = TOPICS.into_iter().zip(self.topic_names().split('|'));
        names.find(|&(known, _)| known == topic).map_or("", |(_, name)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    pub fn every_level_and_topic_has_a_name() {
        for lang in [Lang::English, Lang::Korean] {
            assert_eq!(lang.topic_names().split('|').count(), TOPICS.len());
            assert!(SHELVES.iter().chain(&KOREAN_LEVELS).all(|shelf| !lang.shelf(shelf).is_empty()));
        }
        assert_eq!(
            (Lang::English.topic("travel"), Lang::Korean.topic("describing")),
            ("Travel", "모양과 상태")
        );
    }
}
