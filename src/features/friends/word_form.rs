//! Setting a word, and perhaps a clue, for someone else.

use guesswork::engine::hangman::{Entry, Word, WordError, hangul};
use yew::prelude::*;

use crate::games::challenge::MAX_CLUE;
use crate::i18n::Lang;
use crate::names::tidy_name;
use crate::platform::{focus, keyboard};
use crate::widgets::forms::field_value;
use crate::widgets::hooks::{set_to, use_counter, use_lang, use_layout_effect};
use crate::widgets::{Tone, peek_button, status};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The text of its button.
    pub submit: &'static str,
    pub on_word: Callback<Entry>,
    /// Hears any edit, which makes an earlier word out of date.
    #[prop_or_default]
    pub on_edit: Callback<()>,
    /// Whether the word shows as dots.
    #[prop_or_default]
    pub masked: bool,
}

#[function_component]
pub fn WordForm(props: &Props) -> Html {
    let t = use_lang();
    let word = use_node_ref();
    let clue = use_node_ref();
    let refusal = use_state(|| None::<Refusal>);
    let submissions = use_counter();
    let peeking = use_state(|| false);
    use_layout_effect((), || focus::move_to("form input"));

    let onsubmit = {
        let word = word.clone();
        let clue = clue.clone();
        let refusal = refusal.clone();
        let on_word = props.on_word.clone();
        let is_masked = props.masked;
        move |event: SubmitEvent| {
            event.prevent_default();
            submissions.increment.emit(());
            let mut typed = keyboard::composed(&field_value(&word));
            // A phone's keyboard may take a masked field for a password's, and leave each jamo apart.
            if is_masked {
                typed = hangul::compose(hangul::keystrokes(&typed));
            }
            match read_entry(&typed, &field_value(&clue)) {
                Ok(entry) => {
                    refusal.set(None);
                    on_word.emit(entry);
                }
                Err(reason) => refusal.set(Some(reason)),
            }
        }
    };
    let withdraw_refusal = set_to(&refusal, None);
    let oninput = props.on_edit.reform(move |_| withdraw_refusal.emit(()));
    let lines = match *refusal {
        Some(refusal) => vec![Tone::Refusal.repeatable_line(submissions.count, &refusal.text(t))],
        None => Vec::new(),
    };
    html! {
        <form class="stack" {onsubmit} {oninput}>
            <div class={props.masked.then_some("with-peek")}>
                <label class="field">
                    <span>{ t.secret_word() }</span>
                    <input ref={word} type="text" data-testid="secret"
                        class={(props.masked && !*peeking).then_some("masked")}
                        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" />
                </label>
                if props.masked {
                    { peek_button(t, *peeking, set_to(&peeking, !*peeking)) }
                }
            </div>
            <label class="field">
                <span>{ t.optional_clue() }</span>
                <input ref={clue} type="text" autocomplete="off" />
            </label>
            { status(lines) }
            <button class="button primary" type="submit">{ props.submit }</button>
        </form>
    }
}

#[derive(Clone, Copy)]
enum Refusal {
    Word(WordError),
    LongClue,
}

impl Refusal {
    fn text(self, t: Lang) -> String {
        match self {
            Self::Word(error) => t.word_error(error),
            Self::LongClue => t.clue_too_long(MAX_CLUE),
        }
    }
}

fn read_entry(word: &str, clue: &str) -> Result<Entry, Refusal> {
    let word = Word::in_any_language(word).map_err(Refusal::Word)?;
    let clue = tidy_name(clue);
    if clue.chars().count() > MAX_CLUE {
        return Err(Refusal::LongClue);
    }
    Ok(Entry { word, meaning: String::new(), clue })
}
