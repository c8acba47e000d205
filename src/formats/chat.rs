//! Finds the result links in a chat, whichever app exported it.

/// The most bytes of chat, and the most links, that are read at once.
pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_LINKS: usize = 5000;

const ADDRESS: &str = "/result/";
const QUOTED: usize = 50;

/// A link's token, and where it starts in the chat.
pub struct Mention<'a> {
    pub token: &'a str,
    start: usize,
}

/// In order. Some apps write the `#` as `%23`.
pub fn mentions(chat: &str) -> impl Iterator<Item = Mention<'_>> {
    let ours = chat
        .match_indices(ADDRESS)
        .filter(|&(start, _)| chat[..start].ends_with('#') || chat[..start].ends_with("%23"));
    ours.map(|(start, _)| {
        let rest = &chat[start + ADDRESS.len()..];
        let end =
            rest.find(|character: char| !(character.is_ascii_alphanumeric() || "-_".contains(character)));
        // Two links may have been pasted with nothing between them.
        let token = &rest[..end.unwrap_or(rest.len())];
        let token = ["https", "http"].into_iter().find_map(|next| token.strip_suffix(next)).unwrap_or(token);
        Mention { token: token.trim_end_matches(['-', '_']), start }
    })
}

impl Mention<'_> {
    /// What is written just before the link, which in a pupil's text has their name.
    pub fn caption(&self, chat: &str) -> String {
        let before =
            chat[..self.start].trim_end_matches(|character: char| !character.is_whitespace()).trim_end();
        let line = before.rsplit('\n').next().unwrap_or_default().trim();
        line.chars().take(QUOTED).collect()
    }
}
