//! The words that a player is learning, brought back on a spaced schedule: Leitner's boxes.

use std::collections::{BTreeMap, BTreeSet};

use guesswork::engine::hangman::{Entry, Word};
use guesswork::engine::{Date, daily};

use super::event::{Recall, Step, WordEvent, WordEventKind};
use crate::games::round::Moment;
use crate::sorting::sort_by_key;

/// How many days a word waits in each box. A word that leaves the last box does not come back.
pub const WAITS: [i16; 5] = [0, 1, 3, 7, 14];
/// The most words that are called due in one day. The rest wait their turn, so a holiday leaves no wall.
pub const MOST_DUE: usize = 40;
/// The box in which a word is first spelt.
const SPELLING_BOX: usize = 2;

/// Where a word was last missed, or found only with trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    InLesson,
    InGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub entry: Entry,
    pub from_list: bool,
    /// Its box.
    pub stage: usize,
    pub known: bool,
    /// `None` once it has left the last box.
    pub due: Option<Date>,
    /// The day of its last lesson or review.
    studied: Option<Date>,
    /// `None` once it has moved up again.
    slip: Option<Slip>,
    /// Where its latest event stands among all of them.
    last_seen: usize,
}

impl Card {
    fn new(event: &WordEvent, due: Date) -> Self {
        Self {
            entry: event.entry.clone(),
            from_list: event.from_list,
            stage: 0,
            known: false,
            due: Some(due),
            studied: None,
            slip: None,
            last_seen: 0,
        }
    }

    pub fn has_teachers_meaning(&self) -> bool {
        self.from_list && !self.entry.meaning.is_empty()
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// Whether it has been lost in a game since it was studied `today`.
    pub fn is_due_again(&self, today: Date) -> bool {
        self.studied == Some(today) && self.is_due(today)
    }

    /// Whether games or reviews have taken it past the day on which a lesson would have asked for its spelling.
    pub fn awaits_spelling(&self) -> bool {
        !self.known && self.stage > SPELLING_BOX
    }

    pub fn step(&self) -> Step {
        if self.known { Step::Spelling } else { Step::ALL[self.stage.min(SPELLING_BOX)] }
    }

    /// The lowest comes first: the latest lesson's slips, as its summary promised, and earlier lessons'; then what
    /// games have just missed; then whatever has waited longest.
    fn place_in_queue(&self, today: Date) -> (u8, i32, usize) {
        let days_since = |date: Option<Date>| date.map_or(0, |date| today.days_since(date));
        let days_late = days_since(self.due);
        match self.slip {
            Some(Slip::InLesson) => (0, days_since(self.studied), self.last_seen),
            Some(Slip::InGame) if days_late <= 1 => (1, -days_late, self.last_seen),
            _ => (2, -days_late, self.last_seen),
        }
    }

    fn note_slip(&mut self, kind: WordEventKind) {
        match kind {
            WordEventKind::Step(_, recall) | WordEventKind::KnownAlready(recall)
                if recall != Recall::Good =>
            {
                self.slip = Some(Slip::InLesson);
            }
            WordEventKind::Game(recall) | WordEventKind::Review(recall) if recall != Recall::Good => {
                self.slip.get_or_insert(Slip::InGame);
            }
            _ => {}
        }
    }

    fn move_up(&mut self, date: Date, highest: usize) {
        self.slip = None;
        self.stage = highest.min(self.stage + 1).max(self.stage);
        self.due = WAITS.get(self.stage).map(|&wait| date.plus_days(wait));
    }

    fn fall_back(&mut self, stage: usize, due: Date) {
        self.stage = stage;
        self.known = false;
        self.due = Some(due);
    }

    fn reschedule(&mut self, kind: WordEventKind, date: Date) {
        use WordEventKind::{FoundBeforeLessons, Game, KnownAlready, MarkedKnown, Removed, Review};

        let tomorrow = date.plus_days(1);
        let was_due = self.is_due(date);
        match kind {
            // It was dealt as new by a device or a release that had not read all of its history.
            WordEventKind::Step(step, _) if self.known && step != Step::Spelling => {}
            Game(Recall::Failed) | Review(Recall::Failed) => self.fall_back(0, date),
            WordEventKind::Step(Step::Spelling, Recall::Failed) => self.fall_back(SPELLING_BOX, tomorrow),
            WordEventKind::Step(_, Recall::Failed) => self.fall_back(0, tomorrow),
            Game(Recall::ManyMisses | Recall::Helped)
            | Review(Recall::ManyMisses | Recall::Helped)
            | WordEventKind::Step(_, Recall::ManyMisses | Recall::Helped) => self.due = Some(tomorrow),
            Game(Recall::Good) | Review(Recall::Good) if was_due => {
                // Only a word that has been spelt leaves the last box.
                self.move_up(date, if self.known { WAITS.len() } else { WAITS.len() - 1 });
            }
            WordEventKind::Step(step, Recall::Good) => {
                self.known |= step == Step::Spelling;
                // A second device's lesson on the same day proves nothing more.
                if was_due {
                    self.move_up(date, if self.known { WAITS.len() } else { SPELLING_BOX });
                }
            }
            // It goes where a word that has climbed all three steps does.
            KnownAlready(Recall::Good) => {
                self.known = true;
                self.stage = self.stage.max(SPELLING_BOX);
                self.move_up(date, SPELLING_BOX + 1);
            }
            KnownAlready(_) => self.fall_back(0, tomorrow),
            // What release 1.0.0 called learnt stays known.
            FoundBeforeLessons(_) if was_due => {
                self.move_up(date, WAITS.len());
                self.known |= self.due.is_none();
            }
            MarkedKnown => {
                self.stage = WAITS.len();
                self.known = true;
                self.due = None;
            }
            Game(Recall::Good) | Review(Recall::Good) | FoundBeforeLessons(_) | Removed => {}
        }
    }

    /// A teacher's meaning outranks that of the packs, and any outranks none.
    fn keep_best_meaning(&mut self, event: &WordEvent) {
        let is_better = self.entry.meaning.is_empty() || event.from_list;
        if is_better && !event.entry.meaning.is_empty() {
            self.entry = event.entry.clone();
            self.from_list = event.from_list;
        }
    }
}

/// When the last things happened to a word, by the clocks that timed them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Latest {
    so_far: Option<Moment>,
    in_future: Option<Moment>,
}

/// A card for each word that has been missed, found only with trouble, or met in a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordBook {
    cards: BTreeMap<String, Card>,
    /// The words that the player has taken out, which no lesson deals again.
    removed: BTreeSet<String>,
    latest: BTreeMap<String, Latest>,
    events_taken: usize,
}

impl WordBook {
    /// The order of `events` makes no difference. Those dated in the future come first, or they would
    /// outrank all that is played until that day.
    pub fn of<'a>(events: impl IntoIterator<Item = &'a WordEvent>, today: Date) -> Self {
        let mut events = Vec::from_iter(events);
        sort_by_key(&mut events, |event| {
            (!event.when.is_in_future(today), event.when.epoch_millis, event.kind.is_mark())
        });
        let mut book = Self::default();
        for event in events {
            book.note_time(event, today);
            book.add(event, today);
        }
        book
    }

    fn note_time(&mut self, event: &WordEvent, today: Date) {
        let latest = self.latest.entry(event.entry.word.identity()).or_default();
        if event.when.is_in_future(today) {
            latest.in_future = Some(event.when);
        } else {
            latest.so_far = Some(event.when);
        }
    }

    /// Takes in what happened next.
    fn add(&mut self, event: &WordEvent, today: Date) {
        let word = event.entry.word.identity();
        let has_card = self.cards.contains_key(&word);
        let kind = match event.kind {
            WordEventKind::FoundBeforeLessons(recall) if !has_card => WordEventKind::Game(recall),
            kind => kind,
        };
        // No wait may start on a day that has not come. A miss on such a day is due at any later review.
        let is_in_future = event.when.is_in_future(today);
        if kind.is_clean_win() && (is_in_future || !has_card) {
            return;
        }
        let date = if is_in_future { daily::FIRST_DAY } else { event.when.date }.min(today);
        if kind == WordEventKind::Removed {
            self.cards.remove(&word);
            self.removed.insert(word);
            return;
        }
        self.events_taken += 1;
        let card = self.cards.entry(word).or_insert_with(|| Card::new(event, date));
        card.reschedule(kind, date);
        card.note_slip(kind);
        card.keep_best_meaning(event);
        card.last_seen = self.events_taken;
        if matches!(kind, WordEventKind::Review(_) | WordEventKind::Step(..) | WordEventKind::KnownAlready(_))
        {
            card.studied = Some(date);
        }
    }

    /// The events to store when the player removes `card` or marks it known, timed so that they outrank all that
    /// the book has of the word, whatever clock timed that.
    pub fn marks(&self, card: &Card, kind: WordEventKind, now: Moment) -> Vec<WordEvent> {
        let latest = self.latest.get(&card.entry.word.identity()).copied().unwrap_or_default();
        let just_after = |moment: Moment| moment.epoch_millis.saturating_add(1);
        let epoch_millis = now.epoch_millis.max(latest.so_far.map_or(0, just_after));
        let mut moments = vec![Moment { epoch_millis, ..now }];
        // Events that are dated in the future move to the end when their day comes. A second mark moves with them.
        if let Some(future) = latest.in_future {
            moments.push(Moment { epoch_millis: just_after(future), ..future });
        }
        let mark = |when| WordEvent { entry: card.entry.clone(), from_list: card.from_list, kind, when };
        moments.into_iter().map(mark).collect()
    }

    /// In order of [`Word::identity`].
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.values()
    }

    pub fn card(&self, word: &Word) -> Option<&Card> {
        self.cards.get(&word.identity())
    }

    pub fn is_new(&self, word: &Word) -> bool {
        self.card(word).is_none() && !self.removed.contains(&word.identity())
    }

    /// Whether no lesson is to ask it, as when the player has removed it or marked it known.
    pub fn is_set_aside(&self, word: &Word) -> bool {
        match self.card(word) {
            Some(card) => card.due.is_none(),
            None => self.removed.contains(&word.identity()),
        }
    }

    /// Today's share of the due words, in the order in which a lesson asks them.
    pub fn due(&self, today: Date) -> Vec<&Card> {
        let done = self.cards().filter(|card| card.studied == Some(today) && !card.is_due(today)).count();
        let mut due = self.all_due(today);
        due.truncate(MOST_DUE.saturating_sub(done));
        due
    }

    /// All that a lesson would ask before any new word: the due words, and those that only lack their spelling.
    pub fn queue(&self, today: Date) -> Vec<&Card> {
        let mut queue = self.all_due(today);
        queue.extend(self.cards().filter(|card| card.awaits_spelling() && !card.is_due(today)));
        queue
    }

    fn all_due(&self, today: Date) -> Vec<&Card> {
        let mut due: Vec<&Card> = self.cards().filter(|card| card.is_due(today)).collect();
        sort_by_key(&mut due, |card| card.place_in_queue(today));
        due
    }
}
