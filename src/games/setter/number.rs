//! Setting a number.

use guesswork::engine::bulls_cows::{Code, CodeError, Game, Rules};
use yew::prelude::*;

use crate::games::bulls_cows::{CodeField, Purpose, are_pegs};
use crate::games::secret::Secret;
use crate::i18n::Lang;
use crate::widgets::hooks::{set_to, use_counter, use_lang};
use crate::widgets::{Tone, keyed, status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub masked: bool,
    pub current: Option<Code>,
    /// Whether what the field holds has been accepted.
    pub is_set: bool,
    pub on_secret: Callback<Secret>,
    pub on_edit: Callback<()>,
}

#[derive(Clone, Copy)]
struct Refusal {
    error: CodeError,
    /// Under other rules it no longer holds.
    rules: Rules,
}

#[function_component]
pub fn NumberForm(&Props { rules, masked, current, is_set, ref on_secret, ref on_edit }: &Props) -> Html {
    let t = use_lang();
    let refusal = use_state(|| None::<Refusal>);
    let refusals = use_counter();
    let masked_secrets = use_counter();

    let on_enter = Callback::from({
        let refusal = refusal.setter();
        let on_secret = on_secret.clone();
        move |code: Result<Code, CodeError>| match code.and_then(|code| Game::new(rules, code)) {
            Ok(game) => {
                if masked {
                    masked_secrets.increment.emit(());
                }
                on_secret.emit(Secret::Number(game));
            }
            Err(error) => {
                refusal.set(Some(Refusal { error, rules }));
                refusals.increment.emit(());
            }
        }
    });
    let withdraw_refusal = set_to(&refusal, None);
    let on_edit = on_edit.clone();
    let on_draft = Callback::from(move |code: Option<Code>| {
        withdraw_refusal.emit(());
        // Putting the secret back into its field is no change.
        if code.is_none() || code != current {
            on_edit.emit(());
        }
    });
    let line = match *refusal {
        Some(refusal) if refusal.rules == rules => {
            let text = if masked { refusal.masked_text(t) } else { refusal.text(t) };
            Tone::Refusal.repeatable_line(refusals.count, &text)
        }
        _ if is_set => Tone::Prompt.line(t.secret_is_set()),
        _ => Tone::Prompt.line(&t.enter_code(rules)),
    };
    let purpose = if masked { Purpose::HiddenSecret } else { Purpose::Secret };
    html! {
        <>
            { status(vec![line]) }
            // The next player's field is masked, even if the last one peeked.
            { keyed(masked_secrets.count, html! { <CodeField {rules} {purpose} initial={current} {on_enter} {on_draft} /> }) }
        </>
    }
}

impl Refusal {
    fn text(self, t: Lang) -> String {
        t.code_error(self.rules, self.error)
    }

    /// It names no digit that the secret may still have.
    fn masked_text(self, t: Lang) -> String {
        match self.error {
            CodeError::Repeated(_) if are_pegs(self.rules) => t.some_peg_repeated().to_owned(),
            CodeError::Repeated(_) => t.some_digit_repeated().to_owned(),
            _ => self.text(t),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_refusal_of_a_masked_repeat_names_its_cause_but_not_its_digit() {
        let colours = Rules { repeats: false, ..Rules::COLOURS };
        for (rules, message) in [
            (Rules::default(), "A digit is repeated. Use different digits."),
            (colours, "A colour is repeated. Use different colours."),
        ] {
            let refusal = Refusal { error: rules.parse("1223").unwrap_err(), rules };
            assert_eq!(refusal.masked_text(Lang::English), message);
            assert!(!refusal.masked_text(Lang::Korean).contains('2'));
        }
    }
}
