//! `tests/fixtures/v4/` pins the spelling of today's lines. A field may be added, but none renamed or dropped.

use guesswork_generators::{damaged, seeded};
use guesswork_storage::Saved;
use guesswork_storage::backup::FilledSlot;
use guesswork_storage::line::kind_of;
use guesswork_storage::memory::{Device, finish};
use proptest::prelude::*;
use serde_json::Value;

use crate::saved_kinds::KINDS;

const LINES: &str = include_str!("../../../tests/fixtures/v4/lines.txt");

/// The line itself, or the line in the slot that it wraps, with the name of its kind.
fn unwrapped(line: &str) -> (String, String) {
    match FilledSlot::from_line(line) {
        Ok(slot) => (slot.kind, slot.line),
        Err(_) => (kind_of(line).unwrap_or_default().to_owned(), line.to_owned()),
    }
}

fn rewritten(kind: &str, line: &str) -> Option<String> {
    match (KINDS.record(kind), KINDS.slot(kind)) {
        (Some(kind), _) => (kind.rewrite)(line),
        (_, kind) => (kind?.rewrite)(line),
    }
}

fn json(line: &str) -> Value {
    line.split('\t').nth(2).map_or(Value::from(line), |json| serde_json::from_str(json).unwrap())
}

fn holds_all_of(written: &Value, sample: &Value) -> bool {
    match (written, sample) {
        (Value::Object(written), Value::Object(sample)) => sample
            .iter()
            .all(|(name, field)| written.get(name).is_some_and(|written| holds_all_of(written, field))),
        (Value::Array(written), Value::Array(sample)) => {
            written.len() == sample.len()
                && written.iter().zip(sample).all(|(one, other)| holds_all_of(one, other))
        }
        _ => written == sample,
    }
}

#[test]
fn every_kind_has_a_sample() {
    let sampled: Vec<String> = LINES.lines().map(|line| unwrapped(line).0).collect();
    for name in KINDS.records.iter().map(|kind| kind.name).chain(KINDS.slots.iter().map(|kind| kind.name)) {
        assert!(sampled.iter().any(|kind| kind == name), "{name}");
    }
}

#[test]
fn every_sample_is_read_and_written_again_with_all_its_fields() {
    for (kind, line) in LINES.lines().map(unwrapped) {
        let written = rewritten(&kind, &line).expect(&line);
        assert!(holds_all_of(&json(&written), &json(&line)), "{line}\n{written}");
    }
}

#[test]
fn every_sample_goes_through_a_backup() {
    let store = Device::default().open_tab().store;
    finish(store.import(KINDS, LINES.lines().map(str::to_owned), || {})).unwrap();
    let mut exported = finish(store.export(KINDS)).unwrap();
    exported.sort();
    assert_eq!(exported, LINES.lines().collect::<Vec<_>>());
}

#[test]
fn a_game_that_the_rules_forbid_is_damaged() {
    let round = LINES.lines().find(|line| line.starts_with("v4\tround\t{\"bulls-and-cows")).unwrap();
    assert!(rewritten("round", round).is_some());
    for (field, forbidden) in [
        ("\"guesses\":[", "\"guesses\":[\"1123\","),
        ("\"0-9\"", "\"1-6\""),
        ("\"places\":4", "\"places\":6"),
        ("\"turns\":10", "\"turns\":11"),
        ("\"id\":\"", "\"id\":\"/"),
    ] {
        assert_eq!(rewritten("round", &round.replace(field, forbidden)), None, "{forbidden}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_line_is_refused_or_saves_whole(line in damaged(LINES.lines().collect())) {
        let (kind, line) = unwrapped(&line);
        if let Some(written) = rewritten(&kind, &line) {
            prop_assert_eq!(rewritten(&kind, &written), Some(written));
        }
    }
}
