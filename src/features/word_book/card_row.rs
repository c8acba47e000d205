//! One word of the book: its row, and the sheet in which it is heard, marked known or removed.

use guesswork::engine::Date;
use guesswork::engine::hangman::Language;
use yew::prelude::*;

use super::description::Description;
use crate::features::vocabulary::book::{Card, WAITS};
use crate::games::hangman::SpeakButton;
use crate::i18n::{Lang, language_of};
use crate::widgets::{Sheet, button, user_text};

pub fn card_row(t: Lang, card: &Card, told: &Description, today: Date, on_open: Callback<()>) -> Html {
    let word = card.entry.word.as_str();
    let language = card.entry.word.language();
    // The clue is for one who reads the word's language.
    let shows_clue = language.tag() == t.tag() || told.meaning.is_empty();
    html! {
        <li key={card.entry.word.identity()}>
            <button type="button" class="row" onclick={on_open.reform(drop)}>
                // The word's initial keeps the column where it has no emoji.
                <i class="word-picture" aria-hidden="true" data-emoji={told.emoji} data-initial={word.chars().next().map(String::from)} />
                <span class="word-texts">
                    <b lang={language.tag()}>{ word }</b>{ " " }
                    if !matches!(language, Language::English | Language::Korean) {
                        <i class="word-language">{ t.language_name(language) }</i>{ " " }
                    }
                    <span lang={language_of(&told.meaning)}>{ user_text(&told.meaning) }</span>{ " " }
                    if shows_clue && !told.clue.is_empty() {
                        <small lang={language_of(&told.clue)}>{ user_text(&told.clue) }</small>
                    } else {
                        <small lang={language.tag()}>{ &told.example }</small>
                    }
                </span>
                { standing(t, card, today) }
            </button>
        </li>
    }
}

/// The card's box, and how long it still waits there.
fn standing(t: Lang, card: &Card, today: Date) -> Html {
    let wait = card.due.and_then(|due| usize::try_from(due.days_since(today)).ok()).unwrap_or(0);
    let pip = |stage: usize| html! { <i class={if stage < card.stage { "bull" } else { "unlit" }} /> };
    html! {
        <span>
            <span class="pips" role="img" aria-label={t.box_of(card.stage, WAITS.len())}>{ for (0..WAITS.len()).map(pip) }</span>
            if wait > 0 {
                <small>{ t.due_in(wait) }</small>
            }
        </span>
    }
}

pub struct CardActions {
    pub on_known: Callback<()>,
    pub on_remove: Callback<()>,
    pub on_close: Callback<()>,
}

pub fn card_sheet(t: Lang, card: &Card, told: &Description, actions: CardActions) -> Html {
    let CardActions { on_known, on_remove, on_close } = actions;
    let Description { emoji, part_of_speech, meaning, clue, example, .. } = told;
    html! {
        <Sheet title={card.entry.word.to_string()} {on_close}>
            <div class="word-details">
                if emoji.is_some() {
                    <i class="word-picture" aria-hidden="true" data-emoji={*emoji} />
                }
                <div>
                    <p><small>{ t.part_of_speech(part_of_speech) }</small>{ " " }<b lang={language_of(meaning)}>{ user_text(meaning) }</b></p>
                    <p lang={language_of(clue)}>{ user_text(clue) }</p>
                </div>
            </div>
            if !example.is_empty() {
                <p class="word-example" lang={card.entry.word.language().tag()}>{ example }</p>
            }
            <div class="actions">
                <SpeakButton word={card.entry.word.clone()} at_once=true />
                if card.due.is_some() {
                    { button("button", t.mark_known(), on_known) }
                }
                { button("button quiet-danger", t.remove_word(), on_remove) }
            </div>
        </Sheet>
    }
}
