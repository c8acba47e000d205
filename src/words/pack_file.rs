//! The word packs in `assets/words/`: a file for each level and school band, one for the classic words, and one for
//! each Korean level.

use guesswork::engine::hangman::{Entry, Language, Word};

use super::pack::{BANDS, GradedWord, KOREAN, KOREAN_LEVELS, LEVELS, Pack, TOPICS};

/// One bit for each file: the classic words, each level's two bands and its other words, and each Korean level.
/// The last is the catalogue.
pub type FileSet = u32;

pub const CLASSIC: FileSet = 1;
pub const CATALOGUE: FileSet = 1 << 31;
const HEADER: &str = "word\tlevel\ttopic\tmeaning\tclue\tpos\texample\tband";
const KOREAN_HEADER: &str = "word\tlevel\ttopic\tmeaning\tclue\texample";
const GROUPS: [&str; 3] = [BANDS[0], BANDS[1], "other"];

/// Built in, so that a first game waits for no file. Their meanings, clues and examples are only in the file.
pub fn classic() -> Vec<GradedWord> {
    read(include_str!(concat!(env!("OUT_DIR"), "/classic.tsv")), CLASSIC).unwrap_or_default()
}

/// The files that must come before a word of `pack` can be dealt.
pub fn files_of(pack: Pack) -> FileSet {
    let shelf = match pack {
        Pack::Classic => return 0,
        Pack::Category(_) => return CATALOGUE,
        Pack::Graded { shelf, .. } => shelf,
    };
    let mut files = if pack.language() == Language::English { CLASSIC } else { 0 };
    for file in graded_files() {
        let is_wanted = match shelf {
            Some(shelf) => shelf == file.level || shelf == file.group,
            None => file.group != KOREAN,
        };
        if is_wanted {
            files |= file.bit;
        }
    }
    files
}

/// Each of `files` but the catalogue, with its path.
pub fn paths(files: FileSet) -> impl Iterator<Item = (FileSet, String)> {
    let mut paths = vec![(CLASSIC, "words/classic.tsv".to_owned())];
    for GradedFile { bit, level, group } in graded_files() {
        let name = if group == KOREAN { level.replace('-', "/") } else { format!("{level}-{group}") };
        paths.push((bit, format!("words/{}.tsv", name.to_ascii_lowercase())));
    }
    paths.into_iter().filter(move |(bit, _)| files & bit != 0)
}

struct GradedFile {
    bit: FileSet,
    level: &'static str,
    group: &'static str,
}

fn graded_files() -> Vec<GradedFile> {
    let mut files = Vec::new();
    let mut bit = CLASSIC;
    for level in LEVELS {
        for group in GROUPS {
            bit <<= 1;
            files.push(GradedFile { bit, level, group });
        }
    }
    for level in KOREAN_LEVELS {
        bit <<= 1;
        files.push(GradedFile { bit, level, group: KOREAN });
    }
    files
}

/// `words` with those of `file`, or `None` if `text` is no pack: a Wi-Fi login page, say.
pub fn joined(words: &[GradedWord], file: FileSet, text: &str) -> Option<Vec<GradedWord>> {
    // In order of file, so that a pack's thirds do not depend on which file came first.
    let before = words.iter().take_while(|word| word.file < file).count();
    let mut all = words[..before].to_vec();
    all.append(&mut read(text, file)?);
    all.extend(words.iter().filter(|word| word.file > file).cloned());
    Some(all)
}

fn read(text: &str, file: FileSet) -> Option<Vec<GradedWord>> {
    let mut lines = text.lines();
    let language = match lines.next()? {
        HEADER => Language::English,
        KOREAN_HEADER => Language::Korean,
        _ => return None,
    };
    let word = |(row, line): (usize, &str)| {
        let mut cells = Vec::from_iter(line.split('\t'));
        if language == Language::Korean
            && let Some(example) = cells.pop()
        {
            // It has no part of speech and no band.
            cells.extend(["", example, ""]);
        }
        let [word, level, topic, meaning, clue, part_of_speech, example, band] = cells[..] else {
            return None;
        };
        let word = Word::new(word, language).ok()?;
        Some(GradedWord {
            entry: Entry { word, meaning: meaning.to_owned(), clue: clue.to_owned() },
            level: match language {
                Language::Korean => {
                    KOREAN_LEVELS.into_iter().find(|known| known.strip_prefix("ko-") == Some(level))?
                }
                _ => LEVELS.into_iter().find(|&known| known == level)?,
            },
            topic: TOPICS.into_iter().find(|&known| known == topic)?,
            band: BANDS.into_iter().find(|&known| known == band),
            part_of_speech: part_of_speech.to_owned(),
            example: example.to_owned(),
            file,
            row,
        })
    };
    lines.enumerate().map(word).collect()
}
