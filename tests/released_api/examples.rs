//! The arguments, output and exit codes of the examples, on which a user's scripts may rely.

use std::collections::BTreeSet;
use std::process::Command;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

/// Goes through Cargo, because `cargo test --test NAME` would leave the examples missing or stale.
fn run(example: &str, arguments: &[&str]) -> Run {
    let output = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args([
            "run",
            "--quiet",
            "--locked",
            "--profile=test",
            "--no-default-features",
            "--features=importer",
        ])
        .args(["--example", example, "--"])
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn printed(example: &str, arguments: &[&str]) -> String {
    let Run { code, out, err } = run(example, arguments);
    assert_eq!(code, Some(0), "{err}");
    out
}

#[test]
fn advise_prints_a_guess_the_secrets_left_and_the_total() {
    assert_eq!(printed("advise", &[]), "0123\t5040\t26274\n");
    assert_eq!(printed("advise", &["0123:3B0C", "0142:2b2c"]), "0124\t1\t1\n");
}

#[test]
fn strategy_prints_a_line_for_each_secret_and_26274_guesses_in_all() {
    let out = printed("strategy", &[]);
    let secrets: BTreeSet<_> = out.lines().filter_map(|line| line.split(' ').next_back()).collect();
    assert_eq!((out.lines().count(), secrets.len(), out.split_whitespace().count()), (5040, 5040, 26_274));
}

#[test]
fn read_list_prints_tab_separated_entries() {
    let out = printed("read_list", &["tests/fixtures/lists/excel-cp949.csv"]);
    assert_eq!(out, include_str!("../fixtures/lists/expected.tsv"));
}

#[test]
fn bad_arguments_get_their_cause_and_an_exit_code() {
    for (example, arguments, expected_code, cause) in [
        ("advise", &["2211:0B0C"][..], 2, "the guess repeats 2"),
        ("advise", &["0123:0B0C", "0123:1B0C"], 2, "no secret gives 0123:0B0C and 0123:1B0C"),
        ("read_list", &[], 2, "usage: read_list FILE"),
        ("read_list", &["no-such-list.csv"], 1, "no-such-list.csv: "),
        ("build_book", &["5-never.tsv"], 1, "there is no book 5-never.tsv"),
    ] {
        let Run { code, out, err } = run(example, arguments);
        assert_eq!((code, out.as_str()), (Some(expected_code), ""), "{example} {arguments:?}");
        assert!(err.contains(cause), "{err}");
    }
}
