//! Setting a word, and perhaps a clue.

use guesswork::engine::hangman::{Entry, Word, WordError, hangul};
use yew::prelude::*;

use crate::games::challenge::MAX_CLUE;
use crate::games::secret::Secret;
use crate::i18n::Lang;
use crate::names::tidy_name;
use crate::platform::{focus, keyboard};
use crate::widgets::forms::{field_value, set_field_value};
use crate::widgets::hooks::{set_to, use_counter, use_lang, use_layout_effect};
use crate::widgets::{Tone, peek_button, status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub masked: bool,
    pub current: Option<Entry>,
    /// Whether what the fields hold has been accepted.
    pub is_set: bool,
    pub on_secret: Callback<Secret>,
    pub on_edit: Callback<()>,
}

#[function_component]
pub fn WordForm(props: &Props) -> Html {
    let t = use_lang();
    let word = use_node_ref();
    let clue = use_node_ref();
    let refusal = use_state(|| None::<Refusal>);
    let submissions = use_counter();
    let peeking = use_state(|| false);
    use_layout_effect((), {
        let word = word.clone();
        let clue = clue.clone();
        let current = props.current.clone();
        move || match current {
            Some(entry) => {
                set_field_value(&word, entry.word.as_str());
                set_field_value(&clue, &entry.clue);
            }
            None => focus::move_to("[data-testid=secret]"),
        }
    });

    let onsubmit = {
        let word = word.clone();
        let clue = clue.clone();
        let refusal = refusal.clone();
        let on_secret = props.on_secret.clone();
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
                Ok(entry) => on_secret.emit(Secret::Word(entry)),
                Err(reason) => refusal.set(Some(reason)),
            }
        }
    };
    let withdraw_refusal = set_to(&refusal, None);
    let oninput = props.on_edit.reform(move |_| withdraw_refusal.emit(()));
    let mut lines = Vec::new();
    if let Some(refusal) = *refusal {
        let text = if props.masked { refusal.masked_text(t) } else { refusal.text(t) };
        lines.push(Tone::Refusal.repeatable_line(submissions.count, &text));
    }
    html! {
        <form class="card" {onsubmit} {oninput}>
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
            if !props.is_set {
                <button class="button primary" type="submit">
                    { if props.masked { t.start() } else { t.make_link() } }
                </button>
            }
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

    /// It names no letter of the word.
    fn masked_text(self, t: Lang) -> String {
        match self {
            Self::Word(WordError::LoneJamo(_)) => t.some_lone_jamo().to_owned(),
            Self::Word(WordError::OtherAlphabet(_)) => t.some_other_alphabet().to_owned(),
            _ => self.text(t),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_refusal_of_a_masked_word_names_none_of_its_letters() {
        for typed in ["고양ㅇ", "котu"] {
            let refusal = read_entry(typed, "").unwrap_err();
            let names_a_letter = |text: String| text.contains(['“', '(']);
            for t in Lang::ALL {
                assert!(names_a_letter(refusal.text(t)), "{typed}");
                assert!(!names_a_letter(refusal.masked_text(t)), "{typed}");
            }
        }
    }
}
