//! The word, as far as it is known.

use yew::prelude::*;

use crate::engine::Outcome;
use crate::engine::hangman::Game;
use crate::i18n::Lang;

/// Its text reads `E _ E _`, with `/` between words. A phrase wraps between its words.
pub fn word(t: Lang, game: &Game) -> Html {
    let over = game.outcome().is_some();
    let latest = game.tried().last().copied();
    let mut parts: Vec<Vec<Html>> = vec![Vec::new()];
    let mut text = String::new();
    for ((written, letter), seen) in game.word().cells().zip(game.seen()) {
        let (symbol, state) = match (seen, letter) {
            (Some(' '), _) => ('/', "gap"),
            (_, None) => (written, "mark"),
            (Some(_), _) if letter == latest => (written, "new"),
            (Some(_), _) => (written, "found"),
            (None, _) if over => (written, "missed"),
            (None, _) => ('_', "blank"),
        };
        if let Some(part) = parts.last_mut() {
            part.push(
                html! { <>{ if text.is_empty() { "" } else { " " } }<i data-state={state}>{ symbol }</i></> },
            );
        }
        text.push(symbol);
        if state == "gap" {
            parts.push(Vec::new());
        }
    }
    let cells = text.chars().count();
    let widest = parts.iter().map(Vec::len).max().unwrap_or(0).max(cells.min(12));
    html! {
        <div class="word" data-testid="word" role="img" tabindex="-1" aria-label={t.spelling(game)}
            data-won={(game.outcome() == Some(Outcome::Won)).then_some("")}>
            <span key={text} lang="en" style={format!("--cells:{widest}")}>
                { for parts.into_iter().map(|part| html! { <span>{ for part }</span> }) }
            </span>
        </div>
    }
}
