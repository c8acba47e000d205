//! Advises on a game of Bulls and Cows: `cargo run --release --example advise -- 0123:1B1C 0456:0B1C`.

mod support;

use std::process::ExitCode;

use clap::Parser;
use guesswork::engine::bulls_cows::{CodeError, Rules, Score, Turn};
use guesswork::solver::{Coach, HistoryError};
use guesswork_command::{Console, Failure};
use support::RuleOptions;

const OUTPUT: &str = "\
Output: one line of three columns, with tabs between.
  guess  The best next guess
  left   How many secrets are still possible
  total  The further guesses that perfect play needs, this one included, summed over those secrets
Where the game is too large to prove the guess best, a fourth column says `estimate`.";

/// Prints the best guess in a game, which has four different digits unless the options say otherwise.
#[derive(Parser)]
#[command(name = "advise", after_help = OUTPUT)]
struct Arguments {
    /// The turns so far, as in: advise 0123:1B1C 0456:0B1C
    #[arg(value_name = "GUESS:VERDICT")]
    turns: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
}

fn main() -> ExitCode {
    guesswork_command::main(advise)
}

fn advise(arguments: Arguments, console: &mut Console<'_>) -> Result<(), Failure> {
    let rules = arguments.rules.rules()?;
    // A script may pass the whole history as one argument.
    let texts: Vec<&str> = arguments.turns.iter().flat_map(|turns| turns.split_whitespace()).collect();
    let mut turns = Vec::new();
    for text in &texts {
        turns.push(parse_turn(rules, text).map_err(|problem| Failure::Usage(format!("{text}: {problem}")))?);
    }
    let advice = Coach::new()
        .advise(rules, &turns, |_estimate| {})
        .map_err(|error| Failure::Usage(explain(error, &texts)))?;
    let label = if advice.exact { "" } else { "\testimate" };
    writeln!(console.out, "{}\t{}\t{}{label}", advice.guess, advice.left, advice.total)?;
    Ok(())
}

fn explain(error: HistoryError, texts: &[&str]) -> String {
    match error {
        HistoryError::Contradiction(turns) => {
            let clashing: Vec<&str> = turns.into_iter().map(|turn| texts[turn]).collect();
            format!("no secret gives {}", clashing.join(" and "))
        }
        HistoryError::Over => "the game has already been won".into(),
        other => other.to_string(),
    }
}

fn parse_turn(rules: Rules, text: &str) -> Result<Turn, String> {
    let (guess, verdict) = text.split_once(':').ok_or("a turn is a guess, a colon and a verdict")?;
    let guess = rules.parse(guess).map_err(|error| match error {
        CodeError::NotADigit(other) => format!("{other:?} is not a digit"),
        CodeError::WrongLength { expected, found } => format!("a guess has {expected} digits, not {found}"),
        CodeError::Repeated(digit) => format!("the guess repeats {digit}"),
        CodeError::HasZero => "the guess has 0, and the digits are 1-9".into(),
        CodeError::OutOfRange { digit, lowest, highest } => {
            format!("the guess has {digit}, and the digits are {lowest}-{highest}")
        }
        other => other.to_string(),
    })?;
    match verdict.to_ascii_uppercase().as_bytes() {
        &[bulls @ b'0'..=b'9', b'B', cows @ b'0'..=b'9', b'C'] => {
            Ok(Turn { guess, score: Score { bulls: bulls - b'0', cows: cows - b'0' } })
        }
        _ => Err("a verdict looks like 1B2C".into()),
    }
}

#[cfg(test)]
mod tests {
    use guesswork_command::capture;

    use super::advise;

    #[test]
    fn it_prints_a_guess_the_secrets_left_and_the_total() {
        assert_eq!(capture(advise, &[]).out, "0123\t5040\t26274\n");
        assert_eq!(capture(advise, &["0123:3B0C", "0142:2b2c"]).out, "0124\t1\t1\n");
        assert_eq!(capture(advise, &["0123:3B0C 0142:2b2c"]).out, "0124\t1\t1\n");
    }

    #[test]
    fn under_other_rules_it_labels_an_estimate() {
        let out = |line: &str| capture(advise, &line.split(' ').collect::<Vec<_>>()).out;
        assert_eq!(out("--digits 1-6 --repeats"), "1123\t1296\t5625\n");
        assert!(out("--length 5 --digits 1-8 --repeats").ends_with("\testimate\n"));
        assert_eq!(
            out("--length 5 --digits 1-8 --repeats 11112:3B2C 21111:3B2C 12111:3B2C 11211:3B2C"),
            "11121\t1\t1\n"
        );
    }

    #[test]
    fn a_guess_that_breaks_the_rules_gets_its_cause() {
        for (line, cause) in [
            ("--digits 1-6 1237:0B1C", "the guess has 7, and the digits are 1-6"),
            ("--digits 1-9 1230:0B1C", "the guess has 0, and the digits are 1-9"),
            ("--length 5 1234:0B1C", "a guess has 5 digits, not 4"),
            ("--digits 1-6 1234:0B0C", "no secret gives 1234:0B0C"),
        ] {
            let run = capture(advise, &line.split(' ').collect::<Vec<_>>());
            assert!(run.code == 2 && run.out.is_empty() && run.notes.contains(cause), "{run:?}");
        }
    }

    #[test]
    fn a_bad_history_gets_its_cause_and_exits_with_2() {
        for (history, cause) in [
            ("2211:0B0C", "the guess repeats 2"),
            ("0123:0B0C 0123:1B0C", "no secret gives 0123:0B0C and 0123:1B0C"),
            ("0123:4B0C", "already been won"),
        ] {
            let run = capture(advise, &[history]);
            assert!(run.code == 2 && run.out.is_empty() && run.notes.contains(cause), "{run:?}");
        }
    }
}
