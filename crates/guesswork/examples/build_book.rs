//! Rebuilds the opening books: `cargo run --release --example build_book`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{fs, thread};

use clap::Parser;
use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::book;
use guesswork_command::{Console, Failure};

const OUTPUT: &str = "\
Output: progress on standard error, and files in crates/guesswork/assets/book.
A file has a line for each position, of three columns with tabs between.
  turns  The guesses and verdicts that lead to it
  guess  The best next guess
  total  The further guesses needed, summed over the secrets left, after a ~ if it is not proven to be the least";

/// Rebuilds the opening books, on all cores, by searching with no book.
#[derive(Parser)]
#[command(name = "build_book", after_help = OUTPUT)]
struct Arguments {
    /// The books to build, such as 4-never.tsv or 5-of-1-8-repeats.tsv. With none, it builds them all.
    #[arg(value_name = "BOOK")]
    books: Vec<String>,
}

fn main() -> ExitCode {
    guesswork_command::main(build_books)
}

fn build_books(Arguments { books }: Arguments, console: &mut Console<'_>) -> Result<(), Failure> {
    let names: Vec<String> = book::paths().map(|(_, path)| name_in(&path).to_owned()).collect();
    if let Some(unknown) = books.iter().find(|name| !names.contains(name)) {
        return Err(Failure::Failed(format!("there is no book {unknown}; choose from {}", names.join(", "))));
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/book");
    for (rules, path) in book::paths() {
        let name = name_in(&path);
        if books.is_empty() || books.iter().any(|wanted| wanted == name) {
            let text = build(rules, name);
            console.note("");
            fs::write(folder.join(&path), text)
                .map_err(|error| Failure::Failed(format!("cannot write {name}: {error}")))?;
        }
    }
    Ok(())
}

fn name_in(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

fn build(rules: Rules, name: &str) -> String {
    let start = Instant::now();
    let done = AtomicUsize::new(0);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    book::build(rules, cores, &|| {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        // The book is still wanted if nobody reads the progress.
        let _ = write!(io::stderr(), "\r{name}: {done} positions, {} s", start.elapsed().as_secs());
    })
}

#[test]
fn an_unknown_book_exits_with_1_and_names_the_books() {
    let run = guesswork_command::capture(build_books, &["5-never.tsv"]);
    assert_eq!(run.code, 1);
    assert!(
        run.notes.contains("there is no book 5-never.tsv") && run.notes.contains("4-never.tsv"),
        "{run:?}"
    );
}
