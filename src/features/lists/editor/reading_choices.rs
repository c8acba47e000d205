//! The reader's guesses, each of which the teacher can overrule. Those that it is sure of are folded away.

use std::rc::Rc;

use guesswork_import::table::{Role, Table};
use guesswork_import::{Choices, Doubt, Encoding, Found, Separator};
use yew::prelude::*;

use super::state::{Action, Reading, State, TableEdit};
use crate::features::lists::draft::Sides;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::widgets::hooks::{dispatch_action, use_lang};
use crate::widgets::{button, select, switch};

/// The guesses that are shown here, in the order in which the reader makes them.
const GUESSES: [Doubt; 6] =
    [Doubt::Sheet, Doubt::Encoding, Doubt::Separator, Doubt::Roles, Doubt::Header, Doubt::Script];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ReadingChoices(Props { state, on_action }: &Props) -> Html {
    let t = use_lang();
    let open = state.are_choices_unfolded();
    let reading = state.reading_with_choices();
    // After a failure, the table on show is that of the list before.
    let table = if state.are_choices_for_a_failure() { None } else { state.table.as_ref() };
    let on_choose = on_action.reform(Action::Choose);
    let on_edit = on_action.reform(Action::EditTable);

    let mut doubted = Vec::new();
    let mut folded = Vec::new();
    for guess in GUESSES {
        let choice = match guess {
            Doubt::Header => table.map(|table| header_switch(t, table, &on_edit)),
            _ => reading.and_then(|reading| input_choice(t, guess, reading, &on_choose)),
        };
        if reading.is_some_and(|reading| reading.doubts.contains(&guess)) {
            let text = t.doubt(guess);
            doubted.push(html! { <div class="doubt" key={text}><p>{ text }</p>{ choice }</div> });
        } else {
            folded.push(choice.unwrap_or_default());
        }
    }

    let onclick = on_action.reform(move |event: MouseEvent| {
        event.prevent_default();
        Action::UnfoldChoices(!open)
    });
    html! {
        <>
            <>{ for doubted }</>
            <details class="folded reading-choices" {open}>
                <summary {onclick}>{ t.reading_choices() }</summary>
                if open {
                    <div>
                        { for folded }
                        if table.is_some_and(|table| table.column(Role::Clue).is_none()) {
                            { button("chip", t.add_clues(), dispatch_action(&on_edit, TableEdit::AddColumn(Role::Clue))) }
                        }
                    </div>
                }
            </details>
        </>
    }
}

/// The choice that has the text or the file read again without `guess`, if the reader made that guess.
fn input_choice(t: Lang, guess: Doubt, reading: &Reading, on_choose: &Callback<Choices>) -> Option<Html> {
    let found = reading.found.as_ref()?;
    let choices = reading.choices;
    let choice = match guess {
        Doubt::Sheet if found.sheets.len() > 1 => sheet_select(t, found, choices, on_choose),
        Doubt::Encoding if reading.has_encoding() => {
            let chosen = choices.encoding.or(found.encoding);
            let on_pick = on_choose.reform(move |encoding| Choices { encoding, separator: None, ..choices });
            select_or_automatic(t, t.encoding(), &Encoding::ALL, Lang::encoding_name, chosen, on_pick)
        }
        Doubt::Separator if found.separator.is_some() => {
            let chosen = choices.separator.or(found.separator);
            let on_pick = on_choose.reform(move |separator| Choices { separator, ..choices });
            select_or_automatic(t, t.separator(), &Separator::ALL, Lang::separator_name, chosen, on_pick)
        }
        Doubt::Roles if found.rearranged || choices.keep_layout => {
            let on_switch = on_choose.reform(move |is_on: bool| Choices { keep_layout: !is_on, ..choices });
            switch(t.rearrange(), t.rearrange_explained(), !choices.keep_layout, &on_switch)
        }
        _ => return None,
    };
    Some(choice)
}

fn header_switch(t: Lang, table: &Table, on_edit: &Callback<TableEdit>) -> Html {
    let on_switch = on_edit.reform(TableEdit::SetHeader);
    switch(t.first_row_is_header(), t.header_explained(), table.has_header(), &on_switch)
}

fn sheet_select(t: Lang, found: &Found, choices: Choices, on_choose: &Callback<Choices>) -> Html {
    let chosen = choices.sheet.unwrap_or(found.sheet);
    let options = found.sheets.iter().enumerate().map(|(index, name)| (isolated(name), index == chosen));
    let afresh = Sides::begun_on(choices.page).choices();
    let on_pick = on_choose.reform(move |sheet| Choices { sheet: Some(sheet), ..afresh });
    select(t.sheet(), options.collect(), on_pick)
}

/// A drop-down list of `values`, after an option that leaves the choice to the reader.
fn select_or_automatic<T: Copy + PartialEq, Name: Into<String>>(
    t: Lang,
    label: &'static str,
    values: &'static [T],
    name_of: fn(Lang, T) -> Name,
    chosen: Option<T>,
    on_pick: Callback<Option<T>>,
) -> Html {
    let mut options = vec![(t.automatic().to_owned(), chosen.is_none())];
    for &value in values {
        options.push((name_of(t, value).into(), Some(value) == chosen));
    }
    let on_index = on_pick.reform(|index: usize| if index == 0 { None } else { Some(values[index - 1]) });
    select(label, options, on_index)
}
