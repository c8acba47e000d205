//! A board's one quiet row, and the sheets that it opens.

use yew::prelude::*;

use super::hooks::sets;
use super::parts::{Icon, Sheet, keep_focus, labelled_button, question};
use super::shell::use_shell;
use super::{bulls_cows, hangman};
use crate::engine::bulls_cows::Notation;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// That of a Bulls and Cows game; `None` for Hangman.
    pub notation: Option<Notation>,
    pub playing: bool,
    pub on_hint: Callback<()>,
    pub on_give_up: Callback<()>,
}

#[derive(Clone, Copy)]
enum Open {
    Nothing,
    Help,
    Options,
    GiveUp,
}

#[function_component]
pub fn Toolbar(props: &Props) -> Html {
    let shell = use_shell();
    let t = shell.lang;
    let open = use_state(|| Open::Nothing);
    let on_close = sets(&open, Open::Nothing);
    let sheet = |title: &'static str, body: Html| {
        html! {
            <Sheet {title} on_close={on_close.clone()}>{ body }</Sheet>
        }
    };
    let sheet = match (*open, props.notation) {
        (Open::Nothing, _) => Html::default(),
        (Open::Help, Some(notation)) => sheet(t.bulls_cows(), bulls_cows::help(t, notation)),
        (Open::Help, None) => sheet(t.hangman(), hangman::help(t)),
        (Open::Options, Some(_)) => sheet(t.options(), bulls_cows::options(&shell)),
        (Open::Options, None) => sheet(t.options(), html! { <hangman::Options /> }),
        (Open::GiveUp, _) => question(
            t,
            [t.give_up_question(), t.give_up_cost(), t.give_up()],
            props.on_give_up.clone(),
            on_close,
        ),
    };

    let tool =
        |icon: Icon, test_id, text, on_press| labelled_button("tool", test_id, icon.view(), text, on_press);
    html! {
        <>
            <div class="toolbar" onmousedown={keep_focus()}>
                { tool(Icon::Help, None, t.help(), sets(&open, Open::Help)) }
                { tool(Icon::Options, None, t.options(), sets(&open, Open::Options)) }
                if props.playing {
                    { tool(Icon::Hint, Some("hint"), t.hint(), props.on_hint.clone()) }
                    { tool(Icon::Flag, None, t.give_up(), sets(&open, Open::GiveUp)) }
                }
            </div>
            { sheet }
        </>
    }
}
