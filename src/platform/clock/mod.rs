//! The player's local date, and a time that never runs backwards.

mod steady;

use std::cell::RefCell;

use gloo::events::EventListener;
use guesswork::engine::{Date, daily};
use guesswork_storage::backend::SlotBackend;
use wasm_bindgen::prelude::wasm_bindgen;

use self::steady::{Checkpoint, SteadyClock, Ticks};
use super::page;
use crate::platform::storage::WebStorage;

/// The key of the latest [`Checkpoint`], through which a reload or another tab goes on from the same time.
const CHECKPOINT: &str = "clock";

thread_local! {
    static STEADY: RefCell<SteadyClock> = RefCell::default();
    /// A clock that was set back since the last reading is noticed before the page goes.
    static ON_LEAVE: EventListener = page::on_leave(|| {
        peek_millis();
    });
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// The date is always the wall clock's.
pub fn today() -> Date {
    date_of(&js_sys::Date::new_0())
}

pub struct LocalTime {
    pub date: Date,
    pub hour: u32,
    pub minute: u32,
}

/// A time in Unix milliseconds, in the device's time zone.
pub fn local_time(millis: u64) -> LocalTime {
    let time = js_sys::Date::new(&(millis as f64).into());
    LocalTime { date: date_of(&time), hour: time.get_hours(), minute: time.get_minutes() }
}

fn date_of(time: &js_sys::Date) -> Date {
    Date::new(time.get_full_year() as u16, time.get_month() as u8 + 1, time.get_date() as u8)
        .unwrap_or(daily::FIRST_DAY)
}

/// Lets the browser paint and take input before a long job goes on.
pub async fn pause() {
    wait(0).await;
}

pub async fn wait(milliseconds: i32) {
    let later = js_sys::Promise::new(&mut |done, _| {
        drop(
            gloo::utils::window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, milliseconds),
        );
    });
    super::settled(Ok(later)).await;
}

/// The time in Unix milliseconds, for anything that is saved. No later call gives less, in any tab or
/// visit, so after the device's clock is set back this is ahead of it.
pub fn epoch_millis() -> u64 {
    let now = peek_millis();
    save_checkpoint();
    now
}

/// The time of [`epoch_millis`], for what is not saved, such as a countdown.
/// It writes to storage only on finding that the device's clock has been changed.
pub fn peek_millis() -> u64 {
    ON_LEAVE.with(|_| ());
    let saved =
        WebStorage::local().get(CHECKPOINT).unwrap_or_default().and_then(|text| Checkpoint::parse(&text));
    let ticks = Ticks { wall: js_sys::Date::now() as u64, monotonic: monotonic_millis() };
    let now = STEADY.with_borrow_mut(|clock| clock.read(ticks, saved));
    if STEADY.with_borrow(SteadyClock::was_wall_clock_changed) {
        save_checkpoint();
    }
    now
}

/// The time since the page was opened, which no change of the device's clock moves.
pub fn monotonic_millis() -> u64 {
    performance_now() as u64
}

fn save_checkpoint() {
    let checkpoint = STEADY.with_borrow_mut(SteadyClock::checkpoint);
    // If this fails, the time is still steady for as long as the page is open.
    let _ = WebStorage::local().set(CHECKPOINT, Some(&checkpoint.to_string()));
}

/// Rounded up. The browser does the sum, so days of 23 and 25 hours come out right.
pub fn minutes_to_midnight() -> u32 {
    let midnight = js_sys::Date::new_0().set_hours(24);
    let midnight = js_sys::Date::new(&midnight.into());
    midnight.set_minutes(0);
    ((midnight.set_seconds(0) - js_sys::Date::now()) / 60_000.0).ceil() as u32
}
