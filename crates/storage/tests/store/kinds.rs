//! One small kind for each rule of merging, and a reducer.

use guesswork_storage::backup::Kinds;
use guesswork_storage::memory::{Tab, finish};
use guesswork_storage::{
    Merge, Place, Record, RecordKind, Reducer, Saved, SavedReducer, SavedState, Slot, SlotKind, Store,
};
use serde::{Deserialize, Serialize};

pub const KINDS: Kinds = Kinds {
    records: &[RecordKind::of::<Game>(), RecordKind::of::<List>(), RecordKind::of::<Event>()],
    slots: &[SlotKind::of::<Game>(), SlotKind::of::<Draft>(), SlotKind::of::<Options>()],
    is_begun: |line| {
        Draft::from_line(line).is_ok() || Game::from_line(line).is_ok_and(|game| !game.moves.is_empty())
    },
    is_same_name: str::eq_ignore_ascii_case,
};

/// It ends with the move `!`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: String,
    pub moves: String,
    #[serde(default)]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub edited: u64,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options(pub u32);

impl Saved for Options {
    const KIND: &'static str = "options";
}

impl Saved for Game {
    const KIND: &'static str = "game";

    fn gives_way_to(&self, _: &Self) -> bool {
        self.moves.is_empty()
    }

    fn record_key(&self) -> Option<String> {
        Some(Self::key(&self.id))
    }
}

impl Record for Game {
    const MERGE: Merge<Self> = Merge::FirstEnding {
        is_same_ending: |one, other| one.moves == other.moves,
        order: |one, other| one.moves.cmp(&other.moves),
    };

    fn record_id(&self) -> String {
        self.id.clone()
    }
}

impl Saved for List {
    const KIND: &'static str = "list";
}

impl Record for List {
    const MERGE: Merge<Self> = Merge::LatestEdit { edited: |list| list.edited };

    fn record_id(&self) -> String {
        "the-list".to_owned()
    }
}

impl Saved for Event {
    const KIND: &'static str = "event";
}

impl Record for Event {
    const MERGE: Merge<Self> = Merge::Union;

    fn record_id(&self) -> String {
        self.0.to_string()
    }
}

impl Saved for Draft {
    const KIND: &'static str = "draft";
    const PLACE: Place = Place::EachTab;
}

impl Reducer for Game {
    type Action = char;

    fn apply(&mut self, played: char) {
        self.moves.push(played);
    }
}

impl SavedReducer for Game {
    type Saved = Self;

    fn saved(&self) -> Option<Self> {
        Some(self.clone())
    }
}

pub fn game(id: &str, moves: &str) -> Game {
    Game { id: id.to_owned(), moves: moves.to_owned(), note: String::new() }
}

pub fn list(edited: u64, words: &str) -> List {
    List { edited, words: words.to_owned() }
}

pub fn free_game() -> Slot<Game> {
    Slot::new("free").on_save(|store, game: &Game| {
        if game.moves.ends_with('!') {
            store.save(game);
        }
    })
}

/// A board on the free game, which is `g1` while the slot is empty.
pub fn board(tab: &Tab) -> SavedState<Game> {
    let open = |saved: Option<Game>| saved.unwrap_or(game("g1", ""));
    let board = SavedState::new(tab.store.clone(), free_game(), Box::new(open));
    board.mend();
    board
}

pub fn play(board: &SavedState<Game>, moves: &str) {
    for played in moves.chars() {
        board.dispatch(played);
    }
}

pub fn all<T: Record>(store: &Store) -> Vec<T> {
    finish(store.all()).unwrap()
}

pub fn type_draft(store: &Store, text: &str) {
    store.update(&Slot::only(), |_| Some(Draft(text.to_owned())));
}

pub fn draft(store: &Store) -> Option<String> {
    store.read(&Slot::only()).map(|Draft(text)| text)
}
