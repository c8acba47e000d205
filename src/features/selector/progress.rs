//! Reads how each way of playing stands, for the selector, and follows other tabs and the date.

use std::cell::RefCell;
use std::rc::Rc;

use guesswork::engine::Date;
use guesswork_storage::{Change, Slot, Store, Subscription};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::for_pupil::for_pupil;
use super::spent::empty_spent_slots;
use super::state::{Found, UnderWay};
use crate::features::doors::under_way::{with_computer, with_friends};
use crate::features::homework::saved::last_open_list;
use crate::features::lesson::plan::Count;
use crate::features::lesson::saved::lesson_slot;
use crate::features::puzzles::saved::dealt_attempt;
use crate::features::rivals::use_turns;
use crate::features::today::daily::Daily;
use crate::features::today::day_game::DayGame;
use crate::features::today::diary::{Diary, Standing, Streak, recorded_dailies};
use crate::features::vocabulary::reading::{ReadOptions, use_word_book};
use crate::game_kind::Kind;
use crate::games::history::{colours_slot, counted_slot, free_game_slot};
use crate::games::round::{Moment, Round};
use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::hooks::{Stored, use_layout_effect, use_store, use_today};

/// It shows only the homework. All else that it finds goes to `on_found`.
pub fn progress_reader(on_found: Callback<Found>) -> Html {
    html! { <><ProgressReader {on_found} />{ for_pupil() }</> }
}

#[derive(PartialEq, Properties)]
struct Props {
    on_found: Callback<Found>,
}

#[function_component]
fn ProgressReader(Props { on_found }: &Props) -> Html {
    let store = use_store();
    let today = use_today();
    // If the database fails, no number is shown.
    let due = match use_word_book(today, ReadOptions::default()) {
        Stored::Ready(book) => book.due(today).len(),
        _ => 0,
    };
    use_layout_effect(due, {
        let on_found = on_found.clone();
        move || on_found.emit(Found::WordsDue(due))
    });
    let turns = use_turns();
    use_layout_effect(turns.clone(), {
        let on_found = on_found.clone();
        move || on_found.emit(Found::Turns(turns))
    });
    use_layout_effect(today, {
        let on_found = on_found.clone();
        move || {
            spawn_local(empty_spent_slots(store.clone(), clock::peek_millis()));
            follow(Reader { store, today, on_found, recorded: RefCell::default() })
        }
    });
    Html::default()
}

struct Reader {
    store: Store,
    today: Date,
    on_found: Callback<Found>,
    /// The finished dailies, once the database has answered.
    recorded: RefCell<Option<Rc<Vec<Daily>>>>,
}

/// Reads the slots and the history now, and each again whenever it changes.
fn follow(reader: Reader) -> [Subscription; 2] {
    let store = reader.store.clone();
    let reader = Rc::new(reader);
    let read_slots = {
        let reader = reader.clone();
        move || reader.read_slots()
    };
    let read_history = move || spawn_local(reader.clone().read_history());
    read_slots();
    read_history();
    [store.subscribe(Change::Slots, read_slots), store.subscribe(Change::Records, read_history)]
}

impl Reader {
    fn read_slots(&self) {
        let store = &self.store;
        for kind in Kind::ALL {
            store.set_aside_if_damaged(&counted_slot(&kind.daily_id(self.today)));
            self.on_found.emit(Found::UnderWay(kind, under_way(store, kind)));
        }
        let open_list = last_open_list(store);
        self.on_found.emit(Found::OpenList(open_list.map(|open| Route::parse(&open.address))));
        self.on_found.emit(Found::WordsStudied(words_studied(store, self.today)));
        self.report_dailies();
    }

    async fn read_history(self: Rc<Self>) {
        self.recorded.replace(recorded_dailies(&self.store).await.ok().map(Rc::new));
        self.report_dailies();
    }

    fn report_dailies(&self) {
        let recorded = self.recorded.borrow().clone();
        let has_history = recorded.is_some();
        let diary = Diary::with_slots(&self.store, self.today, recorded.unwrap_or_default());
        let standing = |game| {
            let standing = diary.standing(game);
            // No streak is better than a wrong one.
            if has_history { standing } else { Standing { streak: Streak::default(), ..standing } }
        };
        self.on_found.emit(Found::Dailies(DayGame::ALL.map(standing)));
    }
}

fn words_studied(store: &Store, today: Date) -> Count {
    let now = Moment { date: today, epoch_millis: clock::peek_millis() };
    match store.read(&lesson_slot()) {
        Some(lesson) if lesson.is_todays(now) => lesson.count(),
        _ => Count::default(),
    }
}

fn read_round(store: &Store, slot: Slot<Round>) -> Option<Round> {
    store.set_aside_if_damaged(&slot);
    store.read(&slot)
}

fn under_way(store: &Store, kind: Kind) -> UnderWay {
    let free = read_round(store, free_game_slot(kind)).is_some_and(|round| round.under_way());
    let friends = with_friends(store, kind, clock::peek_millis());
    match kind {
        Kind::BullsCows => UnderWay {
            free,
            friends,
            colours: read_round(store, colours_slot()).is_some_and(|round| round.under_way()),
            computer: with_computer(store),
            puzzle: dealt_attempt(store).is_some_and(|attempt| attempt.is_under_way()),
        },
        Kind::Hangman => UnderWay { free, friends, ..UnderWay::default() },
    }
}
