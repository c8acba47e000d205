//! Playing what a teacher's link holds: a list, or a homework.

use std::rc::Rc;

use yew::prelude::*;

use super::assignment::Homework;
use super::list_game::ListGame;
use crate::features::lists::shared_list::SharedList;
use crate::i18n::Lang;
use crate::links::envelope::LinkError;
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::{Screen, link, notice_card};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

#[function_component]
pub fn SharedListGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let game = use_memo((), |()| Ok(html! { <ListGame list={Rc::new(SharedList::from_token(token)?)} /> }));
    screen(t, t.hangman(), &game)
}

#[function_component]
pub fn HomeworkGame(Props { token }: &Props) -> Html {
    let t = use_lang();
    let game = use_memo((), |()| {
        let homework = Rc::new(Homework::from_token(token)?);
        let list = Rc::new(homework.as_list());
        Ok(html! { <ListGame {list} homework={Some(homework)} /> })
    });
    screen(t, t.homework_screen(), &game)
}

fn screen(t: Lang, title: &'static str, game: &Result<Html, LinkError>) -> Html {
    let content = match game {
        Ok(game) => game.clone(),
        Err(error) => notice_card(t.link_error(*error), link("button", &Route::Selector, t.home())),
    };
    html! { <Screen {title}>{ content }</Screen> }
}
