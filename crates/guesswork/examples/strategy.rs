//! Prints the coach's whole strategy: `cargo run --release --example strategy`.

mod support;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use guesswork::engine::bulls_cows::Code;
use guesswork::solver::Coach;
use guesswork_command::{Console, Failure};
use support::RuleOptions;

const OUTPUT: &str = "\
Output: a line for each secret (5,040 with no options), with spaces between its columns.
  guesses  A column for each guess that misses, in the order that they are played
  secret   The last column, which is the winning guess
docs/coach.md says under which rules the strategy is proven to be perfect.";

/// Prints the coach's whole strategy. With no options, it is a perfect one for four different digits.
#[derive(Parser)]
#[command(name = "strategy", after_help = OUTPUT)]
struct Arguments {
    #[command(flatten)]
    rules: RuleOptions,
}

fn main() -> ExitCode {
    guesswork_command::main(strategy)
}

fn strategy(arguments: Arguments, console: &mut Console<'_>) -> Result<(), Failure> {
    let rules = arguments.rules.rules()?;
    let mut out = BufWriter::new(&mut console.out);
    for game in Coach::new().strategy(rules) {
        let guesses: Vec<String> = game.iter().map(Code::to_string).collect();
        writeln!(out, "{}", guesses.join(" "))?;
    }
    Ok(out.flush()?)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use guesswork_command::capture;

    use super::strategy;

    #[test]
    fn it_prints_a_line_for_each_secret_and_the_least_total_of_guesses() {
        let colours = ["--length", "4", "--digits", "1-6", "--repeats"];
        for (options, count, total) in [(&[][..], 5040, 26_274), (&colours, 1296, 5625)] {
            let out = capture(strategy, options).out;
            let secrets: BTreeSet<_> = out.lines().filter_map(|line| line.split(' ').next_back()).collect();
            assert_eq!(out.lines().count(), count);
            assert_eq!(secrets.len(), count);
            assert_eq!(out.split_whitespace().count(), total);
        }
    }

    #[test]
    fn an_argument_gets_help_or_a_refusal_and_no_strategy() {
        let help = capture(strategy, &["--help"]);
        assert!(help.code == 0 && help.out.contains("Output:") && !help.out.contains("0123"), "{help:?}");
        let bogus = capture(strategy, &["bogus"]);
        assert!(bogus.code == 2 && bogus.out.is_empty() && bogus.notes.contains("'bogus'"), "{bogus:?}");
    }

    #[test]
    fn bad_rules_get_their_cause_and_exit_with_2() {
        for (options, cause) in [
            ("--length 5 --digits 1-4", "5 places need 5 different digits, and 1-4 has only 4"),
            ("--length 6", "a code has 3, 4 or 5 places"),
            ("--digits 6-1", "the range is empty"),
            ("--digits 2-9", "must start at 0 or 1"),
            ("--digits 1-4 --repeats", "must end at 6, 7, 8 or 9"),
            ("--digits 0-10", "the lowest and the highest digit"),
            ("--digits 6", "the lowest and the highest digit"),
        ] {
            let run = capture(strategy, &options.split(' ').collect::<Vec<_>>());
            assert!(run.code == 2 && run.out.is_empty() && run.notes.contains(cause), "{run:?}");
        }
    }
}
