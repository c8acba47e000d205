//! Several typed entries on one line.

use crate::import::text::numbering::is_mark;
use crate::import::text::typed::starts_with_meaning;
use crate::import::text::{is_foreign, is_latin};

/// Cuts `apple 사과, banana 바나나` into its entries.
pub fn pieces(text: &str) -> Vec<&str> {
    let is_meaning_first = starts_with_meaning(text);
    let tokens: Vec<&str> = text.split_inclusive(' ').collect();
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut previous, mut in_brackets) = ("", false);
    for (index, token) in tokens.iter().enumerate() {
        let starts_entry = if is_meaning_first {
            is_plain(previous) && token.contains(is_foreign) && text.ends_with(is_latin)
        } else {
            previous.contains(is_foreign) && starts_pair(&tokens[index..])
        };
        if starts_entry && !in_brackets {
            pieces.push(text[start..end].trim_end_matches([' ', ',', ';', '/']));
            start = end;
        }
        end += token.len();
        in_brackets = !token.contains(')') && (in_brackets || token.contains('('));
        if !token.trim_matches([' ', '/']).is_empty() {
            previous = token;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Whether the tokens start with a short English phrase and then Korean. A sentence is an example instead.
fn starts_pair(tokens: &[&str]) -> bool {
    let mut tokens = tokens.iter().map(|token| token.trim()).take(10).peekable();
    tokens.next_if(|token| is_mark(token));
    let mut words = 0;
    for token in tokens {
        if token.contains(is_foreign) {
            return words > 0
                || token.split_once([':', '=', '-', '(']).is_some_and(|(word, _)| is_plain(word));
        } else if is_plain(token) && words < 3 {
            words += 1;
        } else if words == 0 || token.contains(char::is_alphanumeric) {
            return false;
        }
    }
    false
}

/// Whether it is an English word, and not `TV`, `A` or `n.` inside a Korean meaning.
fn is_plain(token: &str) -> bool {
    let token = token.trim_end_matches([' ', ':', ',', ';']);
    token.contains(char::is_lowercase) && token.chars().all(|c| is_latin(c) || "-'’".contains(c))
}
