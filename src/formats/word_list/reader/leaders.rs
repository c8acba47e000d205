//! The dots that lead the eye from a word to its meaning: `apple ..... 사과`.

const DOTS: [char; 8] = [' ', '.', '．', '·', '‧', '・', '…', '⋯'];

/// Three dots may be an ellipsis, as in `not only ... but also`.
const ELLIPSIS: usize = 3;

fn count_dots(run: &str) -> usize {
    let worth = |dot| match dot {
        ' ' => 0,
        '…' | '⋯' => ELLIPSIS,
        _ => 1,
    };
    run.chars().map(worth).sum()
}

/// The length of the leader that `text` starts with, if it has too many dots to be an ellipsis.
pub fn length(text: &str) -> Option<usize> {
    let length = text.len() - text.trim_start_matches(DOTS).len();
    (count_dots(&text[..length]) > ELLIPSIS).then_some(length)
}

/// `text` without the leader at its end. Just before the other language, three dots are one too.
pub fn trim_end(text: &str) -> &str {
    let trimmed = text.trim_end_matches(DOTS);
    if count_dots(&text[trimmed.len()..]) >= ELLIPSIS { trimmed } else { text }
}

/// `cell` without the leader that runs from it to the next cell.
pub fn trim_cell(cell: &str) -> &str {
    let trimmed = trim_end(cell);
    if length(&cell[trimmed.len()..]).is_some() { trimmed } else { cell }
}
