//! The rules of one game of Bulls and Cows on one screen, with a worked example.

use guesswork::engine::bulls_cows::{Length, Rules, Score};
use yew::prelude::*;

use super::code_view::digit_view;
use super::pegs::are_pegs;
use super::verdict::{lamp_names, verdict};
use crate::games::toolbar::shortcut_line;
use crate::i18n::Lang;
use crate::settings::Notation;
use crate::widgets::MEMO_SHORTCUT;

/// How a digit of an example is drawn.
const COW: Option<&str> = Some("in");
const BULL: Option<&str> = Some("at");

/// A guess at 123, 1234 or 12345. It has only the digits 1 to 6, which all rules allow.
#[derive(Clone, Copy)]
struct Example {
    guess: &'static [u8],
    marks: &'static [Option<&'static str>],
}

impl Example {
    /// It scores one bull, which is the secret's 3 or 4.
    fn plain(length: Length) -> Self {
        match length {
            Length::Three => Self { guess: &[2, 1, 3], marks: &[COW, COW, BULL] },
            Length::Four => Self { guess: &[5, 1, 2, 4], marks: &[None, COW, COW, BULL] },
            Length::Five => Self { guess: &[6, 1, 2, 4, 3], marks: &[None, COW, COW, BULL, COW] },
        }
    }

    /// Of its two 1s, only one counts.
    fn with_repeats(length: Length) -> Self {
        let places = length.digits();
        Self { guess: &[1, 1, 2, 2, 2][..places], marks: &[BULL, None, COW, None, None][..places] }
    }

    fn score(self) -> Score {
        let count = |wanted| self.marks.iter().filter(|&&mark| mark == wanted).count() as u8;
        Score { bulls: count(BULL), cows: count(COW) }
    }

    fn rows(self, t: Lang, rules: Rules, notation: Notation) -> Html {
        let tile = |digit, state: Option<&'static str>| html! { <i data-state={state}>{ digit_view(rules, digit) }</i> };
        let secret = (1..=self.guess.len() as u8).map(|digit| tile(digit, None));
        let guess = self.guess.iter().zip(self.marks).map(|(&digit, &mark)| tile(digit, mark));
        html! {
            <>
                <div class="example-row">
                    <span>{ t.example_secret() }</span>
                    <span class="digits">{ for secret }</span>
                </div>
                <div class="example-row">
                    <span>{ t.example_guess() }</span>
                    <span class="digits">{ for guess }</span>
                    { verdict(t, self.score(), rules.length, notation) }
                </div>
            </>
        }
    }
}

pub fn help(t: Lang, rules: Rules, notation: Notation) -> Html {
    let names = lamp_names(t, rules, notation);
    let bull = if rules.length == Length::Three { 3 } else { 4 };
    let bull_line = if are_pegs(rules) { t.example_bull_peg(bull) } else { t.example_bull(bull) };
    let cows_line = if rules.length == Length::Five { t.example_three_cows() } else { t.example_cows() };
    html! {
        <>
            <p>{ t.rules_explained(rules) }</p>
            <div class="example">
                { Example::plain(rules.length).rows(t, rules, notation) }
                <p><i class="bull" /><b>{ names.bull }</b><br />{ bull_line }</p>
                <p><i class="cow" /><b>{ names.cow }</b><br />{ cows_line }</p>
            </div>
            if rules.repeats {
                <div class="example">
                    { Example::with_repeats(rules.length).rows(t, rules, notation) }
                    <p>{ t.example_repeats() }</p>
                </div>
            }
            <p>{ if are_pegs(rules) { t.help_memo_pegs() } else { t.help_memo() } }</p>
            { shortcut_line(MEMO_SHORTCUT, t.help_memo_key()) }
        </>
    }
}

#[cfg(test)]
mod tests {
    use guesswork::engine::bulls_cows::Game;

    use super::*;

    #[test]
    fn each_example_is_marked_as_the_engine_scores_it() {
        for length in Length::ALL {
            let rules = Rules { length, ..Rules::COLOURS };
            let secret = rules.parse(&"12345"[..length.digits()]).unwrap();
            for example in [Example::plain(length), Example::with_repeats(length)] {
                let guess = example.guess.to_vec().try_into().unwrap();
                assert_eq!(Game::new(rules, secret).unwrap().guess(guess).unwrap(), example.score());
            }
        }
    }
}
