//! Hints and reviews. The thinking is done in the coach's worker, which loads on first use.

mod hint;
mod letter_hint;
mod letter_review;
mod panel;
mod review;
mod review_button;
mod skill;
mod table;
mod words;

use yew::prelude::*;

pub use hint::Hint;
pub use letter_hint::LetterHint;
pub use letter_review::LetterReview;
pub use review::Review;
pub use review_button::ReviewButton;
pub use skill::Skill;
pub use words::{coach_words, needs_graded};

use super::parts::failure;
use crate::i18n::Lang;

/// What to show in place of an answer that has not come.
pub fn pending(t: Lang, retry: Option<Callback<()>>) -> Html {
    match retry {
        Some(retry) => failure(t, t.coach_failed(), retry),
        None => html! { <p class="thinking">{ t.thinking() }</p> },
    }
}
