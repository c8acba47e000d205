//! `GameSelector`.

use gloo::utils::{document, document_element};
use guesswork::engine::hangman::Word;
use guesswork_page::GameSelector;
use guesswork_page::for_tests::open_store;
use guesswork_page::game_kind::Kind;
use guesswork_page::games::history::free_game_slot;
use guesswork_page::games::round::{HangmanRound, Origin, Round, RoundMeta};
use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use crate::page::Page;

fn link_text(page: &Page, route: &str) -> String {
    page.find(&format!("a[href='#/{route}']")).expect(route).text_content().unwrap()
}

#[wasm_bindgen_test]
async fn it_names_both_games_and_leads_to_each_way_of_playing() {
    let page = Page::open("ko", html! { <GameSelector /> }).await;
    assert!(link_text(&page, "bulls-and-cows").contains("숫자야구"));
    assert!(link_text(&page, "hangman").contains("단어 맞히기"));
    for route in [
        "bulls-and-cows/daily",
        "hangman/daily",
        "puzzle/daily",
        "today",
        "words/lesson",
        "bulls-and-cows/puzzles",
        "bulls-and-cows/friends",
        "bulls-and-cows/computer",
        "hangman/friends",
        "stats",
        "lists",
    ] {
        assert_ne!(link_text(&page, route), "");
    }
}

#[wasm_bindgen_test]
async fn the_switch_changes_the_texts_the_title_and_the_language_of_the_page() {
    let page = Page::open("en", html! { <GameSelector /> }).await;
    page.assert_says("selector", "Bulls and Cows");
    page.click("한국어").await;
    page.assert_says("selector", "숫자야구");
    assert_eq!(document().title(), "맞혀봐");
    assert_eq!(document_element().get_attribute("lang").unwrap(), "ko");
}

#[wasm_bindgen_test]
async fn only_a_game_that_has_been_begun_is_marked_as_in_progress() {
    let mut round =
        HangmanRound::new(RoundMeta::new("a".into(), Origin::Free), "cat".parse::<Word>().unwrap().into());
    round.game.guess("A".parse().unwrap()).unwrap();
    open_store().update(&free_game_slot(Kind::Hangman), |_| Some(Round::Hangman(round)));
    let page = Page::open("en", html! { <GameSelector /> }).await;
    assert!(link_text(&page, "hangman").contains("In progress"));
    assert!(!link_text(&page, "bulls-and-cows").contains("In progress"));
}
