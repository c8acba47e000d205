//! The way through a day's lesson.

use guesswork::engine::Date;
use guesswork_storage::{Reducer, SavedReducer};

use super::plan::{Lesson, Purpose, Source};
use super::queue::NextTurn;
use super::workflow::{Materials, NextStep, next_step};
use crate::features::vocabulary::event::{Recall, Step, WordEvent, WordEventKind};
use crate::games::round::{HangmanRound, Moment};
use crate::words::spelling::spells;

/// After midnight, a lesson gives way to the new day's once it has been left for so many milliseconds.
const LONGEST_PAUSE: u64 = 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// `None` for a player who has never had one.
    pub lesson: Option<Lesson>,
}

/// The time, and an id in case a lesson is to begin.
#[derive(Clone, Debug)]
pub struct Today {
    pub now: Moment,
    pub lesson_id: String,
}

#[derive(Clone)]
pub enum Action {
    /// Today's turns stand, and the next new word comes from here.
    Choose(Source, Today),
    /// Begins a new day's lesson, unless the last is still being played.
    DateIs(Today),
    /// Follows the word book, and deals a turn if the lesson is waiting for one.
    DealFrom(Materials, Moment),
    /// A game has ended on the lesson's board.
    Played(HangmanRound),
    /// If there are more turns by now than the player saw, by a second tap or in another tab, nothing happens.
    Reply { reply: Reply, turns_seen: usize, today: Today },
}

/// What the player does with the turn on show, or with the summary.
#[derive(Clone)]
pub enum Reply {
    /// A new word is to be learnt.
    Learn,
    /// A new word is known already.
    KnowIt,
    Spell(String),
    MoveOn,
    More,
}

impl State {
    pub fn new(lesson: Option<Lesson>) -> Self {
        Self { lesson }
    }

    /// For the lesson's own screen, to which the player came on the day `arrived`. It always has a lesson.
    pub fn open(saved: Option<Lesson>, arrived: Date, today: Today) -> Self {
        let Some(mut lesson) = saved else { return Self::begun(Source::Unchosen, today) };
        if lesson.date != arrived && !lesson.is_todays(today.now) {
            lesson.renew(today);
        }
        Self::new(Some(lesson))
    }

    fn begun(source: Source, today: Today) -> Self {
        Self::new(Some(Lesson::new(source, today.now.date, today.lesson_id)))
    }
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        let Some(lesson) = &mut self.lesson else {
            if let Action::Choose(source, today) = action {
                *self = Self::begun(source, today);
            }
            return;
        };
        match action {
            Action::Choose(source, _) => lesson.source = source,
            Action::DateIs(today) => lesson.renew_if_lapsed(today),
            Action::DealFrom(materials, now) => lesson.deal(&materials, now),
            Action::Played(round) => lesson.take_game(&round),
            Action::Reply { reply, turns_seen, today } if turns_seen == lesson.turns.len() => {
                lesson.take_reply(reply, today)
            }
            Action::Reply { .. } => {}
        }
    }
}

impl Lesson {
    /// Whether it is the one that a player who arrives `now` is given.
    pub fn is_todays(&self, now: Moment) -> bool {
        self.date == now.date || (self.runs_at(now) && !self.is_over())
    }

    /// Whether `now` is on its day, or so soon after it that the player is still at it.
    fn runs_at(&self, now: Moment) -> bool {
        match now.date.days_since(self.date) {
            0 => true,
            1 => now.epoch_millis.saturating_sub(self.last_played) < LONGEST_PAUSE,
            _ => false,
        }
    }

    fn renew_if_lapsed(&mut self, today: Today) {
        if !self.runs_at(today.now) {
            self.renew(today);
        }
    }

    fn renew(&mut self, today: Today) {
        if self.date != today.now.date {
            *self = Self::new(self.source.clone(), today.now.date, today.lesson_id);
        }
    }

    fn note_time(&mut self, now: Moment) {
        if self.runs_at(now) {
            self.last_played = now.epoch_millis;
        }
    }

    fn deal(&mut self, materials: &Materials, now: Moment) {
        self.follow(&materials.book, &materials.supply.words);
        let NextStep::Deal(next) = next_step(self, materials) else { return };
        let turn = match next {
            NextTurn::Waiting(place) => self.waiting.remove(place),
            NextTurn::Fresh(turn) => {
                self.words_begun += 1;
                self.words_to_come -= 1;
                turn
            }
        };
        self.turns.push(turn);
        self.moved_on = false;
        self.note_time(now);
    }

    fn take_reply(&mut self, reply: Reply, today: Today) {
        match reply {
            Reply::Learn => self.take_meeting(Purpose::Learn, Step::FromMeaning),
            Reply::KnowIt => self.take_meeting(Purpose::Prove, Step::Spelling),
            Reply::Spell(spelt) => return self.take_spelling(spelt, today.now),
            Reply::MoveOn => self.moved_on |= self.unanswered().is_none(),
            Reply::More if self.date != today.now.date => return self.renew(today),
            Reply::More => self.earlier_words = self.words_begun,
        }
        self.renew_if_lapsed(today);
    }

    /// The word on show is to be asked later, at `step`.
    fn take_meeting(&mut self, purpose: Purpose, step: Step) {
        if let Some(turn) = self.current()
            && turn.purpose == Purpose::Meet
        {
            self.waiting.push(turn.followed_by(purpose, step));
            self.moved_on = true;
        }
    }

    fn take_game(&mut self, round: &HangmanRound) {
        if self.round().is_some_and(|own| own.meta.id == round.meta.id)
            && let Some(recall) = Recall::of(round)
            && let Some(when) = round.meta.ended
        {
            self.answer(recall, String::new(), when);
        }
    }

    fn take_spelling(&mut self, spelt: String, when: Moment) {
        if let Some(turn) = self.current()
            && turn.step == Step::Spelling
        {
            let recall = if spells(&spelt, &turn.entry.word) { Recall::Good } else { Recall::Failed };
            self.answer(recall, spelt, when);
        }
    }

    fn answer(&mut self, recall: Recall, spelt: String, now: Moment) {
        let when = if self.runs_at(now) { Moment { date: self.date, ..now } } else { now };
        let Some(turn) = self.turns.last_mut() else { return };
        if turn.recall.is_some() {
            return;
        }
        turn.recall = Some(recall);
        turn.spelt = spelt;
        let kind = match turn.purpose {
            Purpose::Meet | Purpose::Retry => return,
            Purpose::Prove => WordEventKind::KnownAlready(recall),
            Purpose::Learn | Purpose::Review => WordEventKind::Step(turn.step, recall),
        };
        self.latest = Some(WordEvent { entry: turn.entry.clone(), from_list: turn.from_list, kind, when });
        if recall == Recall::Failed {
            self.waiting.push(turn.followed_by(Purpose::Retry, turn.step));
        }
        self.note_time(now);
    }
}

impl SavedReducer for State {
    type Saved = Lesson;

    fn saved(&self) -> Option<Lesson> {
        self.lesson.clone()
    }
}
