//! The options by which `strategy` and `advise` are told the rules.

use clap::Args;
use guesswork::engine::bulls_cows::{Highest, Length, Rules, TurnLimit, Zero};
use guesswork_command::Failure;

#[derive(Args)]
pub struct RuleOptions {
    /// The places in a code: 3, 4 or 5
    #[arg(long, value_name = "N", default_value_t = 4, allow_negative_numbers = true)]
    length: usize,
    /// The digits in use: from 0 or 1, to 6, 7, 8 or 9
    #[arg(long, value_name = "A-B", default_value = "0-9")]
    digits: String,
    /// Let a code have a digit more than once
    #[arg(long)]
    repeats: bool,
}

impl RuleOptions {
    /// The rules, with no turn limit, since that plays no part in a total.
    pub fn rules(&self) -> Result<Rules, Failure> {
        self.check().map_err(Failure::Usage)
    }

    fn check(&self) -> Result<Rules, String> {
        let Self { length: places, digits, repeats } = self;
        let Some((lowest, highest)) = range(digits) else {
            return Err(format!("--digits {digits}: give the lowest and the highest digit, as in 1-6"));
        };
        if lowest > highest {
            return Err(format!("--digits {digits}: the range is empty, since {lowest} is above {highest}"));
        }
        let count = usize::from(highest - lowest) + 1;
        if !repeats && count < *places {
            return Err(format!(
                "{places} places need {places} different digits, and {digits} has only {count}; \
                 use more digits, fewer places or --repeats"
            ));
        }
        let Some(length) = Length::of(*places) else {
            return Err(format!("--length {places}: a code has 3, 4 or 5 places"));
        };
        let zero = match lowest {
            0 => Zero::Anywhere,
            1 => Zero::Never,
            _ => return Err(format!("--digits {digits}: the digits must start at 0 or 1")),
        };
        let Some(highest) = Highest::of(highest) else {
            return Err(format!("--digits {digits}: the digits must end at 6, 7, 8 or 9"));
        };
        Ok(Rules { length, zero, highest, repeats: *repeats, limit: TurnLimit::Unlimited })
    }
}

/// Reads `1-6`, with a hyphen or the dash that the docs print.
fn range(text: &str) -> Option<(u8, u8)> {
    let (lowest, highest) = text.split_once(['-', '–'])?;
    let digit = |text: &str| text.parse().ok().filter(|&digit: &u8| digit <= 9);
    Some((digit(lowest)?, digit(highest)?))
}
