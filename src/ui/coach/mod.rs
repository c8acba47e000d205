//! Hints and reviews. The thinking is done in the coach's worker, which loads on first use.

mod hint;
mod letter_hint;
mod letter_review;
mod review;
mod skill;

use std::rc::Rc;

use yew::prelude::*;

pub use hint::Hint;
pub use letter_hint::LetterHint;
pub use letter_review::LetterReview;
pub use review::Review;
pub use skill::Skill;

use super::hangman::{coach_words, needs_graded};
use super::hooks::use_packs;
use super::parts::{Icon, failure, icon_button, keep_focus};
use crate::engine::hangman::Word;
use crate::i18n::Lang;
use crate::player::round::HangmanRound;

/// What a hint has said so far, and its figures as `data-` attributes.
#[derive(Default)]
struct Panel {
    left: Option<usize>,
    guess: Option<String>,
    total: Option<u32>,
    lines: Vec<Html>,
}

impl Panel {
    fn say(&mut self, class: &'static str, text: &str) {
        self.lines.push(html! { <p {class} key={text}>{ text }</p> });
    }

    fn view(self, t: Lang, on_close: &Callback<()>) -> Html {
        html! {
            <div class="advice" data-testid="advice" data-left={self.left.map(|left| left.to_string())}
                data-guess={self.guess} data-total={self.total.map(|total| total.to_string())} onmousedown={keep_focus()}>
                <div>{ for self.lines }</div>
                { icon_button(Icon::Close, t.close_hint(), on_close.clone()) }
            </div>
        }
    }
}

/// The live region is always there, because one that appears with its text is not announced.
fn hint_region(panel: Option<Html>) -> Html {
    html! { <div class="hint" aria-live="polite">{ panel }</div> }
}

/// What to show in place of an answer that has not come.
pub fn pending(t: Lang, retry: Option<Callback<()>>) -> Html {
    match retry {
        Some(retry) => failure(t, t.coach_failed(), retry),
        None => html! { <p class="thinking">{ t.thinking() }</p> },
    }
}

/// The words that the coach is to consider, once `wanted`; or, until they arrive, how to retry.
#[hook]
fn use_coach_words(
    round: &HangmanRound,
    given: &Option<Rc<[Word]>>,
    wanted: bool,
) -> Result<Vec<Word>, Option<Callback<()>>> {
    let packs = use_packs(wanted && given.is_none() && needs_graded(round));
    if !wanted || !packs.ready {
        return Err(packs.retry);
    }
    Ok(given.clone().unwrap_or_else(|| coach_words(round, &packs)).to_vec())
}
