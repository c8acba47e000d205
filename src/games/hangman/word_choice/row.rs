//! The row above the picture: the chip that opens the choice of words, and the word's topic.

use guesswork::engine::hangman::Word;
use yew::prelude::*;

use super::sheet::{self, SHEET};
use crate::games::round::{HangmanRound, Origin};
use crate::i18n::Lang;
use crate::widgets::hooks::{Packs, set_to, use_files, use_lang, use_layout_effect};
use crate::widgets::{Placement, keep_focus, labelled_button, screen_reader_only};
use crate::words::pack::Pack;
use crate::words::pack_file::{self, CATALOGUE, FileSet};
use crate::words::selection::Selection;

/// The sheet of the choice of words, and what opens it.
pub struct WordChoice {
    pub on_open: Callback<()>,
    /// Empty while it is closed.
    pub sheet: Html,
}

/// `entered` counts what has been entered on the board.
#[hook]
pub fn use_word_choice(round: &HangmanRound, entered: usize) -> WordChoice {
    let open = use_state_eq(|| false);
    let on_close = set_to(&open, false);
    // A sheet that failed to load leaves a message, which goes when the game goes on.
    use_layout_effect(entered, {
        let on_close = on_close.clone();
        move || {
            if entered > 0 {
                on_close.emit(());
            }
        }
    });
    let sheet = if *open {
        SHEET.show(Placement::Inline, sheet::Props { round: round.clone(), on_close })
    } else {
        Html::default()
    };
    WordChoice { on_open: set_to(&open, true), sheet }
}

/// What a player is told for free.
enum Source {
    Pack(Selection, Word),
    Daily(Word),
    /// Knowing its category or topic would pin a devious word down.
    Devious,
    /// A free game of a release that did not save its pack.
    Unknown,
}

/// The row. `on_choose` opens the sheet, if the player's options dealt `round`.
#[hook]
pub fn use_word_source(round: &HangmanRound, on_choose: Option<Callback<()>>) -> Html {
    let t = use_lang();
    let source = Source::of(round);
    let packs = use_files(source.as_ref().map_or(0, Source::files));
    let Some(source) = source else { return Html::default() };
    html! {
        <div class="word-source" onmousedown={keep_focus()}>
            if let Some(on_choose) = on_choose {
                { chip(t, source.name(t, &packs), on_choose) }
            }
            if let Some(caption) = source.caption(t, &packs) {
                <b key={caption.as_str()}>{ &caption }</b>
            }
        </div>
    }
}

fn chip(t: Lang, name: Option<String>, on_press: Callback<()>) -> Html {
    let purpose = if name.is_some() { screen_reader_only(t.choose_words()) } else { Html::default() };
    labelled_button("chip", Some("pack-open"), purpose, name.as_deref().unwrap_or(t.choose_words()), on_press)
}

impl Source {
    fn of(round: &HangmanRound) -> Option<Self> {
        let word = round.game.word().clone();
        match (round.meta.origin, round.selection()) {
            (Origin::Daily { .. }, _) => Some(Self::Daily(word)),
            (Origin::Free, Some(selection)) => Some(Self::Pack(selection, word)),
            (Origin::Free, None) => Some(Self::Unknown),
            (Origin::Devious, _) => Some(Self::Devious),
            _ => None,
        }
    }

    fn files(&self) -> FileSet {
        match self {
            Self::Pack(selection, _) => pack_file::files_of(selection.pack),
            Self::Daily(_) => CATALOGUE,
            Self::Devious | Self::Unknown => 0,
        }
    }

    fn name(&self, t: Lang, packs: &Packs) -> Option<String> {
        let Self::Pack(Selection { pack, difficulty }, _) = *self else { return None };
        let name = match pack {
            Pack::Classic => t.pack_classic().into(),
            Pack::Graded { shelf, .. } => t.graded_name(shelf),
            Pack::Category(id) => {
                let category = packs.category(id)?;
                format!("{} {}", category.emoji, t.category_name(category))
            }
        };
        match difficulty {
            Some(difficulty) => Some(format!("{name} · {}", t.difficulty_name(difficulty))),
            None => Some(name),
        }
    }

    fn caption(&self, t: Lang, packs: &Packs) -> Option<String> {
        let topic = match self {
            Self::Devious => return Some(t.devious().into()),
            // The chip names a category.
            Self::Pack(Selection { pack: Pack::Category(_), .. }, _) | Self::Unknown => return None,
            Self::Pack(_, word) => packs.find(word)?.topic,
            Self::Daily(word) => packs.catalogue?.daily_topic(word)?,
        };
        Some(t.word_topic(t.topic(topic)))
    }
}
