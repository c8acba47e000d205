//! The names that teachers give to columns.

use super::is_caseless;
use crate::table::Role;

/// A header is looked for among this many rows.
pub const HEADER_DEPTH: usize = 10;

/// In a name of several words the later role wins: `영어 뜻` is a meaning, and `예문 뜻` is not.
const NAMES: [(Role, &str); 5] = [
    (
        Role::Word,
        "word words english eng en vocabulary vocab voca term terms spelling expression expressions phrase \
         phrases headword front 영단어 단어 영어 영문 낱말 어휘 철자 스펠링 표현 숙어 표제어 용어 앞면 \
         wort vokabel palabra mot parola palavra слово λέξη",
    ),
    (
        Role::Meaning,
        "meaning meanings korean kor ko definition definitions translation back \
         뜻풀이 뜻 의미 우리말 한국어 한글 국어 해석 번역 정의 영영풀이 풀이 뒷면 \
         bedeutung übersetzung significado traducción definición traduction définition significato traduzione \
         tradução перевод значение переклад значення μετάφραση σημασία",
    ),
    (Role::Clue, "clue clues hint hints description 힌트 단서 설명"),
    (
        Role::Section,
        "section day unit lesson chapter week topic category theme deck 단원 일차 주차 주제 분류 챕터 과",
    ),
    (
        Role::Unused,
        "unused no num number index id example examples sentence pos part of speech pronunciation ipa level note \
         notes memo synonym synonyms antonym antonyms guid notetype tags 번호 순번 연번 순서 예문 예시 문장 품사 \
         발음기호 발음 수준 레벨 비고 메모 유의어 동의어 반의어 파생어 확인 로마자 romanization romanisation pinyin \
         transliteration gender plural nr artikel beispiel ejemplo exemple esempio exemplo пример приклад",
    ),
];

/// The role that a column's name gives it, if all its words are known.
pub fn role(name: &str) -> Option<Role> {
    let role = if name == "#" { Role::Unused } else { role_at(ranks(name)?.into_iter().max()?) };
    // `뜻 1` names a column, but `Day 1` fills one.
    if role == Role::Section && name.contains(char::is_numeric) { None } else { Some(role) }
}

fn role_at(rank: usize) -> Role {
    let (role, _) = NAMES[rank];
    role
}

/// Whether the cells name columns. It takes two different roles, because `word 낱말` is an entry.
pub fn is_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<_> = cells.collect();
    let found: Vec<Role> = match cells[..] {
        [line] => ranks(line).into_iter().flatten().map(role_at).collect(),
        _ => cells.iter().filter_map(|cell| role(cell)).collect(),
    };
    let has_word = found.contains(&Role::Word);
    let has_meaning = found.contains(&Role::Meaning);
    // Alone on a line, `word order` or `no meaning` is a phrase.
    let is_all_known = found.len() == cells.len() && found.iter().any(|&role| role != found[0]);
    (has_word && has_meaning) || (is_all_known && (has_word || has_meaning))
}

/// The place in [`NAMES`] of each word of a name.
fn ranks(name: &str) -> Option<Vec<usize>> {
    if name.len() > 80 {
        return None;
    }
    let name = name.to_lowercase().replace("(s)", "");
    let mut ranks = Vec::new();
    for mut word in name.split(|c: char| !c.is_alphabetic()) {
        // Korean writes `영어단어` as one word.
        let is_korean = word.starts_with(is_caseless);
        while !word.is_empty() {
            let (rank, rest) = NAMES.iter().enumerate().find_map(|(rank, (_, names))| {
                let mut rests = names.split(' ').filter_map(|name| word.strip_prefix(name));
                Some((rank, rests.find(|rest| is_korean || rest.is_empty())?))
            })?;
            ranks.push(rank);
            word = rest;
        }
    }
    Some(ranks)
}
