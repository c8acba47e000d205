//! The names of languages, which head the columns of a list in any two of them.

use guesswork::engine::hangman::Language;

use crate::text::{column_names, is_among};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named {
    /// Nothing if it cannot be played.
    pub language: Option<Language>,
    /// In English first, then in Korean, in itself and in the other languages that can be played.
    names: &'static str,
}

const fn playable(language: Language, names: &'static str) -> Named {
    Named { language: Some(language), names }
}

const LANGUAGES: [Named; 19] = [
    playable(
        Language::English,
        "english 영어 englisch anglais inglés ingles inglese inglês английский англійська αγγλικά",
    ),
    playable(Language::Korean, "korean 한국어 koreanisch coréen coreano корейский корейська κορεατικά"),
    playable(
        Language::German,
        "german 독일어 deutsch allemand alemán aleman tedesco alemão немецкий німецька γερμανικά",
    ),
    playable(
        Language::French,
        "french 프랑스어 불어 français francais französisch francés frances francese francês французский",
    ),
    playable(
        Language::Spanish,
        "spanish 스페인어 español espanol spanisch espagnol spagnolo espanhol испанский",
    ),
    playable(Language::Italian, "italian 이탈리아어 italiano italienisch italien итальянский"),
    playable(
        Language::Portuguese,
        "portuguese 포르투갈어 português portugues portugiesisch portugais portugués portoghese",
    ),
    playable(Language::Russian, "russian 러시아어 русский russisch russe ruso russo російська"),
    playable(
        Language::Ukrainian,
        "ukrainian 우크라이나어 українська ukrainisch ukrainien ucraniano украинский",
    ),
    playable(Language::Greek, "greek 그리스어 ελληνικά griechisch grec griego greco grego"),
    playable(
        Language::Other,
        "dutch 네덜란드어 nederlands niederländisch néerlandais neerlandés olandese holandês",
    ),
    playable(Language::Other, "latin 라틴어 latein latín latino latim"),
    playable(Language::Other, "polish 폴란드어 polski polnisch"),
    playable(Language::Other, "swedish 스웨덴어 svenska schwedisch"),
    playable(Language::Other, "turkish 튀르키예어 터키어 türkçe türkisch"),
    playable(Language::Other, "vietnamese 베트남어"),
    playable(Language::Other, "indonesian 인도네시아어"),
    Named {
        language: None, names: "japanese 일본어 日本語 japanisch japonais japonés giapponese japonês"
    },
    Named { language: None, names: "chinese 중국어 中文 chinesisch chinois chino cinese chinês" },
];

/// The languages that `text` mentions, in order.
pub fn mentioned(text: &str) -> impl Iterator<Item = Named> {
    text.split(|c: char| !c.is_alphabetic()).filter_map(by_name)
}

/// The language of a column called `Spanish`, `ES` or `스페인어 단어`.
pub fn of_column(name: &str) -> Option<Named> {
    let has_tag = |it: &Named| it.language.is_some_and(|language| language.tag().to_uppercase() == name);
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if words.all(|word| by_name(word).is_some() || column_names::role(word).is_some()) {
        mentioned(name).next()
    } else {
        LANGUAGES.into_iter().find(has_tag)
    }
}

fn by_name(word: &str) -> Option<Named> {
    LANGUAGES.into_iter().find(|it| is_among(word, it.names))
}

pub fn is_english_name(text: &str) -> bool {
    LANGUAGES.iter().filter_map(|it| it.names.split(' ').next()).any(|name| name.eq_ignore_ascii_case(text))
}
