//! Rewrites the page's table of par: `cargo run --release --example par`.

use std::fs;
use std::process::ExitCode;

use clap::Parser;
use guesswork::engine::bulls_cows::{Highest, Rules, Zero};
use guesswork::solver::{Coach, book};
use guesswork_command::{Console, Failure};
use guesswork_page::games::coach::par;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/coach/par.tsv");

const OUTPUT: &str = "\
Output: src/games/coach/par.tsv, with a line for each kind of code, of two columns with a tab between.
  rules    As a link names them
  guesses  Those that the coach needs on average, in thousandths";

/// Rewrites the table of par, from the opening books, or by searching where there is none.
#[derive(Parser)]
#[command(name = "par", after_help = OUTPUT)]
struct Arguments {}

fn main() -> ExitCode {
    guesswork_command::main(write_table)
}

fn write_table(Arguments {}: Arguments, _: &mut Console<'_>) -> Result<(), Failure> {
    let mut table = String::new();
    for rules in book::kinds().filter(is_offered) {
        let advice = Coach::new().advise(rules, &[], drop).expect("a game's start is a position");
        table += &par::line(rules, f64::from(advice.total) / f64::from(advice.left));
    }
    fs::write(PATH, table).map_err(|error| Failure::Failed(format!("cannot write {PATH}: {error}")))
}

fn is_offered(rules: &Rules) -> bool {
    match rules.highest {
        Highest::Nine => true,
        Highest::Eight | Highest::Six => rules.zero == Zero::Never,
        Highest::Seven => false,
    }
}
