//! The one way to set a secret for someone else, in both games.

mod number;
mod signed_link;
mod texts;
mod word;

pub use signed_link::SignedLink;

use std::cell::Cell;

use guesswork::engine::bulls_cows::Rules;
use yew::prelude::*;

use self::number::NumberForm;
use self::word::WordForm;
use super::bulls_cows::{LimitChoice, rules_button};
use super::secret::Secret;
use crate::game_kind::Kind;
use crate::i18n::Lang;
use crate::widgets::hooks::{use_lang, use_rerender};
use crate::widgets::{Tone, sheets, use_styles};

/// What kind of secret is wanted.
#[derive(Clone, PartialEq)]
pub enum Task {
    Number {
        rules: Rules,
        /// `None` if the rules are fixed.
        on_rules: Option<Callback<Rules>>,
    },
    Word,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Task,
    /// For when the one who will guess is near: the secret shows as dots, and no message gives any of it away.
    #[prop_or_default]
    pub masked: bool,
    /// It stands above the picture.
    #[prop_or_default]
    pub heading: Html,
    /// It stands under the picture.
    pub prompt: AttrValue,
    /// The secret that has been set, if its link is on show. The fields begin with it.
    #[prop_or_default]
    pub current: Option<Secret>,
    pub on_secret: Callback<Secret>,
    /// Hears each change to the secret or its rules.
    #[prop_or_default]
    pub on_edit: Callback<()>,
    /// What takes the picture's place, if anything.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn SecretSetter(props: &Props) -> Html {
    use_styles(sheets!["bulls-cows/infield", "games/setter"]);
    let t = use_lang();
    let masked = props.masked;
    // A secret that is on show is set once, however often Enter is pressed.
    let is_set = use_ref(|| Cell::new(props.current.is_some()));
    let rerender = use_rerender();
    let on_secret = Callback::from({
        let is_set = is_set.clone();
        let rerender = rerender.clone();
        let on_secret = props.on_secret.clone();
        move |secret| {
            if !is_set.get() {
                is_set.set(!masked);
                rerender.emit(());
                on_secret.emit(secret);
            }
        }
    });
    let on_edit = Callback::from({
        let is_set = is_set.clone();
        let on_edit = props.on_edit.clone();
        move |()| {
            if is_set.replace(false) {
                rerender.emit(());
            }
            on_edit.emit(());
        }
    });
    let (code, entry) = match &props.current {
        Some(Secret::Number(game)) => (Some(game.secret()), None),
        Some(Secret::Word(entry)) => (None, Some(entry.clone())),
        None => (None, None),
    };
    let kind = match props.task {
        Task::Number { .. } => Kind::BullsCows,
        Task::Word => Kind::Hangman,
    };
    html! {
        <div class="board setter" data-game={(kind == Kind::BullsCows).then_some(kind.slug())}>
            <div class="board-view">
                { rules_line(t, &props.task, &on_edit) }
                { props.heading.clone() }
                <div class="secret-set">{ props.children.clone() }</div>
                <div class="stage" aria-live="polite"><span class="mark" />{ Tone::News.line(&props.prompt) }</div>
            </div>
            <div class="board-controls">
                if let Task::Number { rules, .. } = props.task {
                    <NumberForm {rules} {masked} current={code} is_set={is_set.get()} {on_secret} {on_edit} />
                } else {
                    <WordForm {masked} current={entry} is_set={is_set.get()} {on_secret} {on_edit} />
                }
            </div>
        </div>
    }
}

/// The rules of a number, as a button if they can be changed.
fn rules_line(t: Lang, task: &Task, on_edit: &Callback<()>) -> Html {
    let Task::Number { rules, on_rules } = task.clone() else { return Html::default() };
    let Some(on_rules) = on_rules else { return html! { <p class="variant">{ t.rules(rules) }</p> } };
    let on_edit = on_edit.clone();
    let on_change = Callback::from(move |chosen| {
        if chosen != rules {
            on_edit.emit(());
            on_rules.emit(chosen);
        }
    });
    rules_button(t, rules, LimitChoice::Offered, &on_change)
}
