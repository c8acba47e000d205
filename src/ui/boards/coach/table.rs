//! The table, with its bars, that both games' reviews are shown in.

use yew::prelude::*;

use crate::i18n::Hundredths;

pub fn review_table(summary: &str, headings: &[&str], rows: Vec<Html>, key: &str) -> Html {
    html! {
        <>
            <p class="lead" aria-live="polite">{ summary }</p>
            <table class="review">
                <thead>
                    <tr>
                        { for headings.iter().map(|&heading| html! { <th scope="col">{ heading }</th> }) }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
            <p class="fine-print">{ key }</p>
        </>
    }
}

/// A cell with a figure, and a smaller one under it.
pub fn cell(main: &str, under: &str) -> Html {
    html! { <td><b>{ main }</b>{ " " }<small>{ under }</small></td> }
}

/// A figure over a bar that grows from the middle. A whole guess or miss fills one side.
pub fn bar(value: Hundredths, exact: bool) -> Html {
    html! {
        <td class="bar-cell" data-sign={value.0.signum().to_string()}
            style={format!("--size:{}", value.0.abs().min(100))}>
            { format!("{}{}", if exact { "" } else { "≈" }, value.signed()) }
        </td>
    }
}
