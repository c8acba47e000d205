//! Form controls. All are native, so they work with any keyboard and screen reader.

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// Radio buttons that look like one segmented control.
pub fn choices<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: &[T],
    name_of: &dyn Fn(T) -> String,
    chosen: T,
    on_pick: &Callback<T>,
) -> Html {
    let radio =
        |&option: &T| radio(legend, name_of(option), option == chosen, on_pick.reform(move |_| option));
    radio_group(legend, options.iter().map(radio).collect())
}

fn radio_group(legend: &'static str, radios: Vec<Html>) -> Html {
    html! {
        <fieldset class="choices">
            <legend>{ legend }</legend>
            <div>{ for radios }</div>
        </fieldset>
    }
}

fn radio(name: &'static str, text: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label><input type="radio" {name} {checked} {onchange} /><span>{ text }</span></label> }
}

pub fn switch(
    text: &'static str,
    explanation: &'static str,
    checked: bool,
    on_toggle: &Callback<bool>,
) -> Html {
    html! {
        <label class="switch">
            <span><b>{ text }</b><small>{ explanation }</small></span>
            <input type="checkbox" role="switch" {checked} onchange={on_toggle.reform(move |_| !checked)} />
        </label>
    }
}

/// A drop-down list. Each option has its text, and whether it is the chosen one.
pub fn select(label: &'static str, options: Vec<(String, bool)>, on_pick: Callback<usize>) -> Html {
    html! { <label class="field"><span>{ label }</span>{ bare_select(options, on_pick) }</label> }
}

pub fn bare_select(options: Vec<(String, bool)>, on_pick: Callback<usize>) -> Html {
    let onchange = on_pick
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // The key makes a new element, since a browser ignores `selected` on one that has been used.
    let option = |(text, selected): (String, bool)| {
        html! {
            <option key={format!("{text}{selected}")} {selected}>{ &text }</option>
        }
    };
    html! { <select {onchange}>{ for options.into_iter().map(option) }</select> }
}

pub fn text_field(
    label: &'static str,
    test_id: &'static str,
    value: &str,
    max_length: usize,
    on_input: &Callback<String>,
) -> Html {
    let oninput =
        on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="text" data-testid={test_id} autocomplete="off" maxlength={max_length.to_string()} value={value.to_owned()}
                {oninput} />
        </label>
    }
}

/// The text of a field that keeps its own.
pub fn field_value(field: &NodeRef) -> String {
    field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
}

pub fn set_field_value(field: &NodeRef, text: &str) {
    if let Some(field) = field.cast::<HtmlInputElement>() {
        field.set_value(text);
    }
}

pub fn file_button(test_id: &'static str, text: &'static str, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button file-button">
            <span>{ text }</span>
            <input type="file" data-testid={test_id} {onchange} />
        </label>
    }
}
