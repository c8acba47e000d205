//! `engine` and `engine::daily`.

use guesswork::engine::bulls_cows::Code;
use guesswork::engine::hangman::Word;
use guesswork::engine::{Date, DateError, Entropy, Outcome, Seeded, daily};

use crate::{Zeros, items};

const _: fn(Outcome) = |(Outcome::Won | Outcome::Lost)| {};

const _: fn(u16, u8, u8) -> Option<Date> = Date::new;
const _: fn(Date) -> u16 = Date::year;
const _: [fn(Date) -> u8; 4] = [Date::month, Date::day, Date::days_in_month, Date::weekday];
const _: fn(Date, Date) -> i32 = Date::days_since;
const _: fn(Date, i16) -> Date = Date::plus_days;

const _: fn(u64) -> Seeded = Seeded::new;
const _: fn(&mut Seeded) -> u32 = Entropy::next_u32;
const _: fn(&mut Zeros, u32) -> u32 = Entropy::below;
const _: for<'a> fn(&mut Zeros, &'a [Word]) -> Option<&'a Word> = Entropy::pick::<Word>;

const _: Date = daily::FIRST_DAY;
const _: fn(Date) -> Code = daily::code;
const _: fn(Date) -> Word = daily::word;

#[test]
fn dates_are_made_at_compile_time_and_from_text() {
    const LEAP_DAY: Date = Date::new(2028, 2, 29).unwrap();
    const DAYS: u8 = LEAP_DAY.days_in_month();
    assert_eq!(DAYS, 29);
    assert_eq!("2028-02-29".parse(), Ok(LEAP_DAY));
    assert_eq!("2026-02-29".parse::<Date>(), Err(DateError));
}

#[test]
fn dailies_start_in_2026_and_draw_on_800_words() {
    assert_eq!(daily::FIRST_DAY.to_string(), "2026-01-01");
    let pool = items::<Word>(daily::pool());
    assert_eq!(pool.len(), 800);
    assert!(pool.contains(&daily::word(daily::FIRST_DAY)));
}
