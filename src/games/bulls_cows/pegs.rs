//! Which games are played with coloured pegs. It follows from the rules, so no link or save has to say.

use guesswork::engine::bulls_cows::{Highest, Rules, Zero};

/// Whether the digits are 1–8 or fewer, each of which has a peg.
pub fn are_pegs(rules: Rules) -> bool {
    rules.zero == Zero::Never && rules.highest != Highest::Nine
}
