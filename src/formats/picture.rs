//! Which drawing counts the misses in Hangman.

use serde::{Deserialize, Serialize};

/// A picture with nine stages, one for each miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    /// The classic drawing.
    #[default]
    Gallows,
    /// A gentler one, for young classes.
    Balloons,
}
