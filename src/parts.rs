//! Code that loads on first use. `docs/loading.md` tells how a release is split into parts.

/// What the page loads on first use. Whatever none of them holds is in the main wasm.
#[derive(Debug)]
#[allow(non_camel_case_types, reason = "these are the names of files, and `lazy_fn!` takes them as written")]
pub enum Part {
    /// The selector.
    selector,
    /// The Bulls and Cows board.
    numbers,
    /// The Hangman board and the classic pack.
    letters,
    /// What puts a round on a board, mostly from a link: a daily or a challenge.
    links,
    /// Playing through a list or a homework.
    pupil,
    /// What a board or the selector opens later.
    play,
    /// The other ways to play.
    modes,
    /// The lesson and the word book.
    learning,
    /// What builds on a player's history: today's card, the statistics, a list's summary and hand-in.
    progress,
    /// Word lists: the editor, setting homework, the class game, and sheets to print.
    school,
    /// What takes in saves from elsewhere: the class table with its hand-ins, and backups.
    transfer,
    /// What only another alphabet than English needs: its keyboard, and Hangul's blocks.
    alphabets,
    /// The readers of old saves. It is in no set below, so that a new visitor fetches none of it.
    upgrade,
    /// Data: Hangman's categories, the graded words' difficulties, and the daily words' topics.
    catalogue,
}

/// The sets of parts that have enough code in common to keep it in one file, which each of them fetches.
/// Code goes in the first set that fits, so the larger sets come first. Other common code is copied.
pub const SHARING_PARTS: &[&[Part]] = &[
    &[Part::links, Part::play, Part::modes, Part::learning, Part::progress, Part::school, Part::transfer],
    &[Part::links, Part::pupil, Part::modes, Part::learning, Part::progress, Part::school],
    &[Part::links, Part::play, Part::modes, Part::progress, Part::school, Part::transfer],
    &[Part::play, Part::modes, Part::learning, Part::progress, Part::school, Part::transfer],
    &[Part::links, Part::play, Part::modes, Part::learning, Part::progress],
    &[Part::play, Part::modes, Part::learning, Part::progress, Part::school],
    &[Part::links, Part::play, Part::modes, Part::progress, Part::transfer],
    &[Part::play, Part::modes, Part::progress, Part::school, Part::transfer],
    &[Part::play, Part::learning, Part::progress, Part::school, Part::transfer],
    &[Part::links, Part::play, Part::modes, Part::progress],
    &[Part::pupil, Part::play, Part::learning, Part::school],
    &[Part::play, Part::modes, Part::learning, Part::school],
    &[Part::play, Part::modes, Part::progress, Part::school],
    &[Part::play, Part::modes, Part::progress, Part::transfer],
    &[Part::play, Part::learning, Part::progress, Part::transfer],
    &[Part::play, Part::learning, Part::school, Part::transfer],
    &[Part::links, Part::modes, Part::progress],
    &[Part::play, Part::modes, Part::progress],
    &[Part::play, Part::learning, Part::progress],
    &[Part::play, Part::modes, Part::school],
    &[Part::links, Part::pupil, Part::transfer],
    &[Part::play, Part::modes, Part::transfer],
    &[Part::progress, Part::school, Part::transfer],
    &[Part::links, Part::play],
    &[Part::numbers, Part::modes],
    &[Part::links, Part::modes],
    &[Part::play, Part::modes],
    &[Part::pupil, Part::learning],
    &[Part::play, Part::learning],
    &[Part::modes, Part::learning],
    &[Part::play, Part::progress],
    &[Part::modes, Part::progress],
    &[Part::learning, Part::progress],
    &[Part::pupil, Part::school],
    &[Part::play, Part::school],
    &[Part::modes, Part::school],
    &[Part::learning, Part::school],
    &[Part::progress, Part::school],
    &[Part::play, Part::transfer],
    &[Part::progress, Part::transfer],
    &[Part::school, Part::transfer],
];

/// Declares an async function that fetches a part, and returns a plain function from it.
///
/// ```ignore
/// lazy_fn!(pub async fn load_upgrade() -> fn(&str) -> Vec<Line> = upgrade::read, in upgrade);
///
/// let read = load_upgrade().await?; // Result<fn(&str) -> Vec<Line>, NotLoaded>
/// ```
///
/// All that only that function reaches goes into the part's file, so nothing else may name it. Async work
/// is a plain function that returns a `Pin<Box<dyn Future>>`. Outside a release nothing is fetched.
macro_rules! lazy_fn {
    (
        $(#[$attribute:meta])*
        $visibility:vis async fn $name:ident() -> $signature:ty = $function:path, in $part:ident
    ) => {
        // A name that is not a `Part` would make one more file.
        const _: $crate::parts::Part = $crate::parts::Part::$part;

        // The splitter tells its functions apart by where `$name` is written.
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $(#[$attribute])*
        $visibility fn $name() -> Result<$signature, $crate::parts::NotLoaded> {
            Ok($function)
        }

        #[cfg(not(feature = "split"))]
        $(#[$attribute])*
        $visibility async fn $name() -> Result<$signature, $crate::parts::NotLoaded> {
            Ok($function)
        }
    };
}

pub(crate) use lazy_fn;

/// A part's file failed or stalled.
#[derive(Debug)]
pub struct NotLoaded;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}
