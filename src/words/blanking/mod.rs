//! Keeps a meaning or a clue from giving away its own word.

mod alphabetic;
mod korean;

use std::ops::Range;

use guesswork::engine::hangman::{Entry, Language, Word};

/// It is as long for every word.
pub const BLANK: &str = "____";

/// `entry` as it is shown while its word is still to be found.
pub fn blanked_entry(entry: &Entry) -> Entry {
    Entry {
        word: entry.word.clone(),
        meaning: blanked(&entry.meaning, &entry.word),
        clue: blanked(&entry.clue, &entry.word),
    }
}

/// The same for a board, or `None` if there is nothing to blank. The board may then still look up a missing meaning.
pub fn blanked_if_needed(entry: &Entry) -> Option<Entry> {
    let blanked = blanked_entry(entry);
    if blanked == *entry { None } else { Some(blanked) }
}

/// `text` with a blank wherever it has `word` or a regular form of it. A phrase is blanked only as a whole.
pub fn blanked(text: &str, word: &Word) -> String {
    let mut shown = String::new();
    let mut copied = 0;
    for stretch in stretches(text, word) {
        shown += &text[copied..stretch.start];
        shown += BLANK;
        copied = stretch.end;
    }
    shown + &text[copied..]
}

/// Where `text` has `word` or a regular form of it, in bytes and in order.
pub fn stretches(text: &str, word: &Word) -> Vec<Range<usize>> {
    match word.language() {
        Language::Korean => korean::stretches(text, word),
        _ => alphabetic::stretches(text, word),
    }
}

/// Whether `item` is in a list that has spaces between its items.
fn is_among(item: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == item)
}

#[cfg(test)]
mod tests {
    use guesswork::engine::hangman::{Language, Word};

    use super::blanked;

    #[test]
    fn the_word_and_its_plain_forms_are_blanked_and_nothing_else() {
        for (word, text, shown) in [
            ("ladder", "A ladder is a thing to climb.", "A ____ is a thing to climb."),
            ("ladder", "Ladders: ladder는 사다리, the LADDER's top", "____: ____는 사다리, the ____'s top"),
            ("run", "She runs, running in a trunk", "She ____, ____ in a trunk"),
            ("make", "making, maker, market", "____, ____, market"),
            ("happy", "happier, happily, happen", "____, ____, happen"),
            ("leaf", "leaves", "____"),
            ("knife", "knives", "____"),
            ("shoes", "one shoe", "one ____"),
            ("café", "a cafe", "a ____"),
            ("go", "He goes, going for gold", "He ____, ____ for gold"),
            ("ice cream", "Ice-creams are ice and cream", "____ are ice and cream"),
            ("car", "a card in a scar", "a card in a scar"),
            ("thing", "the object", "the object"),
            ("a", "as one", "as one"),
            ("forest", "a home for trees", "a home for trees"),
            ("cat", "", ""),
        ] {
            assert_eq!(blanked(text, &word.parse().unwrap()), shown);
        }
    }

    #[test]
    fn case_accents_and_endings_hide_nothing_in_another_alphabet() {
        for (tagged, text, shown) in [
            ("es:año", "¿Cuántos AÑOS? Un año, no un ano.", "¿Cuántos ____? Un ____, no un ano."),
            ("es:canción", "dos canciones", "dos ____"),
            ("es:familia", "family", "family"),
            ("es:¿qué tal?", "Hola, ¿que tal?", "Hola, ¿____?"),
            ("de:Straße", "Straßen, STRASSE, Strauß", "____, ____, Strauß"),
            ("de:Buch", "zwei Bücher", "zwei ____"),
            ("fr:cœur", "le coeur, les cœurs", "le ____, les ____"),
            ("fr:eau", "l'eau, les eaux, beau", "l'____, les ____, beau"),
            ("it:gatto", "due gatti", "due ____"),
            ("ru:книга", "Книги, кни\u{301}гу, книжный", "____, ____, книжный"),
            ("ru:читать", "Я читаю, он читает", "Я ____, он ____"),
            ("ru:кот", "коты, который", "____, который"),
            ("uk:їжак", "Їжаки і їжа", "____ і їжа"),
            ("el:δρόμος", "ΔΡΟΜΟΣ, στον δρόμο, οι δρόμοι", "____, στον ____, οι ____"),
            ("und:łódź", "ŁÓDŹ, lodz", "____, ____"),
        ] {
            assert_eq!(blanked(text, &Word::from_tagged(tagged).unwrap()), shown);
        }
    }

    #[test]
    fn a_korean_noun_leaves_its_particle_and_a_verb_goes_with_its_ending() {
        for (word, text, shown) in [
            ("고양이", "고양이가 길고양이를 봐요.", "____가 길____를 봐요."),
            ("사과", "회사 과장의 사과", "회사 과장의 ____"),
            ("물", "물을 마셔요. 물건, 동물, 물!", "____을 마셔요. 물건, 동물, ____!"),
            ("집", "집에서는 집중해요", "____에서는 집중해요"),
            ("바다", "바다에서 바람이 바로 불어요", "____에서 바람이 바로 불어요"),
            ("생일 파티", "생일파티와 생일 파티, 생일", "____와 ____, 생일"),
            ("안녕하세요?", "안녕하세요!", "____!"),
            ("먹다", "먹다: 밥을 먹어요. 먹구름", "____: 밥을 ____. 먹구름"),
            ("가다", "가을에 가게에 가요. 갔어요. 갑니다.", "가을에 가게에 ____. ____. ____."),
            ("작다", "작은 개는 작지만", "____ 개는 ____"),
            ("사다", "산을 사지 않고 사기를", "산을 ____ 않고 사기를"),
            ("자다", "잘 자요", "잘 ____"),
            ("보다", "영화를 봤어요", "영화를 ____"),
            ("공부하다", "공부해요, 공부할 때", "____, ____ 때"),
            ("마시다", "물을 마셔요", "물을 ____"),
            ("예쁘다", "예쁜 꽃이 예뻐요", "____ 꽃이 ____"),
            ("덥다", "더 더워요", "더 ____"),
            ("듣다", "노래를 들어요", "노래를 ____"),
            ("만들다", "만드는 것", "____ 것"),
            ("모르다", "잘 몰라요", "잘 ____"),
            ("짓다", "집을 지어요", "집을 ____"),
            ("빨갛다", "빨간 사과가 빨개요", "____ 사과가 ____"),
            ("배가 고프다", "배가 고파요", "____"),
            ("다", "다 먹었다", "____ 먹었다"),
        ] {
            assert_eq!(blanked(text, &Word::new(word, Language::Korean).unwrap()), shown);
        }
    }
}
