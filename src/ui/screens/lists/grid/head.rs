//! The role of each column, which can be changed while every column is on show.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::player::list_table::{Role, Table};
use crate::state::list_editor::Mend;
use crate::ui::parts::{bare_select, unseen};

pub fn head(t: Lang, table: &Table, columns: &[usize], changeable: bool, on_mend: &Callback<Mend>) -> Html {
    let cell = |&column: &usize| {
        let own = table.roles[column];
        let options = Role::ALL.map(|role| (t.role_name(role).to_owned(), role == own));
        let on_pick = on_mend.reform(move |place: usize| Mend::Role(column, Role::ALL[place]));
        html! {
            <th scope="col" key={column} class={(own == Role::Clue).then_some("roomy")}>
                if changeable {
                    <label class="field">
                        <span class="unseen">{ t.column(column + 1) }</span>
                        { bare_select(options.into(), on_pick) }
                    </label>
                } else {
                    { t.role_name(own) }
                }
            </th>
        }
    };
    html! {
        <thead>
            <tr>
                { for columns.iter().map(cell) }
                <th scope="col" key="last">{ unseen(0, t.remove_or_use()) }</th>
            </tr>
        </thead>
    }
}
