//! Times the coach: `cargo run --release --example bench_coach`.

mod family;
mod games;
mod trials;

use std::error::Error;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use clap::Parser;
use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::Coach;
use guesswork_command::{Console, Failure};

const OPTIMUM: u32 = 26_274;

const COLOURS_OPTIMUM: u32 = 5625;

const OUTPUT: &str = "\
Output: a line `SOLVER proves TOTAL in SECONDS s` for each solver, and one for the coach in Colours.
  SOLVER   coach or baseline
  TOTAL    The guesses that it needs for all the secrets. Any but 26274, or 5625 in Colours, is a failure.
  SECONDS  The time that its proof took
With --games, a line of JSON for each game.
  hints    For each turn, the bytes of a request for advice and of its last reply
  review   The same for the review of the game
With --trials, a line of JSON for each game.
  review   As above
  prices   The same for each guess that is tried in that review
With --family, a line of JSON for each game under other rules.
  places   4 or 5
  hints    As above
With --totals, a heading and then a line for each book.
  book      Its file
  secrets   How many codes its rules allow
  total     The guesses that the coach's strategy takes for them all
  seconds   The time to work that strategy out
  standing  proven, or reached if a lower total may exist";

/// Times the proof of the whole game, on one core and with no book.
#[derive(Parser)]
#[command(name = "bench_coach", after_help = OUTPUT)]
struct Arguments {
    /// Another solver to time. It is given an empty line, and must print a line whose third and fifth
    /// tab-separated fields are the total and its milliseconds.
    baseline: Option<String>,
    /// Print instead the work that bench/coach.mjs gives the browser's worker
    #[arg(long, conflicts_with = "baseline")]
    games: bool,
    /// Print instead the guesses that bench/coach.mjs has the worker price
    #[arg(long, conflicts_with_all = ["baseline", "games"])]
    trials: bool,
    /// Print instead the hints that bench/coach.mjs asks for under other rules
    #[arg(long, conflicts_with_all = ["baseline", "games", "trials"])]
    family: bool,
    /// Print instead the total and time of the whole strategy under each set of rules
    #[arg(long, conflicts_with_all = ["baseline", "games", "trials", "family"])]
    totals: bool,
}

struct Proof {
    total: u32,
    seconds: f64,
}

fn main() -> ExitCode {
    guesswork_command::main(bench)
}

fn bench(arguments: Arguments, console: &mut Console<'_>) -> Result<(), Failure> {
    if arguments.games {
        return Ok(games::print(console.out)?);
    }
    if arguments.trials {
        return Ok(trials::print(console.out)?);
    }
    if arguments.family {
        return Ok(family::print_games(console.out)?);
    }
    if arguments.totals {
        return Ok(family::print_totals(console.out)?);
    }
    let ours = prove(Rules::default())?;
    report("coach", &ours, OPTIMUM, console)?;
    if let Some(path) = arguments.baseline {
        let theirs =
            run_baseline(&path).map_err(|error| Failure::Failed(format!("cannot time {path}: {error}")))?;
        report("baseline", &theirs, OPTIMUM, console)?;
        writeln!(console.out, "  the coach is {:.1} times as fast", theirs.seconds / ours.seconds)?;
    }
    report("coach", &prove(Rules::COLOURS)?, COLOURS_OPTIMUM, console)
}

fn prove(rules: Rules) -> Result<Proof, Failure> {
    let start = Instant::now();
    let advice = Coach::without_book().advise(rules, &[], |_estimate| {}).map_err(Failure::failed)?;
    Ok(Proof { total: advice.total, seconds: start.elapsed().as_secs_f64() })
}

fn report(solver: &str, proof: &Proof, optimum: u32, console: &mut Console<'_>) -> Result<(), Failure> {
    writeln!(console.out, "  {solver} proves {} in {:.3} s", proof.total, proof.seconds)?;
    if proof.total != optimum {
        return Err(Failure::Failed(format!("the optimum is {optimum}")));
    }
    Ok(())
}

fn run_baseline(path: &str) -> Result<Proof, Box<dyn Error>> {
    let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("it has no input")?.write_all(b"\n")?;
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let fields: Vec<&str> = output.trim_end().split('\t').collect();
    let [_, _, total, _, milliseconds] = fields[..] else {
        return Err(format!("it printed {output:?}").into());
    };
    Ok(Proof { total: total.parse()?, seconds: milliseconds.parse::<f64>()? / 1000.0 })
}
