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
    /// What fetches the word files.
    packs,
    /// What puts a round on a board, mostly from a link: a daily or a challenge.
    links,
    /// Playing through a list or a homework.
    pupil,
    /// What a board or the selector opens later.
    play,
    /// Playing with friends: the ways to choose from, setting a secret, and duels by links.
    friends,
    /// The other ways to play.
    modes,
    /// The lesson and the word book.
    learning,
    /// What builds on a player's history: today's card, the statistics, a list's summary and hand-in.
    progress,
    /// Word lists: the teacher's home, the editor, and setting homework.
    school,
    /// The class game, and sheets to print.
    activities,
    /// The class table, with its hand-ins.
    gradebook,
    /// What needs every kind of save: writing and reading a backup.
    backups,
    /// What only another alphabet than English needs: its keyboard, and Hangul's blocks.
    alphabets,
    /// The readers of old saves.
    upgrade,
    /// Data: Hangman's categories, the graded words' difficulties, and the daily words' topics.
    catalogue,
}

/// A part that is one file, with its own copy of any code that other parts need too.
pub struct LonePart {
    pub part: Part,
    /// The parts that fetch its file too, and so copy none of it.
    pub built_on_by: &'static [Part],
}

/// These must be as small as can be, or are fetched by few. The release build chooses what the other parts share.
pub const LONE_PARTS: &[LonePart] = &[
    LonePart { part: Part::selector, built_on_by: &[] },
    LonePart { part: Part::numbers, built_on_by: &[Part::modes] },
    LonePart { part: Part::letters, built_on_by: &[Part::pupil, Part::learning, Part::activities] },
    LonePart { part: Part::packs, built_on_by: &[Part::learning] },
    LonePart { part: Part::alphabets, built_on_by: &[] },
    LonePart { part: Part::upgrade, built_on_by: &[] },
    LonePart { part: Part::catalogue, built_on_by: &[] },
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
