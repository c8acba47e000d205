//! Measures the time for which an unfinished board is in view.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::body;
use yew::Callback;

use super::contest::TICK_MILLIS;
use crate::platform::mutations::Watch;
use crate::platform::{clock, page};

/// A lap as long as this has missed its ticks, so the device was asleep.
const SLEEP_MILLIS: u64 = 15 * 60 * 1000;

/// It runs until it is dropped.
pub struct Stopwatch {
    laps: Rc<Laps>,
    _ticks: Interval,
    _hiding: [EventListener; 2],
    _changes: Option<Watch>,
}

struct Laps {
    /// When the present lap began. There is none while the board is out of view.
    began: Cell<Option<u64>>,
    on_lap: Callback<u64>,
}

impl Stopwatch {
    /// `on_lap` hears each stretch in milliseconds: at every tick, since a page can be killed with no
    /// warning, and as the board goes out of view.
    pub fn start(on_lap: Callback<u64>) -> Self {
        let laps = Rc::new(Laps { began: Cell::new(None), on_lap });
        laps.restart();
        let restart = {
            let laps = laps.clone();
            move || laps.restart()
        };
        let follow_page = {
            let laps = laps.clone();
            move || {
                if laps.began.get().is_some() != is_board_in_view() {
                    laps.restart();
                }
            }
        };
        Self {
            laps,
            _ticks: Interval::new(TICK_MILLIS, restart.clone()),
            _hiding: page::on_hide_or_leave(restart),
            _changes: Watch::descendants(&body(), follow_page),
        }
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        self.laps.end();
    }
}

impl Laps {
    fn restart(&self) {
        self.end();
        if is_board_in_view() {
            self.began.set(Some(clock::monotonic_millis()));
        }
    }

    fn end(&self) {
        let Some(began) = self.began.take() else { return };
        let millis = clock::monotonic_millis().saturating_sub(began);
        if millis < SLEEP_MILLIS {
            self.on_lap.emit(millis);
        }
    }
}

/// The page itself is asked, since a board may still be loading and any part of the app may open a sheet.
fn is_board_in_view() -> bool {
    let has_board = page::find(".board:not([data-outcome])").is_some();
    has_board && page::find("dialog.sheet").is_none() && !page::is_hidden()
}
