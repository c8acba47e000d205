//! Shows a workbook's number as what it stands for: Excel keeps dates and times as counts of days.

#[derive(Clone, Copy)]
pub enum NumberFormat {
    Plain,
    Percent,
    Date,
    /// What Korean Excel makes of a typed `12월 25일`. The year is only the one in which it was typed.
    MonthAndDay,
    Time,
}

impl NumberFormat {
    pub fn built_in(id: u32) -> Self {
        match id {
            9 | 10 => Self::Percent,
            14..=17 | 22 | 27..=31 | 34..=36 | 50..=58 => Self::Date,
            18..=21 | 32 | 33 | 45..=47 => Self::Time,
            _ => Self::Plain,
        }
    }

    pub fn of_code(code: &str) -> Self {
        // Quotes hold literal text, and brackets hold colours and locales.
        let symbols = code.split(['"', '[', ']']).step_by(2).collect::<String>().to_ascii_lowercase();
        if code.contains('월') && symbols.contains('d') && !symbols.contains('y') {
            Self::MonthAndDay
        } else if symbols.contains(['y', 'd']) {
            Self::Date
        } else if symbols.contains('h') {
            Self::Time
        } else if symbols.contains('%') {
            Self::Percent
        } else {
            Self::Plain
        }
    }

    pub fn show(self, number: f64, counts_from_1904: bool) -> String {
        const DAYS_TO_1904: u32 = 1462;
        const LAST_DAY: f64 = 2_958_465.0;
        let date = || date(number as u32 + if counts_from_1904 { DAYS_TO_1904 } else { 0 });
        match self {
            Self::Percent => format!("{}%", rounded(number * 100.0)),
            _ if !(0.0..=LAST_DAY).contains(&number) => rounded(number),
            Self::Plain => rounded(number),
            Self::Date => {
                let (year, month, day) = date();
                format!("{year}-{month:02}-{day:02}")
            }
            Self::MonthAndDay => {
                let (_, month, day) = date();
                format!("{month}월 {day}일")
            }
            Self::Time => {
                let minutes = (number.fract() * 24.0 * 60.0).round() as u32;
                format!("{}:{:02}", minutes / 60, minutes % 60)
            }
        }
    }
}

/// Hides the error of binary fractions, as Excel does.
fn rounded(number: f64) -> String {
    format!("{number:.10}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The year, month and day of Excel's day `serial`, which is 1 on 1 January 1900.
fn date(serial: u32) -> (u32, u32, u32) {
    // Excel takes 1900 for a leap year.
    let is_leap = |year: u32| {
        year == 1900 || (year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)))
    };
    const DAYS_IN_400_YEARS: u32 = 146_097;
    let cycles = serial.saturating_sub(367) / DAYS_IN_400_YEARS;
    let (mut year, mut day) = (1900, serial - cycles * DAYS_IN_400_YEARS);
    while day > 365 + u32::from(is_leap(year)) {
        day -= 365 + u32::from(is_leap(year));
        year += 1;
    }
    let mut month = 1;
    for length in [31, 28 + u32::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day <= length {
            break;
        }
        (month, day) = (month + 1, day - length);
    }
    (year + 400 * cycles, month, day)
}
