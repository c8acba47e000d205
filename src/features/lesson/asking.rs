//! The two boards on which a lesson asks a word.

use yew::prelude::*;
use yew::props;

use super::plan::Turn;
use super::question::{Question, whole_sentence};
use super::saved::lesson_word_slot;
use super::state::Reply;
use super::workflow::Materials;
use crate::games::round::HangmanRound;
use crate::games::spelling::SpellingBoard;
use crate::games::{AfterGame, HangmanProps, Next, ReplayDialog, hangman_board};
use crate::routes::Route;
use crate::widgets::hooks::{dispatch_action, go_to, use_packs};
use crate::words::spelling::{fits_too, has_a_twin};

pub fn guessing_board(
    turn: &Turn,
    round: HangmanRound,
    materials: &Materials,
    banner: Html,
    on_reply: &Callback<Reply>,
) -> Html {
    let has_twin = has_a_twin(&turn.entry, materials.packs.iter().map(|word| &word.entry));
    let names_language = materials.names_languages();
    let after = AfterGame {
        next: Next::Word,
        on_again: on_reply.reform(|_finished| Reply::MoveOn),
        on_quit: go_to(Route::Selector),
        note: whole_sentence(turn),
    };
    hangman_board(props!(HangmanProps {
        round,
        slot: lesson_word_slot(),
        only_given_round: true,
        banner,
        prompt: Some(html! { <Question turn={turn.clone()} {has_twin} {names_language} /> }),
        after,
    }))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub materials: Materials,
    pub banner: Html,
    pub on_reply: Callback<Reply>,
}

#[function_component]
pub fn Spelling(Props { turn, materials, banner, on_reply }: &Props) -> Html {
    // A word that fits too may be in any file of its language.
    let packs = use_packs(turn.pack());
    let wanted = turn.entry.clone();
    let supply = materials.supply.clone();
    let fits_too = Callback::from(move |spelt: String| {
        let graded = packs.words.iter().map(|word| &word.entry);
        fits_too(&spelt, &wanted, graded.chain(&supply.words))
    });
    let answer = if turn.recall.is_some() { Some(turn.spelt.clone()) } else { None };
    let on_again = dispatch_action(on_reply, Reply::MoveOn);
    html! {
        <SpellingBoard word={turn.entry.word.clone()} {answer} {fits_too} banner={banner.clone()}
            question={html! { <Question turn={turn.clone()} names_language={materials.names_languages()} /> }}
            on_answer={on_reply.reform(Reply::Spell)}
            ending={html! { <ReplayDialog {on_again} on_quit={go_to(Route::Selector)} next={Next::Word} /> }} />
    }
}
