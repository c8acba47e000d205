//! What the screens that use the coach share. The thinking is done in the coach's worker.

pub mod par;
mod reviews;
pub mod skill;
mod summary;
mod texts;

pub use reviews::use_reviews;
pub use summary::{Summary, TurnKind};

use yew::prelude::*;

use crate::i18n::Lang;
use crate::widgets::{Icon, SheetButton, failure};

/// What to show in place of an answer that has not come.
pub fn pending(t: Lang, retry: Option<Callback<()>>) -> Html {
    match retry {
        Some(retry) => failure(t, t.coach_failed(), retry),
        None => html! { <p class="thinking">{ t.thinking() }</p> },
    }
}

/// The live region is always there, because one that appears with its text is not announced.
pub fn hint_region(hint: Option<Html>) -> Html {
    html! { <div class="hint" aria-live="polite">{ hint }</div> }
}

pub fn review_button(t: Lang, review: Html) -> Html {
    html! {
        <SheetButton icon={Icon::Review} label={t.review()} title={t.review()} test_id={Some("review-open")} beside=true>
            { review }
        </SheetButton>
    }
}
