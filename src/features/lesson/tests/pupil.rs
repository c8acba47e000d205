//! A player who takes lessons as the page deals them, with a reload before each action and every tap doubled.

use std::rc::Rc;

use guesswork::engine::Date;
use guesswork::engine::hangman::Entry;
use guesswork_storage::Saved;

use crate::features::lesson::plan::{Lesson, Purpose, Source, Turn};
use crate::features::lesson::state::{Action, Reply, State, Today};
use crate::features::lesson::supply::Supply;
use crate::features::lesson::workflow::Materials;
use crate::features::vocabulary::book::WordBook;
use crate::features::vocabulary::event::{Recall, WordEvent, WordEventKind};
use crate::games::round::Moment;
use crate::test_rounds::{after, date, entry};
use crate::words::spelling::letters_of;

pub const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;
pub const MISSED: WordEventKind = WordEventKind::Game(Recall::Failed);

pub fn day(number: u64) -> Date {
    date("2026-03-01").plus_days(number as i16)
}

/// The words `aaa`, `aab` and so on.
pub fn supply(count: usize) -> Vec<Entry> {
    let name = |number: usize| {
        format!("{number:03}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>()
    };
    (0..count).map(|number| entry(&name(number), "뜻", "")).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Does {
    Well,
    Slip,
    /// Says of a new word that they know it. Any other turn goes well.
    Claim,
}

pub struct Pupil {
    pub lesson: Lesson,
    pub events: Vec<WordEvent>,
    pub supply: Vec<Entry>,
    /// Milliseconds since day 0 began.
    pub clock: u64,
}

impl Pupil {
    /// At noon on day 0.
    pub fn new(supply: Vec<Entry>) -> Self {
        let lesson = Lesson::new(Source::Shelf("A1"), day(0), "first".into());
        Self { lesson, events: Vec::new(), supply, clock: DAY / 2 }
    }

    pub fn today(&self) -> Today {
        let now = Moment { date: day(self.clock / DAY), epoch_millis: self.clock };
        Today { now, lesson_id: format!("l{}", self.clock) }
    }

    pub fn book(&self) -> WordBook {
        WordBook::of(&self.events, self.lesson.date)
    }

    pub fn materials(&self) -> Materials {
        Materials {
            book: Rc::new(self.book()),
            supply: Rc::new(Supply { name: String::new(), words: self.supply.clone() }),
            packs: Rc::new([]),
            has_tried_all_packs: true,
        }
    }

    /// Something happens to a word outside the lesson.
    pub fn note(&mut self, entry: &Entry, kind: WordEventKind) {
        self.clock += 1;
        self.events.push(WordEvent { entry: entry.clone(), from_list: false, kind, when: self.today().now });
    }

    pub fn act(&mut self, action: Action) {
        let reloaded = Lesson::from_line(&self.lesson.to_line()).unwrap();
        self.lesson = after(State::new(Some(reloaded)), [action.clone(), action]).lesson.unwrap();
        self.events.extend(self.lesson.latest.clone().filter(|latest| !self.events.contains(latest)));
        self.clock += 1;
    }

    pub fn reply(&mut self, reply: Reply) {
        self.act(Action::Reply { reply, turns_seen: self.lesson.turns.len(), today: self.today() });
    }

    pub fn open(&mut self) {
        let today = self.today();
        self.lesson = State::open(Some(self.lesson.clone()), today.now.date, today).lesson.unwrap();
    }

    pub fn open_on(&mut self, number: u64) {
        self.clock = number * DAY + DAY / 2;
        self.open();
    }

    /// `None` at the summary.
    pub fn deal(&mut self) -> Option<Turn> {
        self.act(Action::DealFrom(self.materials(), self.today().now));
        self.lesson.current().cloned()
    }

    /// Answers the turn on show, and moves on.
    pub fn play(&mut self, does: Does) {
        let turn = self.lesson.current().unwrap();
        if turn.purpose == Purpose::Meet {
            return self.reply(if does == Does::Claim { Reply::KnowIt } else { Reply::Learn });
        }
        if let Some(mut round) = self.lesson.round() {
            if does != Does::Slip {
                for letter in turn.entry.word.letters() {
                    // A letter that comes twice is refused, and costs nothing.
                    let _ = round.game.guess(letter);
                }
            }
            round.game.give_up();
            round.meta.ended = Some(self.today().now);
            self.act(Action::Played(round));
        } else {
            let letters = if does == Does::Slip { "Z".to_owned() } else { letters_of(&turn.entry.word) };
            self.reply(Reply::Spell(letters));
        }
        self.reply(Reply::MoveOn);
    }

    /// Plays on to the summary, and gives the turns on the way.
    pub fn finish(&mut self, mut does: impl FnMut(&Turn) -> Does) -> Vec<Turn> {
        let mut turns = Vec::new();
        while let Some(turn) = self.deal() {
            assert!(self.lesson.count().done < self.lesson.count().all);
            self.play(does(&turn));
            turns.push(turn);
        }
        assert!(self.lesson.is_over() && self.lesson.count().done == self.lesson.count().all);
        turns
    }

    pub fn perfect_day(&mut self, number: u64) -> Vec<Turn> {
        self.open_on(number);
        self.finish(|_| Does::Well)
    }
}

pub fn words_of<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> Vec<String> {
    turns.into_iter().map(|turn| turn.entry.word.to_string()).collect()
}
