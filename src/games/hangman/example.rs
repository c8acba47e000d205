//! The sentence in which a learner sees the word used, once its game is over.

use guesswork::engine::hangman::Entry;
use yew::prelude::*;

use crate::widgets::hooks::use_packs_for;
use crate::words::pack::{Pack, Sought, find_in_sense};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub entry: Entry,
    /// The pack that the word was dealt from, if any.
    pub pack: Option<Pack>,
}

/// Nothing, while the packs have not come or if they lack the word in this sense.
#[function_component]
pub fn Example(Props { entry, pack }: &Props) -> Html {
    let sought = Sought { word: &entry.word, from_list: pack.is_none() };
    let packs = use_packs_for(&[sought], pack.unwrap_or_default());
    html! {
        if let Some(graded) = find_in_sense(&packs.words, entry) && !graded.example.is_empty() {
            <p class="in-a-sentence" lang={entry.word.language().tag()}>{ &graded.example }</p>
        }
    }
}
