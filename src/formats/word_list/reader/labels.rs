//! The names that teachers give to columns, in both languages.

use super::text::is_foreign;

/// A header is looked for among this many rows.
pub const HEADER_DEPTH: usize = 10;

/// What a column holds. In a name of several words the later role wins: `영어 뜻` is a meaning.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Word,
    Meaning,
    Number,
    Clue,
    Other,
}

const NAMES: [(Role, &str); 5] = [
    (
        Role::Word,
        "word words english eng en vocabulary vocab voca term terms spelling expression expressions phrase \
         phrases headword front 영단어 단어 영어 영문 낱말 어휘 철자 스펠링 표현 숙어 표제어 용어",
    ),
    (
        Role::Meaning,
        "meaning meanings korean kor ko definition definitions translation back \
         뜻풀이 뜻 의미 우리말 한국어 한글 국어 해석 번역 정의 영영풀이 풀이",
    ),
    (Role::Number, "no num number index id 번호 순번 연번 순서"),
    (Role::Clue, "clue clues hint hints description 힌트 단서 설명"),
    (
        Role::Other,
        "example examples sentence pos part of speech pronunciation level topic category unit day lesson note \
         notes memo synonym synonyms antonym antonyms 예문 예시 문장 품사 발음기호 발음 수준 레벨 주제 단원 비고 메모 \
         유의어 동의어 반의어",
    ),
];

/// The role that a column's name gives it, if all its words are known.
pub fn role(name: &str) -> Option<Role> {
    let role = if name == "#" { Role::Number } else { roles(name)?.into_iter().max()? };
    // `뜻 1` names a column, but `Day 1` fills one.
    (role <= Role::Meaning || !name.contains(char::is_numeric)).then_some(role)
}

/// Whether the cells name columns. It takes two different roles, because `word 낱말` is an entry.
pub fn is_header(cells: impl Iterator<Item = impl AsRef<str>>) -> bool {
    let cells: Vec<_> = cells.collect();
    let found: Vec<Role> = match &cells[..] {
        [line] => {
            let found = roles(line.as_ref()).unwrap_or_default();
            // Alone on a line, `word order` or `no meaning` is a phrase.
            return found.contains(&Role::Word) && found.contains(&Role::Meaning);
        }
        _ => cells.iter().filter_map(|cell| role(cell.as_ref())).collect(),
    };
    let has = |role| found.contains(&role);
    let is_all_known = found.len() == cells.len();
    let has_another = found.iter().any(|&role| role != found[0]);
    (has(Role::Word) && has(Role::Meaning))
        || (is_all_known && has_another && (has(Role::Word) || has(Role::Meaning)))
}

fn roles(name: &str) -> Option<Vec<Role>> {
    const LONGEST: usize = 80;
    if name.len() > LONGEST {
        return None;
    }
    let name = name.to_ascii_lowercase().replace("(s)", "");
    let mut roles = Vec::new();
    for mut word in name.split(|c: char| !c.is_alphabetic()) {
        // Korean writes `영어단어` as one word.
        while !word.is_empty() {
            let is_korean = word.starts_with(is_foreign);
            let (role, rest) = NAMES.iter().find_map(|&(role, names)| {
                let mut rests = names.split(' ').filter_map(|name| word.strip_prefix(name));
                Some((role, rests.find(|rest| is_korean || rest.is_empty())?))
            })?;
            roles.push(role);
            word = rest;
        }
    }
    Some(roles)
}
