//! The smallest Yew page with a control: the floor that `./dev bench floor` measures.

use yew::prelude::*;

#[component]
fn EmptyPage() -> Html {
    html! { <button data-testid="ready">{ "Ready" }</button> }
}

fn main() {
    yew::Renderer::<EmptyPage>::new().render();
}
