//! A board's row of Help, Options, Hint and Give up, and the sheets that it opens.

use yew::prelude::*;

use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::widgets::hooks::{set_to, use_lang, use_layout_effect};
use crate::widgets::{
    HINT_SHORTCUT, Icon, Placement, Question, Sheet, hint_button, keep_focus, labelled_button, lazy_view,
    question,
};

lazy_view!(static SHEET: OpenSheet = sheet, in play);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    pub round_id: String,
    /// How many things have been entered on the board.
    pub entered: usize,
    /// What the sheets hold. Each is mounted only while its sheet is open.
    pub help: Html,
    pub options: Html,
    pub playing: bool,
    pub no_hints: bool,
    pub on_hint: Callback<()>,
    pub on_give_up: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Help,
    Options,
    GiveUp,
}

#[derive(Clone)]
struct OpenSheet {
    content: Content,
    on_close: Callback<()>,
}

#[derive(Clone)]
enum Content {
    Help { t: Lang, kind: Kind, body: Html, has_hints: bool },
    Options { t: Lang, body: Html },
    GiveUp { t: Lang, on_yes: Callback<()> },
}

#[function_component]
pub fn Toolbar(props: &Props) -> Html {
    let t = use_lang();
    let open = use_state_eq(|| Open::Nothing);
    let on_close = set_to(&open, Open::Nothing);
    // The question is about one round, which another tab can end or replace.
    use_layout_effect((props.round_id.clone(), props.playing), {
        let open = open.clone();
        move || {
            if *open == Open::GiveUp {
                open.set(Open::Nothing);
            }
        }
    });
    // A sheet that failed to load leaves a message, which goes when the game goes on.
    use_layout_effect(props.entered, {
        let open = open.clone();
        let entered = props.entered;
        move || {
            if entered > 0 && *open != Open::Nothing {
                open.set(Open::Nothing);
            }
        }
    });
    let on_hint = {
        let on_close = on_close.clone();
        props.on_hint.reform(move |()| on_close.emit(()))
    };
    let sheet = match *open {
        Open::Nothing => None,
        Open::Help => {
            Some(Content::Help { t, kind: props.kind, body: props.help.clone(), has_hints: !props.no_hints })
        }
        Open::Options => Some(Content::Options { t, body: props.options.clone() }),
        Open::GiveUp => Some(Content::GiveUp { t, on_yes: props.on_give_up.clone() }),
    };

    // Each hint in Hangman gives a letter away, so a double tap is one. In Bulls and Cows it is two steps of one hint.
    let single_tap = if props.kind == Kind::Hangman { Some("") } else { None };
    let tool = |icon: Icon, text, on_press| labelled_button("tool", None, icon.view(), text, on_press);
    html! {
        <>
            <div class="toolbar" data-single-tap={single_tap} onmousedown={keep_focus()}>
                { tool(Icon::Help, t.help(), set_to(&open, Open::Help)) }
                { tool(Icon::Options, t.options(), set_to(&open, Open::Options)) }
                if props.playing && !props.no_hints {
                    { hint_button("tool priced", html! { <>{ Icon::Hint.view() }{ named(t.hint()) }<span>{ t.help_cost() }</span></> }, on_hint) }
                }
                if props.playing {
                    { tool(Icon::Flag, t.give_up(), set_to(&open, Open::GiveUp)) }
                }
            </div>
            // A bare `Option` would shift its siblings, and Yew would rebuild the button that has the focus.
            if let Some(content) = sheet {
                { SHEET.show(Placement::Inline, OpenSheet { content, on_close }) }
            }
        </>
    }
}

/// A button that gives the meaning or the clue.
pub fn help_button(t: Lang, name: &'static str, on_press: Callback<()>) -> Html {
    labelled_button("chip priced", None, named(name), t.help_cost(), on_press)
}

/// The name of some help, which its cost follows.
fn named(name: &'static str) -> Html {
    html! { <><b>{ name }</b>{ " " }</> }
}

/// For the help of a board that has hints.
pub fn hint_key_line(t: Lang) -> Html {
    shortcut_line(HINT_SHORTCUT, t.help_hint_key())
}

/// A sentence that begins with `keys`, whose names are English in any language.
pub fn shortcut_line(keys: &'static str, rest: &'static str) -> Html {
    html! { <p class="fine-print shortcut"><b lang="en">{ keys }</b>{ " " }{ rest }</p> }
}

fn sheet(OpenSheet { content, on_close }: OpenSheet) -> Html {
    match content {
        Content::Help { t, kind, body, has_hints } => html! {
            <Sheet title={t.game_name(kind)} {on_close}>
                { body }
                if has_hints {
                    { hint_key_line(t) }
                    <p class="fine-print">{ t.help_stars() }</p>
                }
            </Sheet>
        },
        Content::Options { t, body } => html! { <Sheet title={t.options()} {on_close}>{ body }</Sheet> },
        Content::GiveUp { t, on_yes } => question(
            t,
            Question { title: t.give_up_question(), cost: t.give_up_cost(), yes: t.give_up() },
            on_yes,
            on_close,
        ),
    }
}
