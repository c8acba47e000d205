//! Things that the page says: the status line, waiting, failure, and a win.

use std::rc::Rc;

use guesswork::engine::Outcome;
use yew::prelude::*;

use super::buttons::button;
use super::hooks::Stored;
use super::styled::styled;
use crate::i18n::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Prompt,
    News,
    Hit,
    Miss,
    /// The device must change hands.
    Handover,
    Question,
    Refusal,
    Ended(Outcome),
}

impl Tone {
    /// One paragraph of a status. Its key makes a new element whenever the text changes, so that it is
    /// announced, and appears even if an extension has replaced the old text.
    pub fn line(self, text: &str) -> Html {
        self.repeatable_line(0, text)
    }

    /// A line that is also announced again, with the same text, whenever `serial` changes.
    pub fn repeatable_line(self, serial: usize, text: &str) -> Html {
        self.drawn_line(serial, text, text.into())
    }

    /// A repeatable line whose `text` is shown as `content`, which may have pictures in it.
    pub fn drawn_line(self, serial: usize, text: &str, content: Html) -> Html {
        let tone = match self {
            Self::Prompt => "prompt",
            Self::News => "news",
            Self::Hit => "hit",
            Self::Miss => "miss",
            Self::Handover => "handover",
            Self::Question => "question",
            Self::Refusal => "refusal",
            Self::Ended(Outcome::Won) => "won",
            Self::Ended(Outcome::Lost) => "lost",
        };
        html! { <p key={format!("{serial}{text}")} data-tone={tone}>{ content }</p> }
    }
}

/// The line that ends a lost game. The rules have it in English in every language.
pub fn game_over(rest: Html) -> Html {
    html! { <p key="game-over" data-tone="lost"><span lang="en">{ "Game Over" }</span>{ rest }</p> }
}

/// A board's live region. Only lines that are new are read out.
pub fn status(lines: Vec<Html>) -> Html {
    debug_assert!(lines.iter().all(Html::has_key), "a line with no key has its neighbours said again");
    html! {
        <div class="status" role="status" aria-live="polite" aria-atomic="false" data-testid="status">
            { for lines }
        </div>
    }
}

/// Words for screen readers alone.
pub fn screen_reader_only(text: &str) -> Html {
    screen_reader_line(0, text)
}

/// Words of a status for screen readers alone. They are said again whenever `serial` changes.
pub fn screen_reader_line(serial: usize, text: &str) -> Html {
    html! { <span class="screen-reader-only" key={format!("{serial} {text}")}>{ format!(" {text} ") }</span> }
}

pub fn alert(text: &str) -> Html {
    html! { <div role="alert">{ Tone::Refusal.line(text) }</div> }
}

pub fn waiting(t: Lang) -> Html {
    html! { <p class="waiting" role="status">{ t.loading() }</p> }
}

pub fn failure(t: Lang, text: &str, retry: Callback<()>) -> Html {
    html! { <div class="failure" role="alert"><p>{ text }</p>{ button("button", t.retry(), retry) }</div> }
}

/// A screen's whole content, when there is nothing to play: why, and where to go instead.
pub fn notice_card(text: &str, actions: Html) -> Html {
    html! {
        <div class="notice-card">
            <span class="mark" aria-hidden="true" />
            <p class="card" role="alert">{ text }</p>
            <div class="actions">{ actions }</div>
        </div>
    }
}

/// The view of what the database holds, once it has answered.
pub fn when_stored<T>(t: Lang, stored: Stored<T>, view: impl FnOnce(Rc<T>) -> Html) -> Html {
    match stored {
        Stored::Waiting => waiting(t),
        Stored::Failed(retry) => {
            notice_card(t.storage_not_answering(), button("button primary", t.retry(), retry))
        }
        Stored::Ready(value) => view(value),
    }
}

/// The line above a board: what is being played, and links to do with it.
pub fn banner(text: &str, links: Html) -> Html {
    html! { <div class="banner"><b key={text}>{ text }</b>{ links }</div> }
}

pub fn confetti() -> Html {
    // Multiples of numbers that share no factor scatter the pieces with no random source.
    let piece =
        |index: u32| html! { <i style={format!("--x:{};--y:{}", index * 37 % 100, index * 53 % 100)} /> };
    styled!["shared/confetti"; html! { <div class="confetti" aria-hidden="true">{ for (0..36).map(piece) }</div> }]
}
