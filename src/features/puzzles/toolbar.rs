//! A puzzle's toolbar.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::puzzle::Grade;
use yew::prelude::*;

use crate::games::bulls_cows::{help, options_button};
use crate::games::toolbar::hint_key_line;
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::platform::location;
use crate::routes::Route;
use crate::widgets::hooks::use_preferences;
use crate::widgets::{Icon, ShareButton, SheetButton, hint_button, keep_focus};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: PuzzleName,
    pub rules: Rules,
    pub grade: Grade,
    /// Only the ladder has one, and with it the way to the printed puzzles.
    pub grade_button: Option<Html>,
    /// `None` once the puzzle is finished.
    pub on_hint: Option<Callback<()>>,
}

#[function_component]
pub fn Toolbar(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    html! {
        <div class="toolbar">
            <SheetButton icon={Icon::Help} label={t.help()} title={t.puzzles()}>
                <p>{ t.puzzle_help() }</p>
                <p>{ t.remarks_explained() }</p>
                { help(t, props.rules, preferences.settings.notation) }
                { hint_key_line(t) }
            </SheetButton>
            { props.grade_button.clone() }
            { options_button(&preferences) }
            if let Some(on_hint) = props.on_hint.clone() {
                <span style="display:contents" onmousedown={keep_focus()}>
                    { hint_button("tool", html! { <>{ Icon::Hint.view() }<span>{ t.hint() }</span></> }, on_hint) }
                </span>
            }
            <ShareButton class="tool" label={t.share()} text={invitation(t, &props.name, props.grade)} />
            if props.grade_button.is_some() {
                <a class="tool" href={Route::PuzzlePaper.to_string()} aria-label={t.print_puzzles()}>
                    { Icon::Pencil.view() }{ t.print() }
                </a>
            }
        </div>
    }
}

fn invitation(t: Lang, name: &PuzzleName, grade: Grade) -> String {
    let route = match name {
        PuzzleName::Daily(date) => Route::DailyPuzzle(Some(*date)),
        name => Route::LinkedPuzzle(puzzle_name::write(name)),
    };
    let link = location::absolute(&route.to_string());
    format!("{} · {} · {}\n{link}", t.app_name(), t.puzzles(), t.grade(grade))
}
