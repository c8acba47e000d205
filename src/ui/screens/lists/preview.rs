//! A list as it was read: its entries, and every line that was left out, with the reason.

use yew::prelude::*;

use crate::engine::hangman::Entry;
use crate::formats::word_list::{Preview, Problem};
use crate::i18n::{Lang, language_of};

const FIRST_ROWS: usize = 200;

/// Long parts scroll inside themselves, so that `actions` are never far below.
pub fn preview(t: Lang, read: &Preview, actions: Html) -> Html {
    let mut summary =
        if read.entries.is_empty() { t.no_entries().into() } else { t.words(read.entries.len()) };
    if !read.problems.is_empty() {
        summary += &format!(" · {}", t.lines_left_out(read.problems.len()));
    }
    html! {
        <section class="card">
            <h2 aria-live="polite">{ summary }</h2>
            if !read.problems.is_empty() {
                <ul class="problems scrolls" tabindex="0" aria-label={t.lines_left_out(read.problems.len())}>
                    { for read.problems.iter().map(|problem| problem_row(t, problem)) }
                </ul>
            }
            if !read.entries.is_empty() {
                { table(t, &read.entries) }
            }
            { for read.notes.iter().map(|note| html! { <p class="fine-print">{ t.note(note) }</p> }) }
            { actions }
        </section>
    }
}

fn problem_row(t: Lang, problem: &Problem) -> Html {
    let word = |word: &str| html! { <span lang={language_of(word)}>{ word }</span> };
    html! {
        <li data-testid="list-problem">
            <b>
                { format!("{}: ", t.line(problem.line)) }
                { for problem.text.split_inclusive(char::is_whitespace).map(word) }
                { " " }
            </b>
            { t.reason(problem.reason) }
        </li>
    }
}

fn table(t: Lang, entries: &[Entry]) -> Html {
    let row = |Entry { word, meaning, clue }: &Entry| {
        html! {
            <tr data-testid="list-row" data-word={word.to_string()} data-meaning={meaning.clone()}>
                <th scope="row" lang="en">{ word.as_str() }</th>
                <td lang={language_of(meaning)}>
                    { meaning }<small lang={language_of(clue)}>{ clue }</small>
                </td>
            </tr>
        }
    };
    html! {
        <>
            <div class="scrolls" tabindex="0" role="group" aria-label={t.words(entries.len())}>
                <table class="entries">
                    <thead>
                        <tr>
                            <th scope="col">
                                { t.column_word() }</th><th scope="col">{ t.column_meaning() }
                            </th>
                        </tr>
                    </thead>
                    <tbody>{ for entries.iter().take(FIRST_ROWS).map(row) }</tbody>
                </table>
            </div>
            if entries.len() > FIRST_ROWS {
                <p class="fine-print">{ t.first_rows(FIRST_ROWS) }</p>
            }
        </>
    }
}
